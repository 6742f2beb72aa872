#pragma once

#include "core/solve/verdict.h"
#include "core/tables/table_store.h"

namespace nimscope {

/// The move of a perfect player, where `verdict`, which is that of `position`, is in reach: it keeps a
/// win or a draw, and from a lost position leaves as few winning replies as it finds. None if play is over.
std::optional<PositionMove> chooseMove(const Position& position, const Verdict& verdict, TableStore& store,
                                       Budget& budget);

/// The move of `part` that leaves `left`, in any order, if there is one among the first million.
std::optional<Move> findMove(const Rule& rule, const Part& part, Side side, const std::vector<Part>& left,
                             Budget& budget);

}  // namespace nimscope
