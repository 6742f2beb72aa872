#include "core/tables/sequence_table.h"

#include <algorithm>

#include "core/tables/period_search.h"

namespace nimscope {

SequenceTable::SnapshotPtr SequenceTable::cover(Index length, Budget& budget) {
    const auto progressOf = [&](const SequenceSnapshot& now) {
        if (now.period) return Progress{};
        if (length > limits::sequenceLength)
            throw OutOfReach({Limit::Kind::SequenceLength, limits::sequenceLength});
        return Progress{now.length, length};
    };
    return grow(budget, progressOf, [&] { takeTurn(length, budget); });
}

void SequenceTable::takeTurn(Index length, Budget& budget) {
    constexpr Index leastStep = 256;
    if (!kernel_) {
        kernel_ = makeKernel_();
        kernel_->allowForgetting(std::bind_front(&SequenceTable::readBack, this));
    }
    if (lag_ > 0) return catchUp(*snapshot(), budget);
    SequenceSnapshot next = *snapshot();
    // Proofs are tried at lengths that grow by a half, or sooner where a repeat has set in.
    const Index stop = theorem_ ? std::min(length, nextProofAt_) : length;
    const Index wanted = std::max(stop - next.length, next.length < leastStep ? 1 : leastStep);
    const auto until = Budget::Clock::now() + turn;
    while (std::ssize(unpublished_) < wanted && (unpublished_.empty() || Budget::Clock::now() < until)) try {
            kernel_->produce(wanted - std::ssize(unpublished_), unpublished_, budget);
        } catch (const OutOfReach&) {
            if (unpublished_.empty()) throw;
            break;  // what there is gets published, and the next turn meets the limit again
        }

    next.append(unpublished_);
    const bool endsSearch =
        theorem_ && next.length >= theorem_->search && snapshot()->length < theorem_->search;
    if (endsSearch || (theorem_ && next.length >= nextProofAt_)) {
        const auto inherited = kernel_->inheritedPeriod();
        next.period =
            inherited ? leastFormOf(next, *inherited) : provePeriod(next, next.length, *theorem_, budget);
        const auto needed = next.period ? std::nullopt : lengthToProve(next, next.length, *theorem_, budget);
        nextProofAt_ = std::clamp(needed.value_or(limits::sequenceLength), next.length + next.length / 64,
                                  next.length + next.length / 2);
    }
    unpublished_.clear();
    if (next.period) kernel_.reset();
    setBytes(next.bytes() + (kernel_ ? kernel_->bytes() : 0));
    publish(std::move(next));
}

void SequenceTable::catchUp(const SequenceSnapshot& values, Budget& budget) {
    constexpr Index chunkSize = SequenceSnapshot::chunkSize;
    if (kernel_->absorbs()) {
        // Few at first, for a kernel that has much to do for each.
        const Index first = values.length - lag_;
        const std::vector<TableValue> known = values.chunks[first / chunkSize]->widened();
        const auto rest = std::span(known).subspan(first % chunkSize);
        const Index count = std::min<Index>(std::ssize(rest), std::max<Index>(256, first / 64));
        kernel_->absorb(rest.first(count));
        lag_ -= count;
    } else {
        if (unpublished_.empty()) kernel_->produce(lag_, unpublished_, budget);
        const Index count = std::min<Index>(lag_, std::ssize(unpublished_));
        unpublished_.erase(unpublished_.begin(), unpublished_.begin() + count);
        lag_ -= count;
    }
    if (lag_ == 0) setBytes(values.bytes() + kernel_->bytes());
}

void SequenceTable::readBack(Index first, std::span<Index> values) const {
    const SnapshotPtr published = snapshot();
    const Index count = std::clamp<Index>(published->length - first, 0, std::ssize(values));
    published->read(first, values.first(count));
    for (Index i = count; i < std::ssize(values); ++i)
        values[i] = unpublished_[first + i - published->length];
}

void SequenceTable::restore(StoredTable longer) {
    const Index length = longer.size();
    SequenceSnapshot next{std::move(longer.chunks), length, std::move(longer.period)};
    lag_ += length - snapshot()->length;
    const Index passed = std::min<Index>(lag_, std::ssize(unpublished_));
    unpublished_.erase(unpublished_.begin(), unpublished_.begin() + passed);
    lag_ -= passed;
    nextProofAt_ = length + length / 64;
    if (next.period) kernel_.reset();
    setBytes(next.bytes() + (kernel_ ? kernel_->bytes() : 0));
    publish(std::move(next));
}

void SequenceTable::shedKernel() {
    if (!kernel_ || !kernel_->absorbs()) return;
    kernel_.reset();
    unpublished_ = std::vector<TableValue>();
    lag_ = snapshot()->length;
    setBytes(snapshot()->bytes());
}

}  // namespace nimscope
