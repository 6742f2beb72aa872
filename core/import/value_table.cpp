#include "core/import/value_table.h"

#include "core/base/budget.h"
#include "core/base/input_error.h"
#include "core/notation/scanner.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace nimscope {

namespace {

using Cause = SourceFault::Kind;

struct TableCell {
    TableValue value = 0;
    bool isLetter = false;
};

/// A line of the text, or one `index: value` of a line that holds several.
struct TableLine {
    int number = 0;
    /// The first so many cells were written as indices.
    std::uint32_t labels = 0;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
};

/// The cells of a text, before anything is known of its shape.
struct TableCells {
    std::vector<TableCell> cells;
    std::vector<TableLine> lines;
    /// The numbers in the last title.
    std::vector<TableCell> heading;

    Index numberAt(const TableLine& line, std::size_t column) const {
        return cells[line.first + column].isLetter ? -1 : Index{cells[line.first + column].value};
    }
};

/// Appends the cells of one word. Returns false if it is no value.
bool readWord(std::string_view word, bool isAlone, std::vector<TableCell>& cells) {
    const auto consistsOf = [&](std::string_view letters) {
        return word.find_first_not_of(letters) == std::string_view::npos;
    };
    const bool isBits =
        isAlone && consistsOf("01") && (word.size() > 10 || (word.size() > 3 && word[0] == '0'));
    if (isBits || consistsOf("wl") || consistsOf("pn")) {
        for (const char letter : word)
            cells.push_back({letter == 'w' || letter == 'n' || letter == '1' ? 1U : 0U, !isBits});
        return true;
    }
    const bool wins = word == "win" || word == "first";
    const bool loses = word == "lose" || word == "second";
    Index number = wins ? 1 : 0;
    const bool isNumber = consistsOf("0123456789") &&
                          std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc() &&
                          number <= limits::givenValue;
    if (wins || loses || isNumber) cells.push_back({static_cast<TableValue>(number), !isNumber});
    return wins || loses || isNumber;
}

/// The next word, with any sign or fraction that makes it no value.
std::string takeCellWord(Scanner& in) {
    std::string word(in.takeWord());
    if (word.empty() || (in.peek() == '.' && Scanner::isDigit(in.peek(1)))) {
        word += in.peek();
        in.advance();
        word += in.takeWord();
    }
    return word;
}

/// Appends the cells and lines of one line of text, and returns its words that are no values.
std::vector<std::string> readLine(std::string_view text, int number, TableCells& table) {
    std::vector<std::string> words;
    bool inName = false;  // within the brackets of sg[3][4]
    Scanner in(text);
    for (bool isFirst = true; !in.atEnd();) {
        if (std::string_view(" \n,():=|\"").find(in.peek()) != std::string_view::npos) {
            inName = inName && in.peek() != '=' && in.peek() != ':';
            in.advance();
            continue;
        }
        const std::string word = takeCellWord(in);
        in.skipSpaces();
        const bool isLabel = inName || in.peek() == ':';
        const auto first = static_cast<std::uint32_t>(table.cells.size());
        if (Scanner::isLetter(word[0]) && (in.peek() == '(' || in.peek() == '=' || in.peek() == ':')) {
            inName = in.peek() == '(';
        } else if (!readWord(word, isFirst && in.atEnd(), table.cells)) {
            words.push_back(shortened(word));
        } else {
            if (std::exchange(isFirst, false) ||
                (isLabel && table.lines.back().size > table.lines.back().labels))
                table.lines.push_back({number, 0, first, 0});
            table.lines.back().size += static_cast<std::uint32_t>(table.cells.size()) - first;
            table.lines.back().labels += isLabel ? 1 : 0;
        }
    }
    return words;
}

TableCells readCells(std::string_view text) {
    TableCells table;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (const std::size_t brace = line.find('{');
            brace != std::string_view::npos && line.find('=') < brace)
            line.remove_prefix(brace);  // a declaration in C++
        const bool mayBeTitle = table.lines.empty();
        const std::vector<std::string> words = readLine(line, number, table);
        if (std::ssize(table.cells) > limits::givenCells) failSource({Cause::TooManyValues, number});
        if (words.empty()) continue;
        // A title starts with a word. What starts with a number is data, and must not be dropped.
        const std::size_t start = line.find_first_not_of(" \t\"");
        if (!mayBeTitle || std::string_view("0123456789-+.").find(line[start]) != std::string_view::npos)
            failSource({Cause::BadValue, number, words[0]});
        table.heading = std::exchange(table.cells, {});
        table.lines.clear();
    }
    if (table.lines.empty()) failSource({Cause::NoValues});
    return table;
}

/// If each line starts with `labels` indices, in order, the columns of the table: 0 for a list.
std::optional<Index> indexedColumns(const TableCells& table, std::size_t labels) {
    const auto& lines = table.lines;
    const std::size_t width = lines[0].size;
    const Index first = table.numberAt(lines[0], 0);
    if (labels < 1 || labels > 2 || width <= labels || first < 0 ||
        std::ranges::count(lines, width, &TableLine::size) != std::ssize(lines))
        return std::nullopt;
    Index run = 1;
    while (labels == 2 && run < std::ssize(lines) && table.numberAt(lines[run], 0) == first) ++run;
    for (Index line = 0; line < std::ssize(lines); ++line)
        if (table.numberAt(lines[line], 0) != first + line / run ||
            (labels == 2 && table.numberAt(lines[line], 1) != first + line % run))
            return std::nullopt;
    const Index columns = run * static_cast<Index>(width - labels);
    return std::ssize(lines) % run == 0 && (labels == 1 || run > 1)
               ? std::optional(columns == 1 || lines.size() == 1 ? 0 : columns)
               : std::nullopt;
}

/// Drops what only repeats the data: a count before it, a row of column numbers, a P or N beside each value.
void dropRedundant(TableCells& table) {
    auto& lines = table.lines;
    if (lines.size() > 1 && lines[0].size == 1 && lines[1].size > 1 &&
        table.numberAt(lines[0], 0) + 1 == std::ssize(table.cells))
        lines.erase(lines.begin());
    const auto counts = [](std::span<const TableCell> cells) {
        return std::ranges::adjacent_find(
                   cells, [](TableCell x, TableCell y) { return y.value != x.value + 1; }) == cells.end();
    };
    if (lines.size() > 2 && lines[0].size > 1 && lines[0].size + 1 == lines[1].size &&
        counts(std::span(table.cells).subspan(lines[0].first, lines[0].size))) {
        table.heading.assign(&table.cells[lines[0].first], &table.cells[lines[1].first]);
        lines.erase(lines.begin());
    }
    const bool hasRowLabels =
        table.heading.size() > 1 && table.heading.size() + 1 == lines[0].size && counts(table.heading);
    const bool addsOutcome =
        !indexedColumns(table, 2) && std::ranges::all_of(lines, [&](const TableLine& line) {
            return line.size > 2 && table.numberAt(line, line.size - 1) < 0 &&
                   table.numberAt(line, line.size - 2) >= 0;
        });
    for (TableLine& line : lines) {
        line.labels = hasRowLabels ? 1 : line.labels;
        line.size -= addsOutcome ? 1 : 0;
    }
}

/// Lines of one length are a rectangle. A shorter last line shows that a list was wrapped.
Index plainColumns(const TableCells& table) {
    const std::size_t width = table.lines[0].size;
    for (const TableLine& line : table.lines) {
        if (line.labels > 0) failSource({Cause::IndicesOutOfOrder, line.number});
        if (line.size > width || (line.size < width && &line != &table.lines.back()))
            failSource(
                {Cause::RaggedRow, line.number, std::to_string(line.size), {{static_cast<Index>(width)}}});
    }
    const bool fits = std::max(width, table.lines.size()) < limits::gridSide;
    return width > 1 && table.lines.size() > 1 && table.lines.back().size == width && fits
               ? static_cast<Index>(width)
               : 0;
}

void fillTable(Attachment& attachment) {
    TableCells table = readCells(attachment.text);
    dropRedundant(table);
    const TableLine& top = table.lines[0];
    const std::size_t labels = top.labels > 0 || table.lines.size() < 4 ? top.labels : top.size - 1;
    const auto indexed = indexedColumns(table, labels);
    TableFacts facts{{}, indexed ? *indexed : plainColumns(table), false, indexed.has_value()};
    for (const TableLine& line : table.lines) {
        for (const TableCell cell :
             std::span(table.cells).subspan(line.first, line.size).subspan(indexed ? labels : 0)) {
            if (!facts.values.empty() && facts.hasLetters != cell.isLetter)
                failSource({Cause::MixedValues, line.number});
            facts.hasLetters = cell.isLetter;
            facts.values.push_back(cell.value);
        }
    }
    const Index latest =
        facts.columns == 0
            ? limits::givenCells
            : limits::gridSide - std::max(facts.columns, std::ssize(facts.values) / facts.columns);
    const Index first = indexed ? table.numberAt(top, 0) : 0;
    if (first > latest) failSource({Cause::TooManyValues, top.number});
    attachment.settings = {{"from", first, 0, latest}};
    if (!facts.hasLetters && std::ranges::max(facts.values) <= 1)
        attachment.settings.push_back({"wins", 0, 0, 1});
    if (facts.columns > 0) attachment.settings.push_back({"list", 0, 0, 1});
    attachment.facts = std::move(facts);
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
