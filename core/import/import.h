#pragma once

#include "core/base/budget.h"
#include "core/model/attachment.h"
#include "core/model/position.h"

namespace nimscope {

using Stalks = std::vector<std::vector<Colour>>;

struct ImportedCase {
    /// Its first.
    Index line = 0;
    std::variant<Graph, std::vector<BigInt>, Coins, Board, Stalks, State> data;
};

/// Cases or a table, with what the user should know of them.
struct ImportedData {
    std::vector<ImportedCase> cases{};
    std::optional<TableFacts> table{};
    /// Set where it matters.
    std::optional<Index> numberedFrom{};
    /// A first line that was read as an edge, and would be counts that do not match. Its span is that line's
    /// number.
    std::optional<InputError> doubt{};
    /// Whether a last line of 0 or -1 ended the cases.
    bool isTerminated = false;
    /// Whether the ground is the one vertex that is nobody's child.
    bool isRooted = false;
    /// Whether an edge has no path to the ground; and whether that or a cycle is so.
    bool isLoose = false;
    bool isNoTree = false;
};

/// The first cells of one of the first rows, each with what it was taken for.
struct PreviewRow {
    Index line = 0;
    std::vector<std::pair<std::string, CellRole>> cells;
};

/// A judge's sample, a spreadsheet or a program's output, and how it was read.
struct Import : ImportedData {
    ImportKind kind = ImportKind::Graph;
    Reading reading{};
    /// The other readings that fit, and give something else.
    std::vector<std::pair<ImportKind, Reading>> others{};
    /// Runs of lines that are no data but hold a number, and such columns. A line that holds data too has the
    /// role Label.
    std::vector<RoleChoice> linesLeftOut{};
    std::vector<Index> columnsLeftOut{};
    std::vector<PreviewRow> preview{};
    /// Of a table that could not be read, unless the user says that its lines are examples.
    std::shared_ptr<const ExampleSet> bareExamples{};
    /// Set if the text could not be read, with the line to blame, or 0. The above then says what was tried.
    std::optional<InputError> error{};
    Index errorLine = 0;
};

/// Reads anything that users paste, but for the notation. `text` is UTF-8 with plain line ends, and U+FFFD
/// for bytes that did not decode. Throws OutOfReach if it is stopped.
Import readImport(std::string_view text, const ImportOptions& options, Budget& budget);

/// The fields that data for `rule` is read into. Null unless any such fields make one of its states.
ShapePtr importedFieldsOf(const Rule& rule);
/// The options for data that `rule` is played on.
ImportOptions suitedTo(const Rule& rule, ImportOptions options);
/// In the notation: the rule for such data, unless the user names one.
std::string_view usualRuleFor(const ImportedCase& imported);
/// The case under the rule and convention of `rule`. `ground` names a graph's ground, or the places of
/// tokens. Throws InputError, with no place, if they do not suit the data.
Position positionOf(const ImportedCase& imported, const Position& rule, std::string_view ground = {});

}  // namespace nimscope
