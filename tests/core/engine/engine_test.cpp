#include "core/engine/plain_split_kernel.h"
#include "core/engine/scattered_kernel.h"
#include "core/engine/sieve_kernel.h"
#include "core/engine/split_engine.h"
#include "core/solve/evaluator.h"
#include "core/solve/tabulate.h"
#include "tests/core/engine/kernel_runs.h"

#include <gtest/gtest.h>

namespace nimscope::testing {

namespace {

/// Returns what the last run did.
EngineRecord expectPlainValues(const std::string& text, Index count, Halves halves = Halves::Allowed,
                               TableValue widensAt = 1 << 16) {
    Dice dice(1);
    const auto plain = valuesOf(*makePlainSplitKernel({codeOf(text), halves}), count, dice);
    EngineRecord record;
    onEachTargetAndThreadCount([&] {
        record = {};
        const auto tuned = valuesOf(*makeSplitEngine(codeOf(text), halves, {widensAt, &record}), count, dice);
        EXPECT_EQ(std::ranges::mismatch(tuned, plain).in1 - tuned.begin(), count) << text;
    });
    return record;
}

TEST(Engine, AgreesWithThePlainKernelOnRandomCodes) {
    Dice dice(6);
    Index guessed = 0;
    for (int round = 0; round < 40; ++round) {
        std::string code = dice.roll(0, 4) == 0 ? "4." : "0.";
        for (int digits = dice.roll(1, 5); digits > 0; --digits) code += dice.number(0, 7);
        guessed += expectPlainValues(code, dice.roll(1500, 6000),
                                     round % 8 == 0 ? Halves::Forbidden : Halves::Allowed)
                       .guessed;
    }
    EXPECT_GT(guessed, 20'000);
}

TEST(Engine, RollsBackAtALateRareValue) {
    const EngineRecord record = expectPlainValues("0.161", 50'000);
    EXPECT_GT(record.rollBacks, 0);
    EXPECT_GT(record.colourings, 1);
    EXPECT_GT(record.guessed, 40'000);
}

TEST(Engine, AgreesWhereSizeColoursWhereValuesFillSeveralPlanesAndWhereNoneIsRare) {
    EXPECT_GT(expectPlainValues("0.106", 30'000).guessed, 25'000);
    EXPECT_GT(expectPlainValues("0.6", 24'000).guessed, 0);
    EXPECT_GT(expectPlainValues("4.0", 24'000, Halves::Forbidden).guessed, 0);
    expectPlainValues("0.007", 9000);
}

TEST(Engine, AgreesWhereThreadsMarkAheadAndWhereAValueLeavesThePlanesInUse) {
    EXPECT_GT(expectPlainValues("0.376", 30'000).guessed, 20'000);
    EXPECT_GT(expectPlainValues("0.034", 20'000).guessed, 0);
    expectPlainValues("0.1000000000006", 9000);  // too long for the table of near moves
}

/// Through a table, which lets the engine forget, and then on from there with a new engine.
void expectSameWhenForgetting(const std::string& text, Index count, EngineRecord& record) {
    Dice dice(1);
    const auto whole = valuesOf(*makeSplitEngine(codeOf(text), Halves::Allowed), count, dice);
    for (const Index shedAt : {count, count / 3}) {
        SequenceTable table(
            [&] {
                return makeSplitEngine(codeOf(text), Halves::Allowed, {.record = &record, .leastKept = 1024});
            },
            std::nullopt);
        Budget budget;
        table.cover(shedAt, budget);
        table.shed();
        std::vector<Index> values(count);
        table.cover(count, budget)->read(0, values);
        EXPECT_TRUE(std::ranges::equal(values, whole)) << text << " shed at " << shedAt;
    }
}

TEST(Engine, ForgetsTheMiddleOfItsValuesAndReadsItBackForALateRareHeap) {
    EngineRecord record;
    for (const char* text :
         {"0.106", "0.104", "0.454", "0.16", "0.56", "0.354", "0.127", "0.376", "0.135", "0.205"})
        expectSameWhenForgetting(text, 200'000, record);
    EXPECT_GT(record.cuts, 20);
    EXPECT_GT(record.readBacks, 0);
}

TEST(Engine, FillsWythoffsGridAsTheDefinitionDoes) {
    constexpr Index side = 330;
    std::vector<std::vector<Index>> plain(side, std::vector<Index>(side));
    for (Index a = 0; a < side; ++a) {
        for (Index b = 0; b < side; ++b) {
            std::vector<bool> seen(3 * side);
            for (Index take = 1; take <= a; ++take) seen[plain[a - take][b]] = true;
            for (Index take = 1; take <= b; ++take) seen[plain[a][b - take]] = true;
            for (Index take = 1; take <= std::min(a, b); ++take) seen[plain[a - take][b - take]] = true;
            plain[a][b] = std::find(seen.begin(), seen.end(), false) - seen.begin();
        }
    }
    TableStore store;
    Budget budget;
    const auto byPiece = gridTable(ruleOf("piece((1,0)* (0,1)* (1,1)*)"), store)->cover(1500, budget);
    onEachTargetAndThreadCount([&] {
        TableStore own;
        gridTable(ruleOf("wythoff"), own)->cover(70, budget);
        const auto tuned = gridTable(ruleOf("wythoff"), own)->cover(1500, budget);
        Index wrong = 0;
        tuned->forEachSample(0, 0, side, side, 1, [&](Index a, Index b, TableValue value) {
            wrong += value != plain[a][b] ? 1 : 0;
        });
        tuned->forEachSample(5, 1, 299, 299, 5, [&](Index x, Index y, TableValue value) {
            wrong += value != byPiece->at(5 + 5 * x, 1 + 5 * y) || value != tuned->at(5 + 5 * x, 1 + 5 * y)
                         ? 1
                         : 0;
        });
        EXPECT_EQ(wrong, 0);
    });
}

/// The values of the second set keep outgrowing the room of a round that has been begun ahead.
TEST(Engine, FillsScatteredSetsAlikeWhileARoundIsBegunAhead) {
    constexpr Index count = 9000;
    const std::vector<std::function<bool(Index)>> sets{
        [](Index amount) { return amount > 0 && amount * amount % 1009 < 150; },
        [](Index amount) { return amount > 0 && amount * amount % 1009 < 950; }};
    Dice dice(3);
    for (const auto& allows : sets) {
        std::vector<TableValue> plain;
        for (Index heap = 0; heap < count; ++heap) {
            std::vector<bool> seen(count);
            for (Index take = 1; take <= heap; ++take)
                if (allows(take)) seen[plain[heap - take]] = true;
            plain.push_back(
                static_cast<TableValue>(std::find(seen.begin(), seen.end(), false) - seen.begin()));
        }
        onEachTargetAndThreadCount(
            [&] { ASSERT_EQ(valuesOf(*makeScatteredKernel(allows), count, dice), plain); });
    }
}

TEST(Sieve, FindsTheOutcomesThatTheValuesGive) {
    for (const char* text : {"subtract(squares)", "subtract(primes)", "subtract(5,squares)"}) {
        const RulePtr rule = ruleOf(text);
        const Index count = rule->spec() == ruleOf("subtract(squares)")->spec() ? 300'000 : 30'000;
        TableStore store;
        Budget budget;
        const Sequence values = sequenceThrough(rule, count, store, budget);
        ASSERT_TRUE(Subject(rule).sieved().hasOutcomesOnly());
        const Sequence normal = sequenceThrough(Subject(rule).sieved(), count, store, budget);
        const Sequence misere = sequenceThrough({rule, Convention::Misere, true}, count, store, budget);
        for (Index heap = 0; heap < count; ++heap) {
            ASSERT_EQ(normal.at(heap), std::min<Index>(values.at(heap), 1)) << text << heap;
            ASSERT_EQ(misere.at(heap), values.at(heap) == 1 ? 0 : 1) << text << heap;
        }
    }
}

TEST(Sieve, HasOnlyPeriodsThatHoldFarPastTheirProof) {
    Dice dice(9);
    int proved = 0;
    for (int round = 0; round < 24; ++round) {
        const RulePtr rule = ruleOf("subtract(" + dice.set() + (round % 2 == 0 ? "primes)" : "squares)"));
        const Subject subject = Subject(rule).sieved();
        TableStore store;
        Budget budget;
        const Sequence outcomes = sequenceThrough(subject, 20'000, store, budget);
        proved += outcomes.provedPeriod() ? 1 : 0;
        const auto values = valuesOf(*rule->sequence().sequenceKernel(), 20'000, dice);
        for (Index heap = 0; heap < 20'000; ++heap)
            ASSERT_EQ(outcomes.at(heap) == 0, values[heap] == 0) << printRule(rule->spec()) << heap;
    }
    EXPECT_GT(proved, 0);
}

TEST(Sieve, TellsWhoWinsWhereTheValueIsNotThere) {
    const RulePtr rule = ruleOf("subtract(squares)");
    constexpr Index far = (1 << 20) + 500;
    TableStore withValues;
    TableStore sieved;
    Budget budget;
    const Sequence values = sequenceThrough(rule, far, withValues, budget);
    sequenceThrough(Subject(rule).sieved(), far, sieved, budget);
    budget.tablesMayGrow = false;
    int cold = 0;
    for (Index heap = far - 300; heap < far; ++heap) {
        const Position position{{{rule, {Heap{heap}}}}};
        const Verdict whole = solve(position, 1000, withValues, budget);
        const Verdict quick = solve(position, 1000, sieved, budget);
        ASSERT_EQ(quick.outcome, whole.outcome);
        EXPECT_EQ(quick.moveCount, whole.moveCount);
        EXPECT_EQ(results(position, quick.moves), results(position, whole.moves));
        EXPECT_EQ(quick.value, values.at(heap) == 0 ? whole.value : std::nullopt);
        cold += quick.value ? 1 : 0;
    }
    EXPECT_GT(cold, 0);
}

TEST(Sieve, ServesSumsAndMiserePlay) {
    const RulePtr rule = ruleOf("subtract(squares)");
    constexpr Index far = (1 << 20) + 500;
    TableStore withValues;
    TableStore sieved;
    Budget budget;
    sequenceThrough(rule, far, withValues, budget);
    sequenceThrough(Subject(rule).sieved(), far, sieved, budget);
    sequenceThrough({rule, Convention::Misere, true}, far, sieved, budget);
    budget.tablesMayGrow = false;
    for (Index heap = far - 300; heap < far; ++heap) {
        const Position sum{{{rule, {Heap{heap}}}, {ruleOf("nim"), {Heap{0}}}}};
        Position misere{{{rule, {Heap{heap}}}}};
        misere.convention = Convention::Misere;
        for (const Position& position : {sum, misere}) {
            const Verdict whole = solve(position, 1000, withValues, budget);
            const Verdict quick = solve(position, 1000, sieved, budget);
            ASSERT_TRUE(whole.outcome);
            ASSERT_EQ(quick.outcome, whole.outcome);
            EXPECT_EQ(quick.moveCount, whole.moveCount);
            EXPECT_EQ(results(position, quick.moves), results(position, whole.moves));
        }
    }
}

/// Dense amounts are laid as rows of bits, and thin ones are marked one by one. These change from one to the
/// other, and some have first heaps with no move.
TEST(Sieve, AgreesWithTheDefinitionAtAnyDensityAndThreadCount) {
    constexpr Index count = 40'000;
    const std::vector<std::function<bool(Index)>> sets{
        [](Index amount) { return amount > 4 && amount % 7 == 0 && amount % 3 != 0; },
        [](Index amount) { return amount > 0 && amount < 700 && amount * amount % 41 == 2; },
        [](Index amount) { return amount == 2 || amount == 9 || amount % 5003 == 5002; },
        [](Index amount) { return amount == 300 || (amount > 15'000 && amount * amount % 23 == 3); }};
    Dice dice(2);
    for (const auto& allows : sets) {
        std::vector<Index> amounts;
        for (Index amount = 1; amount < count; ++amount)
            if (allows(amount)) amounts.push_back(amount);
        for (const bool lastMoverLoses : {false, true}) {
            std::vector<TableValue> wins(count);
            for (Index heap = 0; heap < count; ++heap) {
                const std::span takes(amounts.begin(), std::ranges::upper_bound(amounts, heap));
                const auto reachesP = [&](Index take) { return wins[heap - take] == 0; };
                wins[heap] =
                    (takes.empty() && lastMoverLoses) || std::ranges::any_of(takes, reachesP) ? 1 : 0;
            }
            onEachTargetAndThreadCount([&] {
                for (const Index known : {0, 17'001}) {
                    const auto sieve = makeSieveKernel(allows, lastMoverLoses);
                    sieve->absorb(std::span(wins).first(known));
                    ASSERT_TRUE(std::ranges::equal(valuesOf(*sieve, count - known, dice),
                                                   std::span(wins).subspan(known)))
                        << amounts[0] << " after " << known;
                }
            });
        }
    }
}

TEST(Engine, HandsOverToWiderValues) {
    expectPlainValues("0.007", 3000, Halves::Allowed, 64);
    expectPlainValues("0.56", 9000, Halves::Allowed, 32);
}

TEST(Engine, AgreesWithTheDefinitionOnLargeSubtractionSets) {
    constexpr Index count = 40'000;
    std::vector<Index> plain;
    for (Index heap = 0; heap < count; ++heap) {
        std::vector<bool> seen(1000);
        for (Index root = 1; root * root <= heap; ++root) seen[plain[heap - root * root]] = true;
        plain.push_back(std::find(seen.begin(), seen.end(), false) - seen.begin());
    }
    onEachTargetAndThreadCount([&] {
        TableStore store;
        Budget budget;
        std::vector<Index> tuned(count);
        sequenceThrough(ruleOf("subtract(squares)"), count, store, budget).read(0, tuned);
        EXPECT_TRUE(tuned == plain);
    });
}

}  // namespace

}  // namespace nimscope::testing
