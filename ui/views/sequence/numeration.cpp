#include "ui/views/sequence/numeration.h"

namespace nimscope::ui {

std::string numeral(Index n, Numeration numeration) {
    if (numeration == Numeration::Decimal || n == 0) return std::to_string(n);
    std::vector<Index> weights{1, 2};
    while (weights.back() <= n)
        weights.push_back(weights.back() +
                          weights[weights.size() - (numeration == Numeration::Binary ? 1 : 2)]);
    std::string digits;
    for (std::size_t place = weights.size(); place-- > 0;) {
        const bool taken = weights[place] <= n;
        n -= taken ? weights[place] : 0;
        if (taken || !digits.empty()) digits += taken ? '1' : '0';
    }
    return digits;
}

}  // namespace nimscope::ui
