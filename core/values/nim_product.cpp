#include "core/values/nim_product.h"

#include <utility>

namespace nimscope {
namespace {

/// Splits both at F = 2^(Bits / 2), for which F * F = F + F / 2.
template <int Bits>
std::uint64_t product(std::uint64_t x, std::uint64_t y) {
    if (x <= 1 || y <= 1) return x * y;
    if constexpr (Bits == 1) {
        return x & y;
    } else {
        constexpr int half = Bits / 2;
        constexpr std::uint64_t lowBits = (std::uint64_t{1} << half) - 1;
        const std::uint64_t low = product<half>(x & lowBits, y & lowBits);
        if ((x | y) <= lowBits) return low;
        const std::uint64_t high = product<half>(x >> half, y >> half);
        const std::uint64_t mixed = product<half>((x ^ x >> half) & lowBits, (y ^ y >> half) & lowBits);
        return (mixed ^ low) << half ^ low ^ product<half>(high, std::uint64_t{1} << (half - 1));
    }
}

}  // namespace

std::uint64_t nimProduct(std::uint64_t x, std::uint64_t y) { return product<64>(x, y); }

}  // namespace nimscope
