#include "core/rules/grids/takeaway.h"

#include <algorithm>
#include <mutex>

#include "core/model/kernels.h"
#include "core/rules/grids/sliding_rule.h"

namespace nimscope {
namespace {

/// A move can raise the cap, past the tiles that the table has; so the kernel finds the whole rows of a shell
/// at once.
class TakeawayKernel final : public GridKernel {
public:
    /// Any measure but the Grundy value is for misère play.
    TakeawayKernel(Index factor, Measure measure) : factor_(factor), measure_(measure) {}

    void fill(Tile& tile, Budget&) override {
        const Index first = std::max(tile.a, tile.b);
        if (std::exchange(firstRow_, first) != first) rows_.clear();
        while (firstRow_ + std::ssize(rows_) < tile.a + Tile::side) addRow(tile);
        for (Index n = tile.a; n < tile.a + Tile::side; ++n) {
            TableValue value = at(tile, n, tile.b);
            for (Index cap = tile.b; cap < tile.b + Tile::side; ++cap) {
                if (cap <= n) value = at(tile, n, cap);
                tile.set(n, cap, value);
            }
        }
    }
    bool absorbs() const override { return true; }

private:
    TableValue at(const Tile& tile, Index n, Index cap) const {
        return n < firstRow_ ? tile.earlierAt(n, std::min(cap, n)) : rows_[n - firstRow_][std::min(cap, n)];
    }

    /// One more of cap adds one option, so the mex only grows along a row.
    void addRow(const Tile& tile) {
        const Index n = firstRow_ + std::ssize(rows_);
        std::vector<std::uint16_t> row(n + 1);
        std::vector<std::uint8_t> seen(n + 2);
        row[0] = measure_ == Measure::Grundy ? 0 : 1;
        for (Index take = 1, mex = 0; take <= n; ++take) {
            seen[at(tile, n - take, factor_ * take)] = 1;
            while (seen[mex] != 0) ++mex;
            row[take] =
                static_cast<std::uint16_t>(measure_ == Measure::Outcome ? std::min<Index>(mex, 1) : mex);
        }
        rows_.push_back(std::move(row));
    }

    Index factor_;
    Measure measure_;
    Index firstRow_ = 0;
    std::vector<std::vector<std::uint16_t>> rows_;
};

/// The openings that lose are a base, like the Fibonacci numbers: each is the one before plus the least
/// that is a k-th of it. A take wins iff it is the low end of n, written greedily in that base, and the
/// next term is then beyond the new cap.
class Takeaway final : public SlidingRule {
public:
    Takeaway(RuleSpec spec, BigInt factor)
        : SlidingRule(std::move(spec), Course::Ends), factor_(std::move(factor)) {}

    Flow forEachRun(const Pair& pair, RunVisitor visit) const override {
        const BigInt takes = std::min(pair.a, pair.b);
        return takes == 0 ? Flow::Continue : visit({{pair.a - 1, factor_}, {-1, factor_}, takes});
    }

    Pair tableCell(const Pair& pair) const override { return {pair.a, std::min(pair.a, pair.b)}; }

    std::optional<Nimber> value(const Part& part, Lookup&) const override {
        return outcome(part) == Outcome::P ? std::optional(Nimber()) : std::nullopt;
    }

    std::optional<Outcome> outcome(const Part& part) const override {
        const auto terms = termsOf(std::get<Pair>(part).a);
        if (!terms) return std::nullopt;
        return !terms->empty() && terms->front() <= std::get<Pair>(part).b ? Outcome::N : Outcome::P;
    }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves, Lookup&) const override {
        const auto& [n, cap] = std::get<Pair>(part);
        const auto terms = wanted.isZero() ? termsOf(n) : std::nullopt;
        if (!terms) return false;
        BigInt take;
        for (std::size_t i = 0; i < terms->size() && (take += (*terms)[i]) <= cap; ++i)
            if (i + 1 == terms->size() || (*terms)[i + 1] > factor_ * take)
                moves.add(leaving(Pair{n - take, factor_ * take}));
        return true;
    }

    Explanation explain(const Part& part) const override {
        const auto& [n, cap] = std::get<Pair>(part);
        const auto terms = termsOf(n);
        if (!terms || terms->empty()) return {};
        return {
            {{terms->front() <= cap ? Phrase::TakeawayHot : Phrase::TakeawayCold, {n, terms->front(), cap}}}};
    }

    std::unique_ptr<GridKernel> gridKernel() const override {
        return std::make_unique<TakeawayKernel>(factor_.clamped(1, limits::gridSide), Measure::Grundy);
    }
    std::unique_ptr<GridKernel> misereKernel(Measure measure) const override {
        return std::make_unique<TakeawayKernel>(factor_.clamped(1, limits::gridSide), measure);
    }

private:
    /// Ascending. There is none past the limits, where the base would not fit.
    std::optional<std::vector<BigInt>> termsOf(const BigInt& n) const {
        if (n <= factor_ + 1) return std::vector<BigInt>(n == 0 ? 0 : 1, n);
        if (n > limits::coordinate || factor_ > limits::takeawayFactor) return std::nullopt;
        const Index k = *factor_.toIndex();
        Index rest = *n.toIndex();
        const std::scoped_lock lock(mutex_);
        while (base_.back() < rest) {
            while (base_[addend_] <= (base_.back() - 1) / k) ++addend_;
            base_.push_back(base_.back() + base_[addend_]);
        }
        std::vector<BigInt> terms;
        while (rest > 0) {
            const Index term = std::ranges::upper_bound(base_, rest)[-1];
            terms.insert(terms.begin(), term);
            rest -= term;
        }
        return terms;
    }

    BigInt factor_;
    mutable std::mutex mutex_;
    mutable std::vector<Index> base_{1};  // grown on demand
    mutable std::size_t addend_ = 0;
};

}  // namespace

RulePtr makeTakeaway(RuleSpec spec, BigInt factor) {
    return std::make_shared<Takeaway>(std::move(spec), std::move(factor));
}

}  // namespace nimscope
