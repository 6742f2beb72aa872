#pragma once

namespace nimscope {

/// Impartial rules give both sides the same moves.
enum class Side { Left, Right };

inline Side opponentOf(Side side) { return side == Side::Left ? Side::Right : Side::Left; }

}  // namespace nimscope
