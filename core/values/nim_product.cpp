#include "core/values/nim_product.h"

#include <functional>
#include <vector>

namespace nimscope {
namespace {

/// Splits both at F = 2^(Bits / 2), for which F * F = F + F / 2, down to `LeafBits`.
template <int Bits, int LeafBits, class Leaf>
std::uint64_t product(std::uint64_t x, std::uint64_t y, const Leaf& leaf) {
    if constexpr (Bits == LeafBits) {
        return leaf(x, y);
    } else {
        constexpr int half = Bits / 2;
        constexpr std::uint64_t lowBits = (std::uint64_t{1} << half) - 1;
        const auto times = [&](std::uint64_t u, std::uint64_t v) {
            return product<half, LeafBits>(u & lowBits, v & lowBits, leaf);
        };
        const std::uint64_t low = times(x, y);
        if ((x | y) <= lowBits) return low;
        return (times(x ^ x >> half, y ^ y >> half) ^ low) << half ^ low ^
               times(times(x >> half, y >> half), std::uint64_t{1} << (half - 1));
    }
}

}  // namespace

std::uint64_t nimProduct(std::uint64_t x, std::uint64_t y) {
    static const auto bytes = [] {
        std::vector<std::uint8_t> table(1 << 16);
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = static_cast<std::uint8_t>(product<8, 1>(i / 256, i % 256, std::bit_and()));
        return table;
    }();
    return product<64, 8>(x, y, [](std::uint64_t u, std::uint64_t v) { return bytes[u * 256 + v]; });
}

}  // namespace nimscope
