#include "core/import/sheet.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nimscope {

namespace {

bool isWordCharacter(char c) { return Scanner::isDigit(c) || Scanner::isLetter(c); }

/// Whether the mark at the cursor belongs to the number before it, as in 2.5, 10^9+7 and the ambiguous 1,000.
bool continuesNumber(const Scanner& in, bool hasPower) {
    const char mark = in.peek();
    if (mark == ',') return in.peek(1) == '0' && Scanner::isDigit(in.peek(2)) && Scanner::isDigit(in.peek(3));
    if (mark == '.' && in.peek(1) == '.') return true;
    return Scanner::isDigit(in.peek(1)) &&
           (mark == '.' || mark == '^' || mark == '*' || mark == '+' || (mark == '-' && hasPower));
}

/// Whether the cursor is at what spreadsheets and programs write for a number that they do not have.
bool atMissingValue(const Scanner& in) {
    static constexpr std::array words{"nan",  "inf",    "infinity", "null",  "n/a",  "#n/a",
                                      "#ref", "#value", "#div",     "#name", "#num", "#null"};
    return std::ranges::any_of(words, [&](std::string_view word) {
        for (std::ptrdiff_t at = 0; at < std::ssize(word); ++at)
            if (in.peek(at) != word[at]) return false;
        return !isWordCharacter(in.peek(std::ssize(word)));
    });
}

/// The digits of 5.0, 1e+18 or 1.200e+03. None for 1.23457e+17, whose last digits have been lost.
std::optional<std::string> wholeDigits(std::string_view cell) {
    const std::size_t mark = std::min(cell.find("e+"), cell.size());
    const std::size_t point = std::min(cell.find('.'), mark);
    std::size_t exponent = 0;
    const char* const end = cell.data() + cell.size();
    if (mark < cell.size() &&
        (std::from_chars(cell.data() + mark + 2, end, exponent).ptr != end || exponent > 40))
        return std::nullopt;
    std::string digits(cell.substr(0, mark));
    if (point == 0 || (point < mark && mark - point <= std::max<std::size_t>(exponent, 1)))
        return std::nullopt;
    digits.erase(point, 1);
    if (!std::ranges::all_of(digits, Scanner::isDigit) ||
        digits.find_first_not_of('0', point + exponent) != std::string::npos)
        return std::nullopt;
    digits.resize(point + exponent, '0');
    return digits;
}

}  // namespace

Sheet::Sheet(std::string_view text, Budget& budget) : text_(text), in_(text), budget_(budget) {
    for (in_.skipSpaces(); !in_.atEnd() && !outputHeading_; in_.skipSpaces()) {
        if ((in_.peek() == '#' && !atMissingValue(in_)) || in_.peek() == '`' ||
            (in_.peek() == '/' && in_.peek(1) == '/'))
            while (!in_.atEnd() && in_.peek() != '\n') in_.advance();
        else
            readLine();
    }
}

Index Sheet::countAt(const SheetRow& row, std::size_t column) const {
    const std::string_view cell = cells(row)[column];
    Index count = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), count);
    return error == std::errc() && end == cell.data() + cell.size() && count >= 0 ? count : -1;
}

bool Sheet::headsOutput(const SheetRow& line) const {
    const auto saysOutput = [](std::string_view cell) {
        return cell == "output" || cell.find("输出") != std::string_view::npos;
    };
    const auto isData = [&](const SheetRow& row) {
        return isNumeric(cells(row)[0]) || cells(row)[0].find_first_not_of("ht") == std::string_view::npos;
    };
    return !isNumeric(cells(line)[0]) && std::ranges::any_of(cells(line), saysOutput) && !rows_.empty() &&
           isData(rows_.back());
}

bool Sheet::isCountedBits(const SheetRow& row) const {
    const std::string_view cell = cells(row)[0];
    return &row != rows_.data() && row.size == 1 && cell.size() > 2 &&
           cell.find_first_not_of("01") == std::string_view::npos && (&row - 1)->size == 1 &&
           countAt(*(&row - 1)) == std::ssize(cell);
}

SheetRows Sheet::boardOfBitsUnder(const SheetRow& head) const {
    const SheetRows below = rows().subspan(&head - rows_.data() + 1);
    if (head.size != 2 || countAt(head) < 1 || countAt(head) > std::ssize(below) || countAt(head, 1) < 2)
        return {};
    const auto isBits = [&](const SheetRow& row) {
        const Index each = row.size == 1 ? countAt(head, 1) : 1;
        return (row.size == 1 || row.size == countAt(head, 1)) &&
               std::ranges::all_of(cells(row), [&](std::string_view cell) {
                   return std::ssize(cell) == each && cell.find_first_not_of("01") == std::string_view::npos;
               });
    };
    const SheetRows board = below.first(countAt(head));
    return std::ranges::all_of(board, isBits) ? board : SheetRows();
}

void Sheet::respellBitsAsCoins() {
    const auto respell = [&](const SheetRow& row) {
        for (std::string_view& cell : std::span(cells_).subspan(row.firstCell, row.size)) {
            std::string& coins = respelled_.emplace_back(cell);
            for (char& coin : coins) coin = coin == '1' ? 'h' : 't';
            cell = coins;
        }
    };
    for (const SheetRow& row : rows_) {
        budget_.tick();
        if (isCountedBits(row)) respell(row);
        for (const SheetRow& line : boardOfBitsUnder(row)) respell(line);
    }
}

bool Sheet::isLabelWord(std::string_view cell) {
    return cell == "input" || cell == "case" || cell == "test" || cell == "sample" || cell == "example" ||
           cell.starts_with("输入");
}

/// The length of a 1,234,567 at the cursor that quotes or tabs make one cell; else 0.
std::ptrdiff_t Sheet::groupedLength() const {
    std::ptrdiff_t length = 0;
    while (length < 3 && Scanner::isDigit(in_.peek(length))) ++length;
    const auto isGroup = [&] {
        return in_.peek(length) == ',' && Scanner::isDigit(in_.peek(length + 1)) &&
               Scanner::isDigit(in_.peek(length + 2)) && Scanner::isDigit(in_.peek(length + 3));
    };
    if (length == 0 || !isGroup()) return 0;
    while (isGroup()) length += 4;
    const Span given = in_.givenSpan(in_.place(), in_.place() + length);
    const char before = given.begin > 0 ? text_[given.begin - 1] : '\n';
    const char after = given.end < text_.size() ? text_[given.end] : '\n';
    const bool isTabbed =
        (before == '\t' && (after == '\t' || after == '\n')) || (before == '\n' && after == '\t');
    return isTabbed || (in_.peek(-1) == '"' && in_.peek(length) == '"') ? length : 0;
}

bool Sheet::atCell() const {
    const char mark = in_.peek();
    if (mark == '-')
        return Scanner::isDigit(in_.peek(1)) && !isWordCharacter(in_.peek(-1)) && in_.peek(-1) != '-';
    if (mark == '.') return Scanner::isDigit(in_.peek(1));
    if (mark == '#') return atMissingValue(in_);
    if (mark == '/') return !Scanner::isLetter(in_.peek(1));
    return std::string_view(" ,()\"'|:=<>").find(mark) == std::string_view::npos;
}

std::string_view Sheet::takeCell() {
    const std::size_t begin = in_.place();
    if (const std::ptrdiff_t length = groupedLength(); length > 0) {
        in_.advance(length);
        std::erase(respelled_.emplace_back(in_.plainSince(begin)), ',');
        return respelled_.back();
    }
    if (!Scanner::isDigit(in_.peek()) && atMissingValue(in_)) {
        while (!in_.atEnd() && std::string_view(" ,\"\n").find(in_.peek()) == std::string_view::npos)
            in_.advance();
        return "#";
    }
    const bool isNumber = !Scanner::isLetter(in_.peek());
    if (!isWordCharacter(in_.peek())) in_.advance();
    in_.takeWord();
    for (bool hasPower = false; isNumber && continuesNumber(in_, hasPower); in_.takeWord()) {
        hasPower = hasPower || in_.peek() == '^';
        in_.advance();
    }
    const std::string_view cell = in_.plainSince(begin);
    auto digits = cell.find_first_of(".+") == std::string_view::npos ? std::nullopt : wholeDigits(cell);
    return digits ? respelled_.emplace_back(std::move(*digits)) : cell;
}

void Sheet::Marks::note(char mark, std::uint32_t cells) {
    const auto add = [cells](std::vector<std::uint32_t>& places) {
        if (places.empty() || places.back() != cells) places.push_back(cells);
    };
    if (mark == '(' || mark == ')') {
        add(brackets);
        isOpen = mark == '(' && cells == 0;
    }
    if (mark == '-' || mark == '>') add(dashes);
    if (mark == ':') add(colons);
    if (mark != ' ') last = mark;
}

void Sheet::readLine() {
    SheetRow line{static_cast<std::uint32_t>(in_.place()), 0, static_cast<std::uint32_t>(cells_.size())};
    Marks marks;
    std::optional<std::uint32_t> cellsAtBreak;
    while (!in_.atEnd()) {
        budget_.tick();
        if (in_.peek() == '\n') {
            // Indented JSON spreads one group over several lines, a number to each.
            const bool goesOn = line.size == 0 || (marks.last == ',' && cellsAtBreak == line.size - 1);
            if (!marks.isOpen || !goesOn) break;
            cellsAtBreak = line.size;
            in_.advance();
        } else if (!atCell()) {
            marks.note(in_.peek(), line.size);
            in_.advance();
        } else {
            if (std::ssize(cells_) == limits::importedCells)
                in_.failHere(Fault::TooManyItems, {std::to_string(limits::importedCells)});
            const std::string_view cell = takeCell();
            if (!isNumeric(cell) && in_.peek(in_.peek() == ' ' ? 1 : 0) == '=') continue;
            cells_.push_back(cell);
            ++line.size;
            marks.last = ' ';
        }
    }
    if (marks.isOpen && cellsAtBreak > 0U) marks.note(')', line.size);
    line.end = static_cast<std::uint32_t>(in_.place());
    if (line.size == 0) return;
    if (headsOutput(line)) {
        outputHeading_ = line;
        return;
    }
    dropLabel(line, marks);
    addRows(line, marks);
}

void Sheet::dropLabel(SheetRow& line, Marks& marks) const {
    const std::uint32_t label = marks.colons.empty() ? 0 : marks.colons[0];
    if (label == 0 || label == line.size || !isLabelWord(cells(line)[0]) ||
        !std::ranges::all_of(cells(line).subspan(label), isNumeric))
        return;
    line.firstCell += label;
    line.size -= label;
    for (auto* places : {&marks.brackets, &marks.dashes}) {
        std::erase_if(*places, [label](std::uint32_t place) { return place < label; });
        for (std::uint32_t& place : *places) place -= label;
    }
}

void Sheet::addRows(SheetRow line, const Marks& marks) {
    const auto& brackets = marks.brackets;
    const auto& dashes = marks.dashes;
    const auto add = [&](std::uint32_t from, std::uint32_t to, bool isTied) {
        if (to > from) rows_.push_back({line.begin, line.end, line.firstCell + from, to - from, isTied});
    };
    std::uint32_t from = 0;
    if (!brackets.empty() && (brackets[0] == 0 || isNumeric(cells(line)[0]))) {
        for (const std::uint32_t to : brackets) {
            add(from, to, to != brackets[0]);
            from = to;
        }
    } else if (!dashes.empty() && dashes[0] == 1) {
        for (std::size_t i = 1; i < dashes.size() && dashes[i] > dashes[i - 1] + 1; ++i) {
            add(from, dashes[i] - 1, true);
            from = dashes[i] - 1;
        }
    }
    add(from, line.size, !dashes.empty());
}

}  // namespace nimscope
