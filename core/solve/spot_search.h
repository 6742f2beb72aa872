#pragma once

#include "core/model/rule.h"
#include "core/solve/tally.h"
#include "core/tables/growing_table.h"

#include <mutex>
#include <unordered_map>

namespace nimscope {

/// The numbers of a rule whose moves may lead anywhere, by a memoised search that notices cycles and
/// endless chains. Under misère play the rule must not split. It does not recurse.
class SpotSearch final : public SequenceKernel, public GridKernel {
public:
    SpotSearch(RulePtr rule, Convention convention, bool outcomesOnly);

    std::optional<TableValue> known(Spot spot) const;
    /// Throws OutOfReach; what was found by then is kept.
    TableValue value(Spot spot, Budget& budget);

    void produce(Index wanted, std::vector<TableValue>& values, Budget& budget) override;
    void fill(Tile& tile, Budget& budget) override;
    Index bytes() const override;

private:
    static constexpr TableValue unknown = ~TableValue{0};
    static constexpr TableValue onPath = unknown - 1;
    struct SpotHash {
        std::size_t operator()(Spot spot) const { return mixHash(mixHash(0, spot.a), spot.b); }
    };
    struct Frame {
        Spot spot;
        std::size_t firstMove = 0;
        std::size_t firstWaiting = 0;
    };

    TableValue get(Spot spot) const;
    TableValue getFar(Spot spot) const;
    void set(Spot spot, TableValue value);
    void enter(Spot spot, Budget& budget);
    void finish();
    [[noreturn]] void failOnPath(SourceFault::Kind kind, Spot from, Spot to) const;

    RulePtr rule_;
    std::unique_ptr<MoveSource> source_;
    bool outcomesOnly_;
    Tally tally_;
    TableValue ofNothing_;
    std::vector<std::vector<TableValue>> near_;
    Index nearCells_ = 0;
    std::unordered_map<Spot, TableValue, SpotHash> far_;
    std::vector<Frame> path_;
    std::vector<Spot> moves_;    // of each frame in turn
    std::vector<Spot> waiting_;  // likewise, its options that were unknown when it was entered
    Index nextHeap_ = 0;
};

/// A search that the table store keeps, and threads take turns at.
class SharedSearch final : public Table {
public:
    SharedSearch(RulePtr rule, Convention convention) : search_(std::move(rule), convention, false) {}
    TableValue value(Spot spot, Budget& budget);

private:
    std::mutex mutex_;
    SpotSearch search_;
};

}  // namespace nimscope
