// The values of a window of 128 fit a byte, so two table lookups tell, for a vector of splits, whether any is
// worth a value that is still unseen. Such splits are few.
#include "core/engine/vector/loops.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/mark_window.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
Index markWhole(const ShortValue*, Index, Index first, Index, TableValue, std::uint8_t*) { return first; }
#else
/// Goes through whole vectors of splits, and returns where it stopped: past `last` if none is left unseen.
Index markWhole(const ShortValue* values, Index rest, Index first, Index last, TableValue base,
                std::uint8_t* seen) {
    const hn::CappedTag<ShortValue, 32> shorts;
    const hn::Repartition<std::uint8_t, decltype(shorts)> bytes;
    const auto lanes = static_cast<Index>(hn::Lanes(shorts));
    alignas(16) static constexpr std::array<std::uint8_t, 16> bitOfRow{1, 2, 4, 8, 16, 32, 64, 128};
    alignas(16) std::array<std::uint8_t, 16> unseen{};
    int count = 0;
    for (TableValue value = 0; value < valueWindow; ++value) {
        unseen[value % 16] |= seen[base + value] == 0 ? bitOfRow[value / 16] : 0;
        count += seen[base + value] == 0 ? 1 : 0;
    }
    // What lies outside the window becomes 128, for which a lookup gives 0.
    const auto placesOf = [&](Index left) HWY_ATTR {
        const auto sum = hn::Xor(hn::LoadU(shorts, values + left),
                                 hn::Reverse(shorts, hn::LoadU(shorts, values + rest - left - lanes + 1)));
        return hn::Min(hn::Xor(sum, hn::Set(shorts, static_cast<ShortValue>(base))),
                       hn::Set(shorts, valueWindow));
    };
    auto table = hn::LoadDup128(bytes, unseen.data());
    for (; first + 2 * lanes <= last + 1; first += 2 * lanes) {
        const auto places =
            hn::BitCast(bytes, hn::Or(placesOf(first), hn::ShiftLeft<8>(placesOf(first + lanes))));
        const auto rows =
            hn::TableLookupBytes(hn::LoadDup128(bytes, bitOfRow.data()), hn::ShiftRight<4>(places));
        const auto misses = hn::Eq(
            hn::And(rows, hn::TableLookupBytes(table, hn::And(places, hn::Set(bytes, 15)))), hn::Zero(bytes));
        if (HWY_LIKELY(hn::AllTrue(bytes, misses))) continue;
        std::array<std::uint8_t, 64> stored;
        hn::StoreU(places, bytes, stored.data());
        std::uint64_t hits = 0;
        hn::StoreMaskBits(bytes, hn::Not(misses), reinterpret_cast<std::uint8_t*>(&hits));
        for (; hits != 0; hits &= hits - 1) {
            const TableValue value = stored[std::countr_zero(hits)];
            count -= std::exchange(seen[base + value], 1) == 0 ? 1 : 0;
            const auto isColumn = hn::Eq(hn::And(hn::Iota(bytes, 0), hn::Set(bytes, 15)),
                                         hn::Set(bytes, static_cast<std::uint8_t>(value % 16)));
            table = hn::AndNot(hn::IfThenElseZero(isColumn, hn::Set(bytes, bitOfRow[value / 16])), table);
        }
        if (count == 0) return last + 1;
    }
    return first;
}
#endif

void markWindowIn(const ShortValue* values, Index rest, Index first, Index last, TableValue base,
                  std::uint8_t* seen) {
    for (Index left = markWhole(values, rest, first, last, base, seen); left <= last; ++left)
        seen[values[left] ^ values[rest - left]] = 1;
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(markWindowIn);

void markWindow(const ShortValue* values, Index rest, Index first, Index last, TableValue base,
                std::uint8_t* seen) {
    HWY_DYNAMIC_DISPATCH(markWindowIn)(values, rest, first, last, base, seen);
}

}  // namespace nimscope
#endif
