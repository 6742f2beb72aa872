#include "app/cli/commands.h"
#include "core/base/parallel.h"
#include "core/notation/number_reader.h"
#include "core/patterns/survey.h"
#include "ui/wording/numbers.h"
#include "ui/wording/patterns.h"
#include "ui/wording/problems.h"

#include <QJsonArray>
#include <QJsonObject>

namespace nimscope::cli {

using namespace Qt::StringLiterals;

namespace {

struct PatternCommands {
    Q_DECLARE_TR_FUNCTIONS(PatternCommands)
};

QCommandLineOption lastOption() {
    return {u"to"_s,
            PatternCommands::tr("The last index (default 4096; on a grid, 63; of a table, its last)."),
            u"N"_s};
}

Index lastIndex(const Invocation& call, const Subject& subject) {
    return call.has(u"to"_s) ? call.number(u"to"_s, subject.rule->firstIndex()).clamped(0, limits::coordinate)
                             : usualLast(subject);
}

QJsonValue claimJson(const Claim& claim) {
    const auto* value = std::get_if<Index>(&claim);
    return value ? exactJson(*value) : QJsonValue(std::get<bool>(claim));
}

struct Axis {
    std::string name;
    Index first = 0;
    Index count = 1;
};

Axis readAxis(const QString& text) {
    const QStringList bounds = text.section(u'=', 1).split(u".."_s);
    try {
        const BigInt first = parseNumber(bounds.front().toStdString());
        const BigInt last = parseNumber(bounds.back().toStdString());
        if (bounds.size() <= 2 && first <= last && last <= limits::coordinate)
            return {text.section(u'=', 0, 0).trimmed().toLower().toStdString(), *first.toIndex(),
                    *(last - first + 1).toIndex()};
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): one message serves every way to be wrong
    }
    throw Failure{Exit::BadInput, PatternCommands::tr("“%1” is no range. Write it like a=1..29.").arg(text)};
}

/// The last axis runs fastest.
std::vector<Index> numbersOf(const std::vector<Axis>& axes, Index member) {
    std::vector<Index> numbers(axes.size());
    for (std::size_t i = axes.size(); i-- > 0; member /= axes[i].count)
        numbers[i] = axes[i].first + member % axes[i].count;
    return numbers;
}

void printFacts(Output& out, const PeriodFacts& facts) {
    if (facts.status == PeriodFacts::Status::None)
        out << "none,,,";
    else
        out << (facts.status == PeriodFacts::Status::Proved ? "proved," : "observed,")
            << std::string_view(facts.preperiod.toString()) << ","
            << std::string_view(facts.period.toString()) << "," << std::string_view(facts.saltus.toString());
    out << "," << facts.largest << "," << facts.computed << "\n";
}

}  // namespace

Exit guessCommand(const QStringList& arguments) {
    const Invocation call(arguments,
                          PatternCommands::tr("Prints formulas that fit the values, simplest first."),
                          u"RULE"_s, {lastOption(), {u"json"_s, PatternCommands::tr("Print JSON.")}});
    const Subject asked = call.table(Invocation::Shape::Either);
    const Subject subject(asked.rule, asked.convention, asked.rule->splits());
    TableStore store;
    Budget budget = call.budget();
    const Samples samples = takeSamples(subject, lastIndex(call, subject), store, budget);
    const std::vector<Guess> guesses = guessFormulas(samples, budget);
    const std::vector<double> slopes = samples.isGrid() ? guessSlopes(samples) : std::vector<double>();
    budget = {};

    Output out;
    if (call.has(u"json"_s)) {
        QJsonArray formulas;
        for (const Guess& guess : guesses)
            formulas << QJsonObject{{u"formula"_s, QString::fromStdString(guess.formula)},
                                    {u"from"_s, exactJson(guess.from)},
                                    {u"status"_s, guess.proved ? u"proved"_s : u"observed"_s}};
        QJsonArray rays;
        std::ranges::copy(slopes, std::back_inserter(rays));
        out << QJsonObject{
            {u"formulas"_s, formulas}, {u"slopes"_s, rays}, {u"to"_s, exactJson(samples.end - 1)}};
        return Exit::Done;
    }
    for (const Guess& guess : guesses)
        out << std::string_view(guess.formula) << "\n  "
            << PatternCommands::tr("%1. %2.").arg(wording::guess(guess, samples),
                                                  wording::evidence(guess, samples))
            << "\n";
    if (!slopes.empty())
        out << wording::slopes(slopes) << "\n";
    else if (guesses.empty())
        out << PatternCommands::tr("No pattern found up to %1 (see --to).")
                   .arg(wording::count(samples.end - 1))
            << "\n";
    return Exit::Done;
}

Exit checkCommand(const QStringList& arguments) {
    const Invocation call(
        arguments,
        PatternCommands::tr("Prints the first counterexample to a formula in n, or in a and b. A number "
                            "claims the value; true or false claims P."),
        u"RULE"_s,
        {{u"from"_s, PatternCommands::tr("The first index; on a grid, of both coordinates."), u"M"_s},
         lastOption(),
         {u"json"_s, PatternCommands::tr("Print JSON.")}},
        {u"FORMULA"_s, 1});
    const Subject subject = call.table(Invocation::Shape::Either);
    const Index from = call.has(u"from"_s)
                           ? call.number(u"from"_s).clamped(subject.rule->firstIndex(), limits::coordinate)
                           : subject.rule->firstIndex();
    Index last = lastIndex(call, subject);
    if (subject.rule->given())
        last = std::min(last, usualLast(subject));
    else if (!call.has(u"to"_s) && from > last / 2)
        last = std::min(last + from, limits::coordinate);
    if (subject.rule->given() && from > usualLast(subject))
        throw OutOfReach({Limit::Kind::TableEnds, usualLast(subject)});
    if (last < from) throw Failure{Exit::BadInput, PatternCommands::tr("--to must not be below --from.")};
    TableStore store;
    const CheckReport report = [&] {
        Budget budget = call.budget();
        return checkFormula(subject, call.others()[0].toStdString(), {from, last}, store, budget);
    }();

    Output out;
    if (report.mismatches.empty()) {
        if (call.has(u"json"_s))
            out << QJsonObject{{u"holds"_s, true}, {u"from"_s, exactJson(from)}, {u"to"_s, exactJson(last)}};
        else
            out << PatternCommands::tr("No counterexample from %1 to %2.")
                       .arg(wording::count(from), wording::count(last))
                << "\n";
        return Exit::Done;
    }
    const auto& [spot, claimed, actual] = report.mismatches[0];
    QJsonArray at;
    for (const Index coordinate : spot.place(subject.rule->hasGrid())) at << exactJson(coordinate);
    if (call.has(u"json"_s))
        out << QJsonObject{{u"holds"_s, false},
                           {u"at"_s, at},
                           {u"claimed"_s, claimJson(claimed)},
                           {u"actual"_s, claimJson(actual)}};
    else
        out << PatternCommands::tr("Counterexample at %1: the formula says %2, but it is %3.")
                   .arg(wording::spot(spot, subject.rule->hasGrid()), wording::claim(claimed),
                        wording::claim(actual))
            << "\n";
    return Exit::Counterexample;
}

Exit surveyCommand(const QStringList& arguments) {
    const Invocation call(
        arguments,
        PatternCommands::tr("Prints a CSV row of period facts for each member of a family, such as "
                            "\"subtract(a,b,30)\" a=1..29 b=1..29."),
        u"FAMILY"_s,
        {{u"limit"_s,
          PatternCommands::tr(
              "Search N values of each (default 2^20; where moves split or no theorem applies, 2^14)."),
          u"N"_s}},
        {u"NAME=RANGE..."_s, 8});
    std::vector<Axis> axes;
    std::vector<std::string> names;
    BigInt size = 1;
    for (const QString& text : call.others()) {
        size = size * axes.emplace_back(readAxis(text)).count;
        names.push_back(axes.back().name);
    }
    if (size > limits::surveyMembers)
        throw Failure{Exit::Unknown, PatternCommands::tr("The limit is %1 members at a time.")
                                         .arg(wording::count(limits::surveyMembers))};
    const std::string family = call.subjectText();
    std::vector<Subject> members;
    for (Index member = 0; member < size; ++member) {
        std::vector<bool> used;
        const std::string text = memberText(family, names, numbersOf(axes, member), used);
        if (const auto unused = std::ranges::find(used, false); unused != used.end())
            throw Failure{Exit::BadInput,
                          PatternCommands::tr("The family does not use “%1”, or it is given twice.")
                              .arg(wording::name(names[unused - used.begin()]))};
        members.push_back(call.table(Invocation::Shape::Sequence, text));
    }
    const auto limit = call.has(u"limit"_s)
                           ? std::optional(call.number(u"limit"_s, 1).clamped(1, limits::sequenceLength))
                           : std::nullopt;
    std::vector<PeriodFacts> facts(members.size());
    forEachInParallel(std::ssize(members), call.budget(), [&](Index member, Budget& budget) {
        const Subject& subject = members[member];
        facts[member] = surveyMember(
            subject, limit.value_or(subject.periodTheorem() && !subject.rule->splits() ? 1 << 20 : 1 << 14),
            budget);
    });

    Output out;
    for (const std::string& name : names) out << std::string_view(name) << ",";
    out << "status,preperiod,period,saltus,largest,computed\n";
    for (Index member = 0; member < size; ++member) {
        for (const Index number : numbersOf(axes, member)) out << number << ",";
        printFacts(out, facts[member]);
    }
    return Exit::Done;
}

}  // namespace nimscope::cli
