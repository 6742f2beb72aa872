#include "ui/wording/rules.h"

#include <QCoreApplication>
#include <QStringList>
#include <map>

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
    QStringList items;
    for (const auto& [vector, slides] : piece) {
        const QString pair = QStringLiteral("(%1, %2)").arg(number(vector.a), number(vector.b));
        items << (slides ? Rules::tr("any multiple of %1").arg(pair) : pair);
    }
    return either(items);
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
        {"graph", QT_TRANSLATE_NOOP("Rules", "Cut an edge. Whatever no longer touches the ground falls.")},
    };
    if (spec == RuleSpec{"wythoff", {BigInt(1)}})
        return Rules::tr("Take any number from one heap, or the same number from both.");
    QString sentence = Rules::tr(sentences.at(spec.name));
    for (const Argument& argument : spec.arguments)
        sentence = sentence.arg(std::visit(Overloaded{
                                               [](const BigInt& value) { return number(value); },
                                               [](const AmountSet& set) { return setWords(set); },
                                               [](const Piece& piece) { return pieceWords(piece); },
                                           },
                                           argument));
    return sentence;
}

QString rules(const Position& position, PartIndex focus) {
    const QString move = rule(position.ruleAt(focus).spec());
    if (position.games.size() > 1)
        return Rules::tr("A sum: move in one of %1 games. In this one: %2 The last to move wins.")
            .arg(count(position.games.size()), move);
    return Rules::tr("%1 The last to move wins.").arg(move);
}

QString parameter(const RuleSpec& spec, const Parameter& parameter) {
    static const std::map<std::string_view, const char*> labels{
        {"bash", QT_TRANSLATE_NOOP("Rules", "most to take, m")},
        {"subtract", QT_TRANSLATE_NOOP("Rules", "may take")},
        {"allbut", QT_TRANSLATE_NOOP("Rules", "may not take")},
        {"wythoff", QT_TRANSLATE_NOOP("Rules", "slack r")},
        {"piece", QT_TRANSLATE_NOOP("Rules", "moves")},
    };
    const auto found = labels.find(spec.name);
    return found != labels.end() ? Rules::tr(found->second)
                                 : QString::fromUtf8(parameter.name.data(), std::ssize(parameter.name));
}

}  // namespace nimscope::wording
