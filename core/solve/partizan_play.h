#pragma once

#include "core/solve/verdict.h"
#include "core/tables/table_store.h"
#include "core/values/game_store.h"

namespace nimscope {

/// solve() for a position with a partizan part.
Verdict solvePartizan(const Position& position, std::size_t mostMoves, TableStore& tables, Budget& budget);

/// How the first position stands to the second, for Left. Either may be impartial. Throws OutOfReach.
Relation comparePositions(const Position& first, const Position& second, TableStore& tables, Budget& budget);

}  // namespace nimscope
