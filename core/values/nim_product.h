#pragma once

#include <cstdint>

namespace nimscope {

/// The product in Conway's field of nimbers, whose sum is xor.
std::uint64_t nimProduct(std::uint64_t x, std::uint64_t y);

}  // namespace nimscope
