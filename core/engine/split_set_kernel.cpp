#include "core/engine/split_set_kernel.h"

#include <deque>

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/engine/value_set.h"

namespace nimscope {
namespace {

/// Gets a set for each rest in turn, and joins those that one kind of move leaves of the latest.
class RestSets {
public:
    RestSets(const OctalCode& code, int heapsLeft) : head_(std::ssize(code.digits)) {
        for (Index take = 0; take < head_ + std::ssize(code.tail); ++take)
            if (code.allows(take, heapsLeft)) (take < head_ ? takes_ : tailTakes_).push_back(take);
        if (!tailTakes_.empty()) older_.resize(code.tail.size());
    }

    bool isUsed() const { return !takes_.empty() || !tailTakes_.empty(); }
    ValueSet& latest() { return recent_.front(); }

    void push(ValueSet set) {
        recent_.push_front(std::move(set));
        ++last_;
        if (std::ssize(recent_) <= head_) return;
        if (!older_.empty()) older_[(last_ - head_) % std::ssize(older_)].add(recent_.back());
        recent_.pop_back();
    }

    void addOptionsTo(ValueSet& options) const {
        for (const Index take : takes_)
            if (take <= last_) options.add(recent_[take]);
        for (const Index take : tailTakes_)
            if (take <= last_) options.add(older_[(last_ - take) % std::ssize(older_)]);
    }

private:
    Index head_;
    std::vector<Index> takes_;
    /// Those of the tail's first turn.
    std::vector<Index> tailTakes_;
    Index last_ = -1;
    /// By take.
    std::deque<ValueSet> recent_;
    /// The union of all before them, by their remainder in a turn of the tail.
    std::vector<ValueSet> older_;
};

class SplitSetKernel final : public SequenceKernel {
public:
    explicit SplitSetKernel(OctalCode code) : code_(std::move(code)) {}

    /// Most of the work for the next few heaps needs none of their values, and is done side by side.
    void produce(Index wanted, std::vector<TableValue>& values, Budget&) override {
        const Index known = std::ssize(history_);
        const auto share = std::max<Index>(threadCount(), std::min<Index>(2'000'000 / (known + 1), 32));
        const auto count = std::clamp<Index>(std::min(wanted, known / 16), 1, share);
        std::vector<Start> starts(count);
        const auto start = [&](Index i) { starts[i] = startOn(known + i); };
        if (known > 1000 && splitsHeaps())
            forEachInParallel(count, start);
        else
            for (Index i = 0; i < count; ++i) start(i);
        for (Start& next : starts) {
            values.push_back(finish(next, known));
            endHeap(values.back());
        }
    }

    /// It spares the search for three heaps. The splits in two have to be gone through again.
    bool absorbs() const override { return triples_.isUsed(); }
    void absorb(std::span<const TableValue> values) override {
        for (const TableValue value : values) {
            const Index heap = std::ssize(history_);
            beginHeap(splitsAmongKnown(heap));
            endHeap(value);
        }
    }

    Index bytes() const override {
        return bytes_ + heldBytes(history_) +
               3 * (Index{span_} / 8 + 40) * (std::ssize(code_.digits) + std::ssize(code_.tail));
    }

private:
    /// What the known heaps tell of a later one.
    struct Start {
        ValueSet splits;
        ValueSet options;
        /// No move to three heaps with a far first heap reaches it.
        TableValue missed = 0;
    };

    /// Sizes for the first of three heaps.
    struct Firsts {
        Index least = 0;
        Index most = 0;
        /// Neighbouring values have first heaps of about one size, so each search goes on where the last
        /// ended.
        Index next = least;
    };

    bool splitsHeaps() const { return pairs_.isUsed() || triples_.isUsed(); }

    ValueSet splitsAmongKnown(Index heap) const {
        if (!splitsHeaps()) return {};
        std::vector<std::uint8_t> seen(span_);
        std::uint8_t* const flags = seen.data();
        const TableValue* const history = history_.data();
        for (Index left = heap / 2, least = heap - std::ssize(history_) + 1; left >= least; --left)
            flags[history[left] ^ history[heap - left]] = 1;
        return ValueSet::ofFlags(seen);
    }

    Start startOn(Index heap) const {
        Start start{splitsAmongKnown(heap), {}};
        if (!triples_.isUsed()) return start;
        Firsts far{heap - std::ssize(history_) + 1, heap / 3};
        while (addTriples(heap, start.missed, far, start.options))
            start.missed = start.options.mex(start.missed);
        return start;
    }

    /// The value of the next heap, which was started when so many heaps were `known`.
    TableValue finish(Start& start, Index known) {
        const Index heap = std::ssize(history_);
        for (Index left = 1; splitsHeaps() && left <= heap - known; ++left)
            start.splits.insert(history_[left] ^ history_[heap - left]);
        beginHeap(start.splits);
        ValueSet& options = start.options;
        if (code_.allows(heap, 0)) options.insert(0);
        singles_.addOptionsTo(options);
        pairs_.addOptionsTo(options);
        Firsts near{1, heap - known};
        Firsts far{heap - known + 1, heap / 3};
        TableValue mex = options.mex(0);
        while (triples_.isUsed() && (addTriples(heap, mex, near, options) ||
                                     (mex != start.missed && addTriples(heap, mex, far, options))))
            mex = options.mex(mex);
        return mex;
    }

    void beginHeap(const ValueSet& splits) {
        singles_.push({});
        if (!splitsHeaps()) return;
        pairs_.push(splits);
        if (!triples_.isUsed()) return;
        triples_.push(splits);
        triples_.addOptionsTo(otherTwo_.emplace_back());
        bytes_ += otherTwo_.back().bytes();
    }

    void endHeap(TableValue value) {
        if (!history_.empty()) singles_.latest().insert(value);
        history_.push_back(value);
        span_ = std::max(span_, std::bit_ceil(value + 1));
    }

    /// If a move to three heaps reaches `wanted`, adds all such moves with the same first heap.
    bool addTriples(Index heap, TableValue wanted, Firsts& firsts, ValueSet& options) const {
        const auto [least, most, start] = firsts;
        for (Index tried = least, first = start; tried <= most;
             ++tried, first = first >= most ? least : first + 1) {
            if (!otherTwo_[heap - first].contains(wanted ^ history_[first])) continue;
            options.addMoved(otherTwo_[heap - first], history_[first], wanted);
            firsts.next = first;
            return true;
        }
        return false;
    }

    OctalCode code_;
    RestSets singles_{code_, 1};
    RestSets pairs_{code_, 2};
    RestSets triples_{code_, 3};
    /// By a heap less the first of three that a move leaves of it: what the other two can be worth.
    std::vector<ValueSet> otherTwo_;
    std::vector<TableValue> history_;
    TableValue span_ = ValueSet::leastSpan;
    Index bytes_ = 0;
};

}  // namespace

std::unique_ptr<SequenceKernel> makeSplitSetKernel(OctalCode code) {
    return std::make_unique<SplitSetKernel>(std::move(code));
}

}  // namespace nimscope
