#include <gtest/gtest.h>

#include <set>

#include "core/solve/evaluator.h"
#include "core/solve/tabulate.h"
#include "tests/core/oracle.h"

namespace nimscope::testing {
namespace {

/// `allows(i, j)` says whether a move may take i and j.
void expectTableMatches(const std::string& text, Index side, FunctionRef<bool(Index, Index)> allows) {
    SCOPED_TRACE(text);
    std::vector<std::pair<Index, Index>> takes;
    for (Index i = 0; i < side; ++i)
        for (Index j = 0; j < side; ++j)
            if (i + j > 0 && allows(i, j)) takes.emplace_back(i, j);
    TableStore store;
    Budget budget;
    const RulePtr rule = ruleOf(text);
    gridTable(rule, store)->cover(1, budget);
    const auto table = gridTable(rule, store)->cover(side, budget);
    for (Index a = 0; a < side; ++a) {
        for (Index b = 0; b < side; ++b) {
            std::vector<bool> seen(2 * side);
            Index moves = 0;
            for (const auto& [i, j] : takes) {
                if (i > a || j > b) continue;
                seen[table->at(a - i, b - j)] = true;
                ++moves;
            }
            TableValue mex = 0;
            while (seen[mex]) ++mex;
            ASSERT_EQ(table->at(a, b), mex) << a << ' ' << b;
            ASSERT_EQ(Evaluator(rule, store, budget).number(Pair{a, b}), mex);
            ASSERT_EQ(rule->answers().outcome(Pair{a, b}).value_or(outcomeOf(Nimber(mex))),
                      outcomeOf(Nimber(mex)));
            if (a + b < 24) {
                ASSERT_EQ(std::ssize(allMoves({{{rule, {Pair{a, b}}}}})), moves);
            }
        }
    }
}

TEST(Wythoff, TableAndFormulasMatchTheDefinition) {
    for (const Index slack : {1, 2, 3, 7})
        expectTableMatches("wythoff(" + std::to_string(slack) + ")", 135,
                           [&](Index i, Index j) { return i == 0 || j == 0 || std::abs(i - j) < slack; });
    expectTableMatches("wythoff(10^18)", 66, [](Index, Index) { return true; });
}

TEST(Piece, TableMatchesTheDefinition) {
    expectTableMatches("piece((1,2) (2,1))", 135, [](Index i, Index j) { return i * j == 2; });
    expectTableMatches("piece((2,0)* (3,0)* (0,1)* (2,3)* (1,1))", 135, [](Index i, Index j) {
        return (j == 0 && (i % 2 == 0 || i % 3 == 0)) || i == 0 || 3 * i == 2 * j || i * j == 1;
    });
    expectTableMatches("piece((20,1)* (0,1) (10^30,1)*)", 135,
                       [](Index i, Index j) { return i == 20 * j || (i == 0 && j == 1); });
}

TEST(MisereGrids, MatchTheDefinition) {
    constexpr Index side = 135;
    for (const char* text : {"wythoff", "wythoff(2)", "takeaway(1)", "takeaway(2)", "takeaway(7)"}) {
        const RulePtr rule = ruleOf(text);
        TableStore store;
        Budget budget;
        const auto values = gridTable({rule, Convention::Misere}, store)->cover(side, budget);
        const auto outcomes = gridTable({rule, Convention::Misere, true}, store)->cover(side, budget);
        for (Index cell = 0; cell < side * side; ++cell) {
            const Index a = cell / side;
            const Index b = cell % side;
            std::set<TableValue> seen;
            rule->forEachMove(Pair{a, b}, Side::Left, [&](const Move& move) {
                const Pair to = rule->grid()->tableCell(std::get<Pair>(std::get<Leave>(move).parts[0]));
                seen.insert(values->at(*to.a.toIndex(), *to.b.toIndex()));
                return Flow::Continue;
            });
            TableValue mex = seen.empty() ? 1 : 0;
            while (seen.contains(mex)) ++mex;
            ASSERT_EQ(values->at(a, b), mex) << text << ": " << a << ' ' << b;
            ASSERT_EQ(outcomes->at(a, b), std::min(mex, 1U)) << text << ": " << a << ' ' << b;
        }
    }
}

/// Whoever leaves one object wins, so misère play is normal play with one object fewer.
TEST(MisereGrids, AnswerALargeTakeaway) {
    const auto outcomeOf = [](const std::string& convention, int heap, int cap) {
        return solved(convention + " takeaway(2): (" + std::to_string(heap) + ',' + std::to_string(cap) + ')')
            .outcome;
    };
    for (const int cap : {1, 54, 55, 1500})
        for (const int heap : {1598, 1653, 2000})
            EXPECT_EQ(outcomeOf("misere", heap, cap), outcomeOf("", heap - 1, cap)) << heap << ' ' << cap;
}

TEST(Wythoff, ListsExactlyThePCellsOfARectangle) {
    Dice dice(7);
    for (int round = 0; round < 60; ++round) {
        const RulePtr rule = ruleOf("wythoff(" + dice.number(1, 4) + ")");
        const Pair low{dice.roll(0, 20), dice.roll(0, 20)};
        const Pair high{low.a + dice.roll(0, 30), low.b + dice.roll(0, 30)};
        std::vector<Pair> expected;
        for (BigInt a = low.a; a <= high.a; a += 1)
            for (BigInt b = low.b; b <= high.b; b += 1)
                if (rule->answers().outcome(Pair{a, b}) == Outcome::P) expected.push_back({a, b});
        EXPECT_TRUE(std::ranges::is_permutation(rule->grid()->coldCells()->within(low, high, 100), expected));
    }
}

TEST(Wythoff, IsExactWhereDoublesFail) {
    EXPECT_EQ(solved("wythoff: 165580140 267914295").outcome, Outcome::P);
    const Verdict beside = solved("wythoff: 165580141 267914296");
    EXPECT_EQ(beside.outcome, Outcome::N);
    EXPECT_EQ(beside.moveCount->toIndex(), 2);
    EXPECT_FALSE(beside.value);
    EXPECT_EQ(beside.limit, (Limit{Limit::Kind::GridSide, limits::gridSide}));
}

TEST(Wythoff, IsExactToAThousandDigits) {
    // Every other pair of neighbouring Fibonacci numbers is a P-position: (1,2), (3,5), (8,13).
    BigInt a = 1;
    BigInt b = 2;
    while (b.toString().size() < 1000) b += (a += b);
    const std::string cold = "wythoff: " + a.toString() + ' ' + b.toString();
    EXPECT_EQ(solved(cold).outcome, Outcome::P);
    const std::string hot = "wythoff: " + (a + 5).toString() + ' ' + (b + 5).toString();
    const auto moves = results(parsePosition(hot), solved(hot).moves);
    EXPECT_EQ(std::ranges::count(moves, cold), 1);
    for (const std::string& after : moves) EXPECT_EQ(solved(after).outcome, Outcome::P);
}

TEST(Wythoff, InASumNeedsTheTableUnlessTheRestCancels) {
    EXPECT_FALSE(solved("wythoff: 10^9 10^9 + nim: 1").outcome);
    const Verdict cancelled = solved("wythoff: 10^9 10^9 + nim: 1 1");
    EXPECT_EQ(cancelled.outcome, Outcome::N);
    EXPECT_FALSE(cancelled.moves.empty());
    EXPECT_FALSE(cancelled.moveCount) << "a Nim move might win too";
    const Verdict cold = solved("wythoff: 165580140 267914295 + nim: 1");
    EXPECT_EQ(cold.value, Nimber(1));
    EXPECT_FALSE(cold.moveCount) << "a move to a pair of value 1 might win too";
    EXPECT_EQ(cold.moves.size(), 1U);
}

}  // namespace
}  // namespace nimscope::testing
