#include "core/engine/colouring.h"

#include <algorithm>
#include <utility>

namespace nimscope {

bool Colouring::areAllCommon(Index first, std::span<const ShortValue> values) const {
    // With no branch, and with 16 bits throughout, it becomes vector code.
    const auto valueBits = static_cast<ShortValue>(mask);
    const auto sizeBit = static_cast<ShortValue>(bySize);
    auto size = static_cast<ShortValue>(first + takeParity);
    ShortValue all = 1;
    for (const ShortValue value : values) {
        auto parity = static_cast<ShortValue>((value & valueBits) ^ (size++ & sizeBit));
        for (const int shift : {8, 4, 2, 1}) parity ^= static_cast<ShortValue>(parity >> shift);
        all &= parity;
    }
    return all != 0;
}

Colouring Colouring::best(std::vector<Index> counts, std::span<const Index> splitTakes) {
    // A Walsh-Hadamard transform gives, for every choice of bits, the even heaps less the odd ones.
    for (std::size_t half = 1; half < counts.size(); half *= 2)
        for (std::size_t start = 0; start < counts.size(); start += 2 * half)
            for (std::size_t i = start; i < start + half; ++i)
                counts[i] += std::exchange(counts[i + half], counts[i] - counts[i + half]);
    const Index parity = splitTakes.empty() ? 0 : splitTakes[0] % 2;
    const bool sizeMayCount = std::ranges::all_of(splitTakes, [&](Index take) { return take % 2 == parity; });
    const auto excess = [&](std::size_t bits) {
        return bits % 2 == 1 && parity == 1 ? -counts[bits] : counts[bits];
    };
    std::size_t best = 2;
    for (std::size_t bits = 2; bits < counts.size(); bits += sizeMayCount ? 1 : 2)
        best = excess(bits) < excess(best) ? bits : best;
    return {static_cast<TableValue>(best / 2), static_cast<Index>(best % 2), parity};
}

}  // namespace nimscope
