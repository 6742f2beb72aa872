#include "ui/wording/verdicts.h"

#include <QCoreApplication>

#include "ui/wording/numbers.h"

namespace nimscope::wording {
namespace {

struct Verdicts {
    Q_DECLARE_TR_FUNCTIONS(Verdicts)
};

QString pattern(Phrase phrase) {
    switch (phrase) {
    case Phrase::NoMoves: return Verdicts::tr("There is no move, so the player to move loses.");
    case Phrase::MexIsZero:
        return Verdicts::tr(
            "No move leads to value %1, so whatever the first player does, the second can win.");
    case Phrase::MexIsPositive:
        return Verdicts::tr("Moves lead to every value below %1, and so to 0, where the opponent loses.");
    case Phrase::NimHeap:
        return Verdicts::tr("A Nim heap is worth its size: every smaller heap is one move away.");
    case Phrase::BashRemainder:
        return Verdicts::tr("The value is the remainder by m + 1 = %1: %2 mod %1 = %3.");
    case Phrase::BashReply:
        return Verdicts::tr(
            "Who leaves a multiple of %1 can complete every later take to %1, and takes the last.");
    case Phrase::RangeFormula:
        return Verdicts::tr("With takes from %1 to %2, the value of n is ⌊(n mod %3) / %1⌋ = %4.");
    case Phrase::OpenRangeFormula:
        return Verdicts::tr("With takes of %1 or more, the value of n is ⌊n / %1⌋ = %2.");
    case Phrase::ByPeriod:
        return Verdicts::tr("Values repeat every %1 from heap %2, so heap %3 is worth the same as heap %4.");
    case Phrase::WythoffOnRay:
        return Verdicts::tr(
            "The heaps differ by k = %1, and the smaller is exactly ⌊kφ⌋ = %2. Such pairs are the "
            "P-positions.");
    case Phrase::WythoffOffRay:
        return Verdicts::tr(
            "The heaps differ by k = %1. The P-position with that gap has ⌊kφ⌋ = %2 in its smaller heap, not "
            "%3.");
    case Phrase::SlackOnRay:
        return Verdicts::tr(
            "The heaps differ by k = %2 times r = %1, and the smaller is exactly ⌊kα⌋ = %3, where α = (2 − r "
            "+ √(r² + 4)) / 2. Such pairs are the P-positions.");
    case Phrase::SlackOffRay:
        return Verdicts::tr(
            "The heaps differ by k = %2 times r = %1. The P-position with that gap has ⌊kα⌋ = %3 in its "
            "smaller heap, not %4, where α = (2 − r + √(r² + 4)) / 2.");
    case Phrase::SlackBetweenRays:
        return Verdicts::tr(
            "In a P-position the heaps differ by a multiple of r = %1, and these differ by %2.");
    case Phrase::TreeRule:
        return Verdicts::tr(
            "An edge is worth 1 more than the vertex it carries. Edges that meet combine by xor.");
    case Phrase::FusionRule:
        return Verdicts::tr(
            "The vertices of a cycle can be fused into one, and its edges become loops worth 1 each.");
    case Phrase::FallenEdges:
        return Verdicts::tr("Edges that do not reach the ground have fallen and do not count: %1.");
    case Phrase::SumIsZero:
        return Verdicts::tr("The parts’ values xor to %1. Any move changes one value, and with it the xor.");
    case Phrase::SumIsPositive:
        return Verdicts::tr(
            "The parts’ values xor to %1. A winning move changes one value so that they xor to 0.");
    case Phrase::OthersCancel:
        return Verdicts::tr("The other parts are worth 0 together, so one part decides.");
    }
    return {};
}

QString heaps(const BigInt& first, Index count) {
    return count == 1 ? number(first) : QStringLiteral("%1–%2").arg(number(first), number(first + count - 1));
}

}  // namespace

QString letter(std::optional<Outcome> outcome) {
    if (!outcome) return QStringLiteral("?");
    return outcome == Outcome::P ? QStringLiteral("P") : QStringLiteral("N");
}

QString winner(std::optional<Outcome> outcome) {
    if (!outcome) return Verdicts::tr("Unknown");
    return outcome == Outcome::P ? Verdicts::tr("Second player wins") : Verdicts::tr("First player wins");
}

QString sentence(const Sentence& sentence) {
    QString text = pattern(sentence.phrase);
    for (const BigInt& value : sentence.numbers) text = text.arg(number(value));
    return text;
}

QString period(const Period& period) {
    const QString length = number(period.length);
    const QString from = number(period.preperiod);
    if (period.saltus == 0) return Verdicts::tr("Period %1 from heap %2").arg(length, from);
    return Verdicts::tr("Period %1, rising by %2, from heap %3").arg(length, number(period.saltus), from);
}

QString periodReason(const Period& period, Index computed) {
    switch (period.evidence) {
    case Period::Evidence::Observed:
        return Verdicts::tr("Observed up to heap %1. No theorem here says that it goes on.")
            .arg(count(computed - 1));
    case Period::Evidence::Formula: return Verdicts::tr("It follows from the formula for the values.");
    case Period::Evidence::Window: break;
    }
    return Verdicts::tr("Heaps %1 repeat as %2, and no move reaches back more than %3.")
        .arg(heaps(period.preperiod, period.reach), heaps(period.preperiod + period.length, period.reach),
             number(period.reach));
}

}  // namespace nimscope::wording
