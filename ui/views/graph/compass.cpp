#include "ui/views/graph/compass.h"

#include <algorithm>
#include <cmath>

namespace nimscope::ui {

void Compass::take(Vertex vertex, double angle) {
    if (vertex < taken_.size()) taken_[vertex].push_back(angle);
}

double Compass::freeDirection(Vertex vertex, std::span<const double> choices, double enough) const {
    if (vertex >= taken_.size()) return choices.front();
    return std::ranges::max(choices, {}, [&](double choice) {
        double clearance = enough;
        for (const double angle : taken_[vertex])
            clearance = std::min(clearance, std::abs(std::remainder(angle - choice, 360)));
        return clearance;
    });
}

}  // namespace nimscope::ui
