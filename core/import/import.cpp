#include "core/import/import.h"

#include "core/import/case_readers.h"
#include "core/import/kind_guess.h"
#include "core/import/titles.h"

#include <algorithm>

namespace nimscope {

namespace {

bool hasFallenEdge(const Graph& graph) {
    return std::ranges::count(standingWithout(graph, noEdge), false) > 0;
}

/// The one vertex at which no edge ends, if there is just one.
std::optional<Vertex> rootOf(const Graph& graph) {
    std::vector<bool> isChild(graph.names.size());
    for (const Edge& edge : graph.edges) isChild[edge.to] = true;
    if (std::ranges::count(isChild, false) != 1) return std::nullopt;
    return static_cast<Vertex>(std::find(isChild.begin(), isChild.end(), false) - isChild.begin());
}

class ImportReader {
public:
    ImportReader(Sheet& sheet, const ImportOptions& options, Budget& budget, Import& import)
        : sheet_(sheet), options_(options), budget_(budget), import_(import) {}

    void read() {
        import_.kind = options_.kind ? *options_.kind : guessKind(sheet_);
        if (import_.kind == ImportKind::Table) return;
        if (import_.kind == ImportKind::Coins) sheet_.respellBitsAsCoins();
        if (import_.kind == ImportKind::Heaps && !options_.reading && options_.hasHeader != false)
            if (const auto heaps = heapColumnOf(sheet_)) return readColumn(*heaps);
        readCases();
    }

private:
    void readColumn(const HeapColumn& heaps) {
        import_.hasHeader = heaps.titleRows > 0;
        import_.heapColumn = heaps.column;
        for (const SheetRow& row : sheet_.rows().first(heaps.titleRows)) note(&row, Import::Role::Title);
        SheetRows rows = sheet_.rows().subspan(heaps.titleRows);
        if (rows.size() > 1 && isTotalRow(sheet_, rows.back())) {
            note(&rows.back(), Import::Role::Total);
            rows = rows.first(rows.size() - 1);
        }
        import_.cases.push_back(
            {sheet_.spanOf(rows[0]), CaseReader{sheet_, Counts::None, budget_}.numbers(rows, heaps.column)});
    }

    void readCases() {
        const Items items = itemsOfKind();
        std::size_t title = options_.hasHeader == false ? 0 : titleRowsOf(sheet_, items);
        if (options_.hasHeader == true)
            title = std::min(std::max<std::size_t>(title, 1), sheet_.rows().size());
        import_.hasHeader = title > 0;
        for (const SheetRow& row : sheet_.rows().first(title)) note(&row, Import::Role::Title);
        const SheetRows rows = sheet_.rows().subspan(title);
        if (rows.empty())
            throw InputError(Fault::NothingToImport,
                             title > 0 ? sheet_.spanOf(sheet_.rows().back()) : Span());

        const auto columns = title > 0 && items == Items::Edges
                                 ? namedColumns(sheet_.rows()[title - 1], rows[0])
                                 : std::nullopt;
        std::optional<InputError> doubt;
        import_.readings = columns ? std::vector<Reading>(1)
                                   : readingsOf(sheet_, rows, items, import_.kind == ImportKind::Tree, doubt);
        import_.countsFailed = doubt && !options_.reading;
        if (import_.countsFailed) throw InputError(*doubt);
        import_.reading = options_.reading ? *options_.reading : import_.readings[0];
        const CountedRows divided = divideRows(sheet_, rows, items, import_.reading);
        note(import_.reading.countsCases ? rows.data() : nullptr, Import::Role::CaseCount);
        for (const CaseRows& some : divided.cases) note(some.head, Import::Role::Counts);
        note(divided.terminator, Import::Role::Terminator);
        if (sheet_.outputHeading()) note(&*sheet_.outputHeading(), Import::Role::Output);

        const CaseReader reader{sheet_, import_.reading.counts, budget_};
        if (items != Items::Edges) return readOthers(reader, divided, items);
        readGraphs(reader, divided, columns);
        if (columns && !options_.numberedFrom && namesParents(sheet_, sheet_.rows()[title - 1]))
            groundTheRoot();
        import_.isNoTree = import_.kind == ImportKind::Tree &&
                           std::ranges::any_of(import_.cases, [](const ImportedCase& some) {
                               const auto& graph = std::get<Graph>(some.data);
                               return graph.edges.size() + 1 != graph.names.size() || hasFallenEdge(graph);
                           });
    }

    void groundTheRoot() {
        auto& graph = std::get<Graph>(import_.cases[0].data);
        const auto root = rootOf(graph);
        if (!root) return;
        graph.ground = {*root};
        import_.isRooted = true;
        import_.numberedFrom.reset();
    }

    Items itemsOfKind() const {
        if (import_.kind == ImportKind::Tree || import_.kind == ImportKind::Graph) return Items::Edges;
        const bool hasLetters =
            import_.kind == ImportKind::Coins &&
            std::ranges::any_of(sheet_.rows().subspan(titleRowsOf(sheet_, Items::Letters)),
                                [&](const SheetRow& row) { return !Sheet::isNumeric(sheet_.cells(row)[0]); });
        return hasLetters ? Items::Letters : Items::Numbers;
    }

    void note(const SheetRow* row, Import::Role role) {
        if (row) import_.roles.emplace_back(sheet_.spanOf(*row), role);
    }

    /// A data frame's index has no name, so the rows may be one longer than their header.
    std::optional<EndColumns> namedColumns(const SheetRow& header, const SheetRow& first) const {
        const auto names = endColumnsOf(sheet_, header);
        if (!names || (first.size == 1 && sheet_.countAt(first) > 1 && header.size == 2))
            return std::nullopt;  // a count
        if (first.size < header.size || first.size > header.size + 1)
            sheet_.fail(first, Fault::NotAnEdge, {std::to_string(first.size)});
        const std::size_t shift = colourNamed(sheet_.cells(first).back()) ? 0 : first.size - header.size;
        import_.leftOutColumns =
            first.size > 2 && !(first.size == 3 && colourNamed(sheet_.cells(first).back()));
        return EndColumns{names->first + shift, names->second + shift, first.size};
    }

    void readGraphs(const CaseReader& reader, const CountedRows& divided, std::optional<EndColumns> columns) {
        std::vector<GraphBuilder> builders;
        bool hasZero = false;
        for (const CaseRows& some : divided.cases)
            hasZero = builders.emplace_back(reader.edges(some.body, columns)).has("0") || hasZero;
        import_.numberedFrom = options_.numberedFrom.value_or(hasZero ? 0 : 1);
        for (std::size_t i = 0; i < builders.size(); ++i) {
            const CaseRows& some = divided.cases[i];
            const bool countsVertices = some.head && reader.counts != Counts::Items;
            std::vector<std::string> ground;
            if (countsVertices) checkNumbering(some);
            if (options_.numberedFrom ||
                (countsVertices && !some.body.empty() && sheet_.countAt(some.body[0]) >= 0))
                ground = {std::to_string(reader.counts == Counts::Root ? sheet_.countAt(*some.head, 1)
                                                                       : *import_.numberedFrom)};
            import_.cases.push_back({sheet_.spanOf(some.head ? *some.head : some.body[0]),
                                     std::move(builders[i]).finish(ground)});
        }
        if (reader.counts == Counts::None && !columns && !options_.reading)
            doubtFirstEdge(divided.cases[0].body);
    }

    void checkNumbering(const CaseRows& some) const {
        const Index count = sheet_.countAt(*some.head);
        const Index outside = import_.numberedFrom == 0 ? count : 0;
        for (const SheetRow& row : some.body)
            if (sheet_.countAt(row) == outside || sheet_.countAt(row, 1) == outside)
                sheet_.fail(row, Fault::VertexBeyondCount, {std::to_string(count)});
    }

    void doubtFirstEdge(SheetRows rows) {
        if (rows.size() < 3 || rows[0].size != 2 || rows[0].isTied || sheet_.countAt(rows[0], 1) < 2) return;
        Index largest = 0;
        for (const SheetRow& row : rows.subspan(1))
            largest = std::max({largest, sheet_.countAt(row), sheet_.countAt(row, 1)});
        if (sheet_.countAt(rows[0]) - *import_.numberedFrom >= largest - 1 &&
            sheet_.countAt(rows[0], 1) != std::ssize(rows) - 1)
            import_.doubt.emplace(
                Fault::CountMismatch, sheet_.spanOf(rows[0]),
                std::vector{std::to_string(sheet_.countAt(rows[0], 1)), std::to_string(rows.size() - 1)});
    }

    void readOthers(const CaseReader& reader, const CountedRows& divided, Items items) {
        const auto hasZero = [&](const CaseRows& some) {
            return std::ranges::any_of(some.body, [&](const SheetRow& row) {
                return std::ranges::count(sheet_.cells(row), "0") > 0;
            });
        };
        const bool hasPlaces = import_.kind == ImportKind::Coins && items == Items::Numbers &&
                               !std::ranges::all_of(divided.cases, [&](const CaseRows& some) {
                                   return reader.isBits(some.body);
                               });
        if (hasPlaces)
            import_.numberedFrom =
                options_.numberedFrom.value_or(std::ranges::any_of(divided.cases, hasZero) ? 0 : 1);
        for (const CaseRows& some : divided.cases) {
            ImportedCase& next = import_.cases.emplace_back(
                ImportedCase{sheet_.spanOf(some.head ? *some.head : some.body[0]), Coins()});
            if (import_.kind == ImportKind::Heaps)
                next.data = some.body.empty() ? std::vector<BigInt>(1) : reader.numbers(some.body);
            else if (hasPlaces)
                next.data = reader.headsAt(some.body, *import_.numberedFrom);
            else if (some.body.size() == 1 || (items == Items::Numbers && some.body[0].size == 1 &&
                                               sheet_.cells(some.body[0])[0].size() == 1))
                next.data = reader.coins(some.body);
            else
                next.data = reader.board(some.body);
        }
    }

    Sheet& sheet_;
    const ImportOptions& options_;
    Budget& budget_;
    Import& import_;
};

/// Lines of two numbers that do not hang together as edges, or as the tree that their count promises.
bool isUnlikelyGraph(const Import& import, const Sheet& sheet) {
    const std::size_t title = titleRowsOf(sheet, Items::Edges);
    const bool saysEdges = sheet.rows().back().isTied ||
                           (title > 0 && endColumnsOf(sheet, sheet.rows()[title - 1])) ||
                           title < titleRowsOf(sheet, Items::Numbers);
    return import.kind == ImportKind::Graph && !saysEdges && import.reading.counts != Counts::Two &&
           import.reading.counts != Counts::Root &&
           std::ranges::any_of(import.cases, [](const ImportedCase& some) {
               return hasFallenEdge(std::get<Graph>(some.data));
           });
}

Import readSheet(Sheet& sheet, const ImportOptions& options, Budget& budget) {
    Import import;
    try {
        ImportReader(sheet, options, budget, import).read();
    } catch (const InputError& error) {
        import.error = error;
        import.cases.clear();
    }
    return import;
}

}  // namespace

Import readImport(std::string_view text, const ImportOptions& options, Budget& budget) {
    try {
        Sheet sheet(text, budget);
        Import import = readSheet(sheet, options, budget);
        if (options.kind || import.cases.empty() || !isUnlikelyGraph(import, sheet)) return import;
        ImportOptions asHeaps = options;
        asHeaps.kind = ImportKind::Heaps;
        Import heaps = readSheet(sheet, asHeaps, budget);
        return std::move(heaps.error ? import : heaps);
    } catch (const InputError& error) {
        return {.kind = options.kind.value_or(ImportKind::Graph), .error = error};
    }
}

}  // namespace nimscope
