#pragma once

#include <algorithm>

#include "core/tables/chunk.h"
#include "core/tables/growing_table.h"

namespace nimscope {

/// The confirmed values of the pairs with both coordinates below side(). It shares its tiles.
class GridSnapshot {
public:
    Index side() const { return shells_ * Tile::side; }
    TableValue largest() const { return largest_; }

    /// The tile that holds cell (tileA, tileB) * Tile::side. Within it, b runs fastest.
    const Chunk& tile(Index tileA, Index tileB) const {
        const Index shell = std::max(tileA, tileB);
        return *tiles_[shell * shell + (tileA < shell ? tileA : shell + tileB)];
    }
    TableValue at(Index a, Index b) const {
        static_assert(Tile::side == 64);
        return tile(a >> 6, b >> 6)[(a & 63) << 6 | (b & 63)];
    }

private:
    friend class GridTable;

    std::vector<ChunkPtr> tiles_;  // in L-shaped shells around the origin, so that growing only appends
    Index shells_ = 0;
    TableValue largest_ = 0;
};

/// The values of one rule on single pairs.
class GridTable : public GrowingTable<GridSnapshot> {
public:
    explicit GridTable(std::unique_ptr<GridKernel> kernel) : kernel_(std::move(kernel)) {}

    /// A snapshot of at least `side` by `side` values.
    SnapshotPtr cover(Index side, Budget& budget);

private:
    void addTile(Budget& budget);

    std::unique_ptr<GridKernel> kernel_;
    GridSnapshot working_;  // with the tiles of the unfinished shell
    Index tileBytes_ = 0;
};

}  // namespace nimscope
