#include "core/engine/queen_kernel.h"

#include "core/engine/vector/loops.h"
#include "core/tables/seen_lines.h"

namespace nimscope {
namespace {

class QueenKernel final : public GridKernel {
public:
    void fill(Tile& tile, Budget&) override {
        const auto [as, bs, gaps] = roomyLinesOf(tile);
        fillQueenTile(as, bs, gaps, tile.values.data());
        for (Index i = 0; tile.a == tile.b && i < Tile::side; ++i)
            for (Index j = 0; j < i; ++j) tile.values[i * Tile::side + j] = tile.values[j * Tile::side + i];
    }

    bool absorbs() const override { return true; }
    void absorb(const Tile& tile) override {
        const auto [as, bs, gaps] = roomyLinesOf(tile);
        for (Index i = 0; i < Tile::side; ++i)
            for (Index j = tile.a == tile.b ? i : 0; j < Tile::side; ++j)
                for (ValueBits* line : {as + i, bs + j, gaps + j - i})
                    line->insertWithin(tile.values[i * Tile::side + j]);
    }

    /// Row n and column n are mirror images, and share a line. The diagonals go by b - a.
    std::vector<Index> lineCounts(Index side) const override { return {side, side}; }
    bool fillsAtOnce() const override { return true; }
    bool symmetric() const override { return true; }

private:
    /// The column, row and diagonal of a tile's first cell.
    static std::array<ValueBits*, 3> roomyLinesOf(const Tile& tile) {
        auto& families = tile.lines.families;
        const std::array first{&families[0][tile.a], &families[0][tile.b], &families[1][tile.b - tile.a]};
        const std::size_t words = (tile.a + tile.b) / 64 + 3;  // a value is at most the sum of its heaps
        const auto makeRoom = [words](ValueBits& line) {
            if (line.words().size() < words) line.growTo(words + std::max<std::size_t>(words / 4, 40));
        };
        for (Index i = 0; i < Tile::side; ++i) {
            for (ValueBits* line : first) makeRoom(line[i]);
            if (tile.a != tile.b) makeRoom(first[2][-i]);
        }
        return first;
    }
};

}  // namespace

std::unique_ptr<GridKernel> makeQueenKernel() { return std::make_unique<QueenKernel>(); }

}  // namespace nimscope
