#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/model/kernels.h"

namespace nimscope {

/// Values as bits. The number of its words is a power of two, so that xor stays within them.
class ValueSet {
public:
    /// The values of a block of words, which are worked on at once.
    static constexpr TableValue leastSpan = 512;

    bool contains(TableValue value) const {
        return value / 64 < words_.size() && (words_[value / 64] >> (value % 64) & 1) != 0;
    }
    void insert(TableValue value) {
        reserve(std::bit_ceil(value / 64 + 1));
        words_[value / 64] |= std::uint64_t{1} << (value % 64);
    }
    void add(const ValueSet& other);
    /// Adds each value of `other`, xor `shift`. It has all below `from`.
    void addMoved(const ValueSet& other, TableValue shift, TableValue from);
    /// The least value that it lacks. It has all below `from`.
    TableValue mex(TableValue from) const;
    Index bytes() const { return 8 * std::ssize(words_) + 40; }

    /// `flags` are 0 or 1, and a power of two of them, at least `leastSpan`.
    static ValueSet ofFlags(std::span<const std::uint8_t> flags);

private:
    void reserve(std::size_t words) {
        if (words > words_.size()) words_.resize(std::max<std::size_t>(words, leastSpan / 64));
    }

    std::vector<std::uint64_t> words_;
};

}  // namespace nimscope
