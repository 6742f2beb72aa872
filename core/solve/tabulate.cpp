#include "core/solve/tabulate.h"

#include "core/solve/plain_search.h"
#include "core/tables/period_search.h"

namespace nimscope {

std::shared_ptr<SequenceTable> sequenceTable(const RulePtr& rule, TableStore& store) {
    return std::static_pointer_cast<SequenceTable>(store.find(rule->spec(), [&] {
        auto kernel = rule->sequenceKernel();
        return std::make_shared<SequenceTable>(kernel ? std::move(kernel) : searchSequenceKernel(rule),
                                               rule->periodTheorem());
    }));
}

std::shared_ptr<GridTable> gridTable(const RulePtr& rule, TableStore& store) {
    return std::static_pointer_cast<GridTable>(store.find(rule->spec(), [&] {
        auto kernel = rule->gridKernel();
        return std::make_shared<GridTable>(kernel ? std::move(kernel) : searchGridKernel(rule));
    }));
}

Sequence sequenceSoFar(const RulePtr& rule, TableStore& store) {
    return rule->sequenceFormula() ? Sequence(rule) : Sequence(sequenceTable(rule, store)->snapshot());
}

SequenceTable::SnapshotPtr tableAnswering(const RulePtr& rule, const BigInt& heap, TableStore& store,
                                          Budget& budget) {
    const auto table = sequenceTable(rule, store);
    const auto theorem = rule->periodTheorem();
    if (heap < limits::sequenceLength || !theorem || theorem->reach >= limits::periodSearch)
        return table->cover(heap.clamped(0, limits::sequenceLength) + 1, budget);
    const auto snapshot = table->cover(limits::periodSearch, budget);
    if (!snapshot->period) throw OutOfReach({Limit::Kind::NoPeriodFound, limits::periodSearch});
    return snapshot;
}

Sequence sequenceThrough(const RulePtr& rule, const BigInt& last, TableStore& store, Budget& budget) {
    if (last > limits::coordinate) throw OutOfReach({Limit::Kind::Coordinate, limits::coordinate});
    return rule->sequenceFormula() ? Sequence(rule) : Sequence(tableAnswering(rule, last, store, budget));
}

PeriodReport findPeriod(const RulePtr& rule, Index length, TableStore& store, Budget& budget) {
    if (const SequenceFormula* formula = rule->sequenceFormula()) return {formula->period()};
    const auto values = sequenceTable(rule, store)->cover(length, budget);
    const Index searched = std::min(length, values->length);
    if (values->period && searched == values->length) return {values->period, searched};
    if (const auto theorem = rule->periodTheorem()) {
        if (auto period = provePeriod(*values, searched, *theorem, budget))
            return {std::move(period), searched};
        // Values in which the longest move has hardly been possible say nothing about later ones.
        if (theorem->reach > searched / 4) return {std::nullopt, searched};
    }
    return {observePeriod(*values, searched, budget), searched};
}

}  // namespace nimscope
