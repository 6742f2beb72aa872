#pragma once

#include "core/base/budget.h"
#include "core/notation/scanner.h"

#include <deque>
#include <span>

namespace nimscope {

/// A line of cells, or one bracketed group or one `1-2` of a line that holds several.
struct SheetRow {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t firstCell = 0;
    std::uint32_t size = 0;
    /// Brackets or a dash tie its cells together, so they are no counts.
    bool isTied = false;
};

using SheetRows = std::span<const SheetRow>;

/// Text cut into words and numbers, whatever parts them: spaces, tabs, commas, semicolons, quotes or
/// brackets. Blank lines, comments, code fences and the `name =` of an assignment are left out. Throws
/// InputError.
class Sheet {
public:
    /// `text` must outlive the sheet.
    Sheet(std::string_view text, Budget& budget);
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;

    SheetRows rows() const { return rows_; }
    /// The heading of a judge's expected output, where reading ended.
    const std::optional<SheetRow>& outputHeading() const { return outputHeading_; }
    /// Whether it is 1s and 0s under their own count, and so no number.
    bool isCountedBits(const SheetRow& row) const;
    /// Writes each such row in H and T, and likewise each board of 1s and 0s under its two counts.
    void respellBitsAsCoins();
    /// In the Scanner's plain form. A mark that parts nothing, such as %, is a cell too.
    std::span<const std::string_view> cells(const SheetRow& row) const {
        return std::span(cells_).subspan(row.firstCell, row.size);
    }
    /// -1 unless the cell is a whole number of a machine word.
    Index countAt(const SheetRow& row, std::size_t column = 0) const;
    /// In the text as it was given.
    Span spanOf(const SheetRow& row) const { return in_.givenSpan(row.begin, row.end); }
    [[noreturn]] void fail(const SheetRow& row, Fault fault, std::vector<std::string> arguments = {}) const {
        throw InputError(fault, spanOf(row), std::move(arguments));
    }

    /// Whether it stands where a number would, as NaN and #REF! do too.
    static bool isNumeric(std::string_view cell) {
        return Scanner::isDigit(cell[0]) || cell[0] == '-' || cell[0] == '#';
    }

    /// Whether it may start a label before data, as in `Input:` or `Case 1:`.
    static bool isLabelWord(std::string_view cell);

private:
    /// The marks of a line, each as the number of cells before it.
    struct Marks {
        std::vector<std::uint32_t> brackets;
        std::vector<std::uint32_t> dashes;
        std::vector<std::uint32_t> colons;
        /// Whether the last bracket opened a group before any cell.
        bool isOpen = false;
        char last = ' ';

        void note(char mark, std::uint32_t cells);
    };

    void readLine();
    void dropLabel(SheetRow& line, Marks& marks) const;
    SheetRows boardOfBitsUnder(const SheetRow& head) const;
    std::ptrdiff_t groupedLength() const;
    bool headsOutput(const SheetRow& line) const;
    bool atCell() const;
    std::string_view takeCell();
    void addRows(SheetRow line, const Marks& marks);

    std::string_view text_;
    Scanner in_;
    Budget& budget_;
    std::vector<std::string_view> cells_;
    std::deque<std::string> respelled_;
    std::vector<SheetRow> rows_;
    std::optional<SheetRow> outputHeading_;
};

}  // namespace nimscope
