#include "ui/wording/rules.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringList>
#include <map>

#include "core/notation/printer.h"
#include "core/script/formula.h"
#include "ui/wording/numbers.h"

namespace nimscope::wording {
namespace {

struct Rules {
    Q_DECLARE_TR_FUNCTIONS(Rules)
};

/// All that is said of one rule. It needs only its name and its move; the rest replace words that suit most
/// rules.
struct RuleWords {
    const char* name = nullptr;
    const char* move = nullptr;
    const char* parameter = nullptr;
    /// The heading of one part, which is %1.
    const char* part = nullptr;
    /// What a state must be, if the rule refuses some.
    const char* state = nullptr;
    /// Why a part has its value.
    const char* reason = nullptr;
    /// A move that changes the size at one place of a Row.
    QString (*resize)(Index place, const BigInt& from, const BigInt& to) = nullptr;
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

QString endingOf(const Rule& rule, Convention convention) {
    if (!rule.traits().hasMoves) return {};
    if (rule.traits().measure == Measure::Score) return Rules::tr("Who collects more points wins.");
    if (rule.isScript() && rule.attached()->attachment->script()->game->ends)
        return Rules::tr("It says when the game ends; else who cannot move loses.");
    if (rule.traits().course != Course::MayCycle || !rule.isScript()) return ending(convention);
    return Rules::tr("%1 Endless play is a draw.").arg(ending(convention));
}

const RuleWords& wordsOf(std::string_view rule) {
    static const std::map<std::string_view, RuleWords> table{
        {"nim",
         {.name = QT_TRANSLATE_NOOP("Rules", "Nim"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take any number from a heap.")}},
        {"bash",
         {.name = QT_TRANSLATE_NOOP("Rules", "Bash"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take from 1 to %1 from a heap."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "most to take, m")}},
        {"subtract",
         {.name = QT_TRANSLATE_NOOP("Rules", "Subtraction"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take %1 from a heap."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "may take")}},
        {"allbut",
         {.name = QT_TRANSLATE_NOOP("Rules", "All but"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take any number from a heap, except %1."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "may not take")}},
        {"wythoff",
         {.name = QT_TRANSLATE_NOOP("Rules", "Wythoff"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Take any number from one heap, or from both, amounts that differ by less than %1."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "slack r")}},
        {"piece",
         {.name = QT_TRANSLATE_NOOP("Rules", "Piece"),
          .move = QT_TRANSLATE_NOOP("Rules", "Move the piece toward the corner by %1."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "moves")}},
        {"octal",
         {.name = QT_TRANSLATE_NOOP("Rules", "Octal game"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Take from a heap, and perhaps split it, as the code %1 allows.")}},
        {"kayles",
         {.name = QT_TRANSLATE_NOOP("Rules", "Kayles"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Knock one pin, or two neighbours, out of a row, which may split it.")}},
        {"dawsons-kayles",
         {.name = QT_TRANSLATE_NOOP("Rules", "Dawson’s Kayles"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Knock two neighbouring pins out of a row, which may split it.")}},
        {"dawsons-chess",
         {.name = QT_TRANSLATE_NOOP("Rules", "Dawson’s chess"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take one pin out of a row, and its neighbours with it.")}},
        {"officers",
         {.name = QT_TRANSLATE_NOOP("Rules", "Officers"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Take one from a heap, and leave the rest as one or two heaps.")}},
        {"treblecross",
         {.name = QT_TRANSLATE_NOOP("Rules", "Treblecross"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Knock three neighbouring pins out of a row, which may split it.")}},
        {"lasker",
         {.name = QT_TRANSLATE_NOOP("Rules", "Lasker’s Nim"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take any number from a heap, or split it in two."),
          .reason = QT_TRANSLATE_NOOP(
              "Rules",
              "A heap is worth its size, except that 3 and 4, 7 and 8, and so on, exchange their values.")}},
        {"grundy",
         {.name = QT_TRANSLATE_NOOP("Rules", "Grundy’s game"),
          .move = QT_TRANSLATE_NOOP("Rules", "Split a heap into two of different sizes.")}},
        {"staircase",
         {.name = QT_TRANSLATE_NOOP("Rules", "Staircase"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Move any number of tokens one stair down; from the first stair they leave."),
          .reason = QT_TRANSLATE_NOOP("Rules",
                                      "Only stairs 1, 3, 5, … count, as Nim heaps: tokens moved onto one of "
                                      "them can be moved straight on."),
          .resize =
              [](Index stair, const BigInt& from, const BigInt& to) {
                  return Rules::tr("Move %1 down from stair %2").arg(number(from - to)).arg(stair + 1);
              }}},
        {"silver-dollar",
         {.name = QT_TRANSLATE_NOOP("Rules", "Silver dollar"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Slide a coin to the left, over no other and not past square 1."),
          .part = QT_TRANSLATE_NOOP("Rules", "Coins on %1"),
          .state = QT_TRANSLATE_NOOP(
              "Rules",
              "Give the square of each coin. Squares are counted from 1, and each holds at most one coin."),
          .reason = QT_TRANSLATE_NOOP("Rules",
                                      "Pair the coins from the right. The gap within each pair is a Nim "
                                      "heap: if the left coin widens it, the right coin can follow."),
          .resize =
              [](Index, const BigInt& from, const BigInt& to) {
                  return Rules::tr("Slide from %1 to %2").arg(number(from), number(to));
              }}},
        {"moore",
         {.name = QT_TRANSLATE_NOOP("Rules", "Moore’s Nim"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take any numbers from up to %1 heaps at once."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "heaps at once, k")}},
        {"euclid",
         {.name = QT_TRANSLATE_NOOP("Rules", "Euclid"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Take a multiple of the smaller number from the larger, until one is 0.")}},
        {"takeaway",
         {.name = QT_TRANSLATE_NOOP("Rules", "Take-away"),
          .move = QT_TRANSLATE_NOOP("Rules", "Take from 1 to the cap; the next cap is %1 times your take."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "factor k")}},
        {"turn",
         {.name = QT_TRANSLATE_NOOP("Rules", "Coin turning"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Turn %1 of the coins; the rightmost must go from heads to tails."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "may turn")}},
        {"run",
         {.name = QT_TRANSLATE_NOOP("Rules", "Runs of coins"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Turn %1 consecutive coins; the rightmost must go from heads to tails."),
          .parameter = QT_TRANSLATE_NOOP("Rules", "may turn")}},
        {"twins",
         {.name = QT_TRANSLATE_NOOP("Rules", "Twins"),
          .move = QT_TRANSLATE_NOOP("Rules", "Turn two coins; the right one must go from heads to tails.")}},
        {"turtles",
         {.name = QT_TRANSLATE_NOOP("Rules", "Turtles"),
          .move = QT_TRANSLATE_NOOP("Rules", "Turn a head to tails, and if you like one coin to its left.")}},
        {"mock-turtles",
         {.name = QT_TRANSLATE_NOOP("Rules", "Mock Turtles"),
          .move = QT_TRANSLATE_NOOP("Rules", "Turn a head to tails, and up to two coins to its left.")}},
        {"ruler",
         {.name = QT_TRANSLATE_NOOP("Rules", "Ruler"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Turn any run of coins; the rightmost must go from heads to tails.")}},
        {"turnips",
         {.name = QT_TRANSLATE_NOOP("Rules", "Turnips"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Turn three equally spaced coins; the rightmost must go from heads to tails.")}},
        {"tartan",
         {.name = QT_TRANSLATE_NOOP("Rules", "Tartan"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Choose columns by %1 and rows by %2, and turn where they cross; the "
                                    "top right must be a head.")}},
        {"stalk",
         {.name = QT_TRANSLATE_NOOP("Rules", "Stalk"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Left cuts a blue edge, Right a red one, and either a green one. "
                                    "Whatever no longer touches the ground falls.")}},
        {"partizan",
         {.name = QT_TRANSLATE_NOOP("Rules", "Two sets"),
          .move = QT_TRANSLATE_NOOP("Rules", "Left takes %1 from a heap; Right takes %2.")}},
        {"tokens",
         {.name = QT_TRANSLATE_NOOP("Rules", "Token"),
          .move = QT_TRANSLATE_NOOP("Rules", "Move one token along an arc.")}},
        {"graph",
         {.name = QT_TRANSLATE_NOOP("Rules", "Graph"),
          .move = QT_TRANSLATE_NOOP("Rules", "Cut an edge. Whatever no longer touches the ground falls.")}},
        {"value",
         {.name = QT_TRANSLATE_NOOP("Rules", "Game value"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Left moves to an option on the left of the bar, and Right to one on its right."),
          .part = QT_TRANSLATE_NOOP("Rules", "The game %1")}},
        {"domineering",
         {.name = QT_TRANSLATE_NOOP("Rules", "Domineering"),
          .move =
              QT_TRANSLATE_NOOP("Rules", "Left covers two free cells of a column, and Right two of a row."),
          .part = QT_TRANSLATE_NOOP("Rules", "Board %1")}},
        {"cram",
         {.name = QT_TRANSLATE_NOOP("Rules", "Cram"),
          .move = QT_TRANSLATE_NOOP("Rules", "Cover two free cells that are neighbours."),
          .part = QT_TRANSLATE_NOOP("Rules", "Board %1")}},
        {"toads",
         {.name = QT_TRANSLATE_NOOP("Rules", "Toads and Frogs"),
          .move = QT_TRANSLATE_NOOP("Rules",
                                    "Left moves a T to the right, and Right an F to the left: by a step, or "
                                    "by a hop over one of the other’s."),
          .part = QT_TRANSLATE_NOOP("Rules", "Strip %1")}},
        {"clobber",
         {.name = QT_TRANSLATE_NOOP("Rules", "Clobber"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Left moves an x onto a neighbouring o, and Right an o onto a neighbouring x."),
          .part = QT_TRANSLATE_NOOP("Rules", "Board %1")}},
        {"chomp",
         {.name = QT_TRANSLATE_NOOP("Rules", "Chomp"),
          .move = QT_TRANSLATE_NOOP(
              "Rules", "Take a cell, with all that are below it or to its right, but never the corner."),
          .part = QT_TRANSLATE_NOOP("Rules", "Rows %1")}},
        {"script", {.name = QT_TRANSLATE_NOOP("Rules", "Script")}},
        {"table", {.name = QT_TRANSLATE_NOOP("Rules", "Table")}},
    };
    static const RuleWords none;
    const auto found = table.find(rule);
    return found == table.end() ? none : found->second;
}

}  // namespace

QString rule(const RuleSpec& spec) {
    if (const auto* attached =
            spec.arguments.empty() ? nullptr : std::get_if<Attached>(spec.arguments.data()))
        return (attached->attachment->script()
                    ? Rules::tr("Move as the script “%1” allows.")
                    : Rules::tr("The table “%1” holds values that were computed elsewhere. The Game menu "
                                "pastes or opens another."))
            .arg(name(attached->attachment->name));
    if (spec == RuleSpec{"wythoff", {BigInt(1)}})
        return Rules::tr("Take any number from one heap, or the same number from both.");
    QString sentence = Rules::tr(wordsOf(spec.name).move);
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
    const QString end = endingOf(position.ruleAt(focus), position.convention);
    if (position.games.size() > 1)
        return Rules::tr("A sum of %1 games. In %2: %3 %4")
            .arg(count(position.games.size()), ruleName(position.ruleAt(focus).spec()), move, end);
    return Rules::tr("%1 %2").arg(move, end);
}

QString subject(const Subject& subject) {
    const auto word = std::ranges::find(conventionNames(), subject.convention, &ConventionName::convention);
    return name((word == conventionNames().end() ? "" : std::string(word->name) + ' ') +
                printRule(subject.rule->spec()));
}

QString fileStem(const Subject& named) {
    const Attached* attached = named.rule->attached();
    return fileStem(attached
                        ? QFileInfo(QString::fromStdString(attached->attachment->name)).completeBaseName()
                        : subject(named));
}

QString fileStem(const QString& name) {
    constexpr qsizetype longest = 48;
    static const QRegularExpression word(uR"(\w+(\.\d\w*)?)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) words << match.captured();
    return words.isEmpty() ? u"game"_s : words.join(u'-').left(longest);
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
    if (rule.attached() || rule.slice()) {
        const std::vector<std::string> names = axisNames(rule);
        return {name(names.front()), name(names.back())};
    }
    if (findEntry(rule.spec().name)->hasOpenings) return {Rules::tr("heap n"), Rules::tr("cap")};
    return {Rules::tr("first heap a"), Rules::tr("second heap b")};
}

QString parameter(const RuleSpec& spec, const Parameter& parameter) {
    if (spec.name == "partizan")
        return parameter.name == "left" ? Rules::tr("Left may take") : Rules::tr("Right may take");
    const char* const label = wordsOf(spec.name).parameter;
    return label ? Rules::tr(label) : QString::fromUtf8(parameter.name.data(), std::ssize(parameter.name));
}

QString ruleName(const RuleSpec& spec) {
    const char* name = wordsOf(spec.name).name;
    return name ? Rules::tr(name) : QString::fromStdString(spec.name);
}

QString partHeading(std::string_view rule) { return Rules::tr(wordsOf(rule).part); }

QString wantedState(std::string_view rule) { return Rules::tr(wordsOf(rule).state); }

QString reason(std::string_view rule) { return Rules::tr(wordsOf(rule).reason); }

QString resize(std::string_view rule, Index place, const BigInt& from, const BigInt& to) {
    return wordsOf(rule).resize ? wordsOf(rule).resize(place, from, to) : QString();
}

}  // namespace nimscope::wording
