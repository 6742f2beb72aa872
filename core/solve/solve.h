#pragma once

#include "core/solve/verdict.h"
#include "core/tables/table_store.h"

namespace nimscope {

/// Finds all that the budget allows, and lists up to `mostMoves` winning moves. It does not throw
/// OutOfReach: the verdict names the limit.
Verdict solve(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget);

Verdict unknownVerdict(const Position& position, Limit limit);

/// The fault, if any work so far has seen a script of the position give different moves for one position.
std::optional<Limit> ficklenessOf(const Position& position);

}  // namespace nimscope
