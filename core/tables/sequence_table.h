#pragma once

#include "core/model/period_theorem.h"
#include "core/tables/growing_table.h"
#include "core/tables/sequence_snapshot.h"

namespace nimscope {

/// The values of one rule on single heaps. It looks for a proof of a period as it grows.
class SequenceTable : public GrowingTable<SequenceSnapshot> {
public:
    using KernelMaker = std::function<std::unique_ptr<SequenceKernel>()>;

    SequenceTable(KernelMaker makeKernel, std::optional<PeriodTheorem> theorem)
        : makeKernel_(std::move(makeKernel)), theorem_(std::move(theorem)) {}

    /// A snapshot of at least `length` values, or a shorter one with a proved period.
    SnapshotPtr cover(Index length, Budget& budget);

private:
    void takeTurn(Index length, Budget& budget);

    /// Brings a new kernel a little nearer to the end of the values.
    void catchUp(const SequenceSnapshot& values, Budget& budget);
    void readBack(Index first, std::span<Index> values) const;
    StoredTable stored() const override { return {snapshot()->chunks, snapshot()->period}; }
    void restore(StoredTable longer) override;
    void shedKernel() override;

    KernelMaker makeKernel_;
    std::unique_ptr<SequenceKernel> kernel_;
    /// How many published values the kernel has yet to go through.
    Index lag_ = 0;
    std::optional<PeriodTheorem> theorem_;
    std::vector<TableValue> unpublished_;  // survives a turn that the budget cuts short
    Index nextProofAt_ = 0;
};

}  // namespace nimscope
