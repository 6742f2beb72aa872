#include "core/engine/scattered_kernel.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/engine/vector/loops.h"

#include <algorithm>
#include <cstring>

namespace nimscope {

namespace {

/// Most amounts reach back to values that are known before a round of heaps begins, so its heaps can take
/// those at once. Where values are small, a vector marks them; otherwise each is one store.
class ScatteredKernel final : public SequenceKernel {
public:
    explicit ScatteredKernel(std::function<bool(Index)> allows) : allows_(std::move(allows)) {}

    void produce(Index, std::vector<TableValue>& values, Budget&) override {
        if (ahead_.first == count_ && largest_ + 2 <= ahead_.stride) {
            std::swap(round_, ahead_);
        } else {
            plan(round_, count_);
            for (Index tile = 0; tile < round_.size; tile += tileSize) markFar(round_, tile);
        }
        if (threadCount() == 1 || std::ssize(amounts_) * round_.size < 1 << 17) return finishRound(values);
        // One thread finishes this round, while the others begin the next.
        plan(ahead_, count_ + round_.size);
        forEachInParallel(1 + ahead_.size / tileSize, [&](Index task) {
            task == 0 ? finishRound(values) : markFar(ahead_, (task - 1) * tileSize);
        });
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        makeRoom(count_ + std::ssize(values));
        for (const TableValue value : values) add(value);
    }

    Index bytes() const override {
        return heldBytes(history_, shorts_, groups_, nibbles_, round_.seen, ahead_.seen);
    }

private:
    static constexpr Index tileSize = optionTile;
    /// Before heap 0, so that a tile may reach back past it.
    static constexpr Index padding = tileSize;
    static constexpr TableValue noGroup = 255;

    struct Round {
        Index first = -1;
        Index size = 0;
        /// So many amounts are near: they may reach values that were not known when it was planned.
        Index nearCount = 0;
        /// Of the values that were known.
        Index largest = 0;
        Index stride = 0;
        std::vector<std::uint8_t> seen;  // by heap, then by value
    };

    void plan(Round& round, Index first) {
        const Index size = roundSize(first);
        makeRoom(first + size);
        for (; asked_ < first + size; ++asked_)
            if (allows_(asked_)) amounts_.push_back(asked_);
        // An odd number of cache lines a heap spreads a tile over the whole cache.
        const Index stride =
            std::max(largest_ < mostVectorValue ? 0 : fixedStride, ((largest_ + 2 + 63) / 64 | 1) * 64);
        round.seen.resize(size * stride);
        const Index nearCount = std::ranges::lower_bound(amounts_, first + size - count_) - amounts_.begin();
        round = {first, size, nearCount, largest_, stride, std::move(round.seen)};
    }

    /// It ends early if a value outgrows the stride.
    void finishRound(std::vector<TableValue>& values) {
        const auto near = std::span(amounts_).first(round_.nearCount);
        for (Index lane = 0; lane < round_.size && largest_ + 2 <= round_.stride; ++lane) {
            std::uint8_t* const seen = &round_.seen[lane * round_.stride];
            const TableValue* const at = &history_[padding + count_];
            for (const Index amount : near.empty() || near.back() <= count_
                                          ? near
                                          : near.first(std::ranges::upper_bound(near, count_) - near.begin()))
                seen[at[-amount]] = 1;
            const auto mex = static_cast<TableValue>(
                static_cast<std::uint8_t*>(std::memchr(seen, 0, round_.stride)) - seen);
            values.push_back(mex);
            add(mex);
        }
    }

    void add(TableValue value) {
        const Index slot = padding + count_++;
        largest_ = std::max<Index>(largest_, value);
        history_[slot] = value;
        shorts_[slot] = static_cast<std::uint16_t>(value);
        groups_[slot] = static_cast<std::uint8_t>(std::min<TableValue>(value / 16, noGroup - 1));
        nibbles_[slot] = static_cast<std::uint8_t>(value % 16);
    }

    /// It takes a few milliseconds, and has as many tiles for each thread.
    Index roundSize(Index first) const {
        const Index threads = std::min(threadCount(), 16);
        const Index affordable = (threads << 24) / std::max<Index>(std::ssize(amounts_) + 1, largest_ * 4);
        const Index step = tileSize * threads;
        return std::clamp(std::min(first / 16, affordable), step, Index{1024}) / step * step;
    }

    /// A round has its places before it has values, so that nothing moves while other threads read.
    void makeRoom(Index heaps) {
        history_.resize(padding + heaps);
        shorts_.resize(padding + heaps);
        groups_.resize(padding + heaps, noGroup);
        nibbles_.resize(padding + heaps);
    }

    void markFar(Round& round, Index tile) const {
        const Index first = round.first + tile;
        const Index stride = round.stride;
        std::uint8_t* const seen = &round.seen[tile * stride];
        std::memset(seen, 0, tileSize * stride);
        auto far = std::span(amounts_).subspan(round.nearCount);
        far = far.first(std::ranges::lower_bound(far, first + tileSize) - far.begin());
        if (round.largest < mostVectorValue && far.size() >= 64)
            return markOptions(&groups_[padding + first], &nibbles_[padding + first], far,
                               round.largest / 16 + 1, seen, stride);
        const TableValue* const values = history_.data() + padding + first;
        const auto whole =
            far.first(stride == fixedStride ? std::ranges::upper_bound(far, first) - far.begin() : 0);
        markWholeTiles(shorts_.data() + padding + first, whole, seen);
        for (const Index amount : far.subspan(whole.size()))
            for (Index lane = std::max<Index>(0, amount - first); lane < tileSize; ++lane)
                seen[lane * stride + values[lane - amount]] = 1;
    }

    /// With the stride known, a mark is one load and one store.
    static void markWholeTiles(const std::uint16_t* values, std::span<const Index> amounts,
                               std::uint8_t* seen) {
        constexpr std::size_t ahead = 12;
        for (std::size_t i = 0; i < amounts.size(); ++i) {
            for (Index lane = 0; lane <= tileSize; lane += 32)
                __builtin_prefetch(values - amounts[std::min(i + ahead, amounts.size() - 1)] + lane);
            const std::uint16_t* const options = values - amounts[i];
#pragma GCC unroll 64
            for (Index lane = 0; lane < tileSize; ++lane) seen[lane * fixedStride + options[lane]] = 1;
        }
    }

    /// Each 64 values cost the vectors one more pass, so that plain stores win from here.
    static constexpr Index mostVectorValue = 192;
    static constexpr Index fixedStride = Index{11} * 64;
    std::function<bool(Index)> allows_;
    Index asked_ = 0;
    Index count_ = 0;
    std::vector<Index> amounts_;
    std::vector<TableValue> history_;
    /// The same, while values fit the fixed stride: half as much to fetch.
    std::vector<std::uint16_t> shorts_;
    std::vector<std::uint8_t> groups_;
    std::vector<std::uint8_t> nibbles_;
    Round round_;
    Round ahead_;
    Index largest_ = 0;
};

}  // namespace

std::unique_ptr<SequenceKernel> makeScatteredKernel(std::function<bool(Index)> allows) {
    return std::make_unique<ScatteredKernel>(std::move(allows));
}

}  // namespace nimscope
