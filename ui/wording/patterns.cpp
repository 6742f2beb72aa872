#include "ui/wording/patterns.h"

#include "ui/wording/numbers.h"

#include <QCoreApplication>

#include <cmath>

namespace nimscope::wording {

namespace {

struct Patterns {
    Q_DECLARE_TR_FUNCTIONS(Patterns)
};

QString joined(std::span<const BigInt> numbers) {
    QStringList words;
    for (const BigInt& value : numbers) words << number(value);
    return words.join(QStringLiteral(", "));
}

QString periodWords(const Guess& guess) {
    const QString length = number(guess.numbers[0]);
    return guess.numbers[1] == 0 ? Patterns::tr("Period %1").arg(length)
                                 : Patterns::tr("Period %1, saltus %2").arg(length, number(guess.numbers[1]));
}

QString casesWords(const Guess& guess) {
    const auto asG = [](const std::string& text) {
        return QString::fromStdString(text)
            .replace(QStringLiteral("g("), QStringLiteral("G("))
            .replace(QStringLiteral("//"), QStringLiteral("div"));
    };
    QStringList lines;
    for (const auto& [residues, expression] : guess.cases)
        lines << (residues.empty()
                      ? Patterns::tr("otherwise %1").arg(asG(expression))
                      : Patterns::tr("%1 where n mod %2 = %3")
                            .arg(asG(expression), number(guess.numbers[0]), someOf(residues, 8)));
    return QStringLiteral("G(n) = %1")
        .arg(lines.size() == 1 ? asG(guess.cases[0].expression) : lines.join(Patterns::tr("; ")));
}

QString headline(const Guess& guess) {
    const std::span numbers(guess.numbers);
    switch (guess.kind) {
    case Guess::Kind::Period: return periodWords(guess);
    case Guess::Kind::SelfSimilar: return casesWords(guess);
    case Guess::Kind::Beatty: {
        const QString root = numbers[0] == 0
                                 ? QStringLiteral("√%1").arg(number(numbers[1]))
                                 : QStringLiteral("(%1 + √%2)").arg(number(numbers[0]), number(numbers[1]));
        return QStringLiteral("G(n) = ⌊n · %1%2⌋")
            .arg(root, numbers[2] == 1 ? QString() : QStringLiteral(" / %1").arg(number(numbers[2])));
    }
    case Guess::Kind::ColdResidues:
        return Patterns::tr("P where n mod %1 is %2").arg(number(numbers[0]), joined(numbers.subspan(1)));
    case Guess::Kind::ColdPowers:
        return Patterns::tr("P at %1, …, which grow as powers of %2")
            .arg(joined(numbers.subspan(1)), number(numbers[0]));
    case Guess::Kind::ColdRecurrence:
        return Patterns::tr("P at %1, …, a linear recurrence").arg(joined(numbers));
    case Guess::Kind::ColdGridForm: return Patterns::tr("A formula for the P cells");
    case Guess::Kind::ClosedForm:
    case Guess::Kind::GridForm: break;
    }
    return Patterns::tr("A formula for the values");
}

}  // namespace

QString guess(const Guess& guess, const Samples& samples) {
    QString text = headline(guess);
    if (guess.patternFrom() > samples.first)
        text = (samples.isGrid() ? Patterns::tr("%1, for a, b ≥ %2") : Patterns::tr("%1, from n = %2"))
                   .arg(text, number(guess.patternFrom()));
    if (!guess.exceptions.empty())
        text = Patterns::tr("%1. Exceptions: n = %2").arg(text, someOf(guess.exceptions, 16));
    return text;
}

QString evidence(const Guess& guess, const Samples& samples) {
    return guess.proved ? Patterns::tr("Proved")
                        : Patterns::tr("Observed up to %1").arg(count(samples.end - 1));
}

QString slopes(const std::vector<double>& slopes) {
    QStringList words;
    for (const double slope : slopes) words << QString::number(slope, 'f', 2);
    return Patterns::tr("The P cells keep to rays with b / a near %1").arg(words.join(QStringLiteral(", ")));
}

QString spot(Spot spot, bool onGrid) {
    return onGrid ? QStringLiteral("(%1, %2)").arg(number(spot.a), number(spot.b))
                  : QStringLiteral("n = %1").arg(number(spot.b));
}

QString claim(const Claim& claim) {
    if (const auto* value = std::get_if<Index>(&claim)) return QString::number(*value);
    return std::get<bool>(claim) ? QStringLiteral("P") : QStringLiteral("N");
}

QString someOf(std::span<const Index> numbers, std::size_t most) {
    const auto shown = numbers.first(std::min(most, numbers.size()));
    const QString list = joined(std::vector<BigInt>(shown.begin(), shown.end()));
    return numbers.size() > most ? Patterns::tr("%1, … (%2 in all)").arg(list, count(numbers.size())) : list;
}

}  // namespace nimscope::wording
