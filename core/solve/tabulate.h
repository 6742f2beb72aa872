#pragma once

#include "core/tables/grid_table.h"
#include "core/tables/sequence.h"
#include "core/tables/sequence_table.h"
#include "core/tables/table_store.h"

namespace nimscope {

/// The table of a rule on heaps, filled by its kernel or else by plain search.
std::shared_ptr<SequenceTable> sequenceTable(const RulePtr& rule, TableStore& store);
/// The same for a rule on pairs.
std::shared_ptr<GridTable> gridTable(const RulePtr& rule, TableStore& store);

/// What is known now, with no work.
Sequence sequenceSoFar(const RulePtr& rule, TableStore& store);

/// A snapshot that answers `heap`: it reaches that far, or it has a proved period.
SequenceTable::SnapshotPtr tableAnswering(const RulePtr& rule, const BigInt& heap, TableStore& store,
                                          Budget& budget);
/// A sequence that is known through heap `last`.
Sequence sequenceThrough(const RulePtr& rule, const BigInt& last, TableStore& store, Budget& budget);

struct PeriodReport {
    std::optional<Period> period;
    Index computed = 0;
};

/// The proved period, or else an observed one, within the first `length` values.
PeriodReport findPeriod(const RulePtr& rule, Index length, TableStore& store, Budget& budget);

}  // namespace nimscope
