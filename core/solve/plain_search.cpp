#include "core/solve/plain_search.h"

#include <algorithm>

namespace nimscope {

TableValue PlainSearch::value(const Rule& rule, const Part& part, Budget& budget) {
    const PartId start = graph_.intern(rule, part);
    for (std::vector<PartId> open{start}; !open.empty();) {
        budget.tick();
        const PartId id = open.back();
        const auto& options = graph_.options(id, budget);
        values_.resize(graph_.size(), unknown);
        const std::size_t depth = open.size();
        if (values_[id] == unknown) {
            for (const auto& option : options)
                std::ranges::copy_if(option, std::back_inserter(open),
                                     [&](PartId left) { return values_[left] == unknown; });
            if (open.size() > depth) continue;
            for (const auto& option : options) {
                TableValue sum = 0;
                for (const PartId left : option) sum = tally_.join(sum, values_[left]);
                tally_.add(sum);
            }
            values_[id] = tally_.take();
        }
        open.pop_back();
    }
    return values_[start];
}

}  // namespace nimscope
