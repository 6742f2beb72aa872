#pragma once

#include "core/import/sheet.h"

namespace nimscope {

/// What a text is taken to hold. A tree differs from a graph only in the counts that are tried.
enum class ImportKind { Tree, Graph, Heaps, Coins, Table };

/// What stands before the data of each case.
enum class Counts {
    None,      ///< and there is one case
    Lines,     ///< nothing, and each line is a case
    Items,     ///< the number of edges, heaps or coins
    Vertices,  ///< of a tree
    Two,       ///< the numbers of vertices and edges, or of rows and columns
    Root,      ///< the number of a tree's vertices, and its root
    Inline,    ///< the number of heaps, at the start of their line
};

struct Reading {
    Counts counts = Counts::None;
    /// The first line is the number of cases.
    bool countsCases = false;

    bool operator==(const Reading&) const = default;
};

/// What the rows hold, as far as counting goes.
enum class Items { Edges, Numbers, Letters };

struct CaseRows {
    /// Null where the counts have no row of their own.
    const SheetRow* head = nullptr;
    SheetRows body;
};

struct CountedRows {
    Reading reading;
    std::vector<CaseRows> cases{};
    /// The 0, 0 0 or -1 that ends the input.
    const SheetRow* terminator = nullptr;
};

/// Divides `rows` into cases. Throws InputError at the count that does not match what follows.
CountedRows divideRows(const Sheet& sheet, SheetRows rows, Items items, Reading reading);

/// Every reading under which all counts match, the likeliest first. If that one is not to be chosen unasked,
/// or there is none, `doubt` gets the fault of the reading that the text looks like.
std::vector<Reading> readingsOf(const Sheet& sheet, SheetRows rows, Items items, bool isTree,
                                std::optional<InputError>& doubt);

}  // namespace nimscope
