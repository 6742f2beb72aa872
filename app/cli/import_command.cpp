#include "app/cli/commands.h"
#include "core/import/import.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "ui/wording/imports.h"

namespace nimscope::cli {

using namespace Qt::StringLiterals;

namespace {

struct Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

/// In the order of Counts.
QStringList countsNames() {
    return {u"none"_s, u"lines"_s, u"items"_s, u"vertices"_s, u"two"_s, u"root"_s, u"inline"_s};
}

QString flagsOf(Reading reading) {
    return u" (--counts %1%2)"_s.arg(countsNames()[static_cast<int>(reading.counts)],
                                     reading.countsCases ? u" --cases"_s : QString());
}

ImportOptions optionsOf(const Invocation& call, const QStringList& kinds) {
    ImportOptions options;
    if (call.has(u"as"_s)) options.kind = static_cast<ImportKind>(kinds.indexOf(call.choice(u"as"_s, kinds)));
    if (call.has(u"counts"_s) || call.has(u"cases"_s))
        options.reading = {
            static_cast<Counts>(countsNames().indexOf(call.choice(u"counts"_s, countsNames()))),
            call.has(u"cases"_s)};
    if (call.has(u"header"_s)) options.hasHeader = call.choice(u"header"_s, {u"yes"_s, u"no"_s}) == u"yes";
    if (call.has(u"from"_s)) options.numberedFrom = call.choice(u"from"_s, {u"0"_s, u"1"_s}).toInt();
    return options;
}

}  // namespace

Exit importCommand(const QStringList& arguments) {
    const QStringList kinds{u"tree"_s, u"graph"_s, u"heaps"_s, u"coins"_s};
    const Invocation call(
        arguments, Importing::tr("Prints each case of a judge’s sample or a spreadsheet as a position."),
        u"FILE"_s,
        {{u"as"_s, kinds.join(u", "_s), u"KIND"_s},
         {u"counts"_s, Importing::tr("What stands before each case: %1.").arg(countsNames().join(u", "_s)),
          u"COUNTS"_s},
         {u"cases"_s, Importing::tr("The first line is the number of cases.")},
         {u"header"_s, Importing::tr("Whether the first line is a header."), u"yes|no"_s},
         {u"from"_s, Importing::tr("The number of the first vertex, or of the first coin."), u"0|1"_s},
         {u"ground"_s, Importing::tr("The vertices on the ground."), u"VERTICES"_s},
         {u"rule"_s, Importing::tr("The rule, such as \"misere nim\"."), u"RULE"_s}});
    ImportOptions options = optionsOf(call, kinds);
    const std::optional<Position> rule =
        call.has(u"rule"_s) ? std::optional(call.rule(call.text(u"rule"_s))) : std::nullopt;
    if (rule && !options.kind) options.kind = kindFor(*rule->games[0].rule);
    const std::string text = call.fileText();
    Budget budget = call.budget();
    const Import import = readImport(text, options, budget);
    if (import.error)
        throw Failure{Exit::BadInput,
                      (wording::faultAt(*import.error, text) + u' ' + wording::otherReadings(import, flagsOf))
                          .trimmed()};
    if (import.kind == ImportKind::Table)
        throw Failure{
            Exit::BadInput,
            Importing::tr(
                "This looks like a table of values, which table(FILE) reads. For anything else, give --as.")};
    std::string lines;
    try {
        for (const ImportedCase& some : import.cases)
            lines += printPosition(positionOf(some, rule ? *rule : parseRule(usualRuleFor(some)),
                                              call.text(u"ground"_s))) +
                     '\n';
    } catch (const InputError& error) {
        throw Failure{Exit::BadInput, wording::faultAt(error, text)};
    }
    Output() << std::string_view(lines);
    printError(
        (wording::howRead(import, text) << wording::otherReadings(import, flagsOf)).join(u' ').trimmed());
    return Exit::Done;
}

}  // namespace nimscope::cli
