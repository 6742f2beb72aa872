#include "core/import/kind_guess.h"

#include "core/import/titles.h"

#include <algorithm>

namespace nimscope {

namespace {

bool isWordOfTable(std::string_view cell) {
    return cell == "win" || cell == "lose" || cell == "first" || cell == "second" ||
           cell.find_first_not_of("wl") == std::string_view::npos ||
           cell.find_first_not_of("pn") == std::string_view::npos;
}

/// Whether it has outcomes, or a column of indices, or as many rows and columns as only a program would
/// print.
bool looksLikeTable(const Sheet& sheet, SheetRows rows) {
    const SheetRow& last = sheet.rows().back();
    if (isWordOfTable(sheet.cells(last).back()) &&
        isWordOfTable(sheet.cells(sheet.rows()[sheet.rows().size() / 2]).back()))
        return true;
    if (rows.empty()) return std::ranges::any_of(sheet.cells(last), Sheet::isNumeric) && last.size > 3;
    const Index cells = last.firstCell + last.size - rows[0].firstCell;
    const bool startsCold = sheet.countAt(rows[0], rows[0].size == 2 ? 1 : 0) == 0 && !rows[0].isTied;
    if (rows[0].size != 2) return startsCold && cells >= 16;
    const Index first = sheet.countAt(rows[0]);
    const bool isIndexed = std::ranges::all_of(
        rows, [&](const SheetRow& row) { return sheet.countAt(row) - (&row - rows.data()) == first; });
    return isIndexed && rows.size() >= 4 &&
           ((first == 0 && startsCold) || std::ranges::count_if(rows, [&](const SheetRow& row) {
                                              return row.size == 2 && sheet.countAt(row, 1) >= 0 &&
                                                     sheet.countAt(row, 1) == sheet.countAt(row);
                                          }) > 0);
}

/// Vertex and edge counts over lines of two vertices and a number. A weight may change the game, so such
/// edges are refused, and not taken for heaps.
bool hasWeightedEdges(const Sheet& sheet, SheetRows rows) {
    return rows.size() > 2 && rows[0].size == 2 && sheet.countAt(rows[0], 1) == std::ssize(rows) - 1 &&
           std::ranges::all_of(rows.subspan(1), [&](const SheetRow& row) {
               return row.size == 3 &&
                      std::max(sheet.countAt(row), sheet.countAt(row, 1)) <= sheet.countAt(rows[0]);
           });
}

}  // namespace

ImportKind guessKind(const Sheet& sheet) {
    if (sheet.rows().empty()) return ImportKind::Heaps;
    const SheetRows afterCoinTitle = sheet.rows().subspan(titleRowsOf(sheet, Items::Letters));
    if (std::ranges::any_of(afterCoinTitle, [&](const SheetRow& row) {
            return isCoinRow(sheet, row) || (sheet.isCountedBits(row) && sheet.countAt(*(&row - 1)) > 3);
        }))
        return ImportKind::Coins;
    const std::size_t title = titleRowsOf(sheet, Items::Numbers);
    const SheetRows rows = sheet.rows().subspan(title);
    if (title > 0 && endColumnsOf(sheet, sheet.rows()[title - 1])) return ImportKind::Graph;
    if (const auto heaps = heapColumnOf(sheet); heaps && heaps->isNamed) return ImportKind::Heaps;
    if (hasWeightedEdges(sheet, rows)) return ImportKind::Graph;
    if (looksLikeTable(sheet, rows)) return ImportKind::Table;
    if (rows.empty() || titleRowsOf(sheet, Items::Edges) < title) return ImportKind::Graph;
    const auto pairs = std::ranges::count_if(rows, [&](const SheetRow& row) {
        return row.size == 2 || (row.size == 3 && colourNamed(sheet.cells(row)[2]));
    });
    const auto singles = std::ranges::count(rows, 1U, &SheetRow::size);
    const bool isLonePair = pairs == 1 && !rows.back().isTied;
    return isLonePair || 2 * pairs <= std::ssize(rows) - singles || pairs == 0 ? ImportKind::Heaps
                                                                               : ImportKind::Graph;
}

}  // namespace nimscope
