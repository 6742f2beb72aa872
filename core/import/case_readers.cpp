#include "core/import/case_readers.h"

#include "core/base/function_ref.h"
#include "core/import/titles.h"
#include "core/notation/number_reader.h"

#include <algorithm>

namespace nimscope {

namespace {

std::string vertexOfCell(const Sheet& sheet, const SheetRow& row, std::string_view cell) {
    if (Scanner::isLetter(cell[0])) return std::string(cell);
    if (cell[0] == '-' || cell[0] == '#')
        sheet.fail(row, cell[0] == '-' ? Fault::NegativeNumber : Fault::ExpectedVertex);
    if (!std::ranges::all_of(cell, Scanner::isDigit))
        sheet.fail(row,
                   cell.find('.') == std::string_view::npos ? Fault::BadVertexName : Fault::FractionalNumber);
    if (std::ssize(cell) > limits::digits)
        sheet.fail(row, Fault::TooManyDigits, {std::to_string(limits::digits)});
    return std::string(cell.substr(std::min(cell.find_first_not_of('0'), cell.size() - 1)));
}

/// Calls `visit` with whether each coin of the row is a head.
void forEachCoin(const Sheet& sheet, const SheetRow& row, bool skipsCount, FunctionRef<void(bool)> visit) {
    for (const std::string_view cell : sheet.cells(row).subspan(skipsCount ? 1 : 0)) {
        if (cell.find_first_not_of("ht") != std::string_view::npos &&
            cell.find_first_not_of("01") != std::string_view::npos)
            sheet.fail(row, Fault::NotACoin);
        for (const char coin : cell) visit(coin == 'h' || coin == '1');
    }
}

void requireRoomAt(const Sheet& sheet, const SheetRow& row, std::size_t count, Index limit) {
    if (static_cast<Index>(count) >= limit) sheet.fail(row, Fault::TooManyItems, {std::to_string(limit)});
}

}  // namespace

GraphBuilder CaseReader::edges(SheetRows rows, std::optional<EndColumns> columns) const {
    GraphBuilder builder;
    const auto add = [&](const SheetRow& row, std::string_view from, std::string_view to,
                         std::optional<Colour> colour) {
        budget.tick();
        requireRoomAt(sheet, row, builder.edgeCount(), limits::edges);
        if (!colour && to.size() > 1 && Sheet::isNumeric(to)) {
            colour = colourNamed(to.substr(to.size() - 1));
            if (colour) to.remove_suffix(1);
        }
        builder.addEdge(vertexOfCell(sheet, row, from), vertexOfCell(sheet, row, to),
                        colour.value_or(Colour::Green));
    };
    for (const SheetRow& row : rows) {
        const auto cells = sheet.cells(row);
        const auto colour = row.size > 2 && !(columns && std::max(columns->from, columns->to) + 1 == row.size)
                                ? colourNamed(cells.back())
                                : std::nullopt;
        if (columns ? row.size == columns->width : row.size == (colour ? 3 : 2))
            add(row, cells[columns ? columns->from : 0], cells[columns ? columns->to : 1], colour);
        else if (rows.size() == 1 && counts == Counts::None && !columns && !row.isTied && row.size % 2 == 0)
            for (std::size_t i = 0; i < cells.size(); i += 2) add(row, cells[i], cells[i + 1], std::nullopt);
        else
            sheet.fail(row, Fault::NotAnEdge, {std::to_string(row.size)});
    }
    return builder;
}

std::vector<BigInt> CaseReader::numbers(SheetRows rows, std::optional<std::size_t> only) const {
    std::vector<BigInt> all;
    for (const SheetRow& row : rows) {
        const std::size_t end = only ? *only + 1 : row.size;
        for (std::size_t column = only.value_or(counts == Counts::Inline ? 1 : 0); column < end; ++column) {
            budget.tick();
            requireRoomAt(sheet, row, all.size(), limits::parts);
            const Index small = sheet.countAt(row, column);
            if (const std::string_view cell = sheet.cells(row)[column];
                small < 0 && cell.find("e+") != std::string_view::npos &&
                cell.find('.') != std::string_view::npos)
                sheet.fail(row, Fault::RoundedNumber);
            try {
                all.push_back(small >= 0 ? small : parseNumber(sheet.cells(row)[column]));
            } catch (const InputError& error) {
                sheet.fail(row,
                           error.fault == Fault::ExpectedEnd &&
                                   sheet.cells(row)[column].find(',') != std::string_view::npos
                               ? Fault::AmbiguousComma
                               : error.fault,
                           error.arguments);
            }
            if (small < 0) digitsRead += all.back().bitLength() / 3;
            if (digitsRead > limits::digitsInAll)
                sheet.fail(row, Fault::TooManyDigitsInAll, {std::to_string(limits::digitsInAll)});
        }
    }
    return all;
}

bool CaseReader::isBits(SheetRows rows) const {
    std::size_t digits = 0;
    for (const SheetRow& row : rows) {
        for (const std::string_view cell : sheet.cells(row).subspan(counts == Counts::Inline ? 1 : 0)) {
            if (cell.find_first_not_of("01") != std::string_view::npos || (cell.size() > 1 && row.size > 1))
                return false;
            digits += cell.size();
        }
    }
    return digits > 2;
}

Coins CaseReader::headsAt(SheetRows rows, Index firstPlace) const {
    std::vector<Coins::Run> runs;
    for (const BigInt& place : numbers(rows)) {
        if (place < firstPlace) sheet.fail(rows[0], Fault::PlaceZero);
        runs.push_back({place + 1 - firstPlace, place + 1 - firstPlace});
    }
    return Coins::ofRuns(std::move(runs));
}

Coins CaseReader::coins(SheetRows rows) const {
    std::vector<Coins::Run> runs;
    Index place = 0;
    for (const SheetRow& row : rows) {
        forEachCoin(sheet, row, counts == Counts::Inline, [&](bool head) {
            requireRoomAt(sheet, row, place++, limits::parts);
            if (head) runs.push_back({place, place});
        });
    }
    return Coins::ofRuns(std::move(runs));
}

Board CaseReader::board(SheetRows rows) const {
    Board read;
    Index width = 0;
    for (const SheetRow& row : rows) {
        const Index a = &row - rows.data() + 1;
        Index b = 0;
        forEachCoin(sheet, row, false, [&](bool head) {
            requireRoomAt(sheet, row, read.heads.size(), limits::parts);
            if (++b; head) read.heads.push_back({a, b});
        });
        if (a > 1 && b != width)
            sheet.fail(row, Fault::RaggedBoard, {std::to_string(b), std::to_string(width)});
        width = b;
    }
    return read;
}

}  // namespace nimscope
