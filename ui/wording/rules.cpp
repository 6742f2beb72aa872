#include "ui/wording/rules.h"

#include <QCoreApplication>
#include <QStringList>
#include <map>

#include "core/notation/printer.h"
#include "ui/wording/numbers.h"

namespace nimscope::wording {
namespace {

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

QString either(QStringList items) {
    constexpr int mostItems = 10;
    if (items.size() > mostItems) {
        const QString others = Rules::tr("one of %1 more").arg(count(items.size() - mostItems + 1));
        items.resize(mostItems - 1);
        items << others;
    }
    const QString last = items.takeLast();
    return items.isEmpty() ? last : Rules::tr("%1 or %2").arg(items.join(Rules::tr(", ")), last);
}

QStringList itemsOf(const std::vector<Range>& ranges) {
    QStringList items;
    for (const auto& [first, last] : ranges) {
        if (!last)
            items << Rules::tr("at least %1").arg(number(first));
        else if (*last == first)
            items << number(first);
        else if (*last == first + 1)
            items << number(first) << number(*last);
        else
            items << Rules::tr("%1 to %2").arg(number(first), number(*last));
    }
    return items;
}

QString familyWords(const Family& family) {
    switch (family.kind) {
    case Family::Kind::Squares: return Rules::tr("a square number");
    case Family::Kind::Primes: return Rules::tr("a prime number");
    case Family::Kind::Fibonacci: return Rules::tr("a Fibonacci number");
    case Family::Kind::Odd: return Rules::tr("an odd number");
    case Family::Kind::Even: return Rules::tr("an even number");
    case Family::Kind::Powers: break;
    }
    return Rules::tr("a power of %1").arg(number(family.base));
}

QString setWords(const AmountSet& set) {
    QStringList items = itemsOf(set.ranges());
    for (const Family& family : set.families()) items << familyWords(family);
    if (set.exceptions().empty()) return either(items);
    return Rules::tr("%1 (but not %2)").arg(either(items), either(itemsOf(set.exceptions())));
}

QString pieceWords(const Piece& piece) {
    QStringList steps;
    QStringList slides;
    for (const PieceMove& move : piece)
        (move.slides ? slides : steps)
            << QStringLiteral("(%1, %2)").arg(number(move.vector.a), number(move.vector.b));
    if (slides.isEmpty()) return Rules::tr("a step of %1").arg(either(steps));
    if (steps.isEmpty()) return Rules::tr("a slide along %1").arg(either(slides));
    return Rules::tr("a step of %1, or a slide along %2").arg(either(steps), either(slides));
}

}  // namespace

QString rule(const RuleSpec& spec) {
    static const std::map<std::string_view, const char*> sentences{
        {"nim", QT_TRANSLATE_NOOP("Rules", "Take any number from a heap.")},
        {"bash", QT_TRANSLATE_NOOP("Rules", "Take from 1 to %1 from a heap.")},
        {"subtract", QT_TRANSLATE_NOOP("Rules", "Take %1 from a heap.")},
        {"allbut", QT_TRANSLATE_NOOP("Rules", "Take any number from a heap, except %1.")},
        {"wythoff",
         QT_TRANSLATE_NOOP(
             "Rules", "Take any number from one heap, or from both, amounts that differ by less than %1.")},
        {"piece", QT_TRANSLATE_NOOP("Rules", "Move the piece toward the corner by %1.")},
        {"octal",
         QT_TRANSLATE_NOOP("Rules", "Take from a heap, and perhaps split it, as the code %1 allows.")},
        {"kayles",
         QT_TRANSLATE_NOOP("Rules", "Knock one pin, or two neighbours, out of a row, which may split it.")},
        {"dawsons-kayles",
         QT_TRANSLATE_NOOP("Rules", "Knock two neighbouring pins out of a row, which may split it.")},
        {"dawsons-chess",
         QT_TRANSLATE_NOOP("Rules", "Take one pin out of a row, and its neighbours with it.")},
        {"officers",
         QT_TRANSLATE_NOOP("Rules", "Take one from a heap, and leave the rest as one or two heaps.")},
        {"treblecross",
         QT_TRANSLATE_NOOP("Rules", "Knock three neighbouring pins out of a row, which may split it.")},
        {"lasker", QT_TRANSLATE_NOOP("Rules", "Take any number from a heap, or split it in two.")},
        {"grundy", QT_TRANSLATE_NOOP("Rules", "Split a heap into two of different sizes.")},
        {"staircase",
         QT_TRANSLATE_NOOP("Rules",
                           "Move any number of tokens one stair down; from the first stair they leave.")},
        {"moore", QT_TRANSLATE_NOOP("Rules", "Take any numbers from up to %1 heaps at once.")},
        {"euclid", QT_TRANSLATE_NOOP(
                       "Rules", "Take a multiple of the smaller number from the larger, until one is 0.")},
        {"takeaway",
         QT_TRANSLATE_NOOP("Rules", "Take from 1 to the cap; the next cap is %1 times your take.")},
        {"turn",
         QT_TRANSLATE_NOOP("Rules", "Turn %1 of the coins; the rightmost must go from heads to tails.")},
        {"run",
         QT_TRANSLATE_NOOP("Rules", "Turn %1 consecutive coins; the rightmost must go from heads to tails.")},
        {"twins", QT_TRANSLATE_NOOP("Rules", "Turn two coins; the right one must go from heads to tails.")},
        {"turtles",
         QT_TRANSLATE_NOOP("Rules", "Turn a head to tails, and if you like one coin to its left.")},
        {"mock-turtles",
         QT_TRANSLATE_NOOP("Rules", "Turn a head to tails, and up to two coins to its left.")},
        {"ruler",
         QT_TRANSLATE_NOOP("Rules", "Turn any run of coins; the rightmost must go from heads to tails.")},
        {"turnips",
         QT_TRANSLATE_NOOP("Rules",
                           "Turn three equally spaced coins; the rightmost must go from heads to tails.")},
        {"tartan", QT_TRANSLATE_NOOP("Rules",
                                     "Choose columns by %1 and rows by %2, and turn where they cross; the "
                                     "top right must be a head.")},
        {"stalk", QT_TRANSLATE_NOOP("Rules",
                                    "Left cuts a blue edge, Right a red one, and either a green one. "
                                    "Whatever no longer touches the ground falls.")},
        {"partizan", QT_TRANSLATE_NOOP("Rules", "Left takes %1 from a heap; Right takes %2.")},
        {"tokens", QT_TRANSLATE_NOOP("Rules", "Move one token along an arc.")},
        {"graph", QT_TRANSLATE_NOOP("Rules", "Cut an edge. Whatever no longer touches the ground falls.")},
    };
    if (const auto* attached =
            spec.arguments.empty() ? nullptr : std::get_if<Attached>(spec.arguments.data()))
        return (attached->attachment->script()
                    ? Rules::tr("Move as the script “%1” allows.")
                    : Rules::tr("The table “%1” holds values that were computed elsewhere. The Game menu "
                                "pastes or opens another."))
            .arg(name(attached->attachment->name));
    if (spec == RuleSpec{"wythoff", {BigInt(1)}})
        return Rules::tr("Take any number from one heap, or the same number from both.");
    QString sentence = Rules::tr(sentences.at(spec.name));
    for (const Argument& argument : spec.arguments)
        sentence = sentence.arg(std::visit(Overloaded{
                                               [](const BigInt& value) { return number(value); },
                                               [](const AmountSet& set) { return setWords(set); },
                                               [](const Piece& piece) { return pieceWords(piece); },
                                               [&](const auto&) { return name(printArgument(argument)); },
                                           },
                                           argument));
    return sentence;
}

QString rules(const Position& position, PartIndex focus) {
    const bool coloured = position.ruleAt(focus).partKind() == PartKind::Graph && position.isPartizan();
    const QString move = rule(coloured ? RuleSpec{"stalk"} : position.ruleAt(focus).spec());
    const QString end = position.ruleAt(focus).given() ? QString() : ending(position.convention);
    if (position.games.size() > 1)
        return Rules::tr("A sum of %1 games. In %2: %3 %4")
            .arg(count(position.games.size()), QString::fromStdString(position.ruleAt(focus).spec().name),
                 move, end);
    return Rules::tr("%1 %2").arg(move, end);
}

QString subject(const Subject& subject) {
    const auto word = std::ranges::find(conventionNames(), subject.convention, &ConventionName::convention);
    return name((word == conventionNames().end() ? "" : std::string(word->name) + ' ') +
                printRule(subject.rule->spec()));
}

QString convention(Convention convention) {
    switch (convention) {
    case Convention::Normal: return Rules::tr("Normal");
    case Convention::Misere: return Rules::tr("Misère");
    case Convention::Sj: return Rules::tr("SJ");
    case Convention::Every: break;
    }
    return Rules::tr("Every-SG");
}

QString ending(Convention convention) {
    switch (convention) {
    case Convention::Normal: return Rules::tr("The last to move wins.");
    case Convention::Misere: return Rules::tr("The last to move loses.");
    case Convention::Sj: return Rules::tr("Who makes every part worth 0 loses.");
    case Convention::Every: break;
    }
    return Rules::tr("Move in every part that can; the last to move wins.");
}

std::pair<QString, QString> coordinates(const Rule& rule) {
    if (rule.attached()) return {QStringLiteral("a"), QStringLiteral("b")};
    if (findEntry(rule.spec().name)->hasOpenings) return {Rules::tr("heap n"), Rules::tr("cap")};
    return {Rules::tr("first heap a"), Rules::tr("second heap b")};
}

QString parameter(const RuleSpec& spec, const Parameter& parameter) {
    static const std::map<std::string_view, const char*> labels{
        {"bash", QT_TRANSLATE_NOOP("Rules", "most to take, m")},
        {"subtract", QT_TRANSLATE_NOOP("Rules", "may take")},
        {"allbut", QT_TRANSLATE_NOOP("Rules", "may not take")},
        {"wythoff", QT_TRANSLATE_NOOP("Rules", "slack r")},
        {"piece", QT_TRANSLATE_NOOP("Rules", "moves")},
        {"moore", QT_TRANSLATE_NOOP("Rules", "heaps at once, k")},
        {"takeaway", QT_TRANSLATE_NOOP("Rules", "factor k")},
        {"turn", QT_TRANSLATE_NOOP("Rules", "may turn")},
        {"run", QT_TRANSLATE_NOOP("Rules", "may turn")},
    };
    if (spec.name == "partizan")
        return parameter.name == "left" ? Rules::tr("Left may take") : Rules::tr("Right may take");
    const auto found = labels.find(spec.name);
    return found != labels.end() ? Rules::tr(found->second)
                                 : QString::fromUtf8(parameter.name.data(), std::ssize(parameter.name));
}

}  // namespace nimscope::wording
