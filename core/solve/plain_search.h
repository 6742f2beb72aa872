#pragma once

#include "core/model/kernels.h"
#include "core/solve/move_graph.h"

namespace nimscope {

/// Values from a rule's moves alone, memoised. It serves every rule that has no shortcut.
class PlainSearch {
public:
    TableValue value(const Rule& rule, const Part& part, Budget& budget);
    Index bytes() const { return graph_.bytes(); }

private:
    static constexpr TableValue unknown = ~TableValue{0};

    TableValue mexOf(const std::vector<MoveGraph::Option>& options) const;

    MoveGraph graph_;
    std::vector<TableValue> values_;
};

std::unique_ptr<SequenceKernel> searchSequenceKernel(RulePtr rule);
std::unique_ptr<GridKernel> searchGridKernel(RulePtr rule);

}  // namespace nimscope
