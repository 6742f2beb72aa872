#include <gtest/gtest.h>

#include <thread>

#include "core/solve/tabulate.h"
#include "tests/core/oracle.h"
#include "tests/core/thread_count.h"

namespace nimscope::testing {
namespace {

std::vector<Index> valuesOf(const Sequence& sequence, Index first, Index count) {
    std::vector<Index> values(count);
    sequence.read(first, values);
    return values;
}

/// Take at most half. It states its moves and nothing else.
class Halving final : public Rule {
public:
    Halving() : Rule({"halving"}, {}) {}
    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        const BigInt& heap = std::get<Heap>(part).size;
        for (BigInt take = 1; take <= heap / 2; take += 1)
            if (visit(leaving(Heap{heap - take})) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }
};

TEST(Tables, EachKindOfLongWorkEndsWhenStopped) {
    const StopScope stopped(std::make_shared<std::atomic<bool>>(true));
    for (const char* position :
         {"officers: 2^27", "misere kayles: 900", "subtract(primes): 2*10^8", "every wythoff: 8000 8001"})
        EXPECT_EQ(solved(position).limit, Limit{Limit::Kind::Stopped}) << position;
}

TEST(Tables, ServeARuleThatOnlyStatesItsMoves) {
    TableStore store;
    Budget budget;
    const RulePtr rule = std::make_shared<Halving>();
    EXPECT_EQ(valuesOf(sequenceThrough(rule, 10, store, budget), 0, 11),
              (std::vector<Index>{0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5}));
    EXPECT_EQ(solve({{{rule, {Heap{100}}}}}, 5, store, budget).value, Nimber(50));
}

TEST(Tables, WidenAndLeaveEarlierSnapshotsAlone) {
    TableStore store;
    Budget budget;
    const auto table =
        std::make_shared<SequenceTable>([] { return sequenceKernelOf(ruleOf("allbut(2)")); }, std::nullopt);
    const auto early = table->cover(300, budget);
    const Index earlyLength = early->length;
    const auto late = table->cover(300'000, budget);
    EXPECT_EQ(early->length, earlyLength);
    for (Index heap = 0; heap < 300'000; ++heap) ASSERT_EQ((*late)[heap], heap / 4 * 2 + heap % 2);
    EXPECT_EQ(sequenceTable(ruleOf("allbut{2 2}"), store), sequenceTable(ruleOf("allbut(2)"), store));
}

TEST(Tables, GrowWythoffsGridInShortTurns) {
    const ThreadCount count("2");
    TableStore store;
    Budget budget;
    Index last = 0;
    Index longestTurn = 0;
    budget.onProgress = [&](Progress progress) {
        longestTurn = std::max(longestTurn, progress.done - std::exchange(last, progress.done));
    };
    gridTable(ruleOf("wythoff"), store)->cover(3000, budget);

    EXPECT_GT(last, 4'000'000);
    EXPECT_LE(longestTurn, 1300 * Tile::side * Tile::side);
}

TEST(Tables, GoOnAfterAStopAndAcrossThreads) {
    constexpr Index length = 150'000;
    const RulePtr rule = ruleOf("subtract(squares)");
    TableStore alone;
    Budget unlimited;
    const auto expected = valuesOf(sequenceThrough(rule, length, alone, unlimited), 0, length);

    TableStore shared;
    {
        const StopScope scope(std::make_shared<std::atomic<bool>>(false));
        Budget stopping;
        stopping.onProgress = [&](Progress progress) { *StopScope::flag() = progress.done > 0; };
        EXPECT_THROW(sequenceThrough(rule, 100 * length, shared, stopping), OutOfReach);
    }
    EXPECT_GT(sequenceSoFar(rule, shared).knownEnd(), 0);
    std::thread other([&] {
        Budget budget;
        EXPECT_EQ(valuesOf(sequenceThrough(rule, length, shared, budget), 0, length), expected);
    });
    EXPECT_EQ(valuesOf(sequenceThrough(rule, length, shared, unlimited), 0, length), expected);
    other.join();
}

TEST(Tables, EndAtTheMemoryLimit) {
    TableStore store;
    Budget budget;
    budget.memoryBytes = 1 << 20;
    const Verdict verdict = solve(parsePosition("piece((1,0)* (1,1)*): 4000 4000"), 1, store, budget);
    EXPECT_EQ(verdict.limit, (Limit{Limit::Kind::Memory, 1 << 20}));
}

TEST(Sequence, KnowsTheExtentOfAnyStretch) {
    Dice dice(9);
    TableStore store;
    Budget budget;
    for (const char* text :
         {"nim", "bash(1000)", "subtract(5..)", "subtract(3..8)", "subtract(2,4,7)", "allbut(2,3,7)"}) {
        const RulePtr rule = ruleOf(text);
        const Sequence sequence = sequenceThrough(rule, 400'000, store, budget);
        for (int round = 0; round < 12; ++round) {
            const Index first = dice.roll(0, round < 6 ? 10 : 100'000);
            const auto values = valuesOf(sequence, first, dice.roll(1, round % 2 == 0 ? 20 : 300'000));
            const auto extent = sequence.extent(first, first + std::ssize(values));
            EXPECT_EQ(extent.least, std::ranges::min(values)) << text;
            EXPECT_EQ(extent.largest, std::ranges::max(values)) << text;
            EXPECT_EQ(solve({{{rule, {Heap{first + std::ssize(values) - 1}}}}}, 0, store, budget).value,
                      Nimber(values.back()));
        }
    }
}

}  // namespace
}  // namespace nimscope::testing
