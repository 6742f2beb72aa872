#pragma once

#include "core/solve/move_graph.h"
#include "core/solve/tally.h"

namespace nimscope {

/// Grundy values, or Every-SG steps, from a rule's moves alone, memoised. Play must end.
class PlainSearch {
public:
    explicit PlainSearch(Convention convention = Convention::Normal) : tally_(convention) {}

    TableValue value(const Rule& rule, const Part& part, Budget& budget);
    Index bytes() const { return graph_.bytes(); }

private:
    static constexpr TableValue unknown = ~TableValue{0};

    MoveGraph graph_;
    Tally tally_;
    std::vector<TableValue> values_;
};

}  // namespace nimscope
