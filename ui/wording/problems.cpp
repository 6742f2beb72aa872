#include "ui/wording/problems.h"

#include <QCoreApplication>
#include <algorithm>

#include "ui/wording/numbers.h"
#include "ui/wording/rules.h"
#include "ui/wording/sources.h"

namespace nimscope::wording {
namespace {

struct Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)
};

QString tableHasNoMoves() {
    return Problems::tr("A table has values but no moves, so it has no state, no sums and no conventions.");
}

}  // namespace

QString fault(const InputError& error) {
    const auto text = [&](std::size_t i) { return QString::fromStdString(error.arguments.at(i)); };
    const auto amount = [&](std::size_t i) { return count(BigInt::fromDigits(error.arguments.at(i))); };
    switch (error.fault) {
    case Fault::ExpectedRule: return Problems::tr("Expected the name of a game, such as nim or wythoff.");
    case Fault::UnknownRule: return Problems::tr("There is no game called “%1”.").arg(text(0));
    case Fault::MisspelledRule:
        return Problems::tr("There is no game called “%1”. Did you mean %2?").arg(text(0), text(1));
    case Fault::ExpectedArguments:
        return Problems::tr("Expected brackets after the name, as in %1.").arg(text(0));
    case Fault::TooManyArguments: return Problems::tr("Too many arguments: write it like %1.").arg(text(0));
    case Fault::ExpectedClosing: return Problems::tr("Expected a closing bracket.");
    case Fault::ExpectedColon: return Problems::tr("Expected a colon between the rule and its state.");
    case Fault::ExpectedEnd: return Problems::tr("Expected nothing more, but found “%1”.").arg(text(0));
    case Fault::ExpectedValue:
        return Problems::tr("Expected a game value, such as -5/8, *2, ^*, +-1 or {3|1}.");
    case Fault::UnclearBars:
        return Problems::tr(
            "Braces need one longest run of bars, to part Left’s options from Right’s, as in {3||2|1}.");
    case Fault::NotDyadic:
        return Problems::tr(
            "A fraction is the value of a finite game only if its denominator is a power of two.");
    case Fault::ValueTooLarge:
        return Problems::tr(
            "This value is too long or too deep. Give the terms of a long sum as separate parts.");
    case Fault::BoardTooLarge: return Problems::tr("A board may have at most %1 cells.").arg(amount(0));
    case Fault::ExpectedFamily:
        return Problems::tr(
            "Expected a rule on heaps with one or two names in it, and perhaps their ranges, as in "
            "subtract(a,b,a+b) a=1..30 b=1..30.");
    case Fault::ExpectedRows:
        return Problems::tr(
            "Expected the lengths of the rows, longest first, such as 11 6 6, or a size such as 3x12.");
    case Fault::ExpectedRuleAlone: return Problems::tr("Expected one rule, with no state and no sum.");
    case Fault::ExpectedNumber: return Problems::tr("Expected a whole number, such as 12, 1e9 or 2^31-1.");
    case Fault::ExpectedHeap: return Problems::tr("Expected a heap size, such as 12 or 10^18.");
    case Fault::ExpectedPair: return Problems::tr("Expected a pair of heap sizes, such as 3 5 or (3,5).");
    case Fault::HalfAPair: return Problems::tr("This game is played on pairs: expected a second number.");
    case Fault::NegativeNumber: return Problems::tr("A number here cannot be negative.");
    case Fault::FractionalNumber: return Problems::tr("Expected a whole number, with no decimal point.");
    case Fault::AmbiguousComma:
        return Problems::tr(
            "This comma could group digits or part two numbers. Remove it, or put a space after it.");
    case Fault::TooManyDigits:
        return Problems::tr("This number is too long: the limit is %1 digits.").arg(amount(0));
    case Fault::TooManyDigitsInAll:
        return Problems::tr("The numbers are too long: the limit is %1 digits in all.").arg(amount(0));
    case Fault::NumberTooSmall:
        return Problems::tr("The number for %1 must be at least %2.").arg(text(0), text(1));
    case Fault::EmptySet:
        return Problems::tr(
            "Expected at least one amount: a number, a range such as 2..9, or a name such as squares.");
    case Fault::ZeroAmount:
        return Problems::tr("0 cannot be in the set: taking nothing would never end the game.");
    case Fault::BackwardRange:
        return Problems::tr("This range runs backward: write the smaller number first.");
    case Fault::DashForRange:
        return Problems::tr("A dash subtracts. For a range, write two dots, as in 1..5.");
    case Fault::UnknownSetName:
        return Problems::tr(
                   "There is no set called “%1”. The names are squares, primes, fibonacci, odd, even and "
                   "powers(k).")
            .arg(text(0));
    case Fault::MisspelledSetName:
        return Problems::tr("There is no set called “%1”. Did you mean %2?").arg(text(0), text(1));
    case Fault::EndlessException:
        return Problems::tr("Only numbers and ranges with an end can follow “except”.");
    case Fault::ExpectedVector:
        return Problems::tr("Expected a step such as (1,2), or a slide such as (1,0)*.");
    case Fault::ZeroVector:
        return Problems::tr("(0,0) does not move the piece, so the game would never end.");
    case Fault::ExpectedCode: return Problems::tr("Expected an octal code, such as 0.77 or 4.[3].");
    case Fault::BadCodeDigit: return Problems::tr("A code’s digits are 0 to 9 and A to F.");
    case Fault::BadLeadingDigit:
        return Problems::tr(
            "The digit before the point is for taking nothing, so it must split: 0, 4, 8 or C.");
    case Fault::ExpectedCoins:
        return Problems::tr("Expected coins, such as THHT, or the places of the heads, such as 2 3.");
    case Fault::NotACoin: return Problems::tr("A coin is H or T.");
    case Fault::PlaceZero:
        return Problems::tr("Coins are counted from 1. If your places start at 0, add 1 to each.");
    case Fault::UnfitState: return wantedState(error.arguments[0]);
    case Fault::ExpectedCoinRule:
        return Problems::tr("Expected a rule on a row of coins, such as twins, ruler or turn(1..3).");
    case Fault::NoSums:
        return Problems::tr(
                   "%1 cannot be in a sum: one of its moves changes several heaps, and its theorem gives no "
                   "Grundy value to add.")
            .arg(text(0));
    case Fault::NotAColour:
        return Problems::tr("A colour is b (blue), r (red) or g (green), as in 1-2b, a-hub/r or stalk: BRG.");
    case Fault::ExpectedBar:
        return Problems::tr("Expected a bar between Left’s set and Right’s, as in partizan(1,3 | 2,3).");
    case Fault::PartizanConvention:
        return Problems::tr(
            "Partizan games have only normal play here: their values add up under no other convention.");
    case Fault::OnlyNormalPlay:
        return Problems::tr(
            "This script says itself how its game ends and who wins, so it has only normal play.");
    case Fault::NoSumsOfScript:
        return Problems::tr(
            "This script’s game ends by a condition, with a score or in turns, so it cannot be in a sum.");
    case Fault::NoSides:
        return Problems::tr(
            "“right” is only for a script that declares partizan together with ends, cycles or scored.");
    case Fault::ExpectedState:
        return Problems::tr("Expected a state of the shape “%2”, such as %1.").arg(text(0), text(1));
    case Fault::ForeignLetter:
        return text(1).isEmpty()
                   ? Problems::tr("“%1” cannot be a letter here: letters are ASCII.").arg(text(0))
                   : Problems::tr("The letter “%1” is not in the alphabet “%2”.").arg(text(0), text(1));
    case Fault::RaggedBoard: return Problems::tr("The rows of a board must be equally long.");
    case Fault::RepeatInSet:
        return Problems::tr("%1 is in a set twice. If items may repeat, declare a multiset.").arg(text(0));
    case Fault::FieldTooLarge: return Problems::tr("The numbers of a script’s state end at 2·10^18.");
    case Fault::VertexZero: return Problems::tr("The vertices of a script’s graph are numbered from 1.");
    case Fault::UnclosedWord: return Problems::tr("Expected a closing quote.");
    case Fault::ExpectedRange: return Problems::tr("Expected a range such as 1..5, or one number.");
    case Fault::UnknownField:
        return Problems::tr("There is no field or parameter “%1”. There are: %2.").arg(text(0), text(1));
    case Fault::ExpectedArc: return Problems::tr("Expected an arc, such as 1>2.");
    case Fault::ExpectedEdge: return Problems::tr("Expected an edge, such as 1-2.");
    case Fault::ExpectedVertex: return Problems::tr("Expected a vertex: a number or a word.");
    case Fault::BadVertexName:
        return Problems::tr("A vertex is a number, or a word that starts with a letter.");
    case Fault::ExpectedName:
        return Problems::tr("Expected a name, in double quotes if it holds a space or one of , ( ) + :");
    case Fault::UnknownAttachment:
        return Problems::tr("There is no script or table of this kind called “%1”. The Game menu makes one.")
            .arg(text(0));
    case Fault::UnknownSetting:
        return (text(1).isEmpty()
                    ? Problems::tr("The script has no parameters, so it has no “%1”.").arg(text(0))
                    : Problems::tr("Expected one of %2, an equals sign and a number, but found “%1”.")
                          .arg(text(0), text(1)));
    case Fault::SettingOutOfRange:
        return Problems::tr("%1 must be from %2 to %3.").arg(text(0), text(1), text(2));
    case Fault::TableHasNoMoves: return tableHasNoMoves();
    case Fault::TextTooLong: return Problems::tr("The text is too long: the limit is %1 MB.").arg(amount(0));
    case Fault::TooManyItems:
        return Problems::tr("This list is too long: the limit is %1 items.").arg(amount(0));
    case Fault::NotUtf8: return Problems::tr("The text is not in UTF-8.");
    case Fault::NothingToImport:
        return Problems::tr("There is no data here: expected edges, heap sizes, coins or a table of values.");
    case Fault::RoundedNumber:
        return Problems::tr(
            "A spreadsheet may have rounded this number. Format its cell as text and enter all the digits, "
            "or write it like 10^18.");
    case Fault::NotAnEdge:
        return Problems::tr(
                   "An edge is two vertices, and perhaps a colour, but this has %1. For more columns, add a "
                   "header that names “from” and “to”, or give the columns their roles.")
            .arg(amount(0));
    case Fault::ExpectedCount: return Problems::tr("Expected the count of the next case.");
    case Fault::CountMismatch:
        return Problems::tr("The count is %1, but the number of items that follow is %2.")
            .arg(amount(0), amount(1));
    case Fault::TreeCountMismatch:
        return Problems::tr(
                   "The count is %1, but the number of edges that follow is %2: it counts neither them nor "
                   "the vertices of a tree.")
            .arg(amount(0), amount(1));
    case Fault::VertexBeyondCount:
        return Problems::tr("A vertex here is outside the count of %1.").arg(amount(0));
    case Fault::MissingTimes: return Problems::tr("Write a product with its sign, as in 2*%1.").arg(text(0));
    case Fault::Undecodable:
        return Problems::tr(
            "This is text in another encoding, or no text at all. Choose its encoding in the preview, or "
            "with --encoding. Chinese Windows writes GB18030; try that first, and else windows-1252 or "
            "UTF-16LE.");
    case Fault::BadFormat: return Problems::tr("This is not valid %1: %2").arg(text(0), text(1));
    case Fault::CutShort: return Problems::tr("A bracket is never closed. Was the text cut short?");
    case Fault::AmbiguousNumber:
        return Problems::tr(
            "The comma, point or space in a number here could group its digits, start a fraction or part two "
            "numbers. Write it with digits alone.");
    case Fault::EmptyCell: return Problems::tr("A cell is empty here, so a value is missing.");
    case Fault::NotAValue:
        return Problems::tr(
                   "“%1” cannot be read. Expected a whole number; in a table, one up to %2, or an outcome "
                   "such as W, L, P or N.")
            .arg(text(0), count(limits::givenValue));
    case Fault::Unexplained:
        return Problems::tr("It is not clear what “%1” is. Give its line or its column a role.").arg(text(0));
    case Fault::TitleOrData:
        return Problems::tr("This line could be a title or an edge. Give it the role “comment” or “data”.");
    case Fault::RaggedRow:
        return Problems::tr("The number of items in this line is %1, but the lines around it have %2.")
            .arg(amount(0), amount(1));
    case Fault::WrongForm:
        return Problems::tr("This line does not fit the form or the role that it would need to have.");
    case Fault::OneSidedEdge:
        return Problems::tr("Other edges are given from both ends, but that between %1 and %2 is not.")
            .arg(text(0), text(1));
    case Fault::NoTree:
        return Problems::tr("These parents make no tree: there must be one root, and no cycle.");
    case Fault::MixedValues:
        return Problems::tr("The table mixes numbers with outcomes, or two ways to write outcomes.");
    case Fault::MissingIndex:
        return Problems::tr("The lines look like pairs of an index and a value, but the index %1 is missing.")
            .arg(text(0));
    case Fault::RepeatedIndex:
        return Problems::tr(
                   "The lines look like pairs of an index and a value, but the index %1 comes twice.")
            .arg(text(0));
    case Fault::UnclearColumns:
        return Problems::tr(
            "It is not clear which columns hold the indices and the values. Give them their roles.");
    case Fault::NoSuchGround:
        return Problems::tr("This graph has no vertex “%1” to be its ground.").arg(text(0));
    case Fault::NoExample:
        return Problems::tr("Expected an input, then -> and its answer: P, N, D or a whole number.");
    case Fault::UnlikeExample:
        return Problems::tr("This input has other fields than the first, or than the line of names says.");
    case Fault::TwoAnswers:
        return Problems::tr("Line %1 gives another answer for the same input.").arg(amount(0));
    case Fault::UnfitRule:
        return Problems::tr("%1 is not played on such data. Choose a rule such as %2.").arg(text(0), text(1));
    case Fault::CaseCountMismatch:
        return Problems::tr("The count is %1, but the number of cases that follow is %2.")
            .arg(amount(0), amount(1));
    }
    return {};
}

QString place(const InputError& error, std::string_view text) {
    const std::string_view before = text.substr(0, error.span.begin);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = QString::fromUtf8(line.data(), std::ssize(line)).size() + 1;
    if (text.find('\n') >= text.size() - 1) return Problems::tr("column %1").arg(column);
    return Problems::tr("line %1, column %2").arg(std::ranges::count(before, '\n') + 1).arg(column);
}

QString limit(const Limit& reached) {
    const QString amount = count(reached.amount);
    switch (reached.kind) {
    case Limit::Kind::Stopped: return Problems::tr("The work was stopped.");
    case Limit::Kind::NotComputedYet: return Problems::tr("The table is still being computed.");
    case Limit::Kind::Seconds: return Problems::tr("The time limit of %1 s was reached.").arg(amount);
    case Limit::Kind::Memory:
        return Problems::tr("The memory limit of %1 MB was reached.").arg(count(reached.amount >> 20));
    case Limit::Kind::Defect:
        return Problems::tr(
            "Nimscope met an error of its own, and gave up this piece of work. Please report it.");
    case Limit::Kind::SystemMemory: return Problems::tr("The system has no more memory to give.");
    case Limit::Kind::SequenceLength:
        return Problems::tr("Tables end at %1 values, and no proved period reaches further.").arg(amount);
    case Limit::Kind::NoPeriodFound:
        return Problems::tr("No period could be proved within the search limit of %1 values.").arg(amount);
    case Limit::Kind::GridSide:
        return Problems::tr("Values need the table, which ends at %1 × %1 cells.").arg(amount);
    case Limit::Kind::MovesTried:
        return Problems::tr("There are too many moves to try each: the limit is %1.").arg(amount);
    case Limit::Kind::Coins: return Problems::tr("That takes more than the limit of %1 coins.").arg(amount);
    case Limit::Kind::NimProduct: return Problems::tr("Nim products end at %1 bits.").arg(amount);
    case Limit::Kind::GameDepth:
        return Problems::tr("The value’s game tree is deeper than the limit of %1 moves.").arg(amount);
    case Limit::Kind::GameSteps:
        return Problems::tr("The search for the value reached its limit of %1 steps.").arg(amount);
    case Limit::Kind::SearchedEdges:
        return Problems::tr("A coloured piece with cycles is searched, up to the limit of %1 edges.")
            .arg(amount);
    case Limit::Kind::ValuedHeap:
        return Problems::tr("Partizan heaps have game values up to the limit of %1.").arg(amount);
    case Limit::Kind::QuotientOrder:
        return Problems::tr(
                   "The search for the misère quotient passed its limit of %1 elements. The quotient may be "
                   "infinite.")
            .arg(amount);
    case Limit::Kind::QuotientHeaps:
        return Problems::tr("The search for the misère quotient ends at heap %1, and has proved no period.")
            .arg(amount);
    case Limit::Kind::QuotientSteps:
        return Problems::tr(
                   "The search for the misère quotient passed its limit of %1 steps for one heap. The "
                   "quotient may be infinite.")
            .arg(amount);
    case Limit::Kind::QuotientNimHeaps:
        return Problems::tr("The misère quotient covers Nim heaps up to %1, and that needs a larger one.")
            .arg(amount);
    case Limit::Kind::NoQuotient:
        return Problems::tr(
            "A misère quotient needs an impartial game on heaps, whose moves leave smaller heaps.");
    case Limit::Kind::RegionCells:
        return Problems::tr(
                   "A region is searched only if its rows, times one more than its columns, are at most %1.")
            .arg(amount);
    case Limit::Kind::Partizan:
        return Problems::tr("That needs Grundy values, and a partizan game has none.");
    case Limit::Kind::Positions:
        return Problems::tr("The game has more than the limit of %1 positions.").arg(amount);
    case Limit::Kind::Endless:
        return Problems::tr(
            "Play can go round a cycle here, and this convention has no meaning unless play ends.");
    case Limit::Kind::Source: return fault(*reached.source);
    case Limit::Kind::TableEnds: return Problems::tr("The table ends at index %1.").arg(amount);
    case Limit::Kind::NotAllowed: return Problems::tr("The script’s start does not allow this input.");
    case Limit::Kind::NoRule: return tableHasNoMoves();
    case Limit::Kind::Coordinate: return Problems::tr("Sequences and pictures end at %1.").arg(amount);
    }
    return {};
}

}  // namespace nimscope::wording
