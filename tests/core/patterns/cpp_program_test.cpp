#include "core/patterns/cpp_program.h"

#include <gtest/gtest.h>

#include "core/script/formula.h"
#include "tests/core/compiler.h"
#include "tests/core/oracle.h"

namespace nimscope::testing {
namespace {

/// Formulas in a list a, a word s and an integer k. In a pattern, @ is a number, ` a list, and $ a word.
class FormulaDice {
public:
    explicit FormulaDice(Dice& dice) : dice_(dice) {}

    std::string number(int depth) {  // NOLINT(misc-no-recursion)
        if (depth == 0) return pick({"k", "#a", "#s", "2", "7", "a[1]", "a[#a]"});
        return fill(pick({"(@ + @)",
                          "(@ - @)",
                          "(@ * @)",
                          "(@ // (2 * @ + 1))",
                          "(@ % (2 * @ + 1))",
                          "(@ % 3)",
                          "abs(@)",
                          "min(@, @)",
                          "(@ < @ and @ or @)",
                          "sum(`)",
                          "(sum(`) % 5)",
                          "xor(`)",
                          "max(`)",
                          "min(`)",
                          "gcd(`)",
                          "mex(`)",
                          "#`",
                          "count(`, 1)",
                          "indexof(`, k)",
                          "count(`, function(x) return x % 3 == 1 end)",
                          "indexof(`, function(x) return x < k end)",
                          "count($, 'a')",
                          "count($, 'ab')",
                          "indexof($, 'b')",
                          "#$",
                          "(` == sorted(a) and 1 or 0)",
                          "($ == reversed(s) and 1 or 0)",
                          "minfactor(abs(k))",
                          "maxfactor(abs(k))",
                          "(isprime(abs(k)) and 1 or 0)",
                          "primecount(k % 1000)"}),
                    depth - 1);
    }

private:
    std::string list(int depth) {  // NOLINT(misc-no-recursion)
        if (depth == 0)
            return pick({"a", "a", "a", "factors(abs(k))", "digits(abs(k))", "zeckendorf(abs(k))",
                         "divisors(k % 999)"});
        return fill(pick({"sorted(`)", "reversed(`)", "distinct(`)", "singles(`)", "counts(`)", "runs(`)",
                          "gaps(`)", "gaps(`, 0)", "spans(`, 2)", "alternate(`, 2)", "sub(`, 2, 4)",
                          "put(`, 1, k)", "drop(`, 1)", "map(`, function(x) return x % 4 end)",
                          "map(`, function(x) return x // 2 end)", "filter(`, function(x) return x > 0 end)",
                          "runs($, 'a')", "places($, 'b')", "counts($)"}),
                    depth - 1);
    }

    std::string word(int depth) {  // NOLINT(misc-no-recursion)
        if (depth == 0) return "s";
        return fill(pick({"reversed($)", "sorted($)", "distinct($)", "alternate($, 1)", "sub($, 2, #s)"}),
                    depth - 1);
    }

    std::string fill(const std::string& pattern, int depth) {  // NOLINT(misc-no-recursion)
        std::string text;
        for (const char sign : pattern) {
            if (sign == '@')
                text += number(dice_.roll(0, depth));
            else if (sign == '`')
                text += list(depth);
            else if (sign == '$')
                text += word(depth);
            else
                text += sign;
        }
        return text;
    }

    std::string pick(const std::vector<const char*>& all) {
        return all[dice_.roll(0, static_cast<int>(all.size()) - 1)];
    }

    Dice& dice_;
};

Index randomItem(Dice& dice) {
    const Index size = dice.roll(0, 2) == 0 ? largestCppInput - dice.roll(0, 20) : dice.roll(0, 4);
    return dice.roll(0, 2) == 0 ? -size : size;
}

/// The input, and the arguments that stand for it in C++.
std::pair<State, std::string> randomInput(Dice& dice, const ShapePtr& shape) {
    std::vector<FieldValue> fields(3);
    std::string arguments = "{";
    for (int count = dice.roll(1, 12); count > 0; --count)
        arguments += std::to_string(fields[0].items.emplace_back(randomItem(dice))) + "LL,";
    arguments += "}, \"";
    for (int count = dice.roll(1, 7); count > 0; --count)
        arguments += static_cast<char>(fields[1].items.emplace_back('a' + dice.roll(0, 1)));
    arguments += "\", " + std::to_string(fields[2].items.emplace_back(randomItem(dice))) + "LL";
    return {State::of(shape, std::move(fields)), arguments};
}

ShapePtr shapeWith(std::vector<FieldKind> kinds, std::vector<std::string> names) {
    return std::make_shared<const StateShape>(StateShape{std::move(kinds), std::move(names)});
}

TEST(CppPrograms, RandomFormulasOnListsAndWordsAgreeWithTheEvaluator) {
    if (!hasCompiler) GTEST_SKIP();
    const ExampleSet examples{
        shapeWith({FieldKind::List, FieldKind::Word, FieldKind::Integer}, {"a", "s", "k"}), Measure::Score};
    Dice dice(15);
    std::string program =
        "#include <algorithm>\n#include <iostream>\n#include <sstream>\n#include <string>\n#include "
        "<vector>\n"
        "template <class T> void compare(T x, const char* wanted, const char* what) { std::ostringstream "
        "out; out << x;\n"
        "if (out.str() != wanted) std::cout << what << \" is \" << out.str() << '\\n'; }\n";
    std::ostringstream checks;
    int compared = 0;
    for (int round = 0; round < 150; ++round) {
        const std::string formula = FormulaDice(dice).number(1 + round % 3);
        const auto function = cppFunction(formula, examples, "");
        if (!function) continue;  // its items might pass 64 bits
        program += "namespace f" + std::to_string(round) + " {\n" + function->text + "}\n";
        Formula evaluator(formula, planeOfInputs(examples.shape));
        for (int trial = 0; trial < 5; ++trial) {
            const auto [input, arguments] = randomInput(dice, examples.shape);
            try {
                const BigInt value = std::get<BigInt>(evaluator.at(input.code, Budget()));
                checks << "compare(f" << round << "::sg(" << arguments << "), \"" << value.toString()
                       << "\", R\"~(" << formula << " at " << arguments << ")~\");\n";
                ++compared;
            } catch (const OutOfReach&) {  // NOLINT(bugprone-empty-catch): min({}) has no value
            }
        }
    }
    EXPECT_GT(compared, 550);
    EXPECT_EQ(outputOf(program + "int main() {\n" + checks.str() + "}\n", ""), "");
}

TEST(CppPrograms, SpeakAsTheJudgeDoes) {
    if (!hasCompiler) GTEST_SKIP();
    const ExampleSet heaps{shapeWith({FieldKind::Number}, {"int"}), Measure::Grundy, {}, {{"k", 3}}};
    const CppFunction bash = cppFunction("int % (k + 1)", heaps, "").value();
    EXPECT_NE(bash.text.find("// Fixed: k = 3."), std::string::npos);
    EXPECT_EQ(outputOf(cppProgram(bash, {}), "5\n1000000000000000000\n"), "1\n0\n");
    EXPECT_EQ(outputOf(cppProgram(bash, {true, {"\"A\\?\?/", "乙"}, true}), "2\n2 1 5\n3 1 2 4\n1 7"),
              "乙\n\"A\\?\?/\n");

    const ExampleSet rows{shapeWith({FieldKind::Multiset, FieldKind::Word}, {"a", "s"})};
    EXPECT_EQ(outputOf(cppProgram(cppFunction("a[1] < 0 and s[1] == 'x'", rows, "").value(), {}),
                       "2 4 -1 xy\n1 4 x"),
              "P\nN\n");
}

TEST(CppPrograms, AreNotPrintedWhereTheyMightBeWrong) {
    const ExampleSet rows{shapeWith({FieldKind::List}, {"a"})};
    for (const char* formula : {"max(map(a, function(x) return x * x end))",
                                "(function() while true do end end)()", "math.sqrt(#a)"})
        EXPECT_FALSE(cppFunction(formula, rows, "")) << formula;
}

}  // namespace
}  // namespace nimscope::testing
