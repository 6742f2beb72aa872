#include <gtest/gtest.h>

#include "core/solve/bands.h"
#include "core/solve/evaluator.h"
#include "core/solve/slices.h"
#include "core/tables/period_search.h"
#include "tests/core/oracle.h"

namespace nimscope::testing {
namespace {

using Evidence = Period::Evidence;

/// With no theorem, so that each value is computed.
SequenceTable::SnapshotPtr plainValues(const Subject& subject, Index length) {
    Budget budget;
    return SequenceTable([&] { return sequenceKernelOf(subject); }, std::nullopt).cover(length, budget);
}

/// If `length` values prove a period, it must hold on `factor` times as many as the proof took.
std::optional<Evidence> expectProofHolds(const std::string& text, Index length, Index factor) {
    SCOPED_TRACE(text);
    const Position position = parseRule(text);
    const Subject subject(position.games[0].rule, position.convention);
    if (subject.formula()) return std::nullopt;
    TableStore store;
    Budget budget;
    const auto proved = sequenceTable(subject, store)->cover(length, budget);
    if (!proved->period) return std::nullopt;
    const auto plain = plainValues(subject, factor * proved->length + 100);
    std::vector<Index> read(plain->length);
    Sequence(proved).read(0, read);
    for (Index heap = 0; heap < plain->length; ++heap)
        if (proved->at(heap) != (*plain)[heap] || read[heap] != (*plain)[heap])
            return ADD_FAILURE() << "at " << heap, std::nullopt;
    const Period& period = *proved->period;
    if (const Index before = *period.preperiod.toIndex() - 1; before >= 0) {
        EXPECT_NE(proved->at(before + period.length), proved->at(before) + period.saltus)
            << "it starts earlier";
    }
    return period.evidence;
}

std::string tailedCode(Dice& dice, int largestDigit) {
    const auto digits = [&](int count) {
        std::string text;
        for (; count > 0; --count) text += std::string_view("0123456789ABCDEF")[dice.roll(0, largestDigit)];
        return text;
    };
    const std::string head = digits(dice.roll(0, 3));
    return "octal(0." + head + '[' + digits(dice.roll(1, 2)) + "])";
}

TEST(PeriodProofs, FindsTheLeastShiftAmongValuesThatNearlyRepeat) {
    Dice dice(11);
    Budget budget;
    int found = 0;
    for (int round = 0; round < 300; ++round) {
        const Index period = dice.roll(1, 30);
        const Index window = dice.roll(8, 900);
        std::vector<TableValue> values(2000);
        for (Index n = 0; n < std::ssize(values); ++n)
            values[n] = n < period ? dice.roll(0, 3) : values[n - period];
        for (int odd = dice.roll(0, 4); odd > 0; --odd) values[dice.roll(0, 1999)] = 9;
        const auto last = values.end() - window;
        const auto earlier = std::find_end(values.begin(), values.end() - 1, last, values.end());
        SequenceSnapshot snapshot;
        snapshot.append(values);
        const auto proved = provePeriod(snapshot, snapshot.length, {Evidence::Window, window}, budget);
        ASSERT_EQ(proved.has_value(), earlier != values.end() - 1);
        if (!proved) continue;
        ASSERT_EQ(proved->length, last - earlier);
        ++found;
    }
    EXPECT_GT(found, 50);
}

TEST(PeriodProofs, OfEndlessSetsHoldFarBeyondTheirProofs) {
    Dice dice(1);
    std::map<std::optional<Evidence>, int> proofs;
    for (int round = 0; round < 400; ++round) {
        const std::string set = dice.set();
        ++proofs[expectProofHolds((round % 2 == 0 ? "subtract(" : "allbut(") + set + ')', 1500, 12)];
        if (round % 4 == 0) ++proofs[expectProofHolds("partizan(" + set + '|' + dice.set() + ')', 500, 12)];
        if (round % 4 == 1) ++proofs[expectProofHolds("every subtract(" + set + ')', 200, 4)];
        if (round % 4 == 2) ++proofs[expectProofHolds("misere allbut(" + set + ')', 300, 6)];
    }
    for (const Evidence evidence :
         {Evidence::Matching, Evidence::Residues, Evidence::Rising, Evidence::RisingWindow})
        EXPECT_GT(proofs[evidence], 8) << static_cast<int>(evidence);
}

TEST(PeriodProofs, OfRepeatingAndHexCodesHoldFarBeyondTheirProofs) {
    Dice dice(2);
    std::map<std::optional<Evidence>, int> proofs;
    std::map<std::optional<Evidence>, int> ofSplits;
    for (int round = 0; round < 120; ++round) {
        ++proofs[expectProofHolds(tailedCode(dice, 3), 300, 6)];
        ++proofs[expectProofHolds((round % 2 == 0 ? "misere " : "every ") + tailedCode(dice, 3), 100, 4)];
        ++ofSplits[expectProofHolds(tailedCode(dice, round % 4 == 0 ? 15 : 7), 100, 4)];
        ++ofSplits[expectProofHolds("octal(0." + dice.number(0, 7) + "89ABCDEF"[dice.roll(0, 7)] + ')', 100,
                                    4)];
    }
    for (const Evidence evidence : {Evidence::Matching, Evidence::Rising}) {
        EXPECT_GT(proofs[evidence], 10);
        EXPECT_GT(ofSplits[evidence], 3);
    }
}

TEST(PeriodProofs, AreNotGivenForRepeatsThatBreakLater) {
    // The first has period 2 until a take of 4000, and the second until one of 4096.
    for (const std::string text : {"subtract(odd, 4000)", "subtract(odd, powers(4096))", "octal(0.F6)"})
        EXPECT_EQ(expectProofHolds(text, text[0] == 'o' ? 1800 : 3000, 1), std::nullopt);
}

TEST(PeriodProofs, AnswerHugeHeaps) {
    for (const auto& [text, value] : std::vector<std::pair<std::string, BigInt>>{
             {"subtract(powers(2)): 10^18", 1},
             {"subtract(odd): 10^9+1", 1},
             {"subtract(1,3,10^9+1): 10^18+1", 1},
             {"allbut(2,3,7): 10^12", 500'000'000'000},
             {"octal(0.[3]): 10^5", 100'000},
             {"octal(0.[7]): 10^30", BigInt(10).power(30)},
             {"wythoff: 5 10000 + nim: 3", 10'001},
             {"wythoff: (13,10^18) (5,7)", 1'000'000'000'000'000'009}}) {
        const Verdict verdict = solved(text, 2);
        EXPECT_EQ(verdict.value, Nimber(value)) << text;
        ASSERT_FALSE(verdict.moves.empty()) << text;
        EXPECT_EQ(solved(printPosition(parsePosition(text).after(verdict.moves[0]))).outcome, Outcome::P)
            << text;
    }
    EXPECT_EQ(solved("subtract(odd): 10^9+1").moveCount, BigInt(500'000'001));
    EXPECT_EQ(solved("partizan(odd | even): 10^3+1", 1).outcomeClass(), Outcome::L);
    for (const std::string text :
         {"every subtract(1,3,4): 10^9", "every bash(10^9): 10^18 5", "every subtract(odd): 10^12+1"})
        EXPECT_EQ(solved(text).moves.size(), 1U) << text;
    EXPECT_EQ(solved("every subtract(powers(2)): 10^9 5").outcome, Outcome::N);
    EXPECT_EQ(solved("every wythoff: (9999,16179) (3,5)").outcome, Outcome::P);
    EXPECT_FALSE(solved("every subtract(powers(2)): 10^9 6").outcome) << "the steps would be needed";
    EXPECT_EQ(solved("subtract(squares): 10^18").limit->kind, Limit::Kind::NoPeriodFound);
}

/// The moves of `part` to each small value, and to those near its own, against a trial of all.
void expectMovesAsByTrial(const RulePtr& rule, const Part& part) {
    TableStore store;
    Budget budget;
    Evaluator values(rule, store, budget);
    const BigInt own = values.number(part);
    const Position position{{{rule, {part}}}};
    SCOPED_TRACE(printPosition(position));
    std::map<BigInt, std::vector<PositionMove>> expected;
    for (const BigInt& wanted : {BigInt(0), BigInt(1), BigInt(2), std::max(own - 1, BigInt(3)), own + 1})
        expected[wanted];
    rule->forEachMove(part, Side::Left, [&](const Move& move) {
        if (const auto found = expected.find(values.numberAfter(part, move)); found != expected.end())
            found->second.push_back({{}, move});
        return Flow::Continue;
    });
    for (const auto& [wanted, moves] : expected) {
        MoveList list(100'000);
        values.movesToValue(part, Nimber(wanted), list);
        std::vector<PositionMove> found;
        for (const Move& move : list.moves()) found.push_back({{}, move});
        EXPECT_EQ(results(position, found), results(position, moves)) << wanted.toString();
        EXPECT_EQ(list.count(), BigInt(moves.size()));
    }
}

TEST(PeriodicMoves, AreThoseThatTrialFinds) {
    Dice dice(3);
    for (int round = 0; round < 90; ++round) {
        const std::array rules{"subtract(" + dice.set() + "odd)", "allbut(" + dice.set() + ')',
                               tailedCode(dice, 3)};
        expectMovesAsByTrial(ruleOf(rules[round % 3]), Heap{dice.roll(900, 1200)});
    }
    expectMovesAsByTrial(ruleOf("subtract(powers(2))"), Heap{1025});
}

TEST(Bands, HoldTheValuesOfTheGridAndGoOnAsTheirPeriodSays) {
    Dice dice(4);
    int proved = 0;
    for (int round = 0; round < 40; ++round) {
        const RulePtr rule = parsePosition(dice.game(round % 4 == 0 ? "wythoff" : "piece")).games[0].rule;
        const Band band{dice.roll(1, 6), round % 3 == 0};
        SCOPED_TRACE(printRule(rule->spec()));
        TableStore store;
        Budget budget;
        const auto grid = gridTable(rule, store)->cover(640, budget);
        const auto values = bandTable(rule, band, store)->cover(640 * band.lines, budget);
        proved += values->period && values->length < 160 * band.lines ? 1 : 0;
        for (Index index = 0; index < 640 * band.lines; ++index) {
            const Index line = index % band.lines;
            const Index place = index / band.lines;
            ASSERT_EQ(values->at(index), band.alongA ? grid->at(place, line) : grid->at(line, place))
                << index;
        }
        expectMovesAsByTrial(rule, band.alongA ? Pair{2500, band.lines - 1} : Pair{band.lines - 1, 2500});
    }
    EXPECT_GT(proved, 15);
}

TEST(Bands, GiveEachRowOfWythoffItsLeastPeriod) {
    const RulePtr rule = ruleOf("wythoff");
    TableStore store;
    Budget budget;
    const auto periodOfRow = [&](Index row) {
        return *findPeriod(sliceThrough(rule, {rule->stateOf(Pair{row, 0}), {1}}), 1 << 16, store, budget)
                    .period;
    };
    for (Index row = 0; const Index length : {1, 3, 3, 6, 12, 24, 12, 24, 24, 24, 24, 48, 48, 96}) {
        const Period period = periodOfRow(row++);
        EXPECT_TRUE(period.proved() && period.length == length && period.saltus == length) << row - 1;
    }
    EXPECT_EQ(periodOfRow(21).length, 768);
    EXPECT_EQ(periodOfRow(21).preperiod, 1252);
}

TEST(Bands, TakeAFarRowPastTheEndOfTheSquare) {
    const RulePtr rule = ruleOf("piece((1,0) (0,1)* (1,1))");
    TableStore store;
    Budget budget;
    const Index far = limits::gridSide + 5;
    std::vector<Index> below(far + 1, -1);
    for (Index row = 0; row <= 300; ++row) {
        std::vector<Index> values;
        std::vector<bool> passed(2 * far);
        for (Index place = 0, gap = 0; place <= far; ++place) {
            while (passed[gap]) ++gap;
            Index mex = gap;
            while (passed[mex] || mex == below[place] || (place > 0 && mex == below[place - 1])) ++mex;
            passed[values.emplace_back(mex)] = true;
        }
        below = values;
    }
    EXPECT_EQ(Evaluator(rule, store, budget).number(Pair{300, far}), below[far]);
}

TEST(Slices, OfADiagonalHoldItsCells) {
    for (const std::string name : {"wythoff", "euclid", "tartan(twins,turtles)"}) {
        const RulePtr rule = ruleOf(name);
        const Subject diagonal(sliceThrough(
            rule, {.held = Spot{9, 4}.state(usualShape(true)), .axes = {1}, .isDiagonal = true}));
        TableStore store;
        Budget budget;
        const auto grid = gridTable(rule, store)->cover(128, budget);
        for (Index n = rule->firstIndex(); n < 100; ++n)
            EXPECT_EQ(sequenceThrough(diagonal, n, store, budget).at(n), grid->at(n + 5, n));
    }
}

TEST(EqualParts, CancelInNormalPlay) {
    const Verdict twins = solved("grundy: 10^9 10^9");
    EXPECT_TRUE(twins.outcome == Outcome::P && twins.moveCount == BigInt(0) && !twins.limit);
    const Verdict beside = solved("grundy: 10^9 + nim: 5 + grundy: 10^9");
    EXPECT_EQ(beside.value, Nimber(5));
    EXPECT_TRUE(beside.moves.size() == 1 && !beside.moveCount) << "moves in the equal parts may win too";
    for (const std::string text :
         {"wythoff: (10^18,10^18+1) (10^18+1,10^18)", "domineering: 30x40 40x30", "clobber: 20x20 20x20",
          "partizan(1|2): 10^18 + partizan(2|1): 10^18", "grundy: 10^9 10^9 + value: 0"})
        EXPECT_EQ(solved(text).outcomeClass(), Outcome::P) << text;
    const Verdict blue = solved("domineering: 30x30 2x1 30x30");
    EXPECT_EQ(blue.partizan->of(Side::Left).moves.at(0).where.part, 1U);
    EXPECT_TRUE(blue.outcomeClass() == Outcome::L && !blue.moveCount && blue.limit);
    EXPECT_FALSE(solved("domineering: 30x40 30x40").outcome);
    EXPECT_FALSE(solved("grundy: 10^9 10^9 10^9").outcome);
    EXPECT_FALSE(solved("misere grundy: 10^9 10^9").outcome);
}

}  // namespace

}  // namespace nimscope::testing
