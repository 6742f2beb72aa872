#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/base/budget.h"
#include "core/model/period.h"

namespace nimscope {

/// A value as tables hold it.
using TableValue = std::uint32_t;
/// What a memo holds for a position that has not been searched.
inline constexpr TableValue unsearched = ~TableValue{0};

/// Copies values that a kernel has produced or absorbed, from the given heap on.
using ReadBack = std::function<void(Index, std::span<Index>)>;

/// Computes the values of heaps 0, 1, 2 and so on.
class SequenceKernel {
public:
    virtual ~SequenceKernel() = default;
    /// Appends the next values: at least one, and about `wanted` if that takes no more than a few
    /// milliseconds. If the budget runs out, what was appended stands and a later call goes on from there.
    virtual void produce(Index wanted, std::vector<TableValue>& values, Budget& budget) = 0;
    /// Whether it can take values that were computed before as its next, far sooner than it would compute
    /// them.
    virtual bool absorbs() const { return false; }
    virtual void absorb(std::span<const TableValue>) {}
    /// With this, it may forget values that it is unlikely to need again.
    virtual void allowForgetting(const ReadBack&) {}

    /// A proved period that it knows from elsewhere. It need not be the least.
    virtual std::optional<Period> inheritedPeriod() const { return std::nullopt; }
    virtual Index bytes() const = 0;
};

class GridSnapshot;
struct SeenLines;

/// A square of the grid that is being computed. Every cell to its left or below it is known.
class Tile {
public:
    static constexpr Index side = 64;

    Tile(const GridSnapshot& earlier, SeenLines& seen, Index cornerA, Index cornerB)
        : a(cornerA), b(cornerB), values(side * side), lines(seen), earlier_(earlier) {}

    /// A cell of this tile or of an earlier one.
    TableValue at(Index cellA, Index cellB) const {
        return cellA >= a && cellB >= b ? values[(cellA - a) * side + cellB - b] : earlierAt(cellA, cellB);
    }
    /// A cell of an earlier tile.
    TableValue earlierAt(Index cellA, Index cellB) const;
    void set(Index cellA, Index cellB, TableValue value) { values[(cellA - a) * side + cellB - b] = value; }

    Index a;
    Index b;
    std::vector<TableValue> values;
    /// The table keeps these for its kernel.
    SeenLines& lines;

private:
    const GridSnapshot& earlier_;
};

/// Computes the values of pairs, a tile at a time.
class GridKernel {
public:
    virtual ~GridKernel() = default;
    /// If the budget runs out, the kernel must be able to fill the same tile again.
    virtual void fill(Tile& tile, Budget& budget) = 0;
    /// As for a sequence. The tile is full.
    virtual bool absorbs() const { return false; }
    virtual void absorb(const Tile&) {}

    /// How many lines of each family it needs for the cells below `side`.
    virtual std::vector<Index> lineCounts(Index /*side*/) const { return {}; }
    /// Whether it remembers nothing outside those lines. It is then asked for several tiles at once, each
    /// after all to its left and below it, and its lines are saved with the table.
    virtual bool fillsAtOnce() const { return false; }

    /// Whether G(a, b) = G(b, a). Then it is not asked for the tiles with a > b.
    virtual bool symmetric() const { return false; }
    /// Apart from the lines.
    virtual Index bytes() const { return 0; }
};

}  // namespace nimscope
