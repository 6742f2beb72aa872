#pragma once

#include <optional>
#include <vector>

#include "core/model/position.h"

namespace nimscope {

/// What is known of a position. Each of outcome, value and moveCount may be unknown by itself.
struct Verdict {
    std::optional<Outcome> outcome;
    std::optional<Nimber> value;
    /// Winning moves: the first few, and perhaps not all if moveCount is unknown.
    std::vector<PositionMove> moves;
    std::optional<BigInt> moveCount;
    /// Set whenever something above is unknown.
    std::optional<Limit> limit;
    Explanation why;
    /// By game, then by part.
    std::vector<std::vector<std::optional<Nimber>>> partValues;

    const std::optional<Nimber>& valueAt(PartIndex index) const { return partValues[index.game][index.part]; }
};

}  // namespace nimscope
