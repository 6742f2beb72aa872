#include "core/engine/exact_mex.h"

#include "core/engine/vector/loops.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace nimscope {

void ExactMex::mark(const ShortValue* values, Index rest, Index first, Index last) {
    std::uint8_t* const seen = seen_.data();
    // Four values a load, and all loads before the stores, which the compiler must assume could change them.
    for (; first + 8 <= last + 1; first += 8) {
        std::array<std::uint64_t, 2> rising{};
        std::array<std::uint64_t, 2> falling{};
        std::memcpy(rising.data(), values + first, sizeof rising);
        std::memcpy(falling.data(), values + rest - first - 7, sizeof falling);
        for (std::size_t word = 0; word < 2; ++word) {
            for (int half = 0; half < 2; ++half) {
                const auto sums =
                    static_cast<std::uint32_t>(rising[word] >> 32 * half) ^
                    std::rotl(static_cast<std::uint32_t>(falling[1 - word] >> 32 * (1 - half)), 16);
                seen[sums & 0xFFFF] = seen[sums >> 16] = 1;
            }
        }
    }
    for (; first <= last; ++first) seen[values[first] ^ values[rest - first]] = 1;
}

void ExactMex::searchOn(const SplitMoves& moves, const ShortValue* values) {
    for (;;) {
        mex_ = static_cast<TableValue>(
            static_cast<const std::uint8_t*>(std::memchr(&seen_[mex_], 0, seen_.size() - mex_)) -
            seen_.data());
        if (mex_ < siftedEnd_ || mex_ + 1 == seen_.size()) return;
        const TableValue first = mex_ / valueRow * valueRow;
        siftedEnd_ = std::min(first + valueWindow, static_cast<TableValue>(seen_.size() - 1));
        for (const Index take : moves.splitTakes)
            markWindow(values, heap_ - take, firstKnownSplit(heap_ - take) + marked_,
                       moves.half(heap_ - take), {first, siftedEnd_}, seen_.data());
    }
}

void ExactMex::start(const SplitMoves& moves, const ShortValue* values, Index heap, Index known,
                     TableValue span) {
    heap_ = heap;
    known_ = known;
    marked_ = 256 + 2 * Index{span};
    mex_ = siftedEnd_ = 0;
    seen_.assign(std::max(span, valueRow) + 1, 0);
    for (const Index take : moves.splitTakes) {
        const Index first = firstKnownSplit(heap - take);
        mark(values, heap - take, first, std::min(first + marked_ - 1, moves.half(heap - take)));
    }
    searchOn(moves, values);
}

TableValue ExactMex::finish(const SplitMoves& moves, const ShortValue* values, TableValue span) {
    seen_.resize(std::max(span, valueRow) + 1);
    if (heap_ > 0 && moves.code.allows(heap_, 0)) seen_[0] = 1;
    for (const Index take : moves.singleTakes)
        if (take < heap_) seen_[values[heap_ - take]] = 1;
    for (const Index take : moves.splitTakes)
        mark(values, heap_ - take, 1, std::min(firstKnownSplit(heap_ - take) - 1, moves.half(heap_ - take)));
    if (seen_[mex_] != 0) searchOn(moves, values);
    return mex_;
}

}  // namespace nimscope
