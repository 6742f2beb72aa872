#include "core/engine/exact_mex.h"

#include "core/engine/vector/loops.h"

#include <algorithm>
#include <array>
#include <boost/container/static_vector.hpp>
#include <cstring>

namespace nimscope {

namespace {

void markSplits(const ShortValue* values, Index rest, Index first, Index last, std::uint8_t* seen) {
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

}  // namespace

void ExactMex::searchOn(const SplitMoves& moves, const ShortValue* values, std::span<Search> searches) const {
    static_assert(mostHeaps <= siftSpread);
    for (;;) {
        boost::container::static_vector<Sift, mostHeaps> sifts;
        for (auto& [heap, mex, sifted, seen] : searches) {
            const auto end = static_cast<TableValue>(seen.size() - 1);
            mex = static_cast<TableValue>(
                static_cast<const std::uint8_t*>(std::memchr(&seen[mex], 0, seen.size() - mex)) -
                seen.data());
            if (mex < sifted.end || mex == end || heap < 2 * firstSifted_) continue;
            sifted.first = mex / valueRow * valueRow;
            sifted.end = std::min({sifted.first + valueWindow, (mex / valuePage + 1) * valuePage, end});
            sifts.push_back({heap, 0, sifted, seen.data()});
        }
        if (sifts.empty()) return;
        for (const Index take : moves.splitTakes) {
            auto ofRests = sifts;
            for (Sift& sift : ofRests) sift.last = moves.half(sift.rest -= take);
            siftSplits(values, firstSifted_, {ofRests.data(), ofRests.size()});
        }
    }
}

void ExactMex::start(const SplitMoves& moves, const ShortValue* values, Index first, Index end, Index known,
                     TableValue span) {
    known_ = known;
    firstSifted_ = end - known + 256 + 2 * Index{span};
    searches_.resize(end - first);
    for (Index next = first; auto& [heap, mex, sifted, seen] : searches_) {
        heap = next++;
        mex = 0;
        sifted = {};
        seen.assign(std::max(span, valueRow) + 1, 0);
        for (const Index take : moves.splitTakes)
            markSplits(values, heap - take, firstKnownSplit(heap - take),
                       std::min(firstSifted_ - 1, moves.half(heap - take)), seen.data());
    }
    searchOn(moves, values, searches_);
}

TableValue ExactMex::finish(const SplitMoves& moves, const ShortValue* values, Index heap, TableValue span) {
    Search& search = searches_[heap - searches_[0].heap];
    std::vector<std::uint8_t>& seen = search.seen;
    seen.resize(std::max(span, valueRow) + 1);
    if (heap > 0 && moves.code.allows(heap, 0)) seen[0] = 1;
    for (const Index take : moves.singleTakes)
        if (take < heap) seen[values[heap - take]] = 1;
    for (const Index take : moves.splitTakes)
        markSplits(values, heap - take, 1,
                   std::min(firstKnownSplit(heap - take) - 1, moves.half(heap - take)), seen.data());
    if (seen[search.mex] != 0) searchOn(moves, values, {&search, 1});
    return search.mex;
}

}  // namespace nimscope
