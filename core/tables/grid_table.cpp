#include "core/tables/grid_table.h"

namespace nimscope {

TableValue Tile::earlierAt(Index cellA, Index cellB) const { return earlier_.at(cellA, cellB); }

GridTable::SnapshotPtr GridTable::cover(Index side, Budget& budget) {
    if (side > limits::gridSide) throw OutOfReach({Limit::Kind::GridSide, limits::gridSide});
    const auto progressOf = [&](const GridSnapshot& now) {
        return Progress{now.side() * now.side(), side * side};
    };
    return grow(budget, progressOf, [&] {
        const auto until = Budget::Clock::now() + turn;
        const Index shells = working_.shells_;
        do addTile(budget);
        while (working_.shells_ == shells && Budget::Clock::now() < until);
        setBytes(tileBytes_ + kernel_->bytes());
        if (working_.shells_ != shells) publish(working_);
    });
}

void GridTable::addTile(Budget& budget) {
    const Index shell = working_.shells_;
    const Index place = std::ssize(working_.tiles_) - shell * shell;
    const Index tileA = std::min(place, shell);
    const Index tileB = place < shell ? shell : place - shell;
    Tile tile(working_, tileA * Tile::side, tileB * Tile::side);
    if (kernel_->symmetric() && tileA > tileB) {
        working_.tile(/*tileA=*/place - shell, /*tileB=*/shell).visit([&](const auto& mirror) {
            for (Index i = 0; i < Tile::side; ++i)
                for (Index j = 0; j < Tile::side; ++j)
                    tile.values[i * Tile::side + j] = mirror[j * Tile::side + i];
        });
    } else {
        kernel_->fill(tile, budget);
    }
    const auto& chunk = working_.tiles_.emplace_back(std::make_shared<const Chunk>(tile.values));
    working_.largest_ = std::max(working_.largest_, chunk->largest());
    tileBytes_ += chunk->bytes();
    if (place == 2 * shell) ++working_.shells_;
}

}  // namespace nimscope
