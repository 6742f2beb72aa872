#include "ui/wording/sources.h"

#include "core/base/limits.h"
#include "ui/wording/numbers.h"

#include <QCoreApplication>

namespace nimscope::wording {

namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

QString positionText(const SourceFault::Place& place) {
    return place.size() == 1 ? number(place[0])
                             : QStringLiteral("(%1, %2)").arg(number(place[0]), number(place[1]));
}

QString cycleText(const SourceFault& fault) {
    QStringList steps;
    for (const auto& place : fault.at) steps << positionText(place);
    if (fault.detail.size() > 1 || steps.size() <= fault.detail[0] - '0')
        steps.insert(1, QStringLiteral("…"));
    return steps.join(QStringLiteral(" → "));
}

QString bareCause(const SourceFault& fault) {
    using enum SourceFault::Kind;
    const QString detail = QString::fromStdString(fault.detail);
    switch (fault.kind) {
    case Unreadable: return Sources::tr("The file cannot be read.");
    case TooLarge:
        return Sources::tr("The text is too long: the limit is %1 MB.").arg(detail.toLongLong() >> 20);
    case NotText: return Sources::tr("This is not a text file.");
    case Caret:
        return Sources::tr(
            "In Lua, ^ is a power, and not exact. Write xor(a, b) or a ~ b for xor, and ipow(a, b) for a "
            "power.");
    case Slash: return Sources::tr("In Lua, / gives a fraction. Write // to divide whole numbers.");
    case NotEqual: return Sources::tr("Lua writes != as ~=.");
    case Bang: return Sources::tr("Lua writes ! as not.");
    case DoubleAmpersand: return Sources::tr("Lua writes && as and.");
    case DoubleBar: return Sources::tr("Lua writes || as or.");
    case Ternary: return Sources::tr("Lua writes c ? x : y as c and x or y, where c is a comparison.");
    case Increment: return Sources::tr("Lua has no ++, -- or +=. Write x = x + 1.");
    case SlashComment: return Sources::tr("A comment in Lua starts with --.");
    case Braces:
        return Sources::tr(
            "Lua has no braces around blocks. Write if … then … elseif … else … end, and for i = 1, n do … "
            "end.");
    case TruthAsNumber:
        return Sources::tr(
            "In Lua, true and false never equal 1 or 0. Use the condition as it is, or write not before it.");
    case ReturnedMove: return Sources::tr("What moves returns is not used. Call move(…) for each option.");
    case UnknownFunction:
        return Sources::tr(
                   "There is no function %1. There are xor, popcount, lowbit, ilog2, isqrt, ipow, gcd, "
                   "isprime, min, max and abs.")
            .arg(detail);
    case WideCharacter:
        return Sources::tr("“%1” is not ASCII, so it can stand only in a comment.").arg(detail);
    case NumberAsTruth:
        return Sources::tr("In Lua every number is true, 0 too. Write %1 ~= 0, or %1 == 0 for the opposite.")
            .arg(detail);
    case ZeroAsTruth:
        return Sources::tr(
                   "%1 is 0, which is true in Lua. Write %1 ~= 0, or %1 ~= nil to ask whether it is set.")
            .arg(detail);
    case Syntax: return Sources::tr("Lua cannot read this: %1.").arg(detail);
    case Runtime: return Sources::tr("Lua stopped: %1.").arg(detail);
    case Forbidden: return Sources::tr("%1 is not available: scripts can only calculate.").arg(detail);
    case NoMovesFunction:
        return Sources::tr(
            "The script must define function moves(n), or function moves(a, b), and not as a local.");
    case MoveOutsideMoves: return Sources::tr("move can be called only while moves runs.");
    case BadParameter:
        return Sources::tr(
                   "Write param(\"k\", 2, 1, 20): a name, then whole numbers for the default, the least and "
                   "the most. There can be %1.")
            .arg(limits::scriptParameters);
    case LateParameter:
        return Sources::tr("Call param once, at the top of the script, and keep its result in a local.");
    case ExpectedHeaps:
        return Sources::tr("move takes numbers here, as in move(n - 1), but it was given a %1.").arg(detail);
    case ExpectedPairs:
        return Sources::tr(
            "With two coordinates, move takes pairs of numbers in braces, as in move({a - 1, b}).");
    case NegativePosition:
        return Sources::tr("A move leads to %1, and a position cannot be negative.").arg(detail);
    case FractionalPosition:
        return Sources::tr("A move leads to %1, and a position must be an exact whole number.").arg(detail);
    case BadArgument: return Sources::tr("%1 is not defined.").arg(detail);
    case Overflow: return Sources::tr("A number in %1 is too large: the limit is about 2·10^18.").arg(detail);
    case NoClaim:
        return Sources::tr("A formula must give one whole number, or true or false, but this gives %1.")
            .arg(detail);
    case Cycle:
        return Sources::tr("Play must end, but the moves go round a cycle: %1.").arg(cycleText(fault));
    case EndlessChain:
        return Sources::tr("Play from %1 may never end: after %2 moves it has reached %3.")
            .arg(positionText(fault.at.front()), count(limits::scriptChain), positionText(fault.at.back()));
    case TooSlow:
        return Sources::tr("One call ran for %1 s, and was stopped. Is there an endless loop?")
            .arg(limits::scriptSeconds);
    case TooHungry:
        return Sources::tr("The memory limit of %1 MB was reached.").arg(limits::scriptBytes >> 20);
    case TooDeep:
        return Sources::tr(
            "This nests too deeply. The limits are 200 levels of brackets and blocks, and a million values "
            "on the call stack. Is there an endless recursion?");
    case TooManyMoves:
        return Sources::tr("This position has more than the limit of %1 moves, or there is an endless loop.")
            .arg(count(limits::scriptMoves));
    case NoValues: return Sources::tr("There are no values here: expected numbers, or W and L, or P and N.");
    case BadValue:
        return Sources::tr("“%1” is no value: expected a whole number from 0 to %2, or W, L, P or N.")
            .arg(detail, count(limits::givenValue));
    case MixedValues: return Sources::tr("The table mixes numbers with letters.");
    case IndicesOutOfOrder:
        return Sources::tr(
            "The lines name their indices, but these do not count up one by one, each with as many values.");
    case RaggedRow:
        return Sources::tr("The number of values in this line is %1, but in the first it is %2.")
            .arg(detail, number(fault.at[0][0]));
    case TooManyValues:
        return Sources::tr("The table is too large: the limit is %1 values.").arg(count(limits::givenCells));
    }
    return {};
}

}  // namespace

QString cause(const SourceFault& fault) {
    if (fault.at.size() != 1 || fault.kind == SourceFault::Kind::RaggedRow) return bareCause(fault);
    return (fault.at[0].size() == 1 ? Sources::tr("At n = %1: %2") : Sources::tr("At (a, b) = %1: %2"))
        .arg(positionText(fault.at[0]), bareCause(fault));
}

QString fault(const SourceFault& fault) {
    if (fault.source.empty()) return cause(fault);
    const QString source = QString::fromStdString(fault.source);
    return fault.line > 0
               ? Sources::tr("%1, line %2: %3").arg(source, QString::number(fault.line), cause(fault))
               : Sources::tr("%1: %2").arg(source, cause(fault));
}

}  // namespace nimscope::wording
