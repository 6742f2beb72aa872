#include <gtest/gtest.h>

#include <mutex>
#include <set>

#include "core/solve/tabulate.h"
#include "tests/core/oracle.h"
#include "tests/core/tables/shelf_archive.h"
#include "tests/core/thread_count.h"

namespace nimscope::testing {
namespace {

std::vector<TableValue> cellsOf(const GridSnapshot& grid, Index side) {
    std::vector<TableValue> cells(side * side);
    grid.forEachSample(0, 0, side, side, 1,
                       [&](Index a, Index b, TableValue value) { cells[a * side + b] = value; });
    return cells;
}

/// Counts the work of another kernel, and can refuse one tile.
class WatchedKernel final : public GridKernel {
public:
    struct Watch {
        std::atomic<Index> filled = 0;
        std::atomic<Index> absorbed = 0;
        std::optional<std::pair<Index, Index>> refused;
    };

    WatchedKernel(const Subject& subject, Watch& watch) : kernel_(gridKernelOf(subject)), watch_(watch) {}

    void fill(Tile& tile, Budget& budget) override {
        if (watch_.refused == std::pair(tile.a / Tile::side, tile.b / Tile::side)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(3));  // the other threads get ahead
            throw OutOfReach({});
        }
        kernel_->fill(tile, budget);
        ++watch_.filled;
    }
    bool absorbs() const override { return kernel_->absorbs(); }
    void absorb(const Tile& tile) override {
        kernel_->absorb(tile);
        ++watch_.absorbed;
    }
    std::vector<Index> lineCounts(Index side) const override { return kernel_->lineCounts(side); }
    bool fillsAtOnce() const override { return kernel_->fillsAtOnce(); }
    bool symmetric() const override { return kernel_->symmetric(); }

private:
    std::unique_ptr<GridKernel> kernel_;
    Watch& watch_;
};

std::vector<Subject> gridsFilledAtOnce() {
    return {ruleOf("wythoff"),
            ruleOf("wythoff(3)"),
            ruleOf("wythoff(70)"),
            ruleOf("euclid"),
            ruleOf("piece((1,0)* (0,2)* (2,2)* (3,1)* (1,2) (70,1) (1,90)*)"),
            {ruleOf("piece((1,0)* (0,1)* (1,2)*)"), Convention::Misere},
            {ruleOf("piece((1,2) (2,1) (0,65))"), Convention::Every}};
}

TEST(TileFront, PassesEachTileOnceAndAfterThoseToItsLeftAndBelow) {
    const ThreadCount count("5");
    for (const bool isSymmetric : {false, true}) {
        const TileOrder order{isSymmetric};
        TileFront front(order);
        std::mutex mutex;
        std::set<Index> passed;
        const auto pass = [&](Index a, Index b) {
            std::this_thread::yield();
            const std::scoped_lock lock(mutex);
            EXPECT_TRUE(a == 0 || passed.contains(order.numberOf(a - 1, b)));
            EXPECT_TRUE(b == 0 || passed.contains(order.numberOf(a, b - 1)));
            EXPECT_TRUE(passed.insert(order.numberOf(a, b)).second);
        };
        for (const Index shells : {1, 7, 40}) {
            front.advance(shells, 5, Budget::Clock::time_point::max(), pass);
            EXPECT_EQ(front.wholeShells(), shells);
            EXPECT_EQ(front.count(), order.tilesBefore(shells));
            EXPECT_EQ(*passed.rbegin() + 1, front.count());
        }
    }
}

TEST(GridTables, AreTheSameOnAnyNumberOfThreads) {
    constexpr Index side = 400;
    for (const Subject& subject : gridsFilledAtOnce()) {
        SCOPED_TRACE(printRule(subject.rule->spec()));
        std::set<std::pair<std::vector<TableValue>, TableValue>> results;
        for (const char* threads : {"1", "2", "5"}) {
            const ThreadCount count(threads);
            TableStore store;
            Budget budget;
            const auto grid = gridTable(subject, store)->cover(side, budget);
            results.emplace(cellsOf(*grid, side), grid->largest());
        }
        EXPECT_EQ(results.size(), 1U);
    }
}

TEST(GridTables, GoOnFromAStopWithNoTileGoneThroughTwice) {
    constexpr Index side = 7 * Tile::side;
    const ThreadCount count("3");
    for (const Subject& subject : gridsFilledAtOnce()) {
        SCOPED_TRACE(printRule(subject.rule->spec()));
        const auto archive = std::make_shared<ShelfArchive>();
        WatchedKernel::Watch watch{.refused = {{2, 3}}};
        const auto makeKernel = [&] { return std::make_unique<WatchedKernel>(subject, watch); };
        Budget budget;
        GridTable stopped(makeKernel, side);
        stopped.keepWith({archive, {}});
        EXPECT_THROW(stopped.cover(side, budget), OutOfReach);
        EXPECT_EQ(stopped.snapshot()->side(), 3 * Tile::side);
        stopped.flush();

        watch.refused.reset();
        GridTable next(makeKernel, side);
        next.keepWith({archive, {}});
        const auto grid = next.cover(side, budget);
        EXPECT_EQ(watch.filled, makeKernel()->symmetric() ? 28 : 49);
        EXPECT_EQ(watch.absorbed, 0);
        TableStore plain;
        EXPECT_TRUE(cellsOf(*grid, side) == cellsOf(*gridTable(subject, plain)->cover(side, budget), side));
    }
}

TEST(GridTables, GoOnFromAKeptTableThatHasNoLines) {
    constexpr Index side = 300;
    for (const Subject& subject : gridsFilledAtOnce()) {
        SCOPED_TRACE(printRule(subject.rule->spec()));
        const auto archive = std::make_shared<ShelfArchive>();
        std::array<TableStore, 3> stores;
        Budget budget;
        for (const int i : {0, 1}) stores[i].setArchive(archive);
        gridTable(subject, stores[0])->cover(side / 2, budget);
        stores[0].trim({});
        archive->shelf.at(0).second.lines.reset();
        EXPECT_TRUE(cellsOf(*gridTable(subject, stores[1])->cover(side, budget), side) ==
                    cellsOf(*gridTable(subject, stores[2])->cover(side, budget), side));
        EXPECT_EQ(archive->loads, 1);
    }
}

}  // namespace
}  // namespace nimscope::testing
