#pragma once

#include "core/engine/colouring.h"
#include "core/engine/vector/loops.h"

namespace nimscope {

/// Gives each heap the least common value that no move reaches. That takes only the splits with a rare heap,
/// and is right unless a smaller rare value is missing too, which a Confirmer must rule out.
class CommonGuesser {
public:
    /// All values are below `span`.
    CommonGuesser(const SplitMoves& moves, Colouring colouring, TableValue span);

    void addRare(Index heap, TableValue value);
    /// The values from `heap` on are to be replaced.
    void forgetFrom(Index heap) { filled_ = std::min(filled_, heap); }
    /// Writes the heaps from `first` toward `end`, and returns where it stopped: sooner if a value would
    /// reach the span. `first` is larger than any take.
    Index guess(ShortValue* values, Index first, Index end);

private:
    struct Rare {
        Index heap = 0;
        TableValue code = 0;
    };
    /// The code of a heap's value, or for a rare one, a code beyond all planes.
    TableValue codeAt(const ShortValue* values, Index heap) const {
        return codes_[Index{2} * values[heap] + (heap & 1)];
    }
    void markFar(const ShortValue* values, Index block, std::uint64_t* marks) const;
    void fillWindow(const ShortValue* values, Index end);
    /// Goes through the rests [block, end) of one block, and returns the first that has no guess. `Planes` is
    /// 0 where their number is not known at compile time.
    template <Index Planes>
    Index guessBlock(ShortValue* values, Index block, Index end, Index first, const std::uint64_t* marks);

    const SplitMoves& moves_;
    Colouring colouring_;
    TableValue span_;
    Index planes_;
    std::vector<TableValue> codes_;
    std::vector<ShortValue> commonValues_;
    std::vector<RareGroup> groups_;  // in Gray code order
    /// The rare heaps that are too small for a block, and those too large for the window.
    std::vector<Rare> near_;
    std::vector<Rare> far_;
    /// By code, its bit in the first plane, or 0.
    std::vector<std::uint64_t> firstPlaneBits_;

    /// The latest heaps in one-hot form, from heap `base_`, reaching `reach_` heaps back.
    std::vector<std::uint64_t> window_;
    Index reach_ = 256;
    Index stride_ = 0;
    Index usedPlanes_ = 1;
    Index base_ = 0;
    Index filled_ = 0;

    /// For each of the latest rests, the common codes that its splits reach, and a word that takes the
    /// others.
    std::vector<std::uint64_t> splits_;
    Index restMask_;
};

}  // namespace nimscope
