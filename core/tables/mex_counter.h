#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/base/bytes.h"
#include "core/model/kernels.h"

namespace nimscope {

/// A multiset of values below 2^30 whose mex is found in five steps, however values come and go.
class MexCounter {
public:
    MexCounter() { reserve(0); }

    void add(TableValue value) {
        if (value + 1 >= counts_.size()) reserve(value + 1);
        if (counts_[value]++ != 0) return;
        for (auto& level : full_) {
            level[value / 64] |= std::uint64_t{1} << (value % 64);
            if (~level[value / 64] != 0) break;
            value /= 64;
        }
    }
    void remove(TableValue value) {
        if (--counts_[value] != 0) return;
        for (auto& level : full_) {
            level[value / 64] &= ~(std::uint64_t{1} << (value % 64));
            value /= 64;
        }
    }
    TableValue mex() const {
        TableValue value = 0;
        for (std::size_t level = full_.size(); level-- > 0;)
            value = value * 64 + std::countr_one(full_[level][value]);
        return value;
    }
    Index bytes() const { return heldBytes(counts_); }

private:
    void reserve(TableValue value) {
        std::size_t size = value + value / 2 + 64;
        counts_.resize(size);
        for (auto& level : full_) level.resize(size = size / 64 + 1);
    }

    std::vector<std::uint32_t> counts_;
    std::array<std::vector<std::uint64_t>, 5> full_;  // a bit says that a word of the level below is full
};

}  // namespace nimscope
