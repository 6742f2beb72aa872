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

/// A square of the grid that is being computed. Every cell to its left or below it is known.
class Tile {
public:
    static constexpr Index side = 64;

    Tile(const GridSnapshot& earlier, Index cornerA, Index cornerB)
        : a(cornerA), b(cornerB), values(side * side), earlier_(earlier) {}

    /// A cell of this tile or of an earlier one.
    TableValue at(Index cellA, Index cellB) const {
        return cellA >= a && cellB >= b ? values[(cellA - a) * side + cellB - b] : earlierAt(cellA, cellB);
    }
    void set(Index cellA, Index cellB, TableValue value) { values[(cellA - a) * side + cellB - b] = value; }

    Index a;
    Index b;
    std::vector<TableValue> values;

private:
    TableValue earlierAt(Index cellA, Index cellB) const;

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

    /// If a symmetric kernel never reads an earlier tile, it may answer true. It is then asked for the tiles
    /// of several columns below `side` at once, each after those to its left and below it.
    virtual bool prepareToFillAtOnce(Index /*side*/) { return false; }

    /// Whether G(a, b) = G(b, a). Then it is not asked for the tiles with a > b.
    virtual bool symmetric() const { return false; }
    virtual Index bytes() const = 0;
};

}  // namespace nimscope
