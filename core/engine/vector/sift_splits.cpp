// The values that are still unseen are bits in a table of 64 bytes, which a few byte shuffles look up for a
// vector of splits at once. Few splits are worth such a value, and only they are marked. All rests go through
// one stretch of splits before the next, so that it is prepared once and stays in the nearest cache.
#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/engine/vector/loops.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/sift_splits.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
void siftSplitsIn(const ShortValue* values, Index first, std::span<const Sift> sifts) {
    for (const Sift& sift : sifts)
        for (Index left = first; left <= sift.last; ++left)
            sift.seen[values[left] ^ values[sift.rest - left]] = 1;
}
#else
using Bytes = hn::CappedTag<std::uint8_t, 64>;
using SignedBytes = hn::RebindToSigned<Bytes>;
constexpr Index lanes = hn::MaxLanes(Bytes());
constexpr Index longestStretch = Index{64} * 64;

/// Values taken apart, in a way that keeps xor: their byte within a page of the table, and all other bits.
struct ValueBytes {
    /// From `values` upward or downward. It reads on to the end of a vector.
    template <bool IsDownward>
    HWY_INLINE void take(const ShortValue* values, Index count) {
        const hn::Repartition<ShortValue, Bytes> shorts;
        const hn::Half<Bytes> half;
        for (Index i = 0; i < count; i += lanes / 2) {
            const auto some = IsDownward ? hn::Reverse(shorts, hn::LoadU(shorts, values - i - lanes / 2 + 1))
                                         : hn::LoadU(shorts, values + i);
            const auto pages = hn::ShiftLeft<3>(hn::ShiftRight<std::countr_zero(valuePage)>(some));
            hn::Store(hn::TruncateTo(half, hn::ShiftRight<3>(some)), half, &places[i]);
            hn::Store(hn::TruncateTo(half, hn::Or(pages, hn::And(some, hn::Set(shorts, 7)))), half,
                      &others[i]);
        }
    }

    alignas(64) std::array<std::uint8_t, longestStretch + siftSpread> places{};
    alignas(64) std::array<std::uint8_t, longestStretch + siftSpread> others{};
};

/// A bit for each value of a range, from the first row that has one unseen.
struct UnseenBits {
    explicit UnseenBits(const Sift& sift) : range(sift.range) {
        const Bytes tag;
        for (Index value = 0; value < range.end - range.first; value += lanes)
            hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, sift.seen + range.first + value), hn::Zero(tag)),
                              reinterpret_cast<std::uint8_t*>(words.data()) + value / 8);
        for (; range.first < range.end && (words[skipped] | words[skipped + 1]) == 0; skipped += 2)
            range.first += valueRow;
    }

    ValueRange range;
    std::size_t skipped = 0;
    alignas(16) std::array<std::uint64_t, valueWindow / 64> words{};
};

/// Only x86 ignores bits 4 to 6 of an index.
HWY_INLINE hn::Vec<Bytes> lookUp(hn::Vec<Bytes> table, hn::Vec<Bytes> index) {
#if !HWY_ARCH_X86 || HWY_TARGET == HWY_EMU128
    index = hn::And(index, hn::Set(Bytes(), 0x8F));
#endif
    return hn::TableLookupBytesOr0(table, index);
}

/// Sets a bit of `hits` for each of `count` splits that is worth an unseen value.
///
/// A shuffle looks up 16 bytes, and gives 0 for a negative place. So the place is lowered by 16 for each row
/// of the table, and each row holds its difference from the one before.
template <std::size_t Rows>
void findHits(const ValueBytes& lefts, const ValueBytes& rights, Index offset, Index count,
              const UnseenBits& unseen, std::uint8_t* hits) {
    static_assert(Rows * valueRow <= valueWindow);
    const Bytes tag;
    const auto all = [&](std::size_t byte) HWY_ATTR { return hn::Set(tag, static_cast<std::uint8_t>(byte)); };
    const auto* const table = reinterpret_cast<const std::uint8_t*>(&unseen.words[unseen.skipped]);
    hn::Vec<Bytes> rows[Rows];  // NOLINT(modernize-avoid-c-arrays): std::array loses alignment
    for (std::size_t row = 0; row < Rows; ++row) rows[row] = hn::LoadDup128(tag, table + 16 * row);
    for (std::size_t row = Rows; row-- > 1;) rows[row] = hn::Xor(rows[row], rows[row - 1]);
    alignas(16) static constexpr std::array<std::uint8_t, 16> bitOf{0, 0, 0, 0, 0,  0,  0,  0,
                                                                    1, 2, 4, 8, 16, 32, 64, 128};
    const auto bits = hn::LoadDup128(tag, bitOf.data());
    const auto firstPlace = all(unseen.range.first / 8);
    const auto page = all(unseen.range.first / valuePage * 8);
    for (Index i = 0; i < count; i += lanes) {
        // Both indices are raised so far that what lies outside the range is negative.
        const auto other = hn::Xor(hn::Xor(hn::Load(tag, &lefts.others[i]), page),
                                   hn::LoadU(tag, &rights.others[offset + i]));
        const auto sum = hn::Xor(hn::Load(tag, &lefts.places[i]), hn::LoadU(tag, &rights.places[offset + i]));
        auto place =
            hn::BitCast(SignedBytes(), hn::SaturatedAdd(hn::Sub(sum, firstPlace), all(128 - 16 * Rows)));
        auto found = hn::Zero(tag);
        for (std::size_t row = 0; row < Rows; ++row) {
            const auto lower = hn::Set(SignedBytes(), static_cast<std::int8_t>(128 - 16 * (Rows - row)));
            found = hn::Xor(found, lookUp(rows[row], hn::BitCast(tag, hn::SaturatedSub(place, lower))));
        }
        hn::StoreMaskBits(
            tag, hn::Ne(hn::And(found, lookUp(bits, hn::SaturatedAdd(other, all(120)))), hn::Zero(tag)),
            hits + i / 8);
    }
}

/// Marks the values of those splits from `first` that have a bit in `hits`.
void markHits(const ShortValue* values, Index first, const Sift& sift, std::span<std::uint64_t> hits) {
    std::uint64_t withHits = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) withHits |= std::uint64_t{hits[i] != 0} << i;
    const ShortValue* const lefts = values + first;
    const ShortValue* const rights = values + sift.rest - first;
    // All loads come before the stores, which some processors would otherwise wait for.
    std::array<ShortValue, longestStretch> found;
    std::size_t foundCount = 0;
    while (withHits != 0) {
        for (std::uint64_t todo = std::exchange(withHits, 0); todo != 0; todo &= todo - 1) {
            const int i = std::countr_zero(todo);
            const Index split = 64 * i + std::countr_zero(hits[i]);
            found[foundCount++] = lefts[split] ^ rights[-split];
            withHits |= std::uint64_t{(hits[i] &= hits[i] - 1) != 0} << i;
        }
    }
    std::uint8_t* const seen = sift.seen;
    for (const ShortValue value : std::span(found).first(foundCount)) seen[value] = 1;
}

void siftSplitsIn(const ShortValue* values, Index first, std::span<const Sift> sifts) {
    const Index farthest = sifts.back().rest;
    ValueBytes lefts;
    ValueBytes rights;
    // As hits thin out, stretches grow.
    for (Index length = longestStretch / 4, open = 1; first <= sifts.back().last && open > 0;
         first += std::exchange(length, std::min(2 * length, longestStretch))) {
        const Index most = std::min(length, sifts.back().last + 1 - first);
        lefts.take<false>(values + first, most);
        rights.take<true>(values + farthest - first, most + farthest - sifts.front().rest);
        open = 0;
        for (const Sift& sift : sifts) {
            const UnseenBits unseen(sift);
            const Index count = std::min(length, sift.last + 1 - first);
            if (count <= 0 || unseen.range.first == unseen.range.end) continue;
            ++open;
            std::array<std::uint64_t, longestStretch / 64> hits;
            const auto find =
                std::array{&findHits<1>, &findHits<2>, &findHits<3>,
                           &findHits<4>}[(unseen.range.end - unseen.range.first) / valueRow - 1];
            const Index words = (count + 63) / 64;
            find(lefts, rights, farthest - sift.rest, 64 * words, unseen,
                 reinterpret_cast<std::uint8_t*>(hits.data()));
            hits[words - 1] &= ~std::uint64_t{0} >> (64 * words - count);
            markHits(values, first, sift, std::span(hits).first(words));
        }
    }
}
#endif

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(siftSplitsIn);

void siftSplits(const ShortValue* values, Index first, std::span<const Sift> sifts) {
    HWY_DYNAMIC_DISPATCH(siftSplitsIn)(values, first, sifts);
}

}  // namespace nimscope
#endif
