#include "core/import/value_table.h"

#include "core/base/budget.h"
#include "core/base/input_error.h"
#include "core/notation/scanner.h"

#include <algorithm>
#include <charconv>

namespace nimscope {

namespace {

using Cause = SourceFault::Kind;

struct TableLine {
    int number = 0;
    std::size_t first = 0;  // of its cells
    std::size_t size = 0;
};

/// The cells of a text, before anything is known of its shape.
struct TableCells {
    std::vector<TableValue> values;
    std::vector<bool> isLetter;
    std::vector<TableLine> lines;
};

bool isLabel(Scanner& in) {
    in.skipSpaces();
    return in.peek() == '(' || in.peek() == '=';
}

/// Appends the cells of one word. Returns false if it is no value.
bool readWord(std::string_view word, TableCells& cells) {
    const auto add = [&](TableValue value, bool letter) {
        cells.values.push_back(value);
        cells.isLetter.push_back(letter);
        return true;
    };
    Index number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error == std::errc() && end == word.data() + word.size())
        return number <= limits::givenValue && add(static_cast<TableValue>(number), false);
    if (word == "win" || word == "lose") return add(word == "win" ? 1 : 0, true);
    if (word.find_first_not_of("wl") != std::string_view::npos &&
        word.find_first_not_of("pn") != std::string_view::npos)
        return false;
    for (const char letter : word) add(letter == 'w' || letter == 'n' ? 1 : 0, true);
    return true;
}

/// Appends the cells of a line, and returns the first word that is no value, if there is one.
std::string readLine(std::string_view line, TableCells& cells) {
    Scanner in(line);
    while (!in.atEnd()) {
        if (std::string_view(" \n,():=|\"").find(in.peek()) != std::string_view::npos) {
            in.advance();
            continue;
        }
        const std::size_t begin = in.place();
        const std::string_view word = in.takeWord();
        if (word.empty() || (in.peek() == '.' && Scanner::isDigit(in.peek(1)))) {
            const std::string sign(1, in.peek());
            in.advance();
            return shortened(std::string(word) + sign + std::string(in.takeWord()));
        }
        // As in "sg[3] = 2" or "n=3".
        const bool named = Scanner::isLetter(word[0]) && isLabel(in);
        in.moveTo(begin + word.size());
        if (!named && !readWord(word, cells)) return shortened(word);
    }
    return {};
}

TableCells readCells(std::string_view text) {
    TableCells cells;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t first = cells.values.size();
        const std::string bad = readLine(line, cells);
        const bool onlyNumbers = line.find_first_not_of("0123456789-+., \t\r") == std::string_view::npos;
        if (!bad.empty() && (!cells.lines.empty() || onlyNumbers || cells.values.size() > first + 2))
            failSource({Cause::BadValue, number, bad});
        if (std::ssize(cells.values) > limits::givenCells) failSource({Cause::TooManyValues, number});
        if (!bad.empty()) {
            cells.values.resize(first);
            cells.isLetter.resize(first);
        } else if (cells.values.size() > first) {
            cells.lines.push_back({number, first, cells.values.size() - first});
        }
    }
    if (cells.lines.empty()) failSource({Cause::NoValues});
    return cells;
}

/// If every line is "index value" or "a b value", in order, the columns of the table: 0 for a list.
std::optional<Index> indexedColumns(const TableCells& cells) {
    const std::size_t width = cells.lines[0].size;
    const auto lines = std::ssize(cells.lines);
    if (width < 2 || width > 3 || lines < 4 ||
        std::ranges::count(cells.lines, width, &TableLine::size) != lines)
        return std::nullopt;
    const auto cell = [&](Index line, std::size_t column) {
        return cells.isLetter[line * width + column] ? -1 : Index{cells.values[line * width + column]};
    };
    Index columns = 1;
    while (width == 3 && columns < lines && cell(columns, 0) == cell(0, 0)) ++columns;
    const Index first = cell(0, 0);
    for (Index line = 0; line < lines; ++line)
        if (first < 0 || cell(line, 0) != first + line / columns ||
            (width == 3 && cell(line, 1) != first + line % columns))
            return std::nullopt;
    return lines % columns == 0 ? std::optional(width == 3 ? columns : 0) : std::nullopt;
}

/// Lines of one length are a rectangle. A shorter last line shows that a list was wrapped.
Index plainColumns(const TableCells& cells) {
    const std::size_t width = cells.lines[0].size;
    for (const TableLine& line : cells.lines)
        if (line.size > width || (line.size < width && &line != &cells.lines.back()))
            failSource(
                {Cause::RaggedRow, line.number, std::to_string(line.size), {{static_cast<Index>(width)}}});
    const bool fits = std::max(width, cells.lines.size()) < limits::gridSide;
    return width > 1 && cells.lines.size() > 1 && cells.lines.back().size == width && fits
               ? static_cast<Index>(width)
               : 0;
}

void fillTable(Attachment& table) {
    const TableCells cells = readCells(table.text);
    const auto indexed = indexedColumns(cells);
    TableFacts facts{{}, indexed ? *indexed : plainColumns(cells), false, indexed.has_value()};
    for (const TableLine& line : cells.lines) {
        for (std::size_t cell = line.first + (indexed ? line.size - 1 : 0); cell < line.first + line.size;
             ++cell) {
            if (!facts.values.empty() && facts.hasLetters != cells.isLetter[cell])
                failSource({Cause::MixedValues, line.number});
            facts.hasLetters = cells.isLetter[cell];
            facts.values.push_back(cells.values[cell]);
        }
    }
    const Index latest =
        facts.columns == 0
            ? limits::givenCells
            : limits::gridSide - std::max(facts.columns, std::ssize(facts.values) / facts.columns);
    const Index first = indexed ? cells.values[0] : 0;
    if (first > latest) failSource({Cause::TooManyValues, cells.lines[0].number});
    table.settings = {{"from", first, 0, latest}};
    if (!facts.hasLetters && std::ranges::max(facts.values) <= 1) table.settings.push_back({"wins", 0, 0, 1});
    if (facts.columns > 0 && !indexed) table.settings.push_back({"list", 0, 0, 1});
    table.facts = std::move(facts);
}

}  // namespace

Attachment readValueTable(std::string name, std::string text) {
    Attachment table{std::move(name), std::move(text), TableFacts{}};
    try {
        fillTable(table);
    } catch (const OutOfReach& reached) {
        rethrowAt(reached, table.name, {});
    } catch (const InputError&) {
        failSource({Cause::NotText, 0, {}, {}, table.name});
    }
    return table;
}

Attachment tableOfValues(std::string name, Index first, std::span<const Index> values, bool outcomesOnly) {
    std::string text;
    for (const Index value : values)
        text += std::to_string(first++) + ' ' +
                (outcomesOnly ? std::string(1, value == 0 ? 'P' : 'N') : std::to_string(value)) + '\n';
    return readValueTable(std::move(name), std::move(text));
}

}  // namespace nimscope
