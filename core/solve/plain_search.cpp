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
            values_[id] = mexOf(options);
        }
        open.pop_back();
    }
    return values_[start];
}

TableValue PlainSearch::mexOf(const std::vector<MoveGraph::Option>& options) const {
    std::vector<bool> seen(options.size() + 1);
    for (const auto& option : options) {
        TableValue sum = 0;
        for (const PartId left : option) sum ^= values_[left];
        if (sum < seen.size()) seen[sum] = true;
    }
    return static_cast<TableValue>(std::find(seen.begin(), seen.end(), false) -
                                   seen.begin());  // NOLINT(modernize-use-ranges)
}

namespace {

class SearchKernel final : public SequenceKernel, public GridKernel {
public:
    explicit SearchKernel(RulePtr rule) : rule_(std::move(rule)) {}

    void produce(Index, std::vector<TableValue>& values, Budget& budget) override {
        values.push_back(search_.value(*rule_, Heap{nextHeap_}, budget));
        ++nextHeap_;
    }
    void fill(Tile& tile, Budget& budget) override {
        for (Index a = tile.a; a < tile.a + Tile::side; ++a)
            for (Index b = tile.b; b < tile.b + Tile::side; ++b)
                tile.set(a, b, search_.value(*rule_, Pair{a, b}, budget));
    }
    Index bytes() const override { return search_.bytes(); }

private:
    RulePtr rule_;
    PlainSearch search_;
    Index nextHeap_ = 0;
};

}  // namespace

std::unique_ptr<SequenceKernel> searchSequenceKernel(RulePtr rule) {
    return std::make_unique<SearchKernel>(std::move(rule));
}

std::unique_ptr<GridKernel> searchGridKernel(RulePtr rule) {
    return std::make_unique<SearchKernel>(std::move(rule));
}

}  // namespace nimscope
