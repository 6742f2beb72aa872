#include "core/patterns/census.h"
#include "core/patterns/check.h"
#include "core/patterns/cpp_program.h"
#include "core/patterns/listing.h"
#include "core/patterns/survey.h"
#include "tests/core/compiler.h"
#include "tests/core/oracle.h"
#include "tests/core/script/scripts.h"

#include <gtest/gtest.h>

namespace nimscope::testing {

namespace {

class Patterns : public ::testing::Test {
protected:
    Samples samplesOf(const std::string& rule, const std::string& text = {}) {
        const Position position = withSource(rule, text);
        const Subject subject(position.games[0].rule, position.convention);
        return takeSamples(subject,
                           subject.rule->isScript() && subject.rule->hasSequence() ? 600 : usualLast(subject),
                           store, budget);
    }
    std::vector<Guess> guessesOf(const std::string& rule, const std::string& text = {}) {
        return guessFormulas(samplesOf(rule, text), budget);
    }
    std::string bestOf(const std::string& rule, const std::string& text = {}) {
        const auto guesses = guessesOf(rule, text);
        return guesses.empty() ? "" : guesses[0].formula;
    }
    static std::string printed(Index count, FunctionRef<Index(Index)> value) {
        std::string text;
        for (Index n = 0; n < count; ++n) text += std::to_string(value(n)) + ' ';
        return text;
    }

    static constexpr std::array patterned{"script(half)",     "misere script(half)", "script(arc091f, k=5)",
                                          "script(divisors)", "script(p2148)",       "lasker",
                                          "kayles",           "subtract(13,37,50)",  "ruler",
                                          "mock-turtles",     "subtract(3..7)",      "allbut(2,3,7)",
                                          "wythoff",          "wythoff(2)",          "piece((1,0)* (0,1)*)",
                                          "misere bash(4)",   "every subtract(2,5)"};
    TableStore store;
    Budget budget;
};

TEST_F(Patterns, FindsTheKnownFormulas) {
    EXPECT_EQ(bestOf("script(half)"), "n % 2 == 0 and n // 2 or g(n // 2)");
    EXPECT_EQ(bestOf("script(arc091f, k=7)"), "n % 7 == 0 and n // 7 or g(n - n // 7 - 1)");
    EXPECT_EQ(bestOf("script(p2148)"), "ilog2(lowbit(((a - 1) | (b - 1)) + 1))");
    const Guess lasker = guessesOf("lasker")[0];
    EXPECT_EQ(std::pair(lasker.numbers, lasker.from), std::pair(std::vector<BigInt>{4, 4}, Index{1}));
    EXPECT_EQ(guessesOf("kayles")[0].exceptions.size(), 14);
    EXPECT_TRUE(guessesOf("subtract(powers(2))")[0].proved);
    EXPECT_FALSE(guessesOf("subtract(odd, powers(2^20))")[0].proved);
    EXPECT_NEAR(guessSlopes(takeSamples(ruleOf("wythoff"), 511, store, budget)).at(1), 1.618, 0.003);
    EXPECT_EQ(bestOf("table(s)",
                     printed(60, [](Index n) { return *((n + BigInt(5 * n * n).isqrt()) / 2).toIndex(); })),
              "(isqrt(5 * n * n) + n) // 2");
    const std::set<Index> fibonacci{1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233};
    EXPECT_EQ(
        guessesOf("table(s, wins=1)", printed(300, [&](Index n) { return Index{!fibonacci.contains(n)}; }))
            .at(0)
            .kind,
        Guess::Kind::ColdRecurrence);
}

TEST_F(Patterns, ClaimsNothingWhereThereIsNothing) {
    for (const char* rule : {"grundy", "subtract(squares)", "officers", "subtract(1,10^7)", "euclid"})
        EXPECT_EQ(bestOf(rule), "") << rule;
    EXPECT_EQ(bestOf("table(s)", printed(4000, [](Index n) { return std::ssize(std::to_string(n)); })), "");
    EXPECT_EQ(bestOf("table(s)", printed(100, [](Index n) { return n > 0 && n < 10 ? 1 : 0; })), "");
    Dice dice(4);
    for (int round = 0; round < 400; ++round) {
        const std::string noise =
            printed(dice.roll(1, 300), [&](Index) { return dice.roll(0, 1 + round % 3); });
        EXPECT_EQ(bestOf("table(s)", noise), "") << noise;
    }
}

TEST_F(Patterns, EachGuessHoldsWellBeyondItsSamplesAndNotBefore) {
    for (const char* rule : patterned) {
        const Samples samples = samplesOf(rule);
        const auto guesses = guessFormulas(samples, budget);
        EXPECT_FALSE(guesses.empty()) << rule;
        for (const Guess& guess : guesses) {
            EXPECT_TRUE(
                checkFormula(samples.subject, guess.formula, {guess.from, 2 * samples.end - 1}, store, budget)
                    .mismatches.empty())
                << rule << ": " << guess.formula;
            if (guess.from > samples.first && guess.kind == Guess::Kind::Period &&
                !guess.formula.starts_with("g(")) {
                EXPECT_EQ(
                    checkFormula(samples.subject, guess.formula, {guess.from - 1, samples.end}, store, budget)
                        .mismatches.size(),
                    1)
                    << rule;
            }
        }
    }
}

TEST_F(Patterns, EachCppFunctionCompilesAndGivesTheSamples) {
    if (!hasCompiler) GTEST_SKIP();
    std::string program;
    std::string calls;
    for (int count = 0; const char* rule : patterned) {
        const Samples samples = samplesOf(rule);
        for (const Guess& guess : guessFormulas(samples, budget)) {
            const std::string space = "g" + std::to_string(count++);
            program.append("namespace ")
                .append(space)
                .append(" {\n")
                .append(cppFunction(guess, samples).value().text)
                .append("}\n");
            const Index first = samples.isGrid() ? guess.from : samples.first;
            for (Index n = first; n < samples.end; n += 1 + n / 8) {
                const Index b = first + n * 5 / 8 % (samples.end - first);
                const Index value = samples.isGrid() ? samples.at(n, b) : samples.at(n);
                calls.append(" || ")
                    .append(space)
                    .append(guess.claimsOutcome() ? "::isP(" : "::sg(")
                    .append(std::to_string(n))
                    .append(samples.isGrid() ? ',' + std::to_string(b) : "")
                    .append(") != ")
                    .append(std::to_string(guess.claimsOutcome() ? Index{samples.isCold(value)} : value))
                    .append("\n");
            }
        }
    }
    EXPECT_TRUE(compilesAndPasses(program + "int main() { return false" + calls + "; }\n"));
}

TEST_F(Patterns, CppOfARecurrenceIsRightFarOut) {
    if (!hasCompiler) GTEST_SKIP();
    const auto cppOf = [&](const std::set<Index>& cold) {
        const Samples samples =
            samplesOf("table(s, wins=1)", printed(300, [&](Index n) { return Index{!cold.contains(n)}; }));
        return cppFunction(guessFormulas(samples, budget).at(0), samples).value().text;
    };
    std::set<Index> squares;
    for (Index root = 0; root < 20; ++root) squares.insert(root * root);
    EXPECT_TRUE(compilesAndPasses(
        "namespace f {\n" + cppOf({1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233}) + "}\nnamespace s {\n" +
        cppOf(squares) +
        "}\nint main() { return !f::isP(679891637638612258) || f::isP(1000000000000000000) || "
        "!s::isP(100000000000000) || s::isP(99999999999999); }"));
}

TEST_F(Patterns, ChecksFormulasAndComparesGames) {
    const Mismatch first =
        checkFormula(ruleOf("subtract(2,4,7)"), "n % 3 == 0", {0, 99}, store, budget).mismatches.at(0);
    EXPECT_EQ(std::tuple(first.spot.b, first.claimed, first.actual),
              std::tuple(1, Claim(false), Claim(true)));
    for (const auto& [formula, cause] : {std::pair("n % 2 and 1 or 0", SourceFault::Kind::NumberAsTruth),
                                         {"g(n - 1)", SourceFault::Kind::BadArgument},
                                         {"a", SourceFault::Kind::UnknownName},
                                         {"n, n", SourceFault::Kind::NoClaim},
                                         {"n +", SourceFault::Kind::Syntax}})
        EXPECT_EQ(
            faultOf([&, text = formula] { checkFormula(ruleOf("nim"), text, {0, 9}, store, budget); }).kind,
            cause)
            << formula;
    EXPECT_EQ(compareGames(ruleOf("octal(0.161)"), ruleOf("octal(0.36)"), {0, 999}, store, budget)
                  .mismatches.at(0)
                  .spot.b,
              519);
}

TEST_F(Patterns, CountsByThePeriodAsOneByOne) {
    EXPECT_EQ(takeCensus(ruleOf("dawsons-kayles"), 1, 1'000'000, 99, store, budget).hot, 852'938);
    const Census grundy = takeCensus(ruleOf("grundy"), 0, 20'000, 999, store, budget);
    EXPECT_EQ(std::pair(grundy.cold, grundy.lastCold), std::pair(Index{42}, std::optional<Index>(1222)));
    EXPECT_EQ(takeCensus(ruleOf("lasker"), 0, limits::coordinate, 99, store, budget).hot, limits::coordinate);
    Dice dice(5);
    for (int round = 0; round < 40; ++round) {
        const RulePtr rule = ruleOf(round % 2 == 0 ? "kayles" : "subtract(2,4,7)");
        const Index first = dice.roll(0, 200);
        const Index last = first + dice.roll(4000, 9000);
        const Sequence sequence = sequenceThrough(rule, last, store, budget);
        std::map<Index, Index> counts;
        std::optional<Index> lastCold;
        for (Index n = first; n <= last; ++n) {
            ++counts[sequence.at(n)];
            if (sequence.at(n) == 0) lastCold = n;
        }
        const Census census = takeCensus(rule, first, last, 99, store, budget);
        EXPECT_EQ(census.histogram, counts);
        EXPECT_EQ(std::pair(census.cold, census.lastCold), std::pair(counts[0], lastCold));
    }
    EXPECT_EQ(
        suggestFoldWidths(sequenceThrough(ruleOf("dawsons-kayles"), 4096, store, budget), 0, 4096).at(0), 34);
    EXPECT_EQ(
        suggestFoldWidths(sequenceThrough(ruleOf("subtract(1,2,4,7,12)"), 4096, store, budget), 0, 4096),
        std::vector<Index>{14});
}

TEST_F(Patterns, SurveysAsTheFullSearchDoes) {
    const Atlas atlas = Atlas::ofSubtraction(23);
    std::vector<PeriodFacts> facts(atlas.members.size());
    surveyAtlas(atlas, budget, [&](std::size_t member, const PeriodFacts& found) { facts[member] = found; });
    for (std::size_t member = 0; member < facts.size(); ++member) {
        std::string rule = "subtract(" + std::to_string(atlas.members[member].column + 1) + ',' +
                           std::to_string(atlas.members[member].row + 1) + ",23)";
        const Period period = findPeriod(ruleOf(rule), 1 << 20, store, budget).period.value();
        ASSERT_EQ(std::tuple(facts[member].status, facts[member].preperiod, facts[member].period),
                  std::tuple(PeriodFacts::Status::Proved, period.preperiod, period.length))
            << rule;
    }
}

}  // namespace

}  // namespace nimscope::testing
