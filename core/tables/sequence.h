#pragma once

#include "core/model/rule.h"
#include "core/tables/sequence_snapshot.h"

namespace nimscope {

/// All that is known of a rule's values on single heaps, be it by table, by period or by formula.
class Sequence {
public:
    Sequence() = default;
    explicit Sequence(std::shared_ptr<const SequenceSnapshot> table) : table_(std::move(table)) {}
    /// The rule has a sequence formula.
    explicit Sequence(RulePtr rule) : formulaRule_(std::move(rule)) {}

    /// The heaps below this are known.
    Index knownEnd() const;
    std::optional<Period> provedPeriod() const;
    /// How many values were computed one by one.
    Index computed() const { return table_ ? table_->length : 0; }

    Index at(Index heap) const;
    void read(Index first, std::span<Index> values) const;
    /// Calls `visit` with the values of the heaps [first, end), in order, a few thousand at a time.
    void forEachBlock(Index first, Index end, FunctionRef<void(std::span<const Index>)> visit) const;

    struct Extent {
        Index least = 0;
        Index largest = 0;
    };
    /// The least and the largest value of the heaps [first, end), of which there is at least one.
    Extent extent(Index first, Index end) const;

private:
    std::shared_ptr<const SequenceSnapshot> table_;
    RulePtr formulaRule_;
};

}  // namespace nimscope
