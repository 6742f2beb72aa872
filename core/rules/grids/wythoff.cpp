#include "core/rules/grids/wythoff.h"

#include <algorithm>
#include <array>

#include "core/engine/queen_kernel.h"
#include "core/rules/grids/piece.h"
#include "core/rules/grids/sliding_rule.h"
#include "core/tables/seen_lines.h"

namespace nimscope {
namespace {

/// Keeps the values seen on each line, and on the band of diagonals around each diagonal.
class WythoffKernel final : public GridKernel {
public:
    explicit WythoffKernel(Index slack) : slack_(slack) {}

    void fill(Tile& tile, Budget&) override {
        forEachCellOf(tile, [&](Index a, Index b, const Sets& sets) {
            const TableValue value = ValueBits::mex(std::span<const ValueBits* const, 3>(sets));
            tile.set(a, b, value);
            if (tile.a == tile.b) tile.set(/*cellA=*/b, /*cellB=*/a, value);
            remember(tile, a, b, sets);
        });
    }
    bool absorbs() const override { return true; }
    void absorb(const Tile& tile) override {
        forEachCellOf(tile, [&](Index a, Index b, const Sets& sets) { remember(tile, a, b, sets); });
    }

    /// Row n and column n are mirror images, and share a line. The bands go by b - a.
    std::vector<Index> lineCounts(Index side) const override { return {side, side}; }
    bool fillsAtOnce() const override { return true; }
    bool symmetric() const override { return true; }

private:
    /// A cell's column, row and band. A band starts on the edge of the grid, with cells that are in the first
    /// cell's own line.
    using Sets = std::array<ValueBits*, 3>;

    static void forEachCellOf(const Tile& tile, const auto& visit) {
        ValueBits* const lines = tile.lines.families[0].data();
        ValueBits* const bands = tile.lines.families[1].data();
        for (Index b = tile.b; b < tile.b + Tile::side; ++b)
            for (Index a = tile.a; a < std::min(tile.a + Tile::side, b + 1); ++a)
                visit(a, b, Sets{lines + a, lines + b, bands + b - a});
    }

    void remember(const Tile& tile, Index a, Index b, const Sets& sets) const {
        const TableValue value = tile.at(a, b);
        for (ValueBits* set : sets) set->insert(value);
        // By symmetry, cells are read with the smaller coordinate first: those are always computed.
        for (Index back = 1; back < slack_ && back <= b; ++back) {
            if (back <= a) sets[2]->insert(tile.at(a - back, b));
            sets[2]->insert(tile.at(std::min(a, b - back), std::max(a, b - back)));
        }
    }

    Index slack_;
};

/// The P cells are (floor(k alpha), floor(k alpha) + r k) and their mirror images, where
/// alpha = (2 - r + sqrt(r^2 + 4)) / 2. All roots here are integer roots.
///
/// Gurvich ("On tame, pet, miserable, and strongly miserable impartial games", 2012) shows that it is tame,
/// and for r > 1 pet: each cell of value 0 that has a move has one to value 1.
class Wythoff final : public SlidingRule, public ColdCells {
public:
    Wythoff(RuleSpec spec, BigInt slack)
        : SlidingRule(std::move(spec), Course::Shrinks, slack > 1),
          r_(std::move(slack)),
          radicand_(r_ * r_ + 4) {}

    Flow forEachRun(const Pair& pair, RunVisitor visit) const override {
        const auto stops = [&](const BigInt& i, const BigInt& j, const Pair& step, const BigInt& count) {
            return count > 0 && visit({{pair.a - i, pair.b - j}, step, count}) == Flow::Stop;
        };
        if (stops(1, 0, {-1, 0}, pair.a) || stops(0, 1, {0, -1}, pair.b)) return Flow::Stop;
        if (pair.a == 0 || pair.b == 0) return Flow::Continue;
        for (BigInt extra = 0; extra < r_ && extra < std::max(pair.a, pair.b); extra += 1) {
            if (stops(1 + extra, 1, {-1, -1}, std::min(pair.a - extra, pair.b))) return Flow::Stop;
            if (extra > 0 && stops(1, 1 + extra, {-1, -1}, std::min(pair.a, pair.b - extra)))
                return Flow::Stop;
        }
        return Flow::Continue;
    }

    std::optional<Nimber> value(const Part& part, Lookup&) const override {
        const auto& [a, b] = std::get<Pair>(part);
        // Where every smaller cell is one move away, the two heaps act as one.
        if (a == 0 || b == 0 || std::max(a, b) <= r_) return Nimber(a + b);
        return partnerOf(a) == b ? std::optional(Nimber()) : std::nullopt;
    }

    std::optional<Outcome> outcome(const Part& part) const override {
        const auto& [a, b] = std::get<Pair>(part);
        return partnerOf(a) == b ? Outcome::P : Outcome::N;
    }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves, Lookup&) const override {
        const auto& [a, b] = std::get<Pair>(part);
        if (a == 0 || b == 0) {
            if (wanted.number() < a + b)
                moves.add(leaving(a == 0 ? Pair{0, wanted.number()} : Pair{wanted.number(), 0}));
            return true;
        }
        if (!wanted.isZero()) return false;
        // A move on both heaps changes the gap by less than r, and the gaps of P cells are r apart.
        const BigInt below = (b - a) / r_;
        for (const BigInt& k : {below, below + 1}) {
            const Pair cell = coldCell(k);
            if (abs(k * r_ - (b - a)) < r_ && cell.a < a && cell.b < b) moves.add(leaving(cell));
        }
        if (const BigInt partner = partnerOf(b); partner < a) moves.add(leaving(Pair{partner, b}));
        if (const BigInt partner = partnerOf(a); partner < b) moves.add(leaving(Pair{a, partner}));
        return true;
    }

    Explanation explain(const Part& part) const override {
        const auto& [a, b] = std::get<Pair>(part);
        const BigInt gap = abs(b - a);
        const BigInt k = gap / r_;
        const BigInt smaller = std::min(a, b);
        const BigInt cold = timesAlpha(k);
        Explanation why;
        if (gap % r_ != 0)
            why.sentences = {{Phrase::SlackBetweenRays, {r_, gap}}};
        else if (r_ == 1 && cold == smaller)
            why.sentences = {{Phrase::WythoffOnRay, {gap, smaller}}};
        else if (r_ == 1)
            why.sentences = {{Phrase::WythoffOffRay, {gap, cold, smaller}}};
        else if (cold == smaller)
            why.sentences = {{Phrase::SlackOnRay, {r_, k, smaller}}};
        else
            why.sentences = {{Phrase::SlackOffRay, {r_, k, cold, smaller}}};
        return why;
    }

    std::vector<Part> fickleParts() const override {
        if (r_ > 1) return {};
        return {Pair{0, 0}, Pair{1, 2}, Pair{2, 1}, Pair{0, 1}, Pair{1, 0}, Pair{2, 2}};
    }

    std::optional<BandMoves> bandMoves(Band band) const override {
        if (r_ > limits::bandLines) return std::nullopt;
        return BandMoves{{1}, band.lines + *r_.toIndex()};
    }
    std::unique_ptr<GridKernel> gridKernel() const override {
        if (r_ == 1) return makeQueenKernel();
        return std::make_unique<WythoffKernel>(r_.clamped(1, limits::gridSide));
    }
    std::unique_ptr<GridKernel> misereKernel(Measure measure) const override {
        if (r_ > 1) return nullptr;
        return makePieceKernel({{{1, 0}, true}, {{0, 1}, true}, {{1, 1}, true}}, measure);
    }

    const ColdCells* coldCells() const override { return this; }

    std::vector<Pair> within(const Pair& low, const Pair& high, Index most) const override {
        std::vector<Pair> cells;
        const auto addRay = [&](const Pair& from, const Pair& to, int sign) {
            BigInt first = std::max(lowersBelow(from.a), uppersBelow(from.b));
            if (sign < 0) first = std::max(first, BigInt(1));  // the origin is on both rays
            const BigInt count = std::min(lowersBelow(to.a + 1), uppersBelow(to.b + 1)) - first;
            const Index taken = count.clamped(0, most);
            for (Index i = 0; i < taken; ++i) cells.push_back(coldCell((first + count * i / taken) * sign));
        };
        addRay(low, high, 1);
        addRay({low.b, low.a}, {high.b, high.a}, -1);
        return cells;
    }

    std::vector<Ray> rays() const override {
        const Pair far = coldCell(BigInt(10).power(40));
        return {{far.b, far.a, r_ == 1}, {far.a, far.b, r_ == 1}};
    }

private:
    BigInt timesAlpha(const BigInt& k) const { return (k * (2 - r_) + (k * k * radicand_).isqrt()) / 2; }
    BigInt overAlpha(const BigInt& x) const {
        return (x * (r_ - 2) + (x * x * radicand_).isqrt()) / (2 * r_);
    }

    /// The P cell with b - a = r k; k may be negative.
    Pair coldCell(const BigInt& k) const {
        const BigInt smaller = timesAlpha(abs(k));
        return k < 0 ? Pair{smaller - r_ * k, smaller} : Pair{smaller, smaller + r_ * k};
    }

    /// How many k >= 0 have their smaller, or their larger, heap below x. Each positive number is one or the
    /// other.
    BigInt lowersBelow(const BigInt& x) const { return x <= 0 ? 0 : overAlpha(x) + 1; }
    BigInt uppersBelow(const BigInt& x) const { return x <= 0 ? 0 : x - overAlpha(x); }

    /// The one heap that makes a P cell with x.
    BigInt partnerOf(const BigInt& x) const {
        const Pair asSmaller = coldCell(lowersBelow(x));
        return asSmaller.a == x ? asSmaller.b : timesAlpha(uppersBelow(x));
    }

    BigInt r_;
    BigInt radicand_;
};

}  // namespace

RulePtr makeWythoff(RuleSpec spec, BigInt slack) {
    return std::make_shared<Wythoff>(std::move(spec), std::move(slack));
}

}  // namespace nimscope
