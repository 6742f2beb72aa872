// The values that are still unseen are bits in a table of 128 bytes, which a few byte shuffles look up for a
// vector of splits at once. Few splits are worth such a value, and only they are marked.
#include <algorithm>
#include <array>
#include <cstring>

#include "core/engine/vector/loops.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/mark_window.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
Index markWhole(const ShortValue*, Index, Index first, Index, ValueRange, std::uint8_t*) { return first; }
#else
using Shorts = hn::CappedTag<ShortValue, 32>;
using Bytes = hn::Repartition<std::uint8_t, Shorts>;
using SignedBytes = hn::Repartition<std::int8_t, Shorts>;
constexpr std::size_t vectorsARound = 64;
constexpr ShortValue placesEnd = 8 * 128;

/// A shuffle looks up 16 bytes, and gives 0 for a negative place. So the place is lowered by 16 for each row
/// of the table, and each row holds its difference from the one before.
struct UnseenTable {
    UnseenTable(ValueRange range, const std::uint8_t* seen) : rows((range.end - range.first) / valueRow) {
        for (std::size_t byte = 0; byte < 16 * rows; ++byte)
            bytes[byte] = static_cast<std::uint8_t>(~packedFlags(seen + range.first + 8 * byte));
        for (std::size_t byte = 16 * rows; byte-- > 16;) bytes[byte] ^= bytes[byte - 16];
    }

    std::size_t rows;
    alignas(16) std::array<std::uint8_t, valueWindow / 8> bytes{};
};

/// A bit for each of the splits from `left` that is worth an unseen value. Those of two vectors alternate.
template <std::size_t Rows>
HWY_INLINE std::uint64_t hitsFrom(const ShortValue* values, Index rest, Index left, ValueRange range,
                                  const UnseenTable& table) {
    const Shorts shorts;
    const Bytes bytes;
    const auto lanes = static_cast<Index>(hn::Lanes(shorts));
    alignas(16) static constexpr std::array<std::uint8_t, 16> bitOf{1, 2, 4, 8, 16, 32, 64, 128};
    alignas(16) static constexpr std::array<ShortValue, 8> backward{0x0F0E, 0x0D0C, 0x0B0A, 0x0908,
                                                                    0x0706, 0x0504, 0x0302, 0x0100};
    // The range is moved to the end of the places that a byte can name. What lies outside it gets a negative
    // place.
    const auto movedAt = [&](Index start) HWY_ATTR {
        const auto sum =
            hn::Xor(hn::LoadU(shorts, values + start),
                    hn::TableLookupBytes(
                        hn::ReverseBlocks(shorts, hn::LoadU(shorts, values + rest - start - lanes + 1)),
                        hn::LoadDup128(shorts, backward.data())));
        return hn::Min(hn::Add(sum, hn::Set(shorts, static_cast<ShortValue>(placesEnd - range.end))),
                       hn::Set(shorts, placesEnd));
    };
    const auto even = movedAt(left);
    const auto odd = movedAt(left + lanes);
    const auto seven = hn::Set(shorts, 7);
    const auto bits = hn::BitCast(bytes, hn::Or(hn::And(even, seven), hn::ShiftLeft<8>(hn::And(odd, seven))));
    auto place = hn::SaturatedSub(
        hn::BitCast(SignedBytes(), hn::Or(hn::ShiftRight<3>(even), hn::ShiftLeft<8>(hn::ShiftRight<3>(odd)))),
        hn::Set(SignedBytes(), static_cast<std::int8_t>(placesEnd / 8 - 16 * Rows)));
    auto unseen = hn::Zero(bytes);
    for (std::size_t row = 0; row < Rows; ++row) {
#if HWY_ARCH_X86 && HWY_TARGET != HWY_EMU128
        const auto index = hn::BitCast(bytes, place);
#else
        const auto index =
            hn::And(hn::BitCast(bytes, place), hn::Set(bytes, 0x8F));  // only x86 ignores the others
#endif
        unseen =
            hn::Xor(unseen, hn::TableLookupBytesOr0(hn::LoadDup128(bytes, &table.bytes[16 * row]), index));
        place = hn::SaturatedSub(place, hn::Set(SignedBytes(), 16));
    }
    std::uint64_t hits = 0;
    hn::StoreMaskBits(bytes,
                      hn::TestBit(unseen, hn::TableLookupBytes(hn::LoadDup128(bytes, bitOf.data()), bits)),
                      reinterpret_cast<std::uint8_t*>(&hits));
    return hits;
}

/// Returns a bit for each of `hits` that is not 0.
template <std::size_t Rows>
std::uint64_t siftRound(const ShortValue* values, Index rest, Index first, ValueRange range,
                        const UnseenTable& table, std::span<std::uint64_t> hits) {
    static_assert(Rows * valueRow <= valueWindow);
    std::uint64_t withHits = 0;
    for (std::size_t i = 0; i < hits.size(); ++i, first += 2 * static_cast<Index>(hn::Lanes(Shorts()))) {
        hits[i] = hitsFrom<Rows>(values, rest, first, range, table);
        withHits |= std::uint64_t{hits[i] != 0} << i;
    }
    return withHits;
}

/// Goes through whole vectors of splits, and returns where it stopped: past `last` if none is left unseen.
Index markWhole(const ShortValue* values, Index rest, Index first, Index last, ValueRange range,
                std::uint8_t* seen) {
    const auto lanes = static_cast<Index>(hn::Lanes(Shorts()));
    // A round notes its hits with no branch. As hits thin out, rounds grow.
    for (std::size_t vectors = vectorsARound / 8; first + 2 * lanes <= last + 1;
         vectors = std::min(2 * vectors, vectorsARound)) {
        const auto* const gap =
            static_cast<std::uint8_t*>(std::memchr(seen + range.first, 0, range.end - range.first));
        if (!gap) return last + 1;
        range.first = static_cast<TableValue>(gap - seen) / valueRow * valueRow;
        const UnseenTable table(range, seen);
        std::array<std::uint64_t, vectorsARound> hits;
        const Index count = std::min<Index>(vectors, (last + 1 - first) / (2 * lanes));
        const auto sift =
            std::array{&siftRound<1>, &siftRound<2>, &siftRound<3>, &siftRound<4>}[table.rows - 1];
        std::uint64_t withHits = sift(values, rest, first, range, table, std::span(hits).first(count));
        // All loads come before the stores, which some processors would otherwise wait for.
        std::array<ShortValue, 64 * vectorsARound> found;
        std::size_t foundCount = 0;
        while (withHits != 0) {
            for (std::uint64_t todo = std::exchange(withHits, 0); todo != 0; todo &= todo - 1) {
                const int i = std::countr_zero(todo);
                const int hit = std::countr_zero(hits[i]);
                const Index left = first + (2 * i + (hit & 1)) * lanes + (hit >> 1);
                found[foundCount++] = values[left] ^ values[rest - left];
                withHits |= std::uint64_t{(hits[i] &= hits[i] - 1) != 0} << i;
            }
        }
        for (const ShortValue value : std::span(found).first(foundCount)) seen[value] = 1;
        first += 2 * lanes * count;
    }
    return first;
}
#endif

void markWindowIn(const ShortValue* values, Index rest, Index first, Index last, ValueRange range,
                  std::uint8_t* seen) {
    for (Index left = markWhole(values, rest, first, last, range, seen); left <= last; ++left)
        seen[values[left] ^ values[rest - left]] = 1;
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(markWindowIn);

void markWindow(const ShortValue* values, Index rest, Index first, Index last, ValueRange range,
                std::uint8_t* seen) {
    HWY_DYNAMIC_DISPATCH(markWindowIn)(values, rest, first, last, range, seen);
}

}  // namespace nimscope
#endif
