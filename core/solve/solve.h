#pragma once

#include "core/solve/verdict.h"
#include "core/tables/table_store.h"

namespace nimscope {

/// Finds all that the budget allows, and lists up to `mostMoves` winning moves. It does not throw
/// OutOfReach: the verdict names the limit.
Verdict solve(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget);

}  // namespace nimscope
