#include "core/import/edge_list.h"

#include <algorithm>
#include <charconv>
#include <span>

#include "core/base/limits.h"
#include "core/notation/scanner.h"

namespace nimscope {
namespace {

struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::vector<std::string_view> cells{};
};
using Lines = std::span<const Line>;

/// -1 for a cell that is not a count.
Index countIn(std::string_view cell) {
    Index count = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), count);
    return error == std::errc() && end == cell.data() + cell.size() ? count : -1;
}

bool isCount(const Line& line) { return line.cells.size() == 1 && countIn(line.cells[0]) >= 0; }
bool isNumeric(const Line& line) { return std::ranges::all_of(line.cells, isNumberName); }

Index edgesIn(Lines lines) {
    Index cells = 0;
    for (const Line& line : lines) cells += std::ssize(line.cells);
    return cells / 2;
}

class Reader {
public:
    explicit Reader(std::string_view text) : in_(text) {}

    EdgeList read() && {
        const std::vector<Line> all = readLines();
        Lines lines = all;
        // Lines of words above lines of numbers are a title or a header; words among the numbers are names.
        const auto data = std::ranges::find_if(
            lines, [](const Line& line) { return std::ranges::any_of(line.cells, isNumberName); });
        if (data != lines.end() && std::all_of(data, lines.end(), isNumeric)) {
            list_.skippedHeader = data != lines.begin();
            lines = Lines(data, lines.end());
        }
        if (lines.empty()) in_.failSince(0, Fault::NoEdgesInList);
        if (lines.size() > 1 && isCount(lines[0]) && isCount(lines[1]))
            readCases(lines);
        else
            readCase(lines);
        return std::move(list_);
    }

private:
    std::vector<Line> readLines() {
        std::vector<Line> lines;
        for (Line line; !in_.atEnd(); in_.accept("\n")) {
            for (line = {in_.place()}; !in_.atEnd() && in_.peek() != '\n';) {
                if (!Scanner::isDigit(in_.peek()) && !Scanner::isLetter(in_.peek())) {
                    if (in_.peek() == '.' && Scanner::isDigit(in_.peek(-1)) && Scanner::isDigit(in_.peek(1)))
                        in_.failHere(Fault::FractionalNumber);
                    if (in_.peek() == '-' && Scanner::isDigit(in_.peek(1)) && line.cells.empty())
                        in_.failHere(Fault::NegativeNumber);
                    in_.advance();
                    continue;
                }
                line.cells.push_back(in_.takeWord());
                line.end = in_.place();
            }
            if (!line.cells.empty()) lines.push_back(std::move(line));
        }
        return lines;
    }

    [[noreturn]] void fail(const Line& line, Fault fault, std::vector<std::string> arguments = {}) {
        in_.moveTo(line.end);
        in_.failSince(line.begin, fault, std::move(arguments));
    }

    void readCases(Lines lines) {
        for (Lines rest = lines.subspan(1); !rest.empty();) {
            const auto next = std::find_if(rest.begin() + 1, rest.end(), isCount);
            readCase(Lines(rest.begin(), next));
            rest = Lines(next, rest.end());
        }
        if (countIn(lines[0].cells[0]) != std::ssize(list_.graphs))
            fail(lines[0], Fault::CaseCountMismatch,
                 {std::string(lines[0].cells[0]), std::to_string(list_.graphs.size())});
        list_.reading = EdgeList::Reading::Cases;
    }

    void readCase(Lines lines) {
        const Line& head = lines.front();
        const Lines body = lines.subspan(1);
        const Index count = countIn(head.cells[0]);
        const Index edges = edgesIn(body);
        if (isCount(head)) {
            list_.graphs.push_back(build(body));
            if (count != edges + 1 && count != edges)
                fail(head, Fault::CountMismatch, {std::to_string(count), std::to_string(edges)});
            list_.reading = count == edges ? EdgeList::Reading::EdgeCount : EdgeList::Reading::VertexCount;
            return;
        }
        const auto fits = [&](const Line& line) {
            return std::ranges::all_of(
                line.cells, [&](auto cell) { return countIn(cell) >= 0 && countIn(cell) <= count; });
        };
        const bool counted = head.cells.size() == 2 && edges > 0 && countIn(head.cells[1]) == edges &&
                             std::ranges::all_of(body, fits);
        list_.reading = counted ? EdgeList::Reading::VertexAndEdgeCounts : EdgeList::Reading::EdgesOnly;
        list_.graphs.push_back(build(counted ? body : lines));
    }

    Graph build(Lines lines) {
        GraphBuilder builder;
        for (const Line& line : lines) {
            if (line.cells.size() % 2 != 0) fail(line, Fault::OddVertexInList);
            for (std::size_t i = 0; i < line.cells.size(); i += 2) {
                if (builder.edgeCount() == limits::edges)
                    fail(line, Fault::TooManyItems, {std::to_string(limits::edges)});
                builder.addEdge(nameOf(line, line.cells[i]), nameOf(line, line.cells[i + 1]));
            }
        }
        return std::move(builder).finish();
    }

    std::string nameOf(const Line& line, std::string_view cell) {
        if (!isNumberName(cell)) return std::string(cell);
        if (!std::ranges::all_of(cell, Scanner::isDigit)) fail(line, Fault::BadVertexName);
        if (std::ssize(cell) > limits::digits)
            fail(line, Fault::TooManyDigits, {std::to_string(limits::digits)});
        return std::string(cell.substr(std::min(cell.find_first_not_of('0'), cell.size() - 1)));
    }

    Scanner in_;
    EdgeList list_;
};

}  // namespace

EdgeList readEdgeList(std::string_view text) { return Reader(text).read(); }

}  // namespace nimscope
