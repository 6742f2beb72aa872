#include "ui/wording/patterns.h"

#include "core/patterns/examples.h"
#include "ui/wording/formulas.h"
#include "ui/wording/numbers.h"
#include "ui/wording/verdicts.h"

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

/// "n", or "a, b".
QString axesOf(const Rule& rule) {
    QStringList names;
    for (const std::string& axis : axisNames(rule)) names << name(axis);
    return names.join(QStringLiteral(", "));
}

QString periodWords(const Guess& guess) {
    const QString length = number(guess.numbers[0]);
    return guess.numbers[1] == 0 ? Patterns::tr("Period %1").arg(length)
                                 : Patterns::tr("Period %1, saltus %2").arg(length, number(guess.numbers[1]));
}

QString casesWords(const Guess& guess, const Rule& rule, const QString& axis) {
    const auto asG = [&](const std::string& text) {
        return QString::fromStdString(inOwnNames(text, rule))
            .replace(QStringLiteral("g("), QStringLiteral("G("))
            .replace(QStringLiteral("//"), QStringLiteral("div"));
    };
    QStringList lines;
    for (const auto& [residues, expression] : guess.cases)
        lines << (residues.empty()
                      ? Patterns::tr("otherwise %1").arg(asG(expression))
                      : Patterns::tr("%1 where %4 mod %2 = %3")
                            .arg(asG(expression), number(guess.numbers[0]), someOf(residues, 8), axis));
    return QStringLiteral("G(%1) = %2")
        .arg(axis, lines.size() == 1 ? asG(guess.cases[0].expression) : lines.join(Patterns::tr("; ")));
}

QString headline(const Guess& guess, const Rule& rule, const QString& axis) {
    const std::span numbers(guess.numbers);
    switch (guess.kind) {
    case Guess::Kind::Period: return periodWords(guess);
    case Guess::Kind::SelfSimilar: return casesWords(guess, rule, axis);
    case Guess::Kind::Beatty: {
        const QString root = numbers[0] == 0
                                 ? QStringLiteral("√%1").arg(number(numbers[1]))
                                 : QStringLiteral("(%1 + √%2)").arg(number(numbers[0]), number(numbers[1]));
        return QStringLiteral("G(%1) = ⌊%1 · %2%3⌋")
            .arg(axis, root, numbers[2] == 1 ? QString() : QStringLiteral(" / %1").arg(number(numbers[2])));
    }
    case Guess::Kind::ColdResidues:
        return Patterns::tr("P where %3 mod %1 is %2")
            .arg(number(numbers[0]), joined(numbers.subspan(1)), axis);
    case Guess::Kind::ColdPowers:
        return Patterns::tr("P at %1, …, which grow as powers of %2")
            .arg(joined(numbers.subspan(1)), number(numbers[0]));
    case Guess::Kind::ColdRecurrence:
        return Patterns::tr("P at %1, …, a linear recurrence").arg(joined(numbers));
    case Guess::Kind::ColdGridForm: return Patterns::tr("A formula for the P cells");
    case Guess::Kind::ClosedForm:
    case Guess::Kind::GridForm:
    case Guess::Kind::SearchedValue:
    case Guess::Kind::SearchedOutcome: break;
    }
    return Patterns::tr("A formula for the values");
}

}  // namespace

QString guess(const Guess& guess, const Findings& findings) {
    if (guess.isSearched()) return formulaInWords(guess.formula, findings.examples->measure);
    const Samples& samples = *findings.samples;
    const QString axes = axesOf(*samples.subject.rule);
    QString text = headline(guess, *samples.subject.rule, axes);
    if (guess.patternFrom() > samples.first)
        text = (samples.isGrid() ? Patterns::tr("%1, for %3 ≥ %2") : Patterns::tr("%1, from %3 = %2"))
                   .arg(text, number(guess.patternFrom()), axes);
    if (!guess.exceptions.empty())
        text = Patterns::tr("%1. Exceptions: %3 = %2").arg(text, someOf(guess.exceptions, 16), axes);
    return text;
}

QString evidence(const Guess& guess, const Findings& findings) {
    if (guess.isSearched())
        return Patterns::tr("Fitted on %1, tested on %2 larger")
            .arg(count(guess.numbers[0]), count(guess.numbers[1]));
    return guess.proved ? Patterns::tr("Proved")
                        : Patterns::tr("Observed up to %1").arg(count(findings.samples->end - 1));
}

QString noGuess(const Findings& findings) {
    const QString inputs = count(findings.examples->rows.size());
    if (findings.isTooSmall)
        return Patterns::tr("These %1 inputs are too few, or too much alike, to tell a pattern from chance.")
            .arg(inputs);
    return findings.samples ? Patterns::tr("No pattern found up to %1.").arg(count(findings.samples->end - 1))
                            : Patterns::tr("No formula found that fits all %1 inputs.").arg(inputs);
}

QString noCpp() {
    return Patterns::tr(
        "This formula cannot be printed as C++: it has a loop, a board or a graph, or rests on values that "
        "it does not give.");
}

QString noXor() { return Patterns::tr("Heaps can be added only with a formula for the Grundy values."); }

QString example(const ExampleSet& examples, std::size_t row) {
    QStringList fields;
    for (const FieldValue& field : examples.input(row).fields())
        fields << QStringLiteral("%1 = %2").arg(
            name(examples.shape->names[fields.size()]),
            gameValue(printField(examples.shape->fields[fields.size()], field)));
    return fields.join(QStringLiteral(", "));
}

QString misses(const Misses& misses, const ExampleSet& examples) {
    constexpr std::size_t most = 6;
    QStringList inputs;
    for (const Miss& miss : std::span(misses.all).first(std::min(most, misses.all.size())))
        inputs << gameValue(examples.input(miss.row).print(), 40);
    if (misses.all.size() > most) inputs << QStringLiteral("…");
    QString list = Patterns::tr("It fails on %1 of %2 inputs: %3 = %4.")
                       .arg(count(misses.all.size()), count(examples.rows.size()),
                            name(examples.shape->printNames()), inputs.join(QStringLiteral(", ")));
    if (misses.trait.empty()) return list;
    if (misses.othersWithTrait == 0)
        return Patterns::tr("%1 Those are just the inputs where %2.")
            .arg(list, conditionInWords(misses.trait));
    return Patterns::tr("%1 In each of those %2; so it is in %3 others.")
        .arg(list, conditionInWords(misses.trait), count(misses.othersWithTrait));
}

QString actual(const Claim& claim, const Answer& answer) {
    return std::holds_alternative<BigInt>(claim) ? number(*answer.number) : letter(answer.outcome);
}

QString slopes(const std::vector<double>& slopes, const Rule& rule) {
    QStringList words;
    for (const double slope : slopes) words << QString::number(slope, 'f', 2);
    return Patterns::tr("The P cells keep to rays with %2 / %3 near %1")
        .arg(words.join(QStringLiteral(", ")), name(axisNames(rule).back()), name(axisNames(rule).front()));
}

QString spot(Spot spot, const Rule& rule) {
    return rule.hasGrid() ? QStringLiteral("(%1, %2)").arg(number(spot.a), number(spot.b))
                          : QStringLiteral("%1 = %2").arg(axesOf(rule), number(spot.b));
}

QString claim(const Claim& claim) {
    if (const auto* value = std::get_if<BigInt>(&claim)) return number(*value);
    if (const auto* outcome = std::get_if<Outcome>(&claim)) return letter(*outcome);
    return std::get<bool>(claim) ? QStringLiteral("P") : QStringLiteral("N");
}

QString actual(const Mismatch& mismatch) {
    return std::holds_alternative<bool>(mismatch.actual) ? letter(mismatch.outcome) : claim(mismatch.actual);
}

QString someOf(std::span<const Index> numbers, std::size_t most) {
    const auto shown = numbers.first(std::min(most, numbers.size()));
    const QString list = joined(std::vector<BigInt>(shown.begin(), shown.end()));
    return numbers.size() > most ? Patterns::tr("%1, … (%2 in all)").arg(list, count(numbers.size())) : list;
}

QString sparseSpace(const SparseSpace& space) {
    const QString sentence =
        space.colouring.bySize == 0
            ? Patterns::tr(
                  "Of the first %1 heaps, %2 are rare, the last at %3. A rare value has an even number of "
                  "bits under the mask %4.")
            : Patterns::tr(
                  "Of the first %1 heaps, %2 are rare, the last at %3. Whether a heap is rare depends on the "
                  "parity of its size, and of its value’s bits under the mask %4.");
    return sentence.arg(count(space.heaps), count(space.rare), count(space.lastRare),
                        QString::fromStdString(space.mask()));
}

}  // namespace nimscope::wording
