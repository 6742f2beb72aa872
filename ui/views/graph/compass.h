#pragma once

#include "core/model/graph.h"

#include <span>
#include <vector>

namespace nimscope::ui {

/// The directions in which edges leave each vertex, so that loops and names can keep out of their way.
/// Angles are in degrees: 0 points right, and 90 away from the ground.
class Compass {
public:
    /// It takes no note of vertices from `vertices` on: all their directions count as free.
    explicit Compass(std::size_t vertices = 0) : taken_(vertices) {}

    void take(Vertex vertex, double angle);
    /// The first of `choices` that is `enough` away from all that is taken; or else the farthest.
    double freeDirection(Vertex vertex, std::span<const double> choices, double enough) const;

private:
    std::vector<std::vector<double>> taken_;
};

}  // namespace nimscope::ui
