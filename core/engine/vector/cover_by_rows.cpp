// A row that starts within a byte is read twice, a byte apart, and the two are shifted together.
#include "core/engine/vector/loops.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/cover_by_rows.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void coverByRowsIn(const std::uint8_t* bits, std::span<const BitPlace> places,
                   std::span<std::uint64_t> open) {
    constexpr std::size_t placesACheck = 8;
    const hn::CappedTag<std::uint64_t, coveredWords> tag;
    const auto wordsAt = [&](const std::uint8_t* bytes) HWY_ATTR {
#if HWY_TARGET == HWY_SCALAR
        std::uint64_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return hn::Set(tag, word);
#else
        return hn::BitCast(tag, hn::LoadU(hn::Repartition<std::uint8_t, decltype(tag)>(), bytes));
#endif
    };
    for (std::size_t word = 0; word < open.size(); word += hn::Lanes(tag)) {
        auto left = hn::LoadU(tag, &open[word]);
        for (std::size_t next = 0; next < places.size() && !hn::AllTrue(tag, hn::Eq(left, hn::Zero(tag)));) {
            for (const std::size_t end = std::min(places.size(), next + placesACheck); next < end; ++next) {
                const std::uint8_t* const row = bits + (places[next] >> 3) + 8 * word;
                const auto shift = static_cast<int>(places[next] & 7);
                left = hn::AndNot(hn::Or(hn::ShiftRightSame(wordsAt(row), shift),
                                         hn::ShiftLeftSame(wordsAt(row + 1), 8 - shift)),
                                  left);
            }
        }
        hn::StoreU(left, tag, &open[word]);
    }
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(coverByRowsIn);

void coverByRows(const std::uint8_t* bits, std::span<const BitPlace> places, std::span<std::uint64_t> open) {
    HWY_DYNAMIC_DISPATCH(coverByRowsIn)(bits, places, open);
}

}  // namespace nimscope
#endif
