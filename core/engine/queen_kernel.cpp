#include "core/engine/queen_kernel.h"

#include <atomic>

#include "core/engine/vector/loops.h"

namespace nimscope {
namespace {

class QueenKernel final : public GridKernel {
public:
    bool prepareToFillAtOnce(Index side) override {
        lines_.resize(std::max<Index>(std::ssize(lines_), side));
        gaps_.resize(lines_.size());
        return true;
    }

    void fill(Tile& tile, Budget&) override {
        makeRoom(tile);
        fillQueenTile(&lines_[tile.a], &lines_[tile.b], &gaps_[tile.b - tile.a], tile.values.data());
        for (Index i = 0; tile.a == tile.b && i < Tile::side; ++i)
            for (Index j = 0; j < i; ++j) tile.values[i * Tile::side + j] = tile.values[j * Tile::side + i];
    }

    bool absorbs() const override { return true; }
    void absorb(const Tile& tile) override {
        makeRoom(tile);

        for (Index i = 0; i < Tile::side; ++i) {
            for (Index j = tile.a == tile.b ? i : 0; j < Tile::side; ++j) {
                const TableValue value = tile.values[i * Tile::side + j];
                lines_[tile.a + i].mark(value);
                lines_[tile.b + j].mark(value);
                gaps_[tile.b + j - tile.a - i].mark(value);
            }
        }
        forEachLineOf(tile, [](SeenLine& line) { line.countFull(); });
    }

    bool symmetric() const override { return true; }
    Index bytes() const override { return bytes_; }

private:
    void forEachLineOf(const Tile& tile, const auto& visit) {
        for (Index i = 0; i < Tile::side; ++i) {
            visit(lines_[tile.a + i]);
            visit(lines_[tile.b + i]);
        }
        for (Index gap = std::max<Index>(0, tile.b - tile.a - Tile::side + 1);
             gap < tile.b - tile.a + Tile::side; ++gap)
            visit(gaps_[gap]);
    }

    /// A value is at most the sum of its heaps.
    void makeRoom(const Tile& tile) {
        if (std::ssize(lines_) < tile.b + Tile::side) prepareToFillAtOnce(tile.b + Tile::side);
        const std::size_t words = (tile.a + tile.b) / 64 + 3 + seenLineSlack;
        const std::size_t roomy = words + std::max<std::size_t>(words / 4, 40);
        Index added = 0;
        forEachLineOf(tile, [&](SeenLine& line) {
            if (line.words.size() >= words) return;
            added += static_cast<Index>(roomy - line.words.size());
            line.words.reserve(roomy);
            line.words.resize(roomy);
        });
        bytes_ += 8 * added;
    }

    std::vector<SeenLine> lines_;  // row n and column n are mirror images, and share a set
    std::vector<SeenLine> gaps_;
    std::atomic<Index> bytes_ = 0;
};

}  // namespace

std::unique_ptr<GridKernel> makeQueenKernel() { return std::make_unique<QueenKernel>(); }

}  // namespace nimscope
