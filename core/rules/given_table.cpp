#include "core/rules/given_table.h"

#include "core/model/kernels.h"

#include <algorithm>

namespace nimscope {

namespace {

/// What lies outside the table gets a value that is not P, and is never shown.
class GivenKernel final : public SequenceKernel, public GridKernel {
public:
    GivenKernel(AttachmentPtr table, Given given) : table_(std::move(table)), given_(given) {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget&) override {
        if (next_ == given_.endA) throw OutOfReach({Limit::Kind::TableEnds, given_.endA - 1});
        for (const Index end = std::min(given_.endA, next_ + std::min<Index>(wanted, 1 << 18)); next_ < end;
             ++next_)
            values.push_back(next_ < given_.first ? 1 : at(next_ - given_.first));
    }

    void fill(Tile& tile, Budget&) override {
        for (Index a = tile.a; a < tile.a + Tile::side; ++a)
            for (Index b = tile.b; b < tile.b + Tile::side; ++b)
                tile.set(a, b,
                         given_.hasCell(a, b)
                             ? at((a - given_.first) * (given_.endB - given_.first) + b - given_.first)
                             : 1);
    }

    Index bytes() const override { return 0; }

private:
    TableValue at(Index place) const { return table_->table()->values[place]; }

    AttachmentPtr table_;
    Given given_;
    Index next_ = 0;
};

class GivenTable final : public Rule {
public:
    explicit GivenTable(RuleSpec spec) : Rule(std::move(spec)) {
        const TableFacts& facts = *attached()->attachment->table();
        const Index first = *attached()->setting("from");
        const Index columns = attached()->setting("list") == 1 ? 0 : facts.columns;
        given_ = {first, first + std::ssize(facts.values) / std::max<Index>(columns, 1),
                  columns == 0 ? 0 : first + columns, facts.hasLetters || attached()->setting("wins") == 1};
    }

    PartKind partKind() const override { return given_.endB == 0 ? PartKind::Heap : PartKind::Pair; }
    Flow forEachMove(const Part&, Side, MoveVisitor) const override { return Flow::Continue; }
    bool standsAlone() const override { return true; }
    const Given* given() const override { return &given_; }
    std::unique_ptr<SequenceKernel> sequenceKernel() const override {
        return std::make_unique<GivenKernel>(attached()->attachment, given_);
    }
    std::unique_ptr<GridKernel> gridKernel() const override {
        return std::make_unique<GivenKernel>(attached()->attachment, given_);
    }

private:
    Given given_;
};

}  // namespace

RulePtr makeGivenTable(RuleSpec spec) { return std::make_shared<GivenTable>(std::move(spec)); }

}  // namespace nimscope
