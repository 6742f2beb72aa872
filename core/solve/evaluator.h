#pragma once

#include <map>

#include "core/search/part_space.h"
#include "core/solve/shared_search.h"
#include "core/solve/state_search.h"
#include "core/solve/tabulate.h"

namespace nimscope {

/// Answers questions about the parts of one subject by the best means at hand: the rule's shortcut, else
/// its table, else plain search. Every call throws OutOfReach where none will do.
class Evaluator : private Lookup {
public:
    Evaluator(Subject subject, TableStore& store, Budget& budget)
        : subject_(std::move(subject)), method_(methodFor(subject_)), store_(store), budget_(budget) {}

    /// Under the subject's measure.
    BigInt number(const Part& part);
    /// The Grundy value, or the steps, of all that `move` leaves.
    BigInt numberAfter(const Part& part, const Move& move);

    /// Whether it is a heap whose outcome a sieve finds far sooner than its number would come.
    bool isForSieve(const Part& part);

    /// Adds the moves to that number, if the part is so large that they are found by a period. Else it
    /// returns false.
    bool movesByPeriod(const Part& part, const BigInt& wanted, MoveList& moves);

    // These need the measure to be the Grundy value.
    Nimber value(const Part& part) { return Nimber(number(part)); }
    /// Who wins, if a shortcut tells that without the value.
    std::optional<Outcome> outcome(const Part& part);
    /// Adds the moves that leave the Grundy value `wanted`. If it throws, those added so far stand.
    void movesToValue(const Part& part, const Nimber& wanted, MoveList& moves);
    /// Why `part` has the value `worth`.
    Explanation explain(const Part& part, const Nimber& worth);

private:
    Budget& budget() override { return budget_; }
    Nimber entry(const Rule& rule, const BigInt& index) override { return Nimber(heapNumber(rule, index)); }
    std::shared_ptr<Table> memo(FunctionRef<std::shared_ptr<Table>()> make) override;
    BigInt heapNumber(const Rule& rule, const BigInt& index);
    BigInt pairNumber(const Pair& pair);
    void addMovesInBand(const Pair& pair, const BigInt& wanted, MoveList& moves);
    BigInt searchedNumber(const Part& part);
    std::optional<Outcome> sievedOutcome(const Part& part);
    void addSievedWins(const Part& part, MoveList& moves);

    Subject subject_;
    Method method_;
    TableStore& store_;
    Budget& budget_;
    std::map<const Rule*, SequenceTable::SnapshotPtr> sequences_;
    GridTable::SnapshotPtr grid_;
    Sequence sieved_;
    Band band_;
    SequenceTable::SnapshotPtr bandValues_;
    std::unique_ptr<Search<PartSpace>> parts_;
    std::shared_ptr<SharedSearch> spots_;
    std::shared_ptr<StateSearch> states_;
};

/// One for each game of `position`, by its measure. Misère values do not add up, so there it is by Grundy
/// values.
std::vector<Evaluator> evaluatorsFor(const Position& position, TableStore& store, Budget& budget);

}  // namespace nimscope
