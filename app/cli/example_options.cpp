#include "app/cli/example_options.h"

#include "ui/wording/examples.h"
#include "ui/wording/patterns.h"
#include "ui/wording/problems.h"

#include <QRegularExpression>

namespace nimscope::cli {

using namespace Qt::StringLiterals;

namespace {

struct ExampleOptions {
    Q_DECLARE_TR_FUNCTIONS(ExampleOptions)
};

Interval intervalIn(const QString& text, const QString& argument) {
    try {
        return Interval::read(text.toStdString());
    } catch (const InputError& error) {
        throw Failure{Exit::BadInput, u"%1: %2"_s.arg(argument, wording::fault(error))};
    }
}

ExampleRange rangeOf(const Invocation& call) {
    const auto option = [&](const QString& name) {
        return call.has(name)
                   ? std::optional(intervalIn(QString::fromStdString(call.text(name)), u"--"_s + name))
                   : std::nullopt;
    };
    ExampleRange range{option(u"length"_s), option(u"items"_s)};
    range.allGraphs = call.choice(u"graphs"_s, {u"trees"_s, u"all"_s}) == u"all";
    for (const QString& text : call.others()) {
        const std::string name = text.section(u'=', 0, 0).trimmed().toStdString();
        if (isRange(text) && !range.named.emplace(name, intervalIn(text.section(u'=', 1), text)).second)
            throw Failure{Exit::BadInput,
                          ExampleOptions::tr("“%1” is given two ranges.").arg(QString::fromStdString(name))};
    }
    return range;
}

/// An option that changed nothing would look as if it had been obeyed.
void noteUnusedOptions(const Invocation& call, const ExampleInputs& inputs) {
    const bool hasGraph = std::ranges::count(inputs.inputShape()->fields, FieldKind::Graph) > 0;
    for (const auto& [option, isUsed] : {std::pair(u"length"_s, inputs.range().length.has_value()),
                                         {u"items"_s, inputs.range().items.has_value()},
                                         {u"graphs"_s, hasGraph}})
        if (call.has(option) && !isUsed)
            printError(
                ExampleOptions::tr("--%1 has nothing to set in these inputs. Their range is given by %2.")
                    .arg(option, wording::rangeOptions(inputs.range())));
}

ExampleInputs withinLimit(const Invocation& call, FunctionRef<ExampleInputs()> make) {
    try {
        ExampleInputs inputs = make();
        noteUnusedOptions(call, inputs);
        if (inputs.count() > limits::examples)
            throw Failure{Exit::BadInput,
                          ExampleOptions::tr("%1 Try %2.")
                              .arg(wording::tooManyInputs(inputs),
                                   wording::rangeOptions(inputs.within(limits::examples / 10)))};
        return inputs;
    } catch (const InputError& error) {
        throw Failure{Exit::BadInput, wording::fault(error)};
    }
}

}  // namespace

QList<QCommandLineOption> exampleOptions() {
    return {
        {u"length"_s,
         ExampleOptions::tr("The length of lists and words, the edges of graphs, and the sides of boards."),
         u"A..B"_s},
        {u"items"_s, ExampleOptions::tr("The items of lists, and each number that has no range of its own."),
         u"A..B"_s},
        {u"graphs"_s,
         ExampleOptions::tr("Which graphs: the rooted trees (default), or all on the vertices of --items."),
         u"trees|all"_s},
        {u"run"_s, ExampleOptions::tr("Your own program, compiled or in Python."), u"PROGRAM"_s},
        {u"each"_s, ExampleOptions::tr("Start your program once for each input.")},
        {u"cases"_s, ExampleOptions::tr("The program reads a count of cases first.")},
        {u"xor"_s,
         ExampleOptions::tr("Each case is a count and so many heaps, whose values are added by xor.")},
        {u"words"_s,
         ExampleOptions::tr("What the program prints for N, for P and perhaps for D, such as Alice,Bob."),
         u"N,P"_s}};
}

QList<QCommandLineOption> bruteForceOptions() {
    return {
        {u"input"_s,
         ExampleOptions::tr(
             "In place of a rule: the fields that your program reads, such as \"list number\"."),
         u"KINDS"_s},
        {u"letters"_s, ExampleOptions::tr("The alphabet of its words (default ab)."), u"LETTERS"_s, u"ab"_s}};
}

bool isRange(const QString& argument) {
    static const QRegularExpression range(uR"(^\s*\w+\s*=[^=])"_s);
    return range.match(argument).hasMatch();
}

bool hasRanges(const Invocation& call) {
    return call.has(u"length"_s) || call.has(u"items"_s) || call.has(u"graphs"_s) ||
           std::ranges::any_of(call.others(), isRange);
}

bool isTakenAsExamples(const Invocation& call, const Rule& rule) {
    const bool isOfStates =
        rule.partKind() == PartKind::State &&
        (!rule.traits().hasMoves || !rule.inputShape()->isNumeric() || rule.inputShape()->fields.size() > 2);
    // A sequence or a grid would leave out the negative inputs.
    const bool isSigned = rule.partKind() == PartKind::State && !call.has(u"to"_s) &&
                          std::ranges::count(rule.inputShape()->fields, FieldKind::Integer) > 0 &&
                          !call.has(u"from"_s);
    if (!isOfStates && !isSigned && rule.partKind() != PartKind::Row && !hasRanges(call)) return false;
    if (call.has(u"to"_s))
        throw Failure{
            Exit::BadInput,
            ExampleOptions::tr(
                "--to is for a sequence or a grid. These inputs take ranges, such as --items 1..9.")};
    if (rule.isPartizan()) throw OutOfReach({Limit::Kind::Partizan});
    return true;
}

void requireRanges(const QStringList& arguments) {
    for (const QString& text : arguments)
        if (!isRange(text))
            throw Failure{Exit::BadInput,
                          ExampleOptions::tr("“%1” is no range. Write it like a=1..29.").arg(text)};
}

QCommandLineOption lastOption() {
    return {u"to"_s,
            ExampleOptions::tr("The last index (default 4096; on a grid, 63; of a table, its last)."),
            u"N"_s};
}

Index lastIndex(const Invocation& call, const Subject& subject) {
    return call.has(u"to"_s) ? call.index(u"to"_s, subject.rule->firstIndex(), limits::coordinate)
                             : usualLast(subject);
}

ExampleInputs inputsOf(const Invocation& call, const Rule& rule) {
    const auto given = rule.attached() ? rule.attached()->examples() : nullptr;
    if (given && hasRanges(call))
        throw Failure{Exit::BadInput,
                      ExampleOptions::tr("A table has its own inputs, so it takes no range.")};
    if (given) return ExampleInputs(*given);
    if (!ExampleInputs::suits(rule))
        throw Failure{Exit::BadInput,
                      ExampleOptions::tr(
                          "Only scripts, and games on heaps, pairs or rows of heaps, have inputs to list.")};
    return withinLimit(call, [&] { return ExampleInputs(rule, rangeOf(call)); });
}

ProgramForm programFormOf(const Invocation& call) {
    ProgramForm form{call.has(u"cases"_s), {}, call.has(u"xor"_s)};
    if (!call.has(u"words"_s)) return form;
    const auto words = wordsOfJudge(QString::fromStdString(call.text(u"words"_s)));
    if (!words || words->empty())
        throw Failure{Exit::BadInput,
                      ExampleOptions::tr("--words takes two or three different words, as in Alice,Bob.")};
    form.words = *words;
    return form;
}

UserProgram programOf(const Invocation& call) {
    return {QString::fromStdString(call.text(u"run"_s)), programFormOf(call), call.has(u"each"_s)};
}

ExampleSet bruteForceAnswers(const Invocation& call, bool mayEndEarly, Budget& budget) {
    if (!call.has(u"run"_s) || call.hasSubject())
        throw Failure{Exit::BadInput, ExampleOptions::tr("Give --run and --input together, and no rule. To "
                                                         "test a program against a rule, use check --run.")};
    const ShapePtr shape =
        shapeOfKinds(QString::fromStdString(call.text(u"input"_s)), call.text(u"letters"_s));
    if (!shape)
        throw Failure{Exit::BadInput,
                      ExampleOptions::tr("--input takes one to eight of number, integer, list, multiset, "
                                         "set, word, board and graph, and --letters each letter once.")};
    try {
        return answersOfProgram(programOf(call),
                                withinLimit(call, [&] { return ExampleInputs(shape, rangeOf(call)); }),
                                mayEndEarly, budget);
    } catch (const ProgramFault& fault) {
        throw Failure{Exit::BadInput, fault.cause};
    }
}

std::string wholeProgram(const Invocation& call, const std::optional<CppFunction>& function) {
    const ProgramForm form = programFormOf(call);
    if (!function) throw Failure{Exit::Unknown, wording::noCpp()};
    if (form.addsHeaps && !function->givesGrundyValues()) throw Failure{Exit::BadInput, wording::noXor()};
    return cppProgram(*function, form);
}

}  // namespace nimscope::cli
