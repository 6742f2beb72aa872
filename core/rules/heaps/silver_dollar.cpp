#include "core/rules/heaps/silver_dollar.h"

#include "core/base/input_error.h"

#include <algorithm>

namespace nimscope {

namespace {

class SilverDollar final : public Rule, public DirectAnswers {
public:
    explicit SilverDollar(RuleSpec spec)
        : Rule(std::move(spec),
               {.kind = PartKind::Row, .course = Course::Ends, .splitting = Splitting::Never}) {}

    Row admit(Row coins) const override {
        std::ranges::sort(coins.sizes);
        if (coins.sizes[0] < 1 || std::ranges::adjacent_find(coins.sizes) != coins.sizes.end())
            throw InputError(Fault::UnfitState, {}, {spec().name});
        return coins;
    }

    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        const auto& coins = std::get<Row>(part);
        for (std::size_t coin = 0; coin < coins.sizes.size(); ++coin)
            for (BigInt squares = 1; squares <= gapBefore(coins, coin); squares += 1)
                if (visit(slide(coins, coin, squares)) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }

    const DirectAnswers& answers() const override { return *this; }

    bool forEachNimHeap(const Part& part, FunctionRef<void(const BigInt&)> visit) const override {
        const auto& coins = std::get<Row>(part);
        for (std::size_t coin = 0; coin < coins.sizes.size(); ++coin)
            if (closesPair(coins, coin)) visit(gapBefore(coins, coin));
        return true;
    }

    /// A heap shrinks by a slide of its right coin, and grows by one of its left.
    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves,
                      Lookup& lookup) const override {
        const auto& coins = std::get<Row>(part);
        const Nimber change = *value(part, lookup) ^ wanted;
        for (std::size_t coin = closesPair(coins, 0) ? 0 : 1; coin < coins.sizes.size(); coin += 2) {
            const BigInt heap = gapBefore(coins, coin);
            const BigInt gain = (heap ^ change.number()) - heap;
            if (gain < 0)
                moves.add(slide(coins, coin, -gain));
            else if (gain > 0 && coin > 0 && gain <= gapBefore(coins, coin - 1))
                moves.add(slide(coins, coin - 1, gain));
        }
        return true;
    }

    Explanation explain(const Part&) const override { return {{{Phrase::OfRule, {}, spec().name}}}; }

private:
    static Move slide(const Row& coins, std::size_t coin, const BigInt& squares) {
        return Resize{{{coin, coins.sizes[coin] - squares}}};
    }
};

}  // namespace

BigInt gapBefore(const Row& coins, std::size_t coin) {
    return coins.sizes[coin] - (coin == 0 ? 0 : coins.sizes[coin - 1]) - 1;
}

RulePtr makeSilverDollar(RuleSpec spec) { return std::make_shared<SilverDollar>(std::move(spec)); }

}  // namespace nimscope
