#pragma once

#include <algorithm>

#include "core/tables/chunk.h"
#include "core/tables/growing_table.h"
#include "core/tables/tile_front.h"

namespace nimscope {

/// The confirmed values of the pairs with both coordinates below side(). It shares its tiles.
class GridSnapshot {
public:
    Index side() const { return shells_ * Tile::side; }
    TableValue largest() const { return largest_; }

    /// Whether the tile at (tileA, tileB) is that at (tileB, tileA), to be read with a and b exchanged.
    bool isMirrored(Index tileA, Index tileB) const { return order_.isSymmetric && tileA > tileB; }
    /// The tile that holds cell (tileA, tileB) * Tile::side. Within it b runs fastest, unless it is mirrored.
    const Chunk& tile(Index tileA, Index tileB) const { return *tiles_[order_.numberOf(tileA, tileB)]; }

    TableValue at(Index a, Index b) const {
        static_assert(Tile::side == 64);
        if (isMirrored(a >> 6, b >> 6)) std::swap(a, b);
        return tile(a >> 6, b >> 6)[(a & 63) << 6 | (b & 63)];
    }

    /// Calls `visit(x, y, value)` for the cells (firstA + x step, firstB + y step) with x below `width` and y
    /// below `height`, a tile at a time.
    template <class Visit>
    void forEachSample(Index firstA, Index firstB, Index width, Index height, Index step,
                       const Visit& visit) const {
        const auto endOfTile = [step](Index first, Index place, Index end) {
            return std::min(end, (((first + place * step) | 63) - first) / step + 1);
        };
        for (Index x = 0, endX = 0; x < width; x = endX) {
            endX = endOfTile(firstA, x, width);
            for (Index y = 0, endY = 0; y < height; y = endY) {
                endY = endOfTile(firstB, y, height);
                const Index a = firstA + x * step;
                const Index b = firstB + y * step;
                const Index strideA = isMirrored(a >> 6, b >> 6) ? 1 : Tile::side;
                const Index strideB = Tile::side / strideA;
                tile(a >> 6, b >> 6).visit([&](const auto& values) {
                    const auto* const corner = &values[(a & 63) * strideA + (b & 63) * strideB];
                    for (Index j = y; j < endY; ++j)
                        for (Index i = x; i < endX; ++i)
                            visit(i, j, corner[((i - x) * strideA + (j - y) * strideB) * step]);
                });
            }
        }
    }

private:
    friend class GridTable;

    TileOrder order_;
    std::vector<ChunkPtr> tiles_;
    Index shells_ = 0;
    TableValue largest_ = 0;
};

/// The values of one rule on single pairs.
class GridTable : public GrowingTable<GridSnapshot> {
public:
    using KernelMaker = std::function<std::unique_ptr<GridKernel>()>;

    GridTable(KernelMaker makeKernel, Index largestSide);

    /// A snapshot of at least `side` by `side` values.
    SnapshotPtr cover(Index side, Budget& budget);

private:
    void takeTurn(Index side, Budget& budget);
    /// Computes a tile, or shows one that is known to a new kernel.
    void passTile(Index a, Index b, Budget& budget);
    /// Publishes the shells that have become whole.
    void takeStock();
    StoredTable stored() const override;
    void restore(StoredTable longer) override;
    void shedKernel() override;

    KernelMaker makeKernel_;
    Index largestSide_;
    std::unique_ptr<GridKernel> kernel_;
    bool fillsAtOnce_ = kernel_->fillsAtOnce();
    std::shared_ptr<SeenLines> lines_;
    TileFront front_;
    GridSnapshot working_;  // also has the unfinished shells, with null for a tile that is not known
    /// Those of the whole shells.
    Index tileBytes_ = 0;
};

}  // namespace nimscope
