#pragma once

#include "core/engine/split_history.h"

namespace nimscope {

/// Finds one heap's value with no assumption. A few thousand splits show most values; vectors then sift the
/// rest for those still missing, a window of values at a time, until one stays missing.
///
/// The work has two halves, so that many heaps can do the larger at once, before their neighbours are known.
class ExactMex {
public:
    /// Looks at the moves of `heap` that leave only heaps below `known`. All values are below `span`.
    void start(const SplitMoves& moves, const ShortValue* values, Index heap, Index known, TableValue span);
    /// The value, once all smaller heaps are known. The span may have grown.
    TableValue finish(const SplitMoves& moves, const ShortValue* values, TableValue span);

private:
    Index firstKnownSplit(Index rest) const { return std::max<Index>(1, rest - known_ + 1); }
    void mark(const ShortValue* values, Index rest, Index first, Index last);
    void searchOn(const SplitMoves& moves, const ShortValue* values);

    Index heap_ = 0;
    Index known_ = 0;
    Index marked_ = 0;  // splits of each take
    TableValue mex_ = 0;
    TableValue siftedEnd_ = 0;  // of the values
    std::vector<std::uint8_t> seen_;
};

}  // namespace nimscope
