#include "core/rules/grids/euclid.h"

#include <algorithm>

#include "core/model/kernels.h"
#include "core/rules/grids/sliding_rule.h"

namespace nimscope {
namespace {

/// With the larger number q times the smaller plus a remainder, the options are the q smaller multiples.
/// They are a chain, whose values count up from 0 and skip the value `last` of the remainder's pair.
template <class Number>
Number chainValue(const Number& quotient, const Number& last) {
    return quotient <= last ? quotient - 1 : quotient;
}

class EuclidKernel final : public GridKernel {
public:
    void fill(Tile& tile, Budget&) override {
        for (Index a = tile.a; a < tile.a + Tile::side; ++a) {
            for (Index b = tile.b; b < tile.b + Tile::side; ++b) {
                const auto [smaller, larger] = std::minmax(a, b);
                if (smaller == 0) continue;
                const Index last = a < b ? tile.at(a, b % a) : tile.at(a % b, b);
                tile.set(a, b, static_cast<TableValue>(chainValue(larger / smaller, last)));
            }
        }
    }
    bool absorbs() const override { return true; }
    bool fillsAtOnce() const override { return true; }
};

class Euclid final : public SlidingRule {
public:
    using SlidingRule::SlidingRule;

    Flow forEachRun(const Pair& pair, RunVisitor visit) const override {
        if (pair.a == 0 || pair.b == 0) return Flow::Continue;
        if (pair.a > pair.b) return visit({{pair.a - pair.b, pair.b}, {-pair.b, 0}, pair.a / pair.b});
        return visit({{pair.a, pair.b - pair.a}, {0, -pair.a}, pair.b / pair.a});
    }

    std::optional<Nimber> value(const Part& part, Lookup&) const override { return worthOf(part); }

    static Nimber worthOf(const Part& part) {
        const auto& [a, b] = std::get<Pair>(part);
        std::vector<BigInt> quotients;
        for (BigInt smaller = std::min(a, b), larger = std::max(a, b); smaller > 0;
             larger = std::exchange(smaller, larger % smaller))
            quotients.push_back(larger / smaller);
        BigInt worth;
        for (std::size_t i = quotients.size(); i-- > 0;) worth = chainValue(quotients[i], worth);
        return Nimber(worth);
    }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves, Lookup&) const override {
        const auto& [a, b] = std::get<Pair>(part);
        if (a == 0 || b == 0) return true;
        const auto withMultiple = [&pair = std::get<Pair>(part)](const BigInt& times) {
            return pair.a > pair.b ? Pair{pair.a % pair.b + pair.b * times, pair.b}
                                   : Pair{pair.a, pair.b % pair.a + pair.a * times};
        };
        const BigInt last = worthOf(withMultiple(0)).number();
        const BigInt times = wanted.number() == last ? 0 : wanted.number() + (wanted.number() < last ? 1 : 0);
        if (times < std::max(a, b) / std::min(a, b)) moves.add(leaving(withMultiple(times)));
        return true;
    }

    std::optional<BigInt> steps(const Part& part) const override {
        const auto& [a, b] = std::get<Pair>(part);
        std::vector<bool> hasChoice;
        for (BigInt smaller = std::min(a, b), larger = std::max(a, b); smaller > 0;
             larger = std::exchange(smaller, larger % smaller))
            hasChoice.push_back(larger >= 2 * smaller);
        Index count = 0;
        // With a choice, the mover can put in one forced move, and so always leaves an even count.
        for (std::size_t i = hasChoice.size(); i-- > 0;) count += hasChoice[i] && count % 2 == 1 ? 2 : 1;
        return count;
    }

    std::vector<Move> likelyMoves(const Part& part) const override {
        std::vector<Move> lastTwo;
        forEachRun(std::get<Pair>(part), [&](const CellRun& run) {
            for (BigInt i = std::max(BigInt(0), run.count - 2); i < run.count; i += 1)
                lastTwo.push_back(leaving(run.at(i)));
            return Flow::Stop;
        });
        return lastTwo;
    }

    Explanation explain(const Part& part) const override {
        if (!hasMove(part)) return {};
        return {{{outcomeOf(worthOf(part)) == Outcome::P ? Phrase::EuclidCold : Phrase::EuclidHot}}};
    }

    std::unique_ptr<GridKernel> gridKernel() const override { return std::make_unique<EuclidKernel>(); }
};

}  // namespace

RulePtr makeEuclid(RuleSpec spec) { return std::make_shared<Euclid>(std::move(spec)); }

}  // namespace nimscope
