#include "core/import/sheet.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace nimscope {

namespace {

bool isWordCharacter(char c) { return Scanner::isDigit(c) || Scanner::isLetter(c); }

/// The length of a quoted "1,234,567" at the cursor, without its quotes; else 0.
std::ptrdiff_t groupedLength(const Scanner& in) {
    std::ptrdiff_t length = 0;
    while (length < 3 && Scanner::isDigit(in.peek(length))) ++length;
    const auto isGroup = [&] {
        return in.peek(length) == ',' && Scanner::isDigit(in.peek(length + 1)) &&
               Scanner::isDigit(in.peek(length + 2)) && Scanner::isDigit(in.peek(length + 3));
    };
    if (in.peek(-1) != '"' || length == 0 || !isGroup()) return 0;
    while (isGroup()) length += 4;
    return in.peek(length) == '"' ? length : 0;
}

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

Sheet::Sheet(std::string_view text, Budget& budget) : in_(text), budget_(budget) {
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

void Sheet::respellBitsAsCoins() {
    for (const SheetRow& row : rows_) {
        if (!isCountedBits(row)) continue;
        std::string& coins = respelled_.emplace_back(cells_[row.firstCell]);
        for (char& coin : coins) coin = coin == '1' ? 'h' : 't';
        cells_[row.firstCell] = coins;
    }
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
    if (const std::ptrdiff_t length = groupedLength(in_); length > 0) {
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

void Sheet::readLine() {
    SheetRow line{static_cast<std::uint32_t>(in_.place()), 0, static_cast<std::uint32_t>(cells_.size())};
    // How many cells stand before each.
    std::vector<std::uint32_t> brackets;
    std::vector<std::uint32_t> dashes;
    const auto note = [&](std::vector<std::uint32_t>& places) {
        if (places.empty() || places.back() != line.size) places.push_back(line.size);
    };
    while (!in_.atEnd() && in_.peek() != '\n') {
        budget_.tick();
        if (!atCell()) {
            if (in_.peek() == '(' || in_.peek() == ')') note(brackets);
            if (in_.peek() == '-' || in_.peek() == '>') note(dashes);
            in_.advance();
            continue;
        }
        if (std::ssize(cells_) == limits::importedCells)
            in_.failHere(Fault::TooManyItems, {std::to_string(limits::importedCells)});
        const std::string_view cell = takeCell();
        if (!isNumeric(cell) && in_.peek(in_.peek() == ' ' ? 1 : 0) == '=') continue;
        cells_.push_back(cell);
        ++line.size;
    }
    line.end = static_cast<std::uint32_t>(in_.place());
    if (line.size > 0 && headsOutput(line))
        outputHeading_ = line;
    else if (line.size > 0)
        addRows(line, brackets, dashes);
}

void Sheet::addRows(SheetRow line, const std::vector<std::uint32_t>& brackets,
                    const std::vector<std::uint32_t>& dashes) {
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
