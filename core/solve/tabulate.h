#pragma once

#include "core/solve/kernels.h"
#include "core/tables/grid_table.h"
#include "core/tables/sequence.h"
#include "core/tables/sequence_table.h"
#include "core/tables/table_store.h"

namespace nimscope {

/// The table of a rule on heaps or on a row of coins.
std::shared_ptr<SequenceTable> sequenceTable(const Subject& subject, TableStore& store);
/// The same for a rule on pairs or on a board.
std::shared_ptr<GridTable> gridTable(const Subject& subject, TableStore& store);

/// What is known now, with no work.
Sequence sequenceSoFar(const Subject& subject, TableStore& store);

/// A snapshot that answers `heap`: it reaches that far, or it has a proved period.
SequenceTable::SnapshotPtr tableAnswering(const Subject& subject, const BigInt& heap, TableStore& store,
                                          Budget& budget);
/// A sequence that is known through heap `last`.
Sequence sequenceThrough(const Subject& subject, const BigInt& last, TableStore& store, Budget& budget);

struct PeriodReport {
    std::optional<Period> period;
    Index computed = 0;

    bool isProved() const { return period && period->proved(); }
};

/// The proved period, or else an observed one, within the first `length` values, or as many as the budget's
/// memory allows.
PeriodReport findPeriod(const Subject& subject, Index length, TableStore& store, Budget& budget);

}  // namespace nimscope
