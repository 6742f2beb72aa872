#pragma once

#include "core/import/counts.h"
#include "core/model/graph.h"

namespace nimscope {

/// How many of the first rows are a title or a header. What starts with a number is data, and is never
/// dropped.
std::size_t titleRowsOf(const Sheet& sheet, Items items);

/// Whether the row is all H and T.
bool isCoinRow(const Sheet& sheet, const SheetRow& row);

/// Where `header` has the names of an edge's two ends, such as from and to.
std::optional<std::pair<std::size_t, std::size_t>> endColumnsOf(const Sheet& sheet, const SheetRow& header);

/// Whether those names are parent and child, so that the tree has a root of its own.
bool namesParents(const Sheet& sheet, const SheetRow& header);

/// One column of a spreadsheet with several.
struct HeapColumn {
    std::size_t titleRows = 0;
    std::size_t column = 0;
    /// By a header such as stones or size, and not only by being the one with numbers.
    bool isNamed = false;
};

/// The column that holds the heaps, where the others are their names, indices or notes.
std::optional<HeapColumn> heapColumnOf(const Sheet& sheet);

/// Whether a spreadsheet's row says that it sums up the others.
bool isTotalRow(const Sheet& sheet, const SheetRow& row);

/// b, blue, 蓝 and so on.
std::optional<Colour> colourNamed(std::string_view cell);

}  // namespace nimscope
