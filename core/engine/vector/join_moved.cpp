// An xor moves whole vectors, then words within a vector, and then bits within a word.
#include "core/engine/vector/loops.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/join_moved.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void joinMovedIn(std::span<const std::uint64_t> source, TableValue shift, std::size_t first,
                 std::span<std::uint64_t> words) {
    const hn::CappedTag<std::uint64_t, movedWords> tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto order = hn::IndicesFromVec(tag, hn::Xor(hn::Iota(tag, 0), hn::Set(tag, shift / 64 % lanes)));
    for (std::size_t place = first / lanes * lanes; place < words.size(); place += lanes) {
        const std::size_t from = place ^ (shift / 64 / lanes * lanes);
        if (from >= source.size()) continue;
        auto moved = hn::TableLookupLanes(hn::LoadU(tag, &source[from]), order);
#pragma GCC unroll 6
        for (int level = 0; level < 6; ++level) {
            const auto low = hn::Set(tag, lowHalves[level]);
            if ((shift >> level & 1) != 0)
                moved = hn::Or(hn::ShiftLeftSame(hn::And(moved, low), 1 << level),
                               hn::And(hn::ShiftRightSame(moved, 1 << level), low));
        }
        hn::StoreU(hn::Or(moved, hn::LoadU(tag, &words[place])), tag, &words[place]);
    }
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(joinMovedIn);

void joinMoved(std::span<const std::uint64_t> source, TableValue shift, std::size_t first,
               std::span<std::uint64_t> words) {
    HWY_DYNAMIC_DISPATCH(joinMovedIn)(source, shift, first, words);
}

}  // namespace nimscope
#endif
