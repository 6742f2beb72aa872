#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// A piece that moves toward the corner. No vector of `piece` is (0,0).
RulePtr makePiece(RuleSpec spec, Piece piece);

/// The table of such a piece: its values, its misère values, or its misère outcomes.
std::unique_ptr<GridKernel> makePieceKernel(const Piece& piece, Measure measure);

/// `moves` in the order that a Piece has; where a vector comes twice, the slide is kept.
Piece tidyPiece(std::vector<PieceMove> moves);

}  // namespace nimscope
