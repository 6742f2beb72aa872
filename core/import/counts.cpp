#include "core/import/counts.h"

#include <algorithm>

namespace nimscope {

namespace {

class RowDivider {
public:
    RowDivider(const Sheet& sheet, SheetRows rows, Items items, Reading reading)
        : sheet_(sheet), rest_(rows), items_(items), divided_{reading} {}

    CountedRows divide() && {
        const SheetRow& top = rest_.front();
        const Index cases = divided_.reading.countsCases ? takeCounts(1) : -1;
        while (!rest_.empty()) {
            if (atTerminator() && (cases < 0 || cases == std::ssize(divided_.cases))) {
                divided_.terminator = &rest_.front();
                break;
            }
            takeCase();
        }
        if (cases >= 0 && (cases != std::ssize(divided_.cases) || cases == 0))
            mismatch(top, Fault::CaseCountMismatch, std::ssize(divided_.cases));
        return std::move(divided_);
    }

private:
    [[noreturn]] void mismatch(const SheetRow& row, Fault fault, Index found, std::size_t column = 0) const {
        sheet_.fail(row, fault, {std::to_string(sheet_.countAt(row, column)), std::to_string(found)});
    }

    bool isCounts(const SheetRow& row, std::size_t size) const {
        return row.size == size && !row.isTied && sheet_.countAt(row) >= 0 &&
               sheet_.countAt(row, size - 1) >= 0;
    }

    bool isEnding(const SheetRow& row) const {
        return &row == &rest_.back() && !row.isTied &&
               std::ranges::all_of(sheet_.cells(row),
                                   [](std::string_view cell) { return cell == "0" || cell == "-1"; });
    }
    bool atTerminator() const { return !divided_.cases.empty() && isEnding(rest_.front()); }

    /// Returns the first of them.
    Index takeCounts(std::size_t size) {
        if (!isCounts(rest_.front(), size)) sheet_.fail(rest_.front(), Fault::ExpectedCount);
        return sheet_.countAt(take(1).front());
    }

    SheetRows take(Index count) { return std::exchange(rest_, rest_.subspan(count)).first(count); }

    /// How many of the next rows, up to `most`, pass `test`.
    template <class Test>
    Index runOf(const Test& test, Index most = limits::importedCells) const {
        const SheetRows near = rest_.first(std::min<Index>(most, std::ssize(rest_)));
        return std::ranges::find_if_not(near, test) - near.begin();
    }

    Index lettersIn(const SheetRow& row) const {
        Index letters = 0;
        for (const std::string_view cell : sheet_.cells(row)) letters += std::ssize(cell);
        return letters;
    }

    void takeCase() {
        const SheetRow& head = rest_.front();
        const Counts counts = divided_.reading.counts;
        if (counts == Counts::None || counts == Counts::Lines || counts == Counts::Inline) {
            if (counts == Counts::Inline && sheet_.countAt(head) < 0) sheet_.fail(head, Fault::ExpectedCount);
            if (counts == Counts::Inline && sheet_.countAt(head) != head.size - 1)
                mismatch(head, Fault::CountMismatch, head.size - 1);
            return divided_.cases.push_back({nullptr, take(counts == Counts::None ? std::ssize(rest_) : 1)});
        }
        takeCounts(counts == Counts::Two || counts == Counts::Root ? 2 : 1);
        if (items_ == Items::Edges)
            divided_.cases.push_back({&head, takeEdges(head)});
        else
            divided_.cases.push_back(
                {&head, items_ == Items::Numbers ? takeNumbers(head) : takeLetters(head)});
    }

    SheetRows takeEdges(const SheetRow& head) {
        const Counts counts = divided_.reading.counts;
        const Index first = sheet_.countAt(head);
        const Index wanted =
            counts == Counts::Two ? sheet_.countAt(head, 1) : first - (counts == Counts::Items ? 0 : 1);
        // The next case's two counts look like an edge, so only their number tells where this one ends.
        const Index found = runOf(
            [&](const SheetRow& row) { return row.size > 1 && !(isEnding(row) && &row - &head > wanted); },
            head.size == 2 ? std::max<Index>(wanted, 0) : limits::importedCells);
        if (found != wanted)
            mismatch(head, counts == Counts::Vertices ? Fault::TreeCountMismatch : Fault::CountMismatch,
                     found, counts == Counts::Two ? 1 : 0);
        const SheetRows body = take(found);
        if (counts == Counts::Root && sheet_.countAt(head, 1) > first)
            sheet_.fail(head, Fault::VertexBeyondCount, {std::to_string(first)});
        for (const SheetRow& row : counts == Counts::Items ? SheetRows() : body)
            if (std::max(sheet_.countAt(row), sheet_.countAt(row, 1)) > first)
                sheet_.fail(row, Fault::VertexBeyondCount, {std::to_string(first)});
        return body;
    }

    /// They stand one a line, or on lines that end with the next count.
    SheetRows takeNumbers(const SheetRow& head) {
        const Index wanted = sheet_.countAt(head);
        if (wanted == 0 && !rest_.empty() && rest_.front().size == 1) return {};
        const bool isWide = !rest_.empty() && rest_.front().size > 1;
        Index found = 0;
        const Index rows = runOf([&](const SheetRow& row) {
            const bool goesOn =
                isWide ? row.size > 1 || (found + 1 == wanted && &row == &rest_.back() && !isEnding(row))
                       : row.size == 1 && found < wanted;
            found += goesOn ? row.size : 0;
            return goesOn;
        });
        if (found != wanted || wanted == 0)
            mismatch(head, Fault::CountMismatch, rows == 0 && !rest_.empty() ? rest_.front().size : found);
        return take(rows);
    }

    SheetRows takeLetters(const SheetRow& head) {
        const Index rows =
            runOf([&](const SheetRow& row) { return !Sheet::isNumeric(sheet_.cells(row)[0]); });
        if (rows == 0 || (head.size == 2 && rows != sheet_.countAt(head)))
            mismatch(head, Fault::CountMismatch, rows);
        if (const Index width = lettersIn(rest_.front()); width != sheet_.countAt(head, head.size - 1))
            mismatch(head, Fault::CountMismatch, width, head.size - 1);
        return take(rows);
    }

    const Sheet& sheet_;
    SheetRows rest_;
    Items items_;
    CountedRows divided_;
};

/// Which readings are likely enough to be chosen unasked. Any list of numbers matches some counts by chance.
class Likelihood {
public:
    Likelihood(const Sheet& sheet, SheetRows rows, Items items, bool isTree)
        : rows_(rows),
          items_(items),
          isTree_(isTree),
          isColumn_(items == Items::Numbers &&
                    std::ranges::count(rows, 1U, &SheetRow::size) == std::ssize(rows)),
          startsWithCount_(!isColumn_ && rows.size() > 1 && !rows[0].isTied && sheet.countAt(rows[0]) >= 0 &&
                           (rows[0].size == 1 || items == Items::Letters)),
          hasEqualRows_(std::ranges::all_of(rows, [&](const SheetRow& row) {
              return row.size == rows[0].size && sheet.cells(row)[0].size() == sheet.cells(rows[0])[0].size();
          })) {}

    std::vector<Reading> candidates() const {
        using enum Counts;
        if (items_ == nimscope::Items::Edges)
            return {{Vertices, true}, {Items, true}, {Two, true}, {Vertices}, {Items}, {Two},
                    {Root, true},     {Root},        {None}};
        if (items_ == nimscope::Items::Letters)
            return {{Items, true}, {Two, true}, {Items}, {Two}, {Lines, true}, {None}, {Lines}};
        return {{Items, true}, {Items}, {Inline, true}, {Lines, true}, {Inline}, {None}, {Lines}};
    }

    bool isLikely(const CountedRows& divided) const {
        const auto [counts, countsCases] = divided.reading;
        if (counts == Counts::Inline)
            return divided.cases.size() > 1 && !isColumn_ &&
                   (countsCases || std::ranges::max(rows_, {}, &SheetRow::size).size > 2);
        if (counts == Counts::Root && !isTree_) return false;
        if (isColumn_)
            return !countsCases && counts != Counts::Lines &&
                   std::ranges::none_of(divided.cases,
                                        [](const CaseRows& some) { return some.body.empty(); }) &&
                   (divided.cases.size() == 1 || divided.terminator);
        if (countsCases) return true;
        if (counts == Counts::Lines) return !startsWithCount_;
        if (counts == Counts::None)
            return !startsWithCount_ && (items_ == Items::Edges || rows_.size() == 1 ||
                                         (items_ == Items::Letters && hasEqualRows_));
        const std::size_t fewest = divided.cases.size() == 1 ? 1 : 2;
        return items_ != Items::Edges || divided.cases[0].head->size == 1 ||
               std::ranges::all_of(divided.cases,
                                   [&](const CaseRows& some) { return some.body.size() >= fewest; });
    }

    /// What a text whose counts do not match was probably meant to be.
    Reading intended() const {
        const bool twoCounts = rows_.size() > 1 && rows_[0].size == 2;
        const bool nested = rows_.size() > 2 && rows_[1].size == 1 && items_ != Items::Letters;
        if (items_ == Items::Edges) return {Counts::Vertices, nested};
        return {twoCounts ? Counts::Two : Counts::Items, nested};
    }

private:
    SheetRows rows_;
    Items items_;
    bool isTree_;
    bool isColumn_;
    bool startsWithCount_;
    bool hasEqualRows_;
};

}  // namespace

CountedRows divideRows(const Sheet& sheet, SheetRows rows, Items items, Reading reading) {
    return RowDivider(sheet, rows, items, reading).divide();
}

std::vector<Reading> readingsOf(const Sheet& sheet, SheetRows rows, Items items, bool isTree,
                                std::optional<InputError>& doubt) {
    const Likelihood likelihood(sheet, rows, items, isTree);
    std::vector<Reading> readings;
    bool hasLikely = false;
    for (const Reading reading : likelihood.candidates()) {
        if (reading == Reading{Counts::Lines} && rows.size() == 1) continue;
        if (reading == Reading() && items == Items::Edges && rows.size() > 1 && rows[0].size == 1 &&
            sheet.countAt(rows[0]) >= 0)
            continue;  // a lone number is no edge
        try {
            const bool leads = likelihood.isLikely(divideRows(sheet, rows, items, reading)) &&
                               !std::exchange(hasLikely, true);
            readings.insert(leads ? readings.begin() : readings.end(), reading);
        } catch (const InputError& error) {
            if (!doubt || reading == likelihood.intended()) doubt = error;
        }
    }
    if (hasLikely) doubt.reset();
    return readings;
}

}  // namespace nimscope
