// One heap of each split runs up the values while the other runs down, so one of two vectors is reversed.
#include "core/engine/vector/loops.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/find_split.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

Index findSplitIn(const ShortValue* values, Index rest, Index first, Index last, ShortValue wanted) {
    const hn::ScalableTag<ShortValue> tag;
    const auto lanes = static_cast<Index>(hn::Lanes(tag));
    const auto target = hn::Set(tag, wanted);
    const auto matches = [&](Index left) HWY_ATTR {
        return hn::Eq(hn::Xor(hn::LoadU(tag, values + left), target),
                      hn::Reverse(tag, hn::LoadU(tag, values + rest - left - lanes + 1)));
    };
    for (; first + 4 * lanes <= last + 1; first += 4 * lanes)
        if (!hn::AllFalse(tag, hn::Or(hn::Or(matches(first), matches(first + lanes)),
                                      hn::Or(matches(first + 2 * lanes), matches(first + 3 * lanes)))))
            break;
    for (; first <= last; ++first)
        if ((values[first] ^ values[rest - first]) == wanted) return first;
    return 0;
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(findSplitIn);

Index findSplit(const ShortValue* values, Index rest, Index first, Index last, ShortValue wanted) {
    return HWY_DYNAMIC_DISPATCH(findSplitIn)(values, rest, first, last, wanted);
}

}  // namespace nimscope
#endif
