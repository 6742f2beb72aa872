#include "ui/wording/sources.h"

#include "core/base/limits.h"
#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

#include <QCoreApplication>

namespace nimscope::wording {

namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)
};

QString positionText(const SourceFault::Place& place) { return QString::fromStdString(place.text); }

/// The detail is the number of moves in the cycle.
QString cycleFault(const SourceFault& fault) {
    if (fault.detail == "1")
        return Sources::tr(
                   "Play must end, but a move leads from %1 to itself. Does a loop start at 0 instead of 1? "
                   "If a player may pass, declare game { cycles = true }.")
            .arg(positionText(fault.at.front()));
    QStringList steps;
    for (const auto& place : fault.at) steps << positionText(place);
    if (fault.detail.size() > 1 || steps.size() <= fault.detail[0] - '0')
        steps.insert(1, QStringLiteral("…"));
    return Sources::tr(
               "Play must end, but the moves go round a cycle: %1. If endless play is a draw, declare "
               "game { cycles = true }.")
        .arg(steps.join(QStringLiteral(" → ")));
}

QString undefinedCall(const QString& call) {
    if (call.startsWith(u"put(") || call.startsWith(u"drop("))
        return Sources::tr(
                   "%1 is not defined. Write put(a, i, x) or drop(a, i), with i from 1 to #a; on a board, "
                   "put(b, row, put(b[row], column, \"x\")).")
            .arg(call);
    if (call.startsWith(u"score("))
        return Sources::tr("%1 is not defined. The points come first, as in score(points, state).").arg(call);
    return Sources::tr("%1 is not defined.").arg(call);
}

QString bareCause(const SourceFault& fault) {
    using enum SourceFault::Kind;
    const QString detail = QString::fromStdString(fault.detail);
    const QString other = QString::fromStdString(fault.other);
    switch (fault.kind) {
    case Unreadable: return Sources::tr("The file cannot be read.");
    case TooLarge:
        return Sources::tr("The text is too long: the limit is %1 MB.").arg(detail.toLongLong() >> 20);
    case Caret:
        return Sources::tr(
            "In Lua, ^ is a power, and not exact. Write xor(a, b) or a ~ b for xor, and ipow(a, b) for a "
            "power.");
    case Slash:
        return Sources::tr(
            "In Lua, / is not exact. Write a // b to round down, (a + b - 1) // b to round up, or a * 0.5 "
            "for an exact half.");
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
    case ReturnedMove:
        return Sources::tr(
            "What moves returns is not used. Call move(…) for each option, or with ends = true, over(\"N\") "
            "or over(\"P\") where the game has ended.");
    case UnknownFunction:
        return Sources::
            tr("There is no function %1. For numbers there are xor, popcount, lowbit, ilog2, isqrt, ipow, "
               "gcd, "
               "isprime, min, max and abs; for lists, put, drop, sum, mex, count, sorted, map and filter.")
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
    case DigitAsNumber:
        return Sources::tr(
                   "%1 is compared with a value of another type, and in Lua the text \"1\" never equals the "
                   "number 1. Write tonumber(…) around the text.")
            .arg(detail);
    case UnsetEntry:
        return Sources::tr(
                   "%1 was never set, so it is nil, which does not equal %2. Write (%1 or %2) in its place.")
            .arg(detail, other);
    case CounterChanged:
        return Sources::tr(
                   "In Lua, a change to %1 does not change the next turn of its for loop. Write a while "
                   "loop, as in local %1 = 1 while %1 <= n do … %1 = %1 * 2 end. To change a copy, write "
                   "local %1 = %1 first.")
            .arg(detail);
    case MissingStep:
        return Sources::tr(
                   "This loop counts up, so it does not run. Write %1, -1 do to count down, or %1, 1 do if "
                   "it should count up.")
            .arg(detail);
    case IndexZero:
        return Sources::tr(
                   "%1 starts at index 1, and would miss this table’s index 0. Number the entries from 1, or "
                   "write for i = 0, #t do.")
            .arg(detail);
    case ListWithGaps:
        if (fault.detail == "move")
            return Sources::tr("This list has a gap. To remove an item, write drop(a, i).");

        return Sources::tr(
                   "%1 needs a list with the indices 1, 2, 3, …, but this table has gaps. Write for key, "
                   "value in pairs(t) do.")
            .arg(detail);
    case CountsFromZero:
        return Sources::tr(
                   "Lists and words run from index 1 to #%1, and an index 0 is not counted. Number them from "
                   "1, and write for i = 1, #%1 do.")
            .arg(detail);
    case TextAsNumber:
        return Sources::tr(
                   "In %1, the quotes make a text, and not the code of a letter. Write string.byte(\"0\") "
                   "for a code, or tonumber(s[i]) for a digit.")
            .arg(detail);
    case ChainedComparison:
        return Sources::tr(
            "This compares true or false with a number. Write 0 < n and n < 3 for a range, and not (n == 2) "
            "with its brackets.");
    case NeedlessCeiling:
        return Sources::tr("// has already rounded down. Write (a + b - 1) // b to round up.");
    case UncalledFunction:
        return Sources::tr("%1 is a function, which is always true. Write %1(…) to call it.").arg(detail);
    case TableAsKey:
        return Sources::tr(
            "A new table equals no other, so this entry is never found. Make the key a number or a text, "
            "such as a .. \",\" .. b.");
    case Continue:
        return Sources::tr("Lua has no continue. Write goto next, and ::next:: before the end of the loop.");
    case TypeName:
        return Sources::
            tr("Lua has no “%1”: its integers have no type or size. Leave that out, and declare with local.")
                .arg(detail);
    case UnknownName:
        return other.isEmpty() ? Sources::tr("The name %1 is never set.").arg(detail)
                               : Sources::tr("The name %1 is never set. Did you mean %2?").arg(detail, other);
    case NameOutOfScope:
        return Sources::tr(
                   "%1 is a local of another block, or is declared only later. Write local %1 before this "
                   "line, outside that block.")
            .arg(detail);
    case NotANumber:
        if (fault.other == "string")
            return Sources::tr("A word is no number. Join words with .. as in s[1] .. s[2].");

        if (detail.isEmpty())
            return Sources::tr("This needs a number, but was given a value of type %1.").arg(other);
        return fault.other == "nil"
                   ? Sources::tr(
                         "One side of %1 was never set, so it is nil. For an entry that starts as 0, write "
                         "(t[i] or 0).")
                         .arg(detail)
                   : Sources::tr("One side of %1 is no number, but of type %2.").arg(detail, other);
    case BadCounter:
        return Sources::tr(
                   "A for loop counts in whole numbers of 64 bits, but this one has %1. Write a while loop.")
            .arg(detail);
    case FractionalBits:
        return Sources::tr("Only whole numbers have bits. Write math.floor(…) around the fraction.");
    case NumberTooLong:
        return Sources::tr("A number has grown past the limit of %1 digits.")
            .arg(count(limits::scriptDigits));
    case Undecided:
        return Sources::tr(
            "A result of math.sqrt, math.log or math.exp is too close to call here, and nothing is rounded. "
            "Write it in whole numbers, with isqrt, ilog2 or ipow.");
    case FickleMoves:
        return Sources::tr(
            "The same position gave different moves, so something is left over from an earlier call. Declare "
            "each working variable and table with local, inside moves.");
    case Syntax: return Sources::tr("Lua cannot read this: %1.").arg(detail);
    case Runtime:
        return (detail.startsWith(u"attempt to") && detail.contains(u" nil")
                    ? Sources::tr(
                          "Lua stopped: %1. An entry that was never set is nil, and lists start at index 1.")
                    : Sources::tr("Lua stopped: %1."))
            .arg(detail);
    case Forbidden:
        return (fault.other == "string" ? Sources::tr("%1 is not available. For words there are s[i], sub, "
                                                      "byte, char, len, rep, reverse and format.")
                                        : Sources::tr("%1 is not available: scripts can only calculate."))
            .arg(detail);
    case NoMovesFunction:
        return Sources::tr(
            "The script must define a function such as moves(n) or moves(a, b), with one to eight "
            "parameters, and not as a local.");
    case MoveOutsideMoves: return Sources::tr("%1 can be called only while moves runs.").arg(detail);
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
    case BadArgument: return undefinedCall(detail);
    case Overflow: return Sources::tr("A number in %1 is too large: the limit is about 2·10^18.").arg(detail);
    case NoClaim:
        return Sources::tr(
                   "A formula must give one whole number, true or false, or one of \"P\", \"N\" and \"D\", "
                   "but this gives %1.")
            .arg(detail);
    case Cycle: return cycleFault(fault);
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
                   "This nests too deeply. The limits are %1 levels of brackets, blocks and operators, and a "
                   "million values on the call stack. Is there an endless recursion?")
            .arg(limits::scriptNesting);
    case TooManyMoves:
        return Sources::tr("This position has more than the limit of %1 moves, or there is an endless loop.")
            .arg(count(limits::scriptMoves));
    case Undecodable: return wording::fault(InputError(Fault::Undecodable, {}));
    case BadTable:
        return detail.isEmpty() ? wording::fault(*fault.input)
                                : Sources::tr("“%1”: %2").arg(detail.trimmed(), wording::fault(*fault.input));
    case NoNumbers:
        return Sources::tr(
            "This game has outcomes but no values, so a formula must give true for P, and else false.");
    case BadDeclaration:
        return Sources::tr(
            "Call game once, at the top, as in game { state = \"list number\", ends = true }. A state has "
            "one to eight fields.");
    case UnknownDeclaration:
        return other.isEmpty() ? Sources::tr(
                                     "game has no entry “%1”. It has state, input, letters, ends, cycles, "
                                     "scored and partizan.")
                                     .arg(detail)
                               : Sources::tr("game has no entry “%1”. Did you mean %2?").arg(detail, other);
    case UnknownFieldKind:
        return other.isEmpty() ? Sources::tr(
                                     "“%1” is no kind of field. The kinds are number, integer, list, "
                                     "multiset, set, word, board and graph.")
                                     .arg(detail)
                               : Sources::tr("“%1” is no kind of field. Did you mean %2?").arg(detail, other);
    case BadLetters:
        return Sources::tr(
            "letters names each letter once, in ASCII. A double quote cannot be a letter, nor can / on a "
            "board.");
    case ClashingWords:
        return Sources::
            tr("%1 cannot go with %2. A game with a score ends by over(points), or when there is no move.")
                .arg(detail, other);
    case FieldCount:
        return Sources::tr("%1 must have one parameter for each field of \"%2\".").arg(detail, other);
    case NoStartFunction:
        return Sources::tr(
            "The input differs from the state, so the script needs a function start that turns one into the "
            "other.");
    case StartKeepsState:
        return Sources::tr(
                   "start sets %1, and moves reads it, so answers for different inputs would be mixed up. "
                   "Make it a field of the state.")
            .arg(detail);
    case Undeclared:
        return Sources::tr("To use %1, add %2 = true to game { … } at the top of the script.")
            .arg(detail, other);
    case WrongShape: return Sources::tr("This is no state of the shape \"%2\". Write %1.").arg(detail, other);
    case ForeignLetter:
        return wording::fault(InputError(Fault::ForeignLetter, {}, {fault.detail, fault.other}));
    case RaggedBoard: return wording::fault(InputError(Fault::RaggedBoard, {}));
    case RepeatInSet: return wording::fault(InputError(Fault::RepeatInSet, {}, {fault.detail}));
    case NoSplits:
        return Sources::tr(
            "A game that ends by a condition or with a score has no sums, so a move leaves one state. If "
            "these are its fields, put them in braces.");
    case BadResult:
        return Sources::tr(
                   "over was given %1. With ends = true it takes \"N\", \"P\" or \"D\"; with scored = true, "
                   "whole points.")
            .arg(detail);
    case TooManyItems:
        return Sources::tr("A field has grown past the limit of %1 items.").arg(count(limits::fieldItems));
    case NoAlphabet:
        return Sources::tr(
            "To list words or boards, name their alphabet, as in game { state = \"word\", letters = \"ab\" "
            "}.");
    case SharedList:
        return Sources::
            tr("local %1 = %2 makes no copy, so a change to %1 changes %2 too. Write local %1 = copy(%2).")
                .arg(detail, other);
    case IndexOutside:
        return Sources::tr("There is no %1. The first item is %2[1], and the last is %2[#%2].")
            .arg(detail, other);
    case UnusedResult:
        return Sources::tr("%1 gives a copy, and changes nothing. Assign it, or pass it to move.")
            .arg(detail);
    case LengthForEnd:
        return Sources::tr(
            "sub takes the first and the last place, and not a length. Two letters from place i are s:sub(i, "
            "i + 1).");
    case CppMember: return Sources::tr("Lists and words have no member %1. Write %2.").arg(detail, other);
    case ElseIf: return Sources::tr("An end is missing. Write elseif as one word.");
    case WordChanged:
        return Sources::tr(
            "A word cannot be changed in place. Write s = put(s, i, \"x\"); on a board, b = put(b, row, "
            "put(b[row], column, \"x\")).");
    case LoopOverList:
        return Sources::tr(
            "To go through a list, write for i, x in ipairs(a) do. For a word, write for i = 1, #s do.");
    case NumberAsList:
        return Sources::tr(
            "A number is used as a list. If it is meant to be one, declare that at the top, as in game { "
            "state = \"list\" }.");
    case TableCompared:
        return Sources::tr(
            "In Lua a new table equals no other. Write #a == 0 for an empty list, or compare the items.");
    }
    return {};
}

}  // namespace

QString cause(const SourceFault& fault) {
    if (fault.at.size() != 1) return bareCause(fault);
    return Sources::tr("At %1 = %2: %3")
        .arg(QString::fromStdString(fault.at[0].names), positionText(fault.at[0]), bareCause(fault));
}

QString fault(const SourceFault& fault) {
    if (fault.source.empty()) return cause(fault);
    const QString source = QString::fromStdString(fault.source);
    return fault.line > 0
               ? Sources::tr("%1, line %2: %3").arg(source, QString::number(fault.line), cause(fault))
               : Sources::tr("%1: %2").arg(source, cause(fault));
}

}  // namespace nimscope::wording
