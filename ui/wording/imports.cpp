#include "ui/wording/imports.h"

#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

#include <QCoreApplication>

#include <algorithm>

namespace nimscope::wording {

namespace {

struct Imports {
    Q_DECLARE_TR_FUNCTIONS(Imports)
};

bool hasEdges(const Import& import) {
    return import.kind == ImportKind::Tree || import.kind == ImportKind::Graph;
}

qsizetype lineOf(Span place, std::string_view text) {
    return std::ranges::count(text.substr(0, place.begin), '\n') + 1;
}

QString inlineWords(const Import& import) {
    const auto* heaps =
        import.cases.size() == 1 ? std::get_if<std::vector<BigInt>>(&import.cases[0].data) : nullptr;
    if (!heaps) return Imports::tr("a count at the start of each line");
    const std::size_t rest = heaps->size() - (import.reading.counts == Counts::Inline ? 0 : 1);
    return rest == 2 ? Imports::tr("a count, then two") : Imports::tr("a count, then %1").arg(count(rest));
}

QString countsWords(const Import& import, Counts counts) {
    switch (counts) {
    case Counts::None: return Imports::tr("no counts");
    case Counts::Lines: return Imports::tr("one case a line");
    case Counts::Items: return hasEdges(import) ? Imports::tr("an edge count") : Imports::tr("a count");
    case Counts::Vertices: return Imports::tr("a vertex count");
    case Counts::Two:
        return hasEdges(import) ? Imports::tr("vertex and edge counts")
                                : Imports::tr("row and column counts");
    case Counts::Root: return Imports::tr("a vertex count and the root");
    case Counts::Inline: break;
    }
    return inlineWords(import);
}

QString dataWords(const ImportedCase& imported) {
    return std::visit(Overloaded{
                          [](const Graph& graph) {
                              return graph.edges.size() == 1
                                         ? Imports::tr("1 edge")
                                         : Imports::tr("%1 edges").arg(count(graph.edges.size()));
                          },
                          [](const std::vector<BigInt>& heaps) {
                              return heaps.size() == 1 ? Imports::tr("1 heap")
                                                       : Imports::tr("%1 heaps").arg(count(heaps.size()));
                          },
                          [](const Coins&) { return Imports::tr("a row of coins"); },
                          [](const Board&) { return Imports::tr("a board of coins, line a and column b"); },
                      },
                      imported.data);
}

}  // namespace

QString importKind(ImportKind kind) {
    return std::array{Imports::tr("a tree"), Imports::tr("edges"), Imports::tr("heaps"), Imports::tr("coins"),
                      Imports::tr("a table of values")}[static_cast<std::size_t>(kind)];
}

QString reading(const Import& import, Reading reading) {
    QString each = countsWords(import, reading.counts);
    return reading.countsCases ? Imports::tr("a case count, then %1").arg(each) : each;
}

QString otherReadings(const Import& import, const std::function<QString(Reading)>& hint) {
    QStringList others;
    for (const Reading other : import.readings)
        if (other != import.reading || import.countsFailed)
            others << reading(import, other) + (hint ? hint(other) : QString());
    return others.isEmpty()
               ? QString()
               : Imports::tr("It could also be read with: %1.").arg(others.join(Imports::tr("; ")));
}

QString role(Import::Role role) {
    return std::array{Imports::tr("title"),
                      Imports::tr("cases"),
                      Imports::tr("count"),
                      Imports::tr("end"),
                      Imports::tr("left out from here"),
                      Imports::tr("total")}[static_cast<std::size_t>(role)];
}

QStringList howRead(const Import& import, std::string_view text) {
    const QString what =
        import.cases.size() == 1
            ? dataWords(import.cases[0])
            : Imports::tr("%1 cases of %2").arg(count(import.cases.size()), importKind(import.kind));
    QStringList sentences{Imports::tr("Read %1, with %2.").arg(what, reading(import, import.reading))};
    Span lastTitle;
    for (const auto& [place, role] : import.roles) {
        if (role == Import::Role::Title) lastTitle = place;
        if (role == Import::Role::Output)
            sentences << Imports::tr("Line %1 starts the expected output, so all from there is left out.")
                             .arg(lineOf(place, text));
        if (role == Import::Role::Total)
            sentences << Imports::tr("Line %1 is a total, and is left out.").arg(lineOf(place, text));
        if (role == Import::Role::Terminator)
            sentences << Imports::tr("Line %1 ends the input.").arg(lineOf(place, text));
    }
    if (import.hasHeader)
        sentences << Imports::tr("The title or header ends at line %1.").arg(lineOf(lastTitle, text));
    if (import.heapColumn) sentences << Imports::tr("Only column %1 is used.").arg(*import.heapColumn + 1);
    if (import.isRooted) sentences << Imports::tr("The root is the one vertex that is nobody’s child.");
    if (import.isNoTree)
        sentences << Imports::tr("This is no tree: there is a cycle, or an edge with no path to the ground.");
    if (import.leftOutColumns) sentences << Imports::tr("Only the two columns that name the ends are used.");
    if (import.numberedFrom == 0)
        sentences << (hasEdges(import) ? Imports::tr("Vertices are numbered from 0.")
                                       : Imports::tr("Places are numbered from 0, so 1 is added to each."));
    else if (import.numberedFrom && !hasEdges(import))
        sentences << Imports::tr("The numbers are the places of the heads, from 1.");
    if (import.doubt)
        sentences << Imports::tr("Line %1 is taken as an edge, since as counts it would not match: %2")
                         .arg(lineOf(import.doubt->span, text))
                         .arg(fault(*import.doubt));
    return sentences;
}

QStringList howRead(const Attachment& table) {
    const TableFacts& facts = *table.table();
    const Index size = std::ssize(facts.values);
    QStringList sentences{facts.columns == 0 ? Imports::tr("Read a list of %1.").arg(count(size))
                                             : Imports::tr("Read %1 lines (a) of %2 (b).")
                                                   .arg(count(size / facts.columns), count(facts.columns))};
    sentences << (facts.isIndexed
                      ? Imports::tr("Each line gave its index.")
                      : Imports::tr("Do the indices start at 0? If not, set the first index below."));
    if (std::ranges::any_of(table.settings, [](const auto& setting) { return setting.name == "wins"; }))
        sentences << Imports::tr("Are 0 and 1 values, or do they say who wins?");
    return sentences;
}

QString faultAt(const InputError& error, std::string_view text) {
    const QString words =
        QString::fromStdString(shortened(text.substr(error.span.begin, 60))).section(u'\n', 0, 0).trimmed();
    return words.isEmpty() ? fault(error)
                           : Imports::tr("At %1, “%2”: %3").arg(place(error, text), words, fault(error));
}

}  // namespace nimscope::wording
