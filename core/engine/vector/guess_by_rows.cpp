// Four heaps are guessed one after another, and then vectors add what their values mean for later heaps. The
// next four do not wait for that, but look these up themselves. So the wait for a heap is one load long.
#include <algorithm>
#include <array>
#include <bit>

#include "core/engine/vector/loops.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/guess_by_rows.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// No move is nearer than `Nearest`, so that many heaps are worked on at a time.
template <Index Nearest>
bool guessGroups(const NearRows& near, std::uint64_t* reached, ShortValue* values,
                 const ShortValue* valueOfCode, FunctionRef<Index(Index)> otherCode) {
    const hn::CappedTag<std::uint64_t, nearGroup> tag;
    const auto lanes = static_cast<Index>(hn::Lanes(tag));
    const std::uint64_t* const table = near.words.data();
    const auto* const spared = near.spared.data();
    const Index end = nearGroup + near.farthest;
    std::array<Index, 2 * nearGroup> codes{};  // of the group before, and of this one
    codes.fill(lastNearCode);
    for (Index first = 0; first < markedBlock; first += nearGroup) {
#pragma GCC unroll 4
        for (Index lane = 0; lane < nearGroup; ++lane) {
            std::uint64_t lacking = ~reached[first + lane];
#pragma GCC unroll 8
            for (Index distance = nearGroup + lane; distance >= Nearest; --distance)
                lacking &= spared[distance][codes[nearGroup + lane - distance]];
            Index code = std::countr_zero(lacking);
            if (HWY_LIKELY(lacking != 0))
                values[first + lane] = valueOfCode[2 * code + (lane & 1)];
            else if (code = otherCode(first + lane); code < 0)
                return false;
            codes[nearGroup + lane] = code;
        }
        for (Index lane = 0; lane < nearGroup; ++lane) codes[lane] = codes[nearGroup + lane];
        const bool isLast = first + nearGroup == markedBlock;
        for (Index place = isLast ? nearGroup : 2 * nearGroup; place < end; place += lanes) {
            auto words = hn::LoadU(tag, reached + first + place);
            for (Index lane = 0; lane < nearGroup; ++lane)
                words = hn::Or(words, hn::LoadU(tag, &table[codes[lane] * nearRowWords + place - lane]));
            hn::StoreU(words, tag, reached + first + place);
        }
    }
    return true;
}

bool guessByRowsIn(const NearRows& near, std::uint64_t* reached, ShortValue* values,
                   const ShortValue* valueOfCode, FunctionRef<Index(Index)> otherCode) {
    return (near.nearest < 2 ? guessGroups<1> : guessGroups<2>)(near, reached, values, valueOfCode,
                                                                otherCode);
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(guessByRowsIn);

bool guessByRows(const NearRows& near, std::uint64_t* reached, ShortValue* values,
                 const ShortValue* valueOfCode, FunctionRef<Index(Index)> otherCode) {
    return HWY_DYNAMIC_DISPATCH(guessByRowsIn)(near, reached, values, valueOfCode, otherCode);
}

}  // namespace nimscope
#endif
