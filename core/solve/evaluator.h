#pragma once

#include "core/solve/plain_search.h"
#include "core/solve/tabulate.h"

namespace nimscope {

/// Answers questions about the parts of one rule by the best means at hand: the rule's shortcut, else
/// its table, else plain search. Every call throws OutOfReach where none will do.
class Evaluator {
public:
    Evaluator(RulePtr rule, TableStore& store, Budget& budget)
        : rule_(std::move(rule)), store_(store), budget_(budget) {}

    Nimber value(const Part& part);
    Nimber valueAfter(const Part& part, const Move& move);
    /// Adds the moves that leave the value `wanted`.
    void movesToValue(const Part& part, const Nimber& wanted, MoveList& moves);
    /// Why `part` has the value `worth`.
    Explanation explain(const Part& part, const Nimber& worth) const;

private:
    TableValue heapValue(const BigInt& heap);
    TableValue pairValue(const Pair& pair);

    RulePtr rule_;
    TableStore& store_;
    Budget& budget_;
    SequenceTable::SnapshotPtr sequence_;
    GridTable::SnapshotPtr grid_;
    std::optional<PlainSearch> search_;
};

}  // namespace nimscope
