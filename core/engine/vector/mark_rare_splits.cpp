// The splits with one rare heap are the one-hot words of the heaps before, at that heap's distance, joined by
// or. An xor of the codes moves bits within a word, and that is done once for each group, not for each heap.
#include "core/engine/vector/loops.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/mark_rare_splits.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, 8>;
constexpr Index lanes = hn::MaxLanes(Tag());
constexpr Index farHeap = 16384;

template <Index Count>
using Words = hn::Vec<Tag>[Count];  // NOLINT(modernize-avoid-c-arrays): std::array loses alignment

/// Of a rest's word in the first plane.
constexpr Index placeOf(Index rest, Index planes) {
    return rest / markedBlock * markedBlock * planes + rest % markedBlock;
}

/// Moves bit b of each word to b xor `shift`.
template <Index Count>
HWY_INLINE void exchangeBits(Words<Count>& words, TableValue shift) {
    for (; shift != 0; shift &= shift - 1) {
        const int level = std::countr_zero(shift);
        const auto low = hn::Set(Tag(), lowHalves[level]);
        for (auto& word : words)
            word = hn::Or(hn::ShiftLeftSame(hn::And(word, low), 1 << level),
                          hn::And(hn::ShiftRightSame(word, 1 << level), low));
    }
}

template <Index Count>
HWY_INLINE void markPlane(OneHotPlanes source, std::span<const RareGroup> groups, Index plane, Index planes,
                          std::uint64_t* marks) {
    const Tag tag;
    Words<Count> words;
    for (auto& word : words) word = hn::Zero(tag);
    // The words are kept moved by the latest group's code, so that its heaps join as they are.
    TableValue moved = 0;
    for (const RareGroup& group : groups) {
        const Index from = plane ^ (group.code / 64);
        if (from >= source.used) continue;
        exchangeBits<Count>(words, moved ^ (group.code % 64));
        moved = group.code % 64;
        const std::uint64_t* const at = source.at + from * source.stride;
        for (const std::int32_t heap : group.heaps) {
            // Far heaps are more streams than the processor follows by itself.
            for (Index line = 8; heap > farHeap && line <= Count * lanes; line += 8)
                __builtin_prefetch(at - heap + Count * lanes + line, 0, 2);
            for (Index i = 0; i < Count; ++i)
                words[i] = hn::Or(words[i], hn::LoadU(tag, at - heap + i * lanes));
        }
    }
    exchangeBits<Count>(words, moved);
    for (Index i = 0; i < Count; ++i) hn::StoreU(words[i], tag, marks + placeOf(i * lanes, planes));
}

template <Index Count>
void markInSteps(OneHotPlanes source, std::span<const RareGroup> groups, Index planes, Index rests,
                 std::uint64_t* marks) {
    for (Index plane = 0; plane < planes; ++plane)
        for (Index rest = 0; rest < rests; rest += Count * lanes)
            markPlane<Count>({source.at + rest, source.stride, source.used}, groups, plane, planes,
                             marks + plane * markedBlock + placeOf(rest, planes));
}

void markRareSplitsIn(OneHotPlanes source, std::span<const RareGroup> groups, Index planes, Index rests,
                      std::uint64_t* marks) {
    // Half of the registers. The longer the stretch, the fewer lines of the cache are fetched for a part
    // only.
    constexpr Index most = lanes == 8 ? 16 : 8;
    if (rests >= most * lanes) return markInSteps<most>(source, groups, planes, rests, marks);
    markInSteps<std::min(most, markedBlock / lanes)>(source, groups, planes, rests, marks);
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(markRareSplitsIn);

void markRareSplits(OneHotPlanes source, std::span<const RareGroup> groups, Index planes, Index rests,
                    std::uint64_t* marks) {
    HWY_DYNAMIC_DISPATCH(markRareSplitsIn)(source, groups, planes, rests, marks);
}

}  // namespace nimscope
#endif
