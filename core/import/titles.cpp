#include "core/import/titles.h"

#include <algorithm>
#include <array>

namespace nimscope {

namespace {

bool startsWithNumber(const Sheet& sheet, const SheetRow& row) {
    return Sheet::isNumeric(sheet.cells(row)[0]);
}

/// As in "Sample 1", which has the shape of an edge.
bool startsWithTitleWord(const Sheet& sheet, const SheetRow& row) {
    static constexpr std::array words{"sample",  "example", "input", "case", "test", "tree", "graph",
                                      "problem", "edges",   "样例",  "输入", "示例", "数据"};
    return !row.isTied && std::ranges::any_of(words, [&](std::string_view word) {
        return sheet.cells(row)[0] == word ||
               ((word[0] & 0x80) != 0 && sheet.cells(row)[0].starts_with(word));
    });
}

bool mayBeEdge(const Sheet& sheet, const SheetRow& row) {
    return (row.size == 2 || (row.size == 3 && colourNamed(sheet.cells(row)[2]))) &&
           !startsWithTitleWord(sheet, row);
}

std::size_t titleRowsOfEdges(const Sheet& sheet) {
    const SheetRows rows = sheet.rows();
    const auto hasNumber = [&](const SheetRow& row) {
        return std::ranges::any_of(sheet.cells(row), Sheet::isNumeric);
    };
    const auto isNumbers = [&](const SheetRow& row) {
        return startsWithNumber(sheet, row) && Sheet::isNumeric(sheet.cells(row)[row.size == 1 ? 0 : 1]);
    };
    // Any words above numbered vertices are a title; above named ones, only those that cannot be an edge.
    const auto data = std::ranges::find_if(rows, [&](const SheetRow& row) {
        return startsWithNumber(sheet, row) || (mayBeEdge(sheet, row) && (row.isTied || hasNumber(row)));
    });
    if (data != rows.end() && std::all_of(data, rows.end(), isNumbers)) {
        const auto header = std::find_if(
            rows.begin(), data, [&](const SheetRow& row) { return endColumnsOf(sheet, row).has_value(); });
        return (header == data ? data : header + 1) - rows.begin();
    }
    const auto named = std::ranges::find_if(rows, [&](const SheetRow& row) {
        return startsWithNumber(sheet, row) || mayBeEdge(sheet, row) || endColumnsOf(sheet, row);
    });
    const bool isHeader = named != rows.end() && !named->isTied && endColumnsOf(sheet, *named) &&
                          sheet.cells(*named)[0].size() > 1;
    return named - rows.begin() + (isHeader ? 1 : 0);
}

}  // namespace

bool isCoinRow(const Sheet& sheet, const SheetRow& row) {
    return std::ranges::all_of(sheet.cells(row), [](std::string_view cell) {
        return cell.find_first_not_of("ht") == std::string_view::npos;
    });
}

std::size_t titleRowsOf(const Sheet& sheet, Items items) {
    if (items == Items::Edges) return titleRowsOfEdges(sheet);
    // A row of coins with a slip in it is no title.
    const auto isNearlyCoins = [&](const SheetRow& row) {
        const std::string_view cell = sheet.cells(row)[0];
        return row.size == 1 &&
               3 * std::ranges::count_if(cell, [](char c) { return c == 'h' || c == 't'; }) >=
                   2 * std::ssize(cell);
    };
    return std::ranges::find_if(
               sheet.rows(),
               [&](const SheetRow& row) {
                   return startsWithNumber(sheet, row) ||
                          (items == Items::Letters && (isCoinRow(sheet, row) || isNearlyCoins(row)));
               }) -
           sheet.rows().begin();
}

std::optional<std::pair<std::size_t, std::size_t>> endColumnsOf(const Sheet& sheet, const SheetRow& header) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> names{
        {{"from", "to"},
         {"source", "target"},
         {"src", "dst"},
         {"parent", "child"},
         {"start", "end"},
         {"node1", "node2"},
         {"u", "v"},
         {"起点", "终点"},
         {"父节点", "子节点"},
         {"父亲", "儿子"}}};
    const auto cells = sheet.cells(header);
    for (const auto& [first, second] : names) {
        const auto from = std::ranges::find(cells, first);
        const auto to = std::ranges::find(cells, second);
        if (from != cells.end() && to != cells.end())
            return std::pair(from - cells.begin(), to - cells.begin());
    }
    return std::nullopt;
}

bool namesParents(const Sheet& sheet, const SheetRow& header) {
    const auto columns = endColumnsOf(sheet, header);
    const std::string_view from = columns ? sheet.cells(header)[columns->first] : "";
    return from == "parent" || from.starts_with("父");
}

std::optional<HeapColumn> heapColumnOf(const Sheet& sheet) {
    static constexpr std::array<std::string_view, 8> names{"stones", "size",   "count", "amount",
                                                           "石子",   "石子数", "数量",  "个数"};
    const SheetRows rows = sheet.rows();
    const auto first = std::ranges::find_if(
        rows, [&](const SheetRow& row) { return std::ranges::any_of(sheet.cells(row), Sheet::isNumeric); });
    const SheetRows data(first, rows.end());
    if (data.size() < 2 || data[0].size < 2 ||
        std::ranges::count(data, data[0].size, &SheetRow::size) < std::ssize(data))
        return std::nullopt;
    const std::size_t title = first - rows.begin();
    if (title > 0 && rows[title - 1].size == data[0].size && !endColumnsOf(sheet, rows[title - 1])) {
        const auto header = sheet.cells(rows[title - 1]);
        if (const auto name = std::ranges::find_first_of(header, names); name != header.end())
            return HeapColumn{title, static_cast<std::size_t>(name - header.begin()), true};
    }
    const auto cells = sheet.cells(data[0]);
    const auto column =
        static_cast<std::size_t>(std::ranges::find_if(cells, Sheet::isNumeric) - cells.begin());
    const auto hasOnlyThatNumber = [&](const SheetRow& row) {
        return Sheet::isNumeric(sheet.cells(row)[column]) &&
               std::ranges::count_if(sheet.cells(row), Sheet::isNumeric) == 1;
    };
    if (!std::ranges::all_of(data, hasOnlyThatNumber)) return std::nullopt;
    return HeapColumn{title, column, false};
}

bool isTotalRow(const Sheet& sheet, const SheetRow& row) {
    static constexpr std::array<std::string_view, 5> words{"total", "sum", "合计", "总计", "总和"};
    return std::ranges::count(words, sheet.cells(row)[0]) > 0;
}

std::optional<Colour> colourNamed(std::string_view cell) {
    static constexpr std::array<std::array<std::string_view, 3>, 3> names{
        {{"g", "green", "绿"}, {"b", "blue", "蓝"}, {"r", "red", "红"}}};
    for (std::size_t colour = 0; colour < names.size(); ++colour)
        if (std::ranges::count(names[colour], cell) > 0) return static_cast<Colour>(colour);
    return std::nullopt;
}

}  // namespace nimscope
