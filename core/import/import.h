#pragma once

#include "core/import/counts.h"
#include "core/model/position.h"

#include <variant>

namespace nimscope {

/// What the user has settled about a text. The rest is worked out from it.
struct ImportOptions {
    std::optional<ImportKind> kind{};
    std::optional<Reading> reading{};
    /// With true, at least the first line is left out; with false, none is.
    std::optional<bool> hasHeader{};
    /// 0 or 1: the first vertex, which is the ground, or the first place of a coin.
    std::optional<Index> numberedFrom{};
};

struct ImportedCase {
    /// Of its first line.
    Span place;
    std::variant<Graph, std::vector<BigInt>, Coins, Board> data;
};

/// A judge's sample, a spreadsheet's column or a program's output, and how it was read.
struct Import {
    enum class Role { Title, CaseCount, Counts, Terminator, Output, Total };

    ImportKind kind = ImportKind::Graph;
    Reading reading{};
    /// All those whose counts match.
    std::vector<Reading> readings{};
    /// No likely one does, so `reading` means nothing.
    bool countsFailed = false;
    bool hasHeader = false;
    /// Set where it matters.
    std::optional<Index> numberedFrom{};
    /// The lines that are no data, in order.
    std::vector<std::pair<Span, Role>> roles{};
    /// A first line that was read as an edge, and would be counts that do not match.
    std::optional<InputError> doubt{};
    /// Whether a header named the two columns that were read, of more.
    bool leftOutColumns = false;
    /// From 0: the one column that held the heaps, of several.
    std::optional<std::size_t> heapColumn{};
    /// Whether the ground is the one vertex that is nobody's child.
    bool isRooted = false;
    /// Whether what was to be a tree has a cycle or a loose edge.
    bool isNoTree = false;

    /// Set if the text could not be read. The above then says what was tried.
    std::optional<InputError> error{};
    /// At least one, unless there is an error or the text is a table, which readValueTable() takes.
    std::vector<ImportedCase> cases{};
};

/// Reads anything that users paste, but for the notation. Throws OutOfReach if it is stopped. O(length).
Import readImport(std::string_view text, const ImportOptions& options, Budget& budget);

/// The kind of data that `rule` is played on.
ImportKind kindFor(const Rule& rule);

/// In the notation: the rule for such data, unless the user names one.
std::string_view usualRuleFor(const ImportedCase& imported);

/// The case under the rule and convention of `rule`. `ground` names a graph's ground, or the places of
/// tokens. Throws InputError if they do not suit the data.
Position positionOf(const ImportedCase& imported, const Position& rule, std::string_view ground = {});

}  // namespace nimscope
