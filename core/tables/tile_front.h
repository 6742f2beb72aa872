#pragma once

#include <algorithm>

#include "core/base/function_ref.h"
#include "core/tables/chunk.h"

namespace nimscope {

/// Numbers the tiles of a grid in L-shaped shells around the origin, so that growing only appends.
struct TileOrder {
    /// Then there is no tile with a > b.
    bool isSymmetric = false;

    Index tilesBefore(Index shell) const { return isSymmetric ? shell * (shell + 1) / 2 : shell * shell; }
    Index numberOf(Index a, Index b) const {
        const Index shell = std::max(a, b);
        if (isSymmetric) return tilesBefore(shell) + std::min(a, b);
        return tilesBefore(shell) + (a < shell ? a : shell + b);
    }
};

/// The tiles that a kernel has gone through. They form a staircase: with each come all to its left and below
/// it.
class TileFront {
public:
    /// It has those of `tiles` that are not null.
    explicit TileFront(TileOrder order = {}, std::span<const ChunkPtr> tiles = {});

    Index count() const { return count_; }
    Index wholeShells() const;

    /// Calls `pass(a, b)` for the next tiles of the first `shells`, the lowest numbers first, until they or
    /// the time run out. A tile whose call throws is not taken.
    void advance(Index shells, int threads, Budget::Clock::time_point until,
                 FunctionRef<void(Index, Index)> pass);

private:
    struct Column {
        /// The b of its next tile.
        Index next = 0;
        bool isBusy = false;
    };

    void addColumn() { columns_.push_back({order_.isSymmetric ? std::ssize(columns_) : 0}); }
    std::optional<Index> readyColumn(Index shells) const;

    TileOrder order_;
    std::vector<Column> columns_;
    Index count_ = 0;
};

}  // namespace nimscope
