#include "core/engine/sieve_kernel.h"

#include <algorithm>
#include <cstring>

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/engine/vector/loops.h"

namespace nimscope {
namespace {

/// It marks a block of heaps at a time, which stays in the cache.
class SieveKernel final : public SequenceKernel {
public:
    SieveKernel(std::function<bool(Index)> allows, bool lastMoverLoses)
        : allows_(std::move(allows)), lastMoverLoses_(lastMoverLoses) {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget&) override {
        // A block takes a few milliseconds, if the marks lie as thick as in the one before.
        const Index size =
            std::min(std::clamp<Index>(blockSize_, 64, 1 << 19), std::max<Index>(wanted, 4096));
        const Index first = count_;
        count_ += size;
        learnAmounts(count_);
        Index marks = 1 + (amountsAreDense() ? coverByEarlier(first, size) : markByEarlier(first, size));
        if (lastMoverLoses_)
            std::fill_n(isHot_.begin(), std::clamp<Index>(Index{amounts_[0]} - first, 0, size), 1);
        std::uint8_t* const block = isHot_.data();
        for (std::uint8_t* at = block; (at = std::find(at, block + size, 0)) < block + size; ++at)
            marks += markFrom(cold_.emplace_back(Cold{static_cast<std::int32_t>(first + (at - block))}),
                              first, block);
        values.insert(values.end(), block, block + size);
        blockSize_ = std::min(2 * size, size * 8'000'000 / marks);
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        for (const TableValue value : values) {
            if (value == 0) cold_.push_back({static_cast<std::int32_t>(count_)});
            ++count_;
        }
    }

    Index bytes() const override { return heldBytes(cold_, amounts_, amountBits_, isHot_); }

private:
    struct Cold {
        std::int32_t heap = 0;
        /// The place of the first amount that it has not yet added.
        std::int32_t next = 0;
    };

    void learnAmounts(Index end) {
        amounts_.pop_back();
        for (; asked_ < end; ++asked_)
            if (allows_(asked_)) amounts_.push_back(static_cast<std::int32_t>(asked_));
        amounts_.push_back(beyondAll);
    }

    Index largestAmount() const { return amounts_.size() < 2 ? 0 : amounts_[amounts_.size() - 2]; }
    /// One step over a row of bits then marks more heaps than a single store would.
    bool amountsAreDense() const { return 128 * std::ssize(amounts_) > largestAmount(); }

    /// Sets the block to what the P heaps before it reach, and returns the number of steps that this took.
    Index markByEarlier(Index first, Index size) {
        const Index parts = std::ssize(cold_) < 4096 ? 1 : threadCount();
        isHot_.assign(parts * size, 0);
        std::atomic<Index> marks = 0;
        forEachInParallel(parts, [&](Index part) {
            Index own = 0;
            for (std::size_t i = part * 64; i < cold_.size(); i += 64 * parts)
                for (Cold& cold : std::span(cold_).subspan(i, std::min<std::size_t>(64, cold_.size() - i)))
                    own += markFrom(cold, first, &isHot_[part * size]);
            marks += own;
        });
        for (Index part = 1; part < parts; ++part)
            std::transform(isHot_.begin(), isHot_.begin() + size, isHot_.begin() + part * size,
                           isHot_.begin(), std::bit_or());
        return marks;
    }

    /// The same, with the amounts as one row of bits, which each P heap lays over the block.
    Index coverByEarlier(Index first, Index size) {
        const Index words = (size / (64 * coveredWords) + 1) * coveredWords;
        amountBits_.resize(
            std::max<Index>(std::ssize(amountBits_), largestAmount() / 8 + 8 * (words + 2 * coveredWords)));
        for (; amountsInBits_ + 1 < amounts_.size(); ++amountsInBits_)
            amountBits_[amounts_[amountsInBits_] / 8] |=
                static_cast<std::uint8_t>(1U << amounts_[amountsInBits_] % 8);

        const std::span near(std::ranges::lower_bound(cold_, first - largestAmount(), {}, &Cold::heap),
                             cold_.end());
        std::array<std::vector<BitPlace>, 8> places;
        for (const Cold& cold : near) places[(first - cold.heap) % 8].push_back(first - cold.heap);
        std::vector<std::uint64_t> open(8 * words, ~std::uint64_t{0});
        forEachInParallel(8, [&](Index shift) {
            constexpr std::size_t batch = 64;  // their rows stay in the nearest cache
            const std::span all(places[shift]);
            for (std::size_t i = 0; i < all.size(); i += batch)
                coverByRows(amountBits_.data(), all.subspan(i, std::min(batch, all.size() - i)),
                            std::span(open).subspan(shift * words, words));
        });
        for (Index word = words; word < 8 * words; ++word) open[word % words] &= open[word];
        isHot_.resize(size);
        for (Index i = 0; i < size; ++i) isHot_[i] = ~open[i / 64] >> i % 64 & 1;
        return std::ssize(near) * words / 4;
    }

    /// Marks the heaps of the block from `first`, and returns how many.
    Index markFrom(Cold& cold, Index first, std::uint8_t* block) const {
        const std::int32_t* amount = &amounts_[cold.next];
        const Index offset = cold.heap - first;
        if (*amount + offset < 0)  // it was absorbed, or has marked by rows
            amount = std::lower_bound(amount, &amounts_.back(), -offset);
        const std::int32_t* const start = amount;
        for (const Index end = count_ - cold.heap; *amount < end; ++amount) block[*amount + offset] = 1;
        cold.next = static_cast<std::int32_t>(amount - amounts_.data());
        return amount - start;
    }

    static constexpr std::int32_t beyondAll = 1 << 30;

    std::function<bool(Index)> allows_;
    bool lastMoverLoses_;
    Index asked_ = 0;
    Index count_ = 0;
    Index blockSize_ = 0;
    std::vector<std::int32_t> amounts_{beyondAll};
    std::vector<std::uint8_t> amountBits_;
    std::size_t amountsInBits_ = 0;
    std::vector<Cold> cold_;
    std::vector<std::uint8_t> isHot_;  // a block for each thread
};

}  // namespace

std::unique_ptr<SequenceKernel> makeSieveKernel(std::function<bool(Index)> allows, bool lastMoverLoses) {
    return std::make_unique<SieveKernel>(std::move(allows), lastMoverLoses);
}

}  // namespace nimscope
