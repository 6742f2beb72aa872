// A table lookup turns the low four bits of a value into one bit of two bytes, and a comparison with the
// upper bits says which pair of bytes gets it.
#include "core/engine/vector/loops.h"

#include <array>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/vector/mark_options.cpp"
#include <hwy/foreach_target.h>  // NOLINT(misc-header-include-cycle)
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nimscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint8_t, optionTile>;
constexpr std::size_t groupsAtOnce = 4;

/// Bit `nibble` of a 16-bit word, in its low or its high byte.
HWY_INLINE hn::Vec<Tag> bitOf(hn::Vec<Tag> nibbles, std::size_t byte) {
    alignas(16) static constexpr std::array<std::uint8_t, 32> bits{1, 2, 4, 8, 16, 32, 64, 128, 0,  0,  0,
                                                                   0, 0, 0, 0, 0,  0,  0,  0,   0,  0,  0,
                                                                   0, 0, 1, 2, 4,  8,  16, 32,  64, 128};
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(Tag(), bits[16 * byte + hn::GetLane(nibbles)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(Tag(), &bits[16 * byte]), nibbles);
#endif
}

/// Bit b of `byte` as byte b.
HWY_INLINE std::uint64_t spread(std::uint64_t byte) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    return (((byte * ones) & 0x8040201008040201) + 0x7F * ones) >> 7 & ones;
}

void markOptionsIn(const std::uint8_t* groups, const std::uint8_t* nibbles, std::span<const Index> amounts,
                   Index groupCount, std::uint8_t* seen, Index stride) {
    const Tag tag;
    const auto lanes = static_cast<Index>(hn::Lanes(tag));
    for (Index firstGroup = 0; firstGroup < groupCount; firstGroup += groupsAtOnce) {
        for (Index lane = 0; lane < optionTile; lane += lanes) {
            hn::Vec<Tag> bytes[2 * groupsAtOnce];  // NOLINT(modernize-avoid-c-arrays): std::array would lose
                                                   // their alignment
            for (auto& byte : bytes) byte = hn::Zero(tag);
            for (const Index amount : amounts) {
                const auto group = hn::LoadU(tag, groups + lane - amount);
                const auto nibble = hn::LoadU(tag, nibbles + lane - amount);
                const auto low = bitOf(nibble, 0);
                const auto high = bitOf(nibble, 1);
                for (std::size_t i = 0; i < groupsAtOnce; ++i) {
                    const auto isOfGroup =
                        hn::Eq(group, hn::Set(tag, static_cast<std::uint8_t>(firstGroup + i)));
                    bytes[2 * i] = hn::Or(bytes[2 * i], hn::IfThenElseZero(isOfGroup, low));
                    bytes[2 * i + 1] = hn::Or(bytes[2 * i + 1], hn::IfThenElseZero(isOfGroup, high));
                }
            }
            for (std::size_t i = 0; i < 2 * groupsAtOnce; ++i) {
                std::array<std::uint8_t, optionTile> stored{};
                hn::StoreU(bytes[i], tag, stored.data());
                for (Index heap = 0; heap < lanes; ++heap) {
                    const std::uint64_t flags = spread(stored[heap]);
                    std::memcpy(seen + (lane + heap) * stride + 16 * firstGroup + 8 * i, &flags,
                                sizeof flags);
                }
            }
        }
    }
}

}  // namespace
}  // namespace nimscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nimscope {

HWY_EXPORT(markOptionsIn);

void markOptions(const std::uint8_t* groups, const std::uint8_t* nibbles, std::span<const Index> amounts,
                 Index groupCount, std::uint8_t* seen, Index stride) {
    HWY_DYNAMIC_DISPATCH(markOptionsIn)(groups, nibbles, amounts, groupCount, seen, stride);
}

}  // namespace nimscope
#endif
