#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <boost/align/aligned_allocator.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/kernels.h"

namespace nimscope {

/// The values seen so far on one line of a grid.
class ValueBits {
public:
    /// So many words are joined at once. A set has whole blocks, and its last word is never full.
    static constexpr std::size_t block = 4;
    using Words = std::vector<std::uint64_t, boost::alignment::aligned_allocator<std::uint64_t, 8 * block>>;

    ValueBits() = default;
    explicit ValueBits(Words words) : words_(std::move(words)) {
        if (!words_.empty()) countFullWords();
    }

    /// Returns how many bytes the set grew by.
    Index insert(TableValue value) {
        const std::size_t word = value / 64;
        const Index added = word + 1 < words_.size() ? 0 : growTo(word + word / 4 + 2 * block);
        insertWithin(value);
        return added;
    }
    /// For a value below its last word.
    void insertWithin(TableValue value) {
        std::uint64_t& word = words_[value / 64];
        word |= std::uint64_t{1} << (value % 64);
        if (~word == 0) countFullWords();
    }
    /// To at least so many words. Returns how many bytes it grew by.
    [[gnu::noinline]] Index growTo(std::size_t words) {
        const Index before = bytes();
        words_.reserve((words + block - 1) / block * block);
        words_.resize(words_.capacity() / block * block);
        return bytes() - before;
    }

    std::span<const std::uint64_t> words() const { return words_; }
    /// So many words at the start are full.
    std::size_t fullWords() const { return fullWords_; }
    Index bytes() const { return 8 * std::ssize(words_); }

    bool contains(TableValue value) const {
        return value / 64 < words_.size() && (words_[value / 64] >> (value % 64) & 1) != 0;
    }
    void clear() {
        std::ranges::fill(words_, 0);
        fullWords_ = 0;
    }

    /// The least value that is in none of `sets`.
    template <std::size_t Count>
    static TableValue mex(std::span<const ValueBits* const, Count> sets) {
        std::size_t word = 0;
        for (const ValueBits* set : sets) word = std::max(word, set->fullWords_);
        for (word -= word % block;; word += block) {
            std::array<std::uint64_t, block> seen{};
            for (const ValueBits* set : sets) {
                if (word >= set->words_.size()) continue;
                for (std::size_t i = 0; i < block; ++i) seen[i] |= set->words_[word + i];
            }
            if (~(seen[0] & seen[1] & seen[2] & seen[3]) == 0) continue;
            std::size_t i = 0;
            while (~seen[i] == 0) ++i;
            return static_cast<TableValue>((word + i) * 64 + std::countr_one(seen[i]));
        }
    }

private:
    void countFullWords() {
        while (~words_[fullWords_] == 0) ++fullWords_;
    }

    Words words_;
    std::size_t fullWords_ = 0;
};

}  // namespace nimscope
