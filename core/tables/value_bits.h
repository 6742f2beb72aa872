#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/kernels.h"

namespace nimscope {

/// The values seen so far on one line of a grid.
class ValueBits {
public:
    /// Returns how many bytes the set grew by.
    Index insert(TableValue value) {
        const std::size_t word = value / 64;
        const std::size_t before = words_.size();
        if (word + 1 >= before) words_.resize(word + 8);
        words_[word] |= std::uint64_t{1} << (value % 64);
        while (words_[fullWords_] == ~std::uint64_t{0}) ++fullWords_;
        return static_cast<Index>((words_.size() - before) * sizeof words_[0]);
    }
    void clear() {
        words_.assign(words_.size(), 0);
        fullWords_ = 0;
    }

    /// The least value that is in none of `sets`.
    template <std::size_t Count>
    static TableValue mex(std::span<const ValueBits* const, Count> sets) {
        std::size_t word = 0;
        for (const ValueBits* set : sets) word = std::max(word, set->fullWords_);
        for (;; ++word) {
            std::uint64_t seen = 0;
            for (const ValueBits* set : sets)
                if (word < set->words_.size()) seen |= set->words_[word];
            if (~seen != 0) return static_cast<TableValue>(word * 64 + std::countr_one(seen));
        }
    }

private:
    std::vector<std::uint64_t> words_;  // the last is never full
    std::size_t fullWords_ = 0;
};

}  // namespace nimscope
