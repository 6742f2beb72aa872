#pragma once

#include "core/import/counts.h"
#include "core/model/part.h"

namespace nimscope {

/// Where an edge's ends stand in rows of `width` cells.
struct EndColumns {
    std::size_t from = 0;
    std::size_t to = 1;
    std::size_t width = 2;
};

/// Turns the rows of one case into its data. Each call throws InputError at the row that is wrong.
struct CaseReader {
    const Sheet& sheet;
    Counts counts;
    Budget& budget;
    mutable Index digitsRead = 0;

    GraphBuilder edges(SheetRows rows, std::optional<EndColumns> columns) const;
    /// All of them, or those of one column.
    std::vector<BigInt> numbers(SheetRows rows, std::optional<std::size_t> only = std::nullopt) const;
    /// Whether they are coins written as 1 and 0. Places would not repeat.
    bool isBits(SheetRows rows) const;
    /// From numbers that are the places of heads.
    Coins headsAt(SheetRows rows, Index firstPlace) const;
    /// From H and T, or 1 and 0.
    Coins coins(SheetRows rows) const;
    /// Row a, column b, from (1,1).
    Board board(SheetRows rows) const;
};

}  // namespace nimscope
