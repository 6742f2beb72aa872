#pragma once

#include "core/engine/split_history.h"

namespace nimscope {

/// Finds the values of some neighbouring heaps with no assumption. A few thousand splits show most values;
/// vectors then sift the rest for those still missing, a window of values at a time, until one stays missing.
///
/// The work has two halves, so that many heaps can do the larger at once, before their neighbours are known.
class ExactMex {
public:
    static constexpr Index mostHeaps = 16;

    /// Looks at those moves of the heaps [first, end) that leave only heaps below `known`. All values are
    /// below `span`.
    void start(const SplitMoves& moves, const ShortValue* values, Index first, Index end, Index known,
               TableValue span);
    /// The value of one of those heaps, once all smaller heaps are known. The span may have grown.
    TableValue finish(const SplitMoves& moves, const ShortValue* values, Index heap, TableValue span);

private:
    struct Search {
        Index heap = 0;
        TableValue mex = 0;
        /// The last window of values that was sifted.
        ValueRange sifted;
        std::vector<std::uint8_t> seen;
    };

    Index firstKnownSplit(Index rest) const { return std::max<Index>(1, rest - known_ + 1); }
    void searchOn(const SplitMoves& moves, const ShortValue* values, std::span<Search> searches) const;

    Index known_ = 0;
    /// The splits with a smaller heap below this are marked one by one.
    Index firstSifted_ = 0;
    std::vector<Search> searches_;
};

}  // namespace nimscope
