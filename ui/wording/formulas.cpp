#include "ui/wording/formulas.h"

#include "core/syntax/syntax_tree.h"

#include <QCoreApplication>

#include <map>

namespace nimscope::wording {

using namespace Qt::StringLiterals;

namespace {

struct Formulas {
    Q_DECLARE_TR_FUNCTIONS(Formulas)
};

/// By a sign; or by a function, with the number of its arguments if it has several, or f if the second is a
/// function.
QString wordsForPart(const std::string& key) {
    static const std::map<std::string_view, const char*> table{
        {"==", QT_TRANSLATE_NOOP("Formulas", "%1 is %2")},
        {"~=", QT_TRANSLATE_NOOP("Formulas", "%1 is not %2")},
        {"<", QT_TRANSLATE_NOOP("Formulas", "%1 is less than %2")},
        {"<=", QT_TRANSLATE_NOOP("Formulas", "%1 is at most %2")},
        {">", QT_TRANSLATE_NOOP("Formulas", "%1 is more than %2")},
        {">=", QT_TRANSLATE_NOOP("Formulas", "%1 is at least %2")},
        {"+", QT_TRANSLATE_NOOP("Formulas", "%1 plus %2")},
        {"-", QT_TRANSLATE_NOOP("Formulas", "%1 minus %2")},
        {"*", QT_TRANSLATE_NOOP("Formulas", "%1 times %2")},
        {"//", QT_TRANSLATE_NOOP("Formulas", "%1 divided by %2, rounded down")},
        {"%", QT_TRANSLATE_NOOP("Formulas", "%1 modulo %2")},
        {"&", QT_TRANSLATE_NOOP("Formulas", "the bitwise and of %1 and %2")},
        {"|", QT_TRANSLATE_NOOP("Formulas", "the bitwise or of %1 and %2")},
        {"sum", QT_TRANSLATE_NOOP("Formulas", "the sum of %1")},
        {"xor", QT_TRANSLATE_NOOP("Formulas", "the xor of %1")},
        {"min", QT_TRANSLATE_NOOP("Formulas", "the least of %1")},
        {"max", QT_TRANSLATE_NOOP("Formulas", "the largest of %1")},
        {"gcd", QT_TRANSLATE_NOOP("Formulas", "the gcd of %1")},
        {"mex", QT_TRANSLATE_NOOP("Formulas", "the mex of %1")},
        {"xor2", QT_TRANSLATE_NOOP("Formulas", "the xor of %1 and %2")},
        {"min2", QT_TRANSLATE_NOOP("Formulas", "the smaller of %1 and %2")},
        {"max2", QT_TRANSLATE_NOOP("Formulas", "the larger of %1 and %2")},
        {"gcd2", QT_TRANSLATE_NOOP("Formulas", "the gcd of %1 and %2")},
        {"abs", QT_TRANSLATE_NOOP("Formulas", "the size of %1")},
        {"popcount", QT_TRANSLATE_NOOP("Formulas", "the number of one bits of %1")},
        {"lowbit", QT_TRANSLATE_NOOP("Formulas", "the lowest bit of %1")},
        {"ilog2", QT_TRANSLATE_NOOP("Formulas", "the whole binary logarithm of %1")},
        {"isqrt", QT_TRANSLATE_NOOP("Formulas", "the whole square root of %1")},
        {"minfactor", QT_TRANSLATE_NOOP("Formulas", "the least prime factor of %1")},
        {"maxfactor", QT_TRANSLATE_NOOP("Formulas", "the largest prime factor of %1")},
        {"primecount", QT_TRANSLATE_NOOP("Formulas", "the number of primes up to %1")},
        {"isprime", QT_TRANSLATE_NOOP("Formulas", "%1 is prime")},
        {"factors", QT_TRANSLATE_NOOP("Formulas", "the prime factors of %1")},
        {"divisors", QT_TRANSLATE_NOOP("Formulas", "the divisors of %1")},
        {"digits", QT_TRANSLATE_NOOP("Formulas", "the digits of %1")},
        {"zeckendorf", QT_TRANSLATE_NOOP("Formulas", "the Fibonacci terms of %1")},
        {"sorted", QT_TRANSLATE_NOOP("Formulas", "%1 in ascending order")},
        {"reversed", QT_TRANSLATE_NOOP("Formulas", "%1 backward")},
        {"distinct", QT_TRANSLATE_NOOP("Formulas", "the different items of %1")},
        {"singles", QT_TRANSLATE_NOOP("Formulas", "the items that come just once in %1")},
        {"counts", QT_TRANSLATE_NOOP("Formulas", "the multiplicities in %1")},
        {"runs", QT_TRANSLATE_NOOP("Formulas", "the lengths of the runs in %1")},
        {"runs2", QT_TRANSLATE_NOOP("Formulas", "the lengths of the runs of %2 in %1")},
        {"gaps", QT_TRANSLATE_NOOP("Formulas", "the gaps between neighbours in %1")},
        {"gaps2", QT_TRANSLATE_NOOP("Formulas", "the gaps in %1, from %2 on")},
        {"spans2", QT_TRANSLATE_NOOP("Formulas", "the rises over %2 places in %1")},
        {"alternate2", QT_TRANSLATE_NOOP("Formulas", "every second item of %1, from place %2")},
        {"sub3", QT_TRANSLATE_NOOP("Formulas", "items %2 to %3 of %1")},
        {"places2", QT_TRANSLATE_NOOP("Formulas", "the places of %2 in %1")},
        {"count2", QT_TRANSLATE_NOOP("Formulas", "the count of %2 in %1")},
        {"indexof2", QT_TRANSLATE_NOOP("Formulas", "the first place of %2 in %1")},
        {"countf", QT_TRANSLATE_NOOP("Formulas", "the number of items %3 of %1 for which %2")},
        {"indexoff", QT_TRANSLATE_NOOP("Formulas", "the place of the first item %3 of %1 for which %2")},
        {"filterf", QT_TRANSLATE_NOOP("Formulas", "the items %3 of %1 for which %2")},
        {"mapf", QT_TRANSLATE_NOOP("Formulas", "%2 over the items %3 of %1")},
        {"ipow2", QT_TRANSLATE_NOOP("Formulas", "%1 to the power %2")},
        {"put3", QT_TRANSLATE_NOOP("Formulas", "%1 with %3 at place %2")},
    };
    const auto found = table.find(key);
    return found == table.end() ? QString() : Formulas::tr(found->second);
}

QString asWritten(const Syntax& node) { return QString::fromUtf8(node.text.data(), std::ssize(node.text)); }

// NOLINTBEGIN(misc-no-recursion): the parser bounds the depth.
QString inWords(const Syntax& bracketed);

/// Sums and products of plain names are clearer as signs.
bool isPlainArithmetic(const Syntax& bracketed) {
    const Syntax& node = bracketed.bare();
    if (node.kind == Syntax::Kind::Name || node.kind == Syntax::Kind::Numeral) return true;
    return (node.word == "+" || node.word == "-" || node.word == "*") &&
           std::ranges::all_of(node.children, isPlainArithmetic);
}

/// In brackets, where its words could be taken to reach further.
QString operandInWords(const Syntax& node) {
    const Syntax::Kind kind = node.bare().kind;
    const bool isLoose =
        kind == Syntax::Kind::Binary || kind == Syntax::Kind::And || kind == Syntax::Kind::Or;
    return isLoose ? Formulas::tr("(%1)").arg(inWords(node)) : inWords(node);
}

QString callInWords(const Syntax& call) {
    const std::vector<Syntax>& arguments = call[1].children;
    const std::string name(call.builtInCalled());
    if (arguments.empty() || arguments.size() > 3) return asWritten(call);
    const Syntax& first = arguments[0].bare();
    if (name == "abs" && first.kind == Syntax::Kind::Binary && first.word == "-")
        return Formulas::tr("the difference between %1 and %2")
            .arg(operandInWords(first[0]), operandInWords(first[1]));
    if (name == "ilog2" && first.builtInCalled() == "lowbit")
        return Formulas::tr("the number of times that 2 divides %1").arg(operandInWords(first[1][0]));
    if (const Syntax& last = arguments.back(); last.kind == Syntax::Kind::Function) {
        const QString words = wordsForPart(name + 'f');
        const bool isPlain = !words.isEmpty() && last[0].children.size() == 1 &&
                             last[1].children.size() == 1 && last[1][0].kind == Syntax::Kind::Return &&
                             last[1][0][0].children.size() == 1;
        return isPlain ? Formulas::tr("(%1)").arg(
                             words.arg(inWords(first), inWords(last[1][0][0][0]), asWritten(last[0][0])))
                       : asWritten(call);
    }
    const QString words = wordsForPart(name + (arguments.size() > 1 ? std::to_string(arguments.size()) : ""));
    if (words.isEmpty()) return asWritten(call);
    if (arguments.size() == 1) return words.arg(operandInWords(first));
    if (arguments.size() == 2) return words.arg(operandInWords(first), operandInWords(arguments[1]));
    return words.arg(operandInWords(first), operandInWords(arguments[1]), operandInWords(arguments[2]));
}

/// Empty unless it is of a kind that people have a word for.
QString idiomOf(const Syntax& comparison) {
    const Syntax& left = comparison[0].bare();
    const std::string_view right = comparison[1].word;
    if ((comparison.word != "==" && comparison.word != "~=") || comparison[1].kind != Syntax::Kind::Numeral)
        return {};
    const bool isEqual = comparison.word == "==";
    if (left.word == "%" && left[1].word == "2" && (right == "0" || right == "1"))
        return (isEqual == (right == "0") ? Formulas::tr("%1 is even") : Formulas::tr("%1 is odd"))
            .arg(inWords(left[0]));
    if (left.word == "%" && right == "0")
        return (isEqual ? Formulas::tr("%1 is a multiple of %2") : Formulas::tr("%1 is no multiple of %2"))
            .arg(inWords(left[0]), inWords(left[1]));
    if (left.builtInCalled() == "popcount" && right == "1")
        return (isEqual ? Formulas::tr("%1 is a power of 2") : Formulas::tr("%1 is no power of 2"))
            .arg(inWords(left[1][0]));
    return {};
}

QString binaryInWords(const Syntax& node) {
    if (QString idiom = idiomOf(node); !idiom.isEmpty()) return idiom;
    if (node.compares() && node[0].isTruth())
        return Formulas::tr("%1 holds just when %2 does")
            .arg(operandInWords(node[0]), operandInWords(node[1]));
    const QString words = wordsForPart(std::string(node.word));
    if (words.isEmpty()) return asWritten(node);
    return node.compares() ? words.arg(inWords(node[0]), inWords(node[1]))
                           : words.arg(operandInWords(node[0]), operandInWords(node[1]));
}

QString joinedInWords(std::span<const Syntax> parts, bool areAllNeeded) {
    QString words;
    for (const Syntax& part : parts) {
        const bool isJoined = part.bare().kind == Syntax::Kind::And || part.bare().kind == Syntax::Kind::Or;
        const QString own = isJoined && parts.size() > 1 ? operandInWords(part) : inWords(part);
        const QString pattern = areAllNeeded ? Formulas::tr("%1 and %2") : Formulas::tr("%1, or %2");
        words = words.isEmpty() ? own : pattern.arg(words, own);
    }
    return words;
}

QString casesInWords(const Syntax& cases) {
    QString words = inWords(cases.children.back());
    for (std::size_t i = cases.children.size() - 1; i-- > 0;) {
        const std::span parts(cases[i].bare().children);
        if (cases[i].bare().kind != Syntax::Kind::And) return asWritten(cases);
        words = Formulas::tr("%1 if %2; otherwise %3")
                    .arg(inWords(parts.back()), joinedInWords(parts.first(parts.size() - 1), true), words);
    }
    return words;
}

QString entryInWords(const Syntax& entry) {
    const QString list = operandInWords(entry[0]);
    if (entry[1].word == "1") return Formulas::tr("the first of %1").arg(list);
    if (entry[1].word == "#") return Formulas::tr("the last of %1").arg(list);
    if (entry[1].word == "-" && entry[1][0].word == "#" && entry[1].children.back().word == "1")
        return Formulas::tr("the last but one of %1").arg(list);
    return Formulas::tr("item %1 of %2").arg(operandInWords(entry[1]), list);
}

QString inWords(const Syntax& bracketed) {
    const Syntax& node = bracketed.bare();
    if (isPlainArithmetic(node))
        return asWritten(node).replace(u" * "_s, u" × "_s).replace(u" - "_s, u" − "_s);
    if (node.kind == Syntax::Kind::String) return asWritten(node);
    if (node.kind == Syntax::Kind::Call) return callInWords(node);
    if (node.kind == Syntax::Kind::Entry) return entryInWords(node);
    if (node.kind == Syntax::Kind::Binary) return binaryInWords(node);
    if (node.kind == Syntax::Kind::Or && !node.isTruth()) return casesInWords(node);
    if (node.kind == Syntax::Kind::Or || node.kind == Syntax::Kind::And)
        return joinedInWords(node.children, node.kind == Syntax::Kind::And);
    if (node.word == "not" && node[0].builtInCalled() == "isprime")
        return Formulas::tr("%1 is not prime").arg(inWords(node[0].bare()[1][0]));
    if (node.word != "#") return asWritten(node);
    return (node[0].kind == Syntax::Kind::Name ? Formulas::tr("the length of %1")
                                               : Formulas::tr("the number of %1"))
        .arg(inWords(node[0]));
}
// NOLINTEND(misc-no-recursion)

}  // namespace

QString conditionInWords(const std::string& formula) {
    const std::string source = "return " + formula;
    return inWords(SyntaxTree(source).root()[0][0][0]);
}

QString formulaInWords(const std::string& formula, Measure measure) {
    if (formula == "true" || formula == "false")
        return formula == "true" ? Formulas::tr("Each input is P") : Formulas::tr("No input is P");
    const std::string source = "return " + formula;
    const SyntaxTree tree(source);
    const Syntax& whole = tree.root()[0][0][0];
    constexpr std::size_t longestSpelt = 100;  // beyond this, the formula is easier to read than its sentence
    const bool isSpelt = formula.size() <= longestSpelt;
    if (whole.isTruth())
        return isSpelt ? Formulas::tr("P exactly when %1").arg(inWords(whole))
                       : Formulas::tr("P exactly when this formula is true");
    if (!isSpelt) return Formulas::tr("This formula gives the answer");
    if ((whole.kind == Syntax::Kind::Or ? whole.children.back() : whole).kind == Syntax::Kind::String)
        return Formulas::tr("The outcome is %1").arg(inWords(whole));
    return (measure == Measure::Score ? Formulas::tr("The score is %1") : Formulas::tr("The value is %1"))
        .arg(inWords(whole));
}

}  // namespace nimscope::wording
