#include "core/tables/grid_table.h"

#include "core/base/parallel.h"
#include "core/tables/seen_lines.h"

namespace nimscope {

TableValue Tile::earlierAt(Index cellA, Index cellB) const { return earlier_.at(cellA, cellB); }

GridTable::SnapshotPtr GridTable::cover(Index side, Budget& budget) {
    if (side > largestSide_) throw OutOfReach({Limit::Kind::GridSide, largestSide_});
    const auto progressOf = [&](const GridSnapshot& now) {
        return Progress{now.side() * now.side(), side * side};
    };
    return grow(budget, progressOf, [&] { takeTurn(side, budget); });
}

GridTable::GridTable(KernelMaker makeKernel, Index largestSide)
    : makeKernel_(std::move(makeKernel)),
      largestSide_(largestSide),
      kernel_(makeKernel_()),
      lines_(std::make_shared<SeenLines>()) {
    working_.order_ = {kernel_->symmetric()};
    front_ = TileFront(working_.order_);
}

void GridTable::takeTurn(Index side, Budget& budget) {
    if (!kernel_) kernel_ = makeKernel_();
    const int threads = fillsAtOnce_ ? threadCount() : 1;
    const Index passed = front_.wholeShells();
    const Index shells = std::min((side + Tile::side - 1) / Tile::side, passed + 6 + threads);
    working_.tiles_.resize(std::max<Index>(std::ssize(working_.tiles_), working_.order_.tilesBefore(shells)));
    lines_->makeRoom(kernel_->lineCounts(shells * Tile::side));
    Budget silent = budget;
    silent.onProgress = nullptr;
    try {
        front_.advance(shells, threads, Budget::Clock::now() + turn, [&](Index a, Index b) {
            Budget own = silent;
            passTile(a, b, fillsAtOnce_ ? own : budget);
        });
    } catch (const OutOfReach&) {
        takeStock();
        throw;
    } catch (...) {
        shedKernel();  // its lines may have half a tile
        throw;
    }
    // Counting the bytes of all lines is too slow for each turn.
    if (front_.wholeShells() > passed || lines_->families.empty()) takeStock();
}

void GridTable::passTile(Index a, Index b, Budget& budget) {
    Tile tile(working_, *lines_, a * Tile::side, b * Tile::side);
    ChunkPtr& known = working_.tiles_[working_.order_.numberOf(a, b)];
    if (known && kernel_->absorbs()) {
        known->visit([&](const auto& values) { std::ranges::copy(values, tile.values.begin()); });
        kernel_->absorb(tile);
    } else {
        kernel_->fill(tile, budget);
    }
    if (!known) known = std::make_shared<const Chunk>(tile.values);
}

void GridTable::takeStock() {
    const auto& [order, tiles, shells, largest] = working_;
    Index whole = shells;
    // The last tile of a shell comes after all its others.
    while (order.numberOf(whole, whole) < std::ssize(tiles) && tiles[order.numberOf(whole, whole)]) ++whole;
    for (Index i = order.tilesBefore(shells); i < order.tilesBefore(whole); ++i) {
        working_.largest_ = std::max(largest, tiles[i]->largest());
        tileBytes_ += tiles[i]->bytes();
    }
    setBytes(tileBytes_ + lines_->bytes() + (kernel_ ? kernel_->bytes() : 0));
    if (std::exchange(working_.shells_, whole) < whole) publish(working_);
}

StoredTable GridTable::stored() const {
    StoredTable table{working_.tiles_};
    while (!table.chunks.empty() && !table.chunks.back()) table.chunks.pop_back();
    if (fillsAtOnce_ && front_.count() * Tile::side * Tile::side == table.size()) table.lines = lines_;
    return table;
}

void GridTable::restore(StoredTable longer) {
    if (longer.lines && fillsAtOnce_) {
        lines_ = std::move(longer.lines);
        front_ = TileFront(working_.order_, longer.chunks);
    }
    std::vector<ChunkPtr>& tiles = working_.tiles_;
    tiles.resize(std::max(tiles.size(), longer.chunks.size()));
    for (std::size_t i = 0; i < longer.chunks.size(); ++i)
        if (!tiles[i]) tiles[i] = std::move(longer.chunks[i]);
    takeStock();
}

void GridTable::shedKernel() {
    if (kernel_ && !kernel_->absorbs()) return;
    kernel_.reset();
    lines_->families.clear();
    front_ = TileFront(working_.order_);
    setBytes(tileBytes_);
}

}  // namespace nimscope
