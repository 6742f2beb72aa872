#include "core/patterns/check.h"
#include "core/syntax/cpp_printer.h"
#include "tests/core/compiler.h"
#include "tests/core/oracle.h"
#include "tests/core/script/scripts.h"

#include <gtest/gtest.h>

namespace nimscope::testing {

namespace {

Claim claimOf(const std::string& formula, Index a, Index b) {
    return Formula(formula, Slice::whole(usualShape(true)))
        .at({a, b}, [](Spot) { return Index{0}; }, Budget());
}

/// A random formula in a and b, with its value by BigInt.
struct Worked {
    std::string text;
    BigInt value;
};

Worked randomFormula(Dice& dice, const Spot& at, int depth) {  // NOLINT(misc-no-recursion)
    if (depth == 0) {
        const BigInt constant =
            BigInt::powerOfTwo(dice.roll(0, 1) == 0 ? dice.roll(0, 6) : dice.roll(30, 66)) - dice.roll(0, 2);
        const std::array<Worked, 3> leaves{
            {{"a", at.a}, {"b", at.b}, {'(' + constant.toString() + ')', constant}}};
        return leaves[dice.roll(0, 2)];
    }
    const auto [x, u] = randomFormula(dice, at, depth - 1);
    const auto [y, v] = randomFormula(dice, at, dice.roll(0, depth - 1));
    const std::string divisor = "(2 * " + y + " + 1)";
    const std::string places = '(' + y + " % 70)";
    const std::array<Worked, 17> all{
        {{x + " + " + y, u + v},
         {x + " - " + y, u - v},
         {x + " * " + y, u * v},
         {x + " // " + divisor, u / (2 * v + 1)},
         {x + " % " + divisor, u % (2 * v + 1)},
         {x + " * " + y + " % 998244353", u * v % 998244353},
         {x + " << " + places, u.shifted(*(v % 70).toIndex())},
         {x + " >> " + places, u.shifted(-*(v % 70).toIndex())},
         {x + " & " + y, u & v},
         {x + " | " + y, u | v},
         {"xor(" + x + ", " + y + ')', u ^ v},
         {"- " + x, -u},
         {"~ " + x, -u - 1},
         {"isqrt(abs(" + x + "))", abs(u).isqrt()},
         {"popcount(abs(" + x + ")) + lowbit(" + y + ')', abs(u).popcount() + (v & -v)},
         {"gcd(" + x + ", " + y + ')', gcd(u, v)},
         {"min(" + x + ", " + y + ") * max(" + x + ", 3)", std::min(u, v) * std::max<BigInt>(u, 3)}}};
    const Worked& chosen = all[dice.roll(0, all.size() - 1)];
    return {'(' + chosen.text + ')', chosen.value};
}

Spot randomSpot(Dice& dice) {
    const auto one = [&] {
        return std::max<Index>((largestCppInput >> (dice.roll(0, 2) * 29)) - dice.roll(0, 9), 0);
    };
    return {one(), one()};
}

TEST(Exactness, FormulasAgreeWithBigIntegersWhetherOrNotTheirBoundsAreKnown) {
    Dice dice(11);
    for (int round = 0; round < 3000; ++round) {
        const Spot at = randomSpot(dice);
        const auto [text, value] = randomFormula(dice, at, 1 + round % 4);
        ASSERT_TRUE(claimOf(text, at.a, at.b) == Claim(value)) << text << " at " << at.a << ", " << at.b;
        ASSERT_TRUE(claimOf("(function(a, b) return " + text + " end)(a, b)", at.a, at.b) == Claim(value))
            << text;
    }
}

TEST(Exactness, PrintedCppAgreesWithBigIntegersOn32Bits) {
    if (!hasCompiler) GTEST_SKIP();
    Dice dice(12);
    std::string program =
        "#include <sstream>\ntemplate <class T> std::string text(T x) { std::ostringstream out; out << x; "
        "return out.str(); }\n";
    std::string checks;
    const auto add = [&](const Worked& formula, Spot at) {
        const CppBody body = printCpp(formula.text, {usualShape(true)}).value();
        const std::string space = "f" + std::to_string(checks.size());
        program += "namespace " + space + " {\n" + body.helpers + body.type +
                   " sg(long long a, long long b) {\n" + body.statements + "\n}\n}\n";
        checks += "|| text(" + space + "::sg(" + std::to_string(at.a) + ", " + std::to_string(at.b) +
                  ")) != \"" + formula.value.toString() + "\"\n";
    };
    add({"(a * b) % 7", 2}, {4'000'000'000, 4'000'000'000});
    add({"min(a, b) == (isqrt(5 * abs(a - b) * abs(a - b)) + abs(a - b)) // 2", 1},
        {485410196624968454, 785410196624968454});
    for (int round = 0; round < 120; ++round) {
        const Spot at = randomSpot(dice);
        add(randomFormula(dice, at, 1 + round % 3), at);
    }
    EXPECT_TRUE(compilesAndPasses(program + "int main() { return false " + checks + "; }\n"));
}

TEST(Exactness, DecimalsAndRootsAreNeverRounded) {
    for (const char* truth : {"a * 998244353 % (1e9 + 7) == 913972961",
                              "1e18 + 1 == a + 1",
                              "math.floor(0.29 * 100) == 29",
                              "0.1 + 0.2 == 0.3",
                              "math.floor(math.sqrt(a - 1)) == 999999999",
                              "math.sqrt(a) == 1e9",
                              "math.floor(math.log(243, 3)) == 5",
                              "math.floor(math.log(a - 1, 10)) == 17",
                              "math.ceil(math.log(a + 1, 10)) == 19",
                              "(a * (1 + math.sqrt(5))) // 2 == (a + isqrt(5 * a * a)) // 2",
                              "math.floor(math.pi * a) == 3141592653589793238",
                              "math.floor(math.exp(1) * 1000) == 2718",
                              "math.floor(math.log(a) * 1000) == 41446",
                              "math.fmod(-7, 2) == -1",
                              "tonumber('123456789012345678901234567890') % 1000 == 890",
                              "tonumber('1' .. a, 2) == (1 << 19) + (1 << 18)",
                              "tostring(a * a) == '1' .. string.sub(a .. a, 2, 19) .. string.sub(a, 2)",
                              "({[a * a] = 7})[ipow(10, 36)] == 7",
                              "0xFFFFFFFFFFFFFFFF + 1 == 1 << 64",
                              "-8 >> 1 == -4",
                              "tostring(1.5) * 2 == 3",
                              "(a * a * 3 + 7) & 0xFFFFFFFFFFFF == (a * a * 3 + 7) % (1 << 48)",
                              "math.floor(math.exp(math.log(1000001) * 0.5)) == 1000",
                              "type(a * a) == 'number'",
                              "abs(math.mininteger) == 1 << 63",
                              "math.mininteger // -1 == 1 << 63",
                              "a * a < math.huge",
                              "isprime((1 << 64) - 59)"})
        EXPECT_TRUE(claimOf(truth, largestCppInput, 0) == Claim(true)) << truth;
}

TEST(Exactness, ScriptsDoNotWrap) {
    const auto outcome = [](const std::string& heap, const std::string& text) {
        return verdictOf(withSource("script(s): " + heap, text)).outcome;
    };
    EXPECT_EQ(outcome("10^10", "function moves(n) if n>0 and n*n%3==1 then move(0) end end"), Outcome::N);
    EXPECT_EQ(outcome("25",
                      "function moves(n) local f = 1 for i = 2, n do f = f * i end if n > 0 and f % 23 == 0 "
                      "then move(0) end end"),
              Outcome::N);
    const std::string fibonacci =
        "local f = {1, 2} for i = 3, 100 do f[i] = f[i-1] + f[i-2] end "
        "function moves(n) for _, t in ipairs(f) do if t <= n then move(n - t) end end end";
    for (const char* heap : {"4", "10", "11", "14"})
        EXPECT_EQ(outcome(heap, fibonacci), solved(std::string("subtract(1,2,3,5,8,13): ") + heap).outcome);
}

TEST(Exactness, AFormulaHoldsWhereItsProductsPass64Bits) {
    TableStore store;
    Budget budget;
    EXPECT_TRUE(checkFormula(ruleOf("bash(2)"), "n*n%3==0", {10'000'000'000, 10'000'000'100}, store, budget)
                    .mismatches.empty());
}

}  // namespace

}  // namespace nimscope::testing
