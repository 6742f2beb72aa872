#include "core/engine/plain_split_kernel.h"
#include "core/engine/split_engine.h"
#include "core/solve/tabulate.h"
#include "tests/core/oracle.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace nimscope::testing {

namespace {

/// Asks for odd amounts at a time, so that calls end anywhere in a block.
std::vector<TableValue> valuesOf(SequenceKernel& kernel, Index count, Dice& dice) {
    Budget budget;
    std::vector<TableValue> values;
    while (std::ssize(values) < count)
        kernel.produce(dice.roll(0, 3) == 0 ? dice.roll(1, 700) : count, values, budget);
    values.resize(count);
    return values;
}

OctalCode codeOf(const std::string& text) {
    return std::get<OctalCode>(ruleOf("octal(" + text + ')')->spec().arguments[0]);
}

/// Runs `test` on each instruction set that this processor has, with 1, 2 and 5 threads.
void onEachTargetAndThreadCount(FunctionRef<void()> test) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const char* threads : {"1", "2", "5"}) {
            SCOPED_TRACE(std::string(hwy::TargetName(target)) + " with threads: " + threads);
            setenv("NIMSCOPE_THREADS", threads, 1);
            test();
        }
    }
    hwy::SetSupportedTargetsForTest(0);
    unsetenv("NIMSCOPE_THREADS");
}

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
