// The cells of one antidiagonal share no line, so the processor can work on several of them at once.
#include <algorithm>
#include <array>
#include <bit>

#include "core/engine/vector/loops.h"
#include "core/tables/value_bits.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/fill_queen_tile.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void fillQueenTileIn(ValueBits* as, ValueBits* bs, ValueBits* gaps, TableValue* values) {
    constexpr Index side = Tile::side;
    const hn::CappedTag<std::uint64_t, ValueBits::block> tag;
    const auto lanes = static_cast<Index>(hn::Lanes(tag));
    for (Index sum = 0; sum < 2 * side - 1; ++sum) {
        const Index first = std::max<Index>(0, sum - side + 1);
        const Index last = as == bs ? sum / 2 : sum - first;
        for (Index i = first; i <= last; ++i) {
            ValueBits& a = as[i];
            ValueBits& b = bs[sum - i];
            ValueBits& gap = gaps[sum - 2 * i];
            const std::array lines{a.words().data(), b.words().data(), gap.words().data()};
            const auto seenAt = [&](Index word) HWY_ATTR {
                return hn::Or(hn::Or(hn::Load(tag, lines[0] + word), hn::Load(tag, lines[1] + word)),
                              hn::Load(tag, lines[2] + word));
            };
            Index word =
                static_cast<Index>(std::max({a.fullWords(), b.fullWords(), gap.fullWords()})) / lanes * lanes;
            const auto ones = hn::Set(tag, ~std::uint64_t{0});
            while (hn::AllTrue(tag, hn::Eq(seenAt(word), ones))) word += lanes;
            word += hn::FindFirstTrue(tag, hn::Not(hn::Eq(seenAt(word), ones)));
            const auto value = static_cast<TableValue>(
                64 * word + std::countr_one(lines[0][word] | lines[1][word] | lines[2][word]));
            values[i * side + sum - i] = value;
            for (ValueBits* line : {&a, &b, &gap}) line->insertWithin(value);
        }
    }
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(fillQueenTileIn);

void fillQueenTile(ValueBits* as, ValueBits* bs, ValueBits* gaps, TableValue* values) {
    HWY_DYNAMIC_DISPATCH(fillQueenTileIn)(as, bs, gaps, values);
}

}  // namespace nimscope
#endif
