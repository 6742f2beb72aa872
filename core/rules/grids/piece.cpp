#include "core/rules/grids/piece.h"

#include <algorithm>
#include <numeric>

#include "core/rules/grids/sliding_rule.h"
#include "core/tables/seen_lines.h"

namespace nimscope {
namespace {

/// Short slides keep the values seen on each of their lines. Steps and long slides are walked.
class PieceKernel final : public GridKernel {
public:
    PieceKernel(const Piece& piece, Measure measure) : measure_(measure) {
        constexpr Index longestKept = 16;
        for (const PieceMove& move : piece) {
            const Direction direction{move.vector.a.clamped(0, limits::gridSide),
                                      move.vector.b.clamped(0, limits::gridSide), move.slides};
            (move.slides && std::max(direction.a, direction.b) <= longestKept ? kept_ : walked_)
                .push_back(direction);
        }
    }

    void fill(Tile& tile, Budget&) override {
        const std::size_t count = kept_.size() + (walked_.empty() ? 0 : 1);
        ValueBits walkedValues;
        std::vector<ValueBits*> setsOfRow(Tile::side * count, &walkedValues);
        for (Index a = tile.a; a < tile.a + Tile::side; ++a) {
            for (std::size_t i = 0; i < kept_.size(); ++i)
                kept_[i].findLines(tile.lines.families[i], a, tile.b, &setsOfRow[i], count);
            for (Index b = tile.b; b < tile.b + Tile::side; ++b) {
                if (!walked_.empty()) walk(tile, a, b, walkedValues);
                const auto sets = std::span(setsOfRow).subspan((b - tile.b) * count, count);
                TableValue value = ValueBits::mex(std::span<const ValueBits* const>(sets));
                if (measure_ != Measure::Grundy) value = misereNumber(value, a, b);
                for (ValueBits* set : sets.first(kept_.size())) set->insert(value);
                tile.set(a, b, value);
            }
        }
    }

    bool absorbs() const override { return true; }
    void absorb(const Tile& tile) override {
        std::array<ValueBits*, Tile::side> sets{};
        for (std::size_t family = 0; family < kept_.size(); ++family) {
            for (Index a = tile.a; a < tile.a + Tile::side; ++a) {
                kept_[family].findLines(tile.lines.families[family], a, tile.b, sets.data(), 1);
                for (Index i = 0; i < Tile::side; ++i) sets[i]->insert(tile.at(a, tile.b + i));
            }
        }
    }

    std::vector<Index> lineCounts(Index side) const override {
        std::vector<Index> counts;
        counts.reserve(kept_.size());
        for (const Direction& direction : kept_)
            counts.push_back(2 * std::max(direction.a, direction.b) * side);
        return counts;
    }
    bool fillsAtOnce() const override { return true; }

private:
    struct Direction {
        Index a = 0;
        Index b = 0;
        bool slides = false;
        Index multiple = std::gcd(a, b);

        /// Those through a row of a tile. Along a line the cross product with the step is constant. A step of
        /// k times a shorter one also keeps to one of k interleaved lines.
        void findLines(std::span<ValueBits> lines, Index cellA, Index firstB, ValueBits** found,
                       std::size_t stride) const {
            Index interleaved = a == 0 ? firstB % multiple : cellA * multiple / a % multiple;
            for (Index i = 0, cross = cellA * b - firstB * a; i < Tile::side; ++i, cross -= a) {
                found[i * stride] = &lines[(cross >= 0 ? 2 * cross : -2 * cross - multiple) + interleaved];
                if (a == 0 && ++interleaved == multiple) interleaved = 0;
            }
        }
    };

    TableValue misereNumber(TableValue mex, Index a, Index b) const {
        const auto fits = [&](const Direction& step) { return step.a <= a && step.b <= b; };
        if (std::ranges::none_of(kept_, fits) && std::ranges::none_of(walked_, fits)) return 1;
        return measure_ == Measure::Outcome ? std::min(mex, 1U) : mex;
    }

    void walk(const Tile& tile, Index a, Index b, ValueBits& values) const {
        values.clear();
        for (const Direction& step : walked_) {
            for (Index toA = a - step.a, toB = b - step.b; toA >= 0 && toB >= 0;
                 toA -= step.a, toB -= step.b) {
                values.insert(tile.at(toA, toB));
                if (!step.slides) break;
            }
        }
    }

    Measure measure_;
    std::vector<Direction> kept_;
    std::vector<Direction> walked_;
};

/// How many times `vector` fits into `room`.
BigInt timesIn(const Pair& vector, const Pair& room) {
    if (vector.a == 0) return room.b / vector.b;
    return vector.b == 0 ? room.a / vector.a : std::min(room.a / vector.a, room.b / vector.b);
}

bool reaches(const PieceMove& move, const Pair& shift) {
    const BigInt times = move.slides ? timesIn(move.vector, shift) : 1;
    return shift.a == times * move.vector.a && shift.b == times * move.vector.b;
}

class PieceRule final : public SlidingRule {
public:
    PieceRule(RuleSpec spec, Piece piece) : SlidingRule(std::move(spec)), piece_(std::move(piece)) {}

    /// Runs along one line may share cells, as those of (2,0)* and (3,0)* do.
    Flow forEachRun(const Pair& pair, RunVisitor visit) const override {
        for (const PieceMove& move : piece_)
            if (const CellRun run = runOf(move, pair); run.count > 0 && visit(run) == Flow::Stop)
                return Flow::Stop;
        return Flow::Continue;
    }

    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        const auto& pair = std::get<Pair>(part);
        for (auto move = piece_.begin(); move != piece_.end(); ++move) {
            const auto visitIfNew = [&](const Move& to) {
                const auto& cell = std::get<Pair>(std::get<Leave>(to).parts[0]);
                const Pair shift{pair.a - cell.a, pair.b - cell.b};
                const auto also = [&](const PieceMove& earlier) { return reaches(earlier, shift); };
                return std::any_of(piece_.begin(), move, also) ? Flow::Continue : visit(to);
            };
            if (forEachCell(runOf(*move, pair), visitIfNew) == Flow::Stop) return Flow::Stop;
        }
        return Flow::Continue;
    }

    std::unique_ptr<GridKernel> gridKernel() const override {
        return makePieceKernel(piece_, Measure::Grundy);
    }
    std::unique_ptr<GridKernel> misereKernel(Measure measure) const override {
        return makePieceKernel(piece_, measure);
    }

    std::optional<BandMoves> bandMoves(Band band) const override {
        BandMoves moves;
        for (const auto& [vector, slides] : piece_) {
            const BigInt& across = band.alongA ? vector.b : vector.a;
            const BigInt& along = band.alongA ? vector.a : vector.b;
            if (across >= band.lines) continue;
            if (along > limits::gridSide) return std::nullopt;
            if (slides && across == 0)
                moves.slides.push_back(*along.toIndex());
            else
                moves.reach =
                    std::max(moves.reach, *(slides ? along * (band.lines / across) : along).toIndex());
        }
        return moves;
    }

private:
    static CellRun runOf(const PieceMove& move, const Pair& from) {
        const BigInt room = timesIn(move.vector, from);
        return {{from.a - move.vector.a, from.b - move.vector.b},
                {-move.vector.a, -move.vector.b},
                move.slides ? room : std::min(room, BigInt(1))};
    }

    Piece piece_;
};

}  // namespace

RulePtr makePiece(RuleSpec spec, Piece piece) {
    return std::make_shared<PieceRule>(std::move(spec), std::move(piece));
}

std::unique_ptr<GridKernel> makePieceKernel(const Piece& piece, Measure measure) {
    return std::make_unique<PieceKernel>(piece, measure);
}

Piece tidyPiece(std::vector<PieceMove> moves) {
    const auto key = [](const PieceMove& move) {
        return std::tuple(move.vector.a + move.vector.b, move.vector.b, !move.slides);
    };
    std::ranges::sort(moves, {}, key);
    moves.erase(std::ranges::unique(moves, {}, &PieceMove::vector).begin(), moves.end());
    return moves;
}

}  // namespace nimscope
