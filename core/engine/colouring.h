#pragma once

#include <span>

#include "core/engine/split_history.h"

namespace nimscope {

/// Colours heaps by the parity of some bits of their value, and perhaps of their size, so that a split's
/// colour is the xor of its two heaps'. With a good choice nearly all heaps are odd ("common"). An odd value
/// can then come only from a split with one even ("rare") heap, and those are few.
struct Colouring {
    TableValue mask = 0;
    /// 1 if the size counts, which it can only where all splitting takes have the parity `takeParity`.
    Index bySize = 0;
    Index takeParity = 0;

    bool isCommon(Index heap, TableValue value) const {
        return ((std::popcount(value & mask) + ((heap + takeParity) & bySize)) & 1) != 0;
    }

    /// Of the heaps from `first`. It is many times as quick as asking for each.
    bool areAllCommon(Index first, std::span<const ShortValue> values) const;

    /// A common value less the mask's lowest bit, which the others imply. Codes keep the values' order and
    /// xor.
    TableValue codeOf(TableValue value) const { return (value & below()) | ((value >> 1) & ~below()); }
    TableValue commonValue(Index heap, TableValue code) const {
        const TableValue value = (code & below()) | ((code & ~below()) << 1);
        return isCommon(heap, value) ? value : value | (below() + 1);
    }

    /// The colouring with the fewest rare heaps. `counts[2 * value + parity]` heaps have that value and
    /// that parity of size. O(n log n) in the number of counts, which is a power of two.
    static Colouring best(std::vector<Index> counts, std::span<const Index> splitTakes);
    bool operator==(const Colouring&) const = default;

private:
    TableValue below() const { return (mask & (0 - mask)) - 1; }
};

}  // namespace nimscope
