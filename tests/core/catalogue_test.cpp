#include "core/notation/catalogue.h"

#include <gtest/gtest.h>

#include "core/solve/evaluator.h"
#include "core/solve/part_study.h"
#include "tests/core/oracle.h"

namespace nimscope::testing {
namespace {

void expectAgreesWithSearch(const std::string& text) {
    SCOPED_TRACE(text);
    const Position position = parsePosition(text);
    EXPECT_TRUE(parsePosition(printPosition(position)) == position) << printPosition(position);
    Oracle oracle;
    const Verdict verdict = solved(text);
    ASSERT_TRUE(verdict.value && verdict.moveCount && !verdict.limit);
    EXPECT_EQ(verdict.value->number().toIndex(), oracle.value(position));
    EXPECT_EQ(verdict.outcome == Outcome::P, oracle.value(position) == 0);
    EXPECT_EQ(results(position, verdict.moves), oracle.winningMoves(position));
    EXPECT_EQ(verdict.moveCount->toIndex(), std::ssize(verdict.moves));
    EXPECT_FALSE(verdict.why.sentences.empty());
    for (const PositionMove& move : verdict.moves)
        EXPECT_TRUE(parsePosition(printPosition(position.after(move))) == position.after(move));
}

/// Every shortcut of the rule, on the first part of `text`.
void expectShortcutsAgreeWithSearch(const std::string& text) {
    SCOPED_TRACE(text);
    Position position = parsePosition(text);
    position.games[0].parts.resize(1, Heap{});
    const Rule& rule = position.ruleAt({});
    Oracle oracle;
    TableStore store;
    Budget budget;
    const Index worth = oracle.value(position);
    if (const auto outcome = rule.outcome(position.partAt({}))) {
        EXPECT_EQ(outcome == Outcome::P, worth == 0);
    }
    EXPECT_EQ(PlainSearch().value(rule, position.partAt({}), budget), worth);
    const auto window = mexWindow(position, {}, solve(position, 0, store, budget), store, budget);
    for (Index wanted = 0; wanted < worth + 6; ++wanted) {
        auto expected = allMoves(position);
        std::erase_if(expected,
                      [&](const PositionMove& move) { return oracle.value(position.after(move)) != wanted; });
        MoveList list(1000);
        Evaluator(position.games[0].rule, store, budget)
            .movesToValue(position.partAt({}), Nimber(wanted), list);
        std::vector<PositionMove> found;
        for (const Move& move : list.moves()) found.push_back({{}, move});
        EXPECT_EQ(results(position, found), results(position, expected)) << "to value " << wanted;
        if (wanted > worth) {
            EXPECT_EQ(window->above.at(wanted - worth - 1), !expected.empty());
        }
    }
}

class EveryRule : public ::testing::TestWithParam<std::string_view> {};

TEST_P(EveryRule, SolvesAsPlainSearchDoes) {
    Dice dice(1);
    expectAgreesWithSearch(std::string(findEntry(GetParam())->example));
    for (int round = 0; round < 100; ++round) expectAgreesWithSearch(dice.game(GetParam()));
}

TEST_P(EveryRule, HasShortcutsThatAgreeWithPlainSearch) {
    Dice dice(2);
    for (int round = 0; round < 60; ++round) expectShortcutsAgreeWithSearch(dice.game(GetParam()));
}

TEST_P(EveryRule, AddsToOtherGames) {
    Dice dice(3);
    for (const CatalogueEntry& other : catalogue()) {
        const std::string first = dice.game(GetParam());
        expectAgreesWithSearch(first + " + " + dice.game(other.name));
    }
}

std::vector<std::string_view> ruleNames() {
    std::vector<std::string_view> names;
    for (const CatalogueEntry& entry : catalogue()) names.push_back(entry.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryRule, ::testing::ValuesIn(ruleNames()));

}  // namespace
}  // namespace nimscope::testing
