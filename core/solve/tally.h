#pragma once

#include <algorithm>
#include <vector>

#include "core/model/kernels.h"
#include "core/model/position.h"

namespace nimscope {

/// Gives a position its number from those of its options: the Grundy value, the misère value (a mex
/// that is 1 where there is no move), or the steps of Every-SG.
class Tally {
public:
    explicit Tally(Convention convention) : convention_(convention) {}

    /// The number of two parts together. Misère values have none.
    TableValue join(TableValue x, TableValue y) const {
        return convention_ == Convention::Every ? std::max(x, y) : x ^ y;
    }

    void add(TableValue option) {
        least_ = std::min(least_, option);
        if (convention_ == Convention::Every) {
            if (option % 2 == 0) longestWin_ = std::max(longestWin_, option + 1);
            return;
        }
        if (option >= seenIn_.size()) seenIn_.resize(2 * std::size_t{option} + 2);
        seenIn_[option] = round_;
    }

    /// The number of a position with the options added since the last call.
    TableValue take() {
        TableValue number = 0;
        if (least_ == none)
            number = convention_ == Convention::Misere || convention_ == Convention::Sj ? 1 : 0;
        else if (convention_ == Convention::Every)
            number = longestWin_ > 0 ? longestWin_ : least_ + 1;
        else
            while (number < seenIn_.size() && seenIn_[number] == round_) ++number;
        least_ = none;
        longestWin_ = 0;
        ++round_;
        return number;
    }

private:
    static constexpr TableValue none = ~TableValue{0};

    Convention convention_;
    TableValue least_ = none;
    TableValue longestWin_ = 0;
    std::vector<std::uint32_t> seenIn_;
    std::uint32_t round_ = 1;
};

}  // namespace nimscope
