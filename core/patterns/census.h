#pragma once

#include "core/solve/tabulate.h"

#include <map>

namespace nimscope {

/// What a range of a sequence holds.
struct Census {
    struct Record {
        Index at = 0;
        Index value = 0;
    };
    /// How often each value occurs. It is empty where there are too many values to list.
    std::map<Index, Index> histogram{};
    Index cold = 0;
    Index hot = 0;
    std::optional<Index> lastCold{};
    /// The first P-positions.
    std::vector<Index> firstCold{};
    /// The latest of the values that exceed all before them.
    std::vector<Record> records{};
    /// Whether most of the range was counted by its period.
    bool byPeriod = false;
};

/// Of the indices [first, last]. With a proved period it costs two turns, however long the range.
/// Throws OutOfReach.
Census takeCensus(const Subject& subject, Index first, Index last, std::size_t mostValues, TableStore& store,
                  Budget& budget);

/// The widths at which a table of the values [first, end) lines up best, by the autocorrelation of their
/// rises. Multiples of a better width are left out.
std::vector<Index> suggestFoldWidths(const Sequence& sequence, Index first, Index end);

}  // namespace nimscope
