#pragma once

#include <map>

#include "core/solve/plain_search.h"
#include "core/solve/spot_search.h"
#include "core/solve/tabulate.h"

namespace nimscope {

/// Answers questions about the parts of one rule by the best means at hand: the rule's shortcut, else
/// its table, else plain search. Every call throws OutOfReach where none will do.
class Evaluator : private Lookup {
public:
    /// Under Every-SG, a part's "value" is its steps. Misère values are only for searched rules.
    Evaluator(RulePtr rule, TableStore& store, Budget& budget, Convention convention = Convention::Normal)
        : rule_(std::move(rule)), convention_(convention), store_(store), budget_(budget) {}

    Nimber value(const Part& part);
    Nimber valueAfter(const Part& part, const Move& move);
    /// Adds the moves that leave the Grundy value `wanted`. If it throws, those added so far stand.
    void movesToValue(const Part& part, const Nimber& wanted, MoveList& moves);
    /// Why `part` has the value `worth`.
    Explanation explain(const Part& part, const Nimber& worth);

private:
    Budget& budget() override { return budget_; }
    Nimber entry(const Rule& rule, const BigInt& index) override;
    std::optional<Period> period(const Rule& rule) override;
    TableValue pairValue(const Pair& pair);
    TableValue searchedValue(const Part& part);

    RulePtr rule_;
    Convention convention_;
    TableStore& store_;
    Budget& budget_;
    std::map<const Rule*, SequenceTable::SnapshotPtr> sequences_;
    GridTable::SnapshotPtr grid_;
    std::unique_ptr<PlainSearch> search_;
    std::shared_ptr<SharedSearch> spots_;
};

/// One for each game of `position`.
std::vector<Evaluator> evaluatorsFor(const Position& position, TableStore& store, Budget& budget,
                                     Convention convention = Convention::Normal);

}  // namespace nimscope
