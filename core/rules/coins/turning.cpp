#include <algorithm>
#include <functional>

#include "core/model/kernels.h"
#include "core/rules/coins/coin_rule.h"
#include "core/rules/coins/coin_rules.h"

namespace nimscope {
namespace {

/// Keeps, for each number of coins so far, the xors that so many of them can make.
class TurningKernel final : public SequenceKernel {
public:
    explicit TurningKernel(AmountSet counts) : counts_(std::move(counts)) {}

    void produce(Index, std::vector<TableValue>& values, Budget& budget) override {
        if (place_ == 0) return values.push_back(place_++);  // there is no place 0
        budget.requireMemory(bytes(), limits::turningBytes);
        std::vector<std::uint8_t> seen(span_ + 1);
        for (std::size_t others = 0; others < xors_.size(); ++others)
            if (counts_.contains(others + 1))
                std::ranges::transform(xors_[others], seen, seen.begin(), std::bit_or());
        const auto mex = static_cast<TableValue>(std::ranges::find(seen, 0) - seen.begin());
        if (mex == span_) span_ *= 2;
        if (counts_.runFrom(xors_.size() + 1)) xors_.emplace_back();
        for (auto& some : xors_) some.resize(span_);
        for (std::size_t others = xors_.size(); others-- > 1;)
            for (TableValue sum = 0; sum < span_; ++sum) xors_[others][sum ^ mex] |= xors_[others - 1][sum];
        values.push_back(mex);
        ++place_;
    }
    Index bytes() const override { return std::ssize(xors_) * span_; }

private:
    AmountSet counts_;
    TableValue place_ = 0;
    TableValue span_ = 1;
    std::vector<std::vector<std::uint8_t>> xors_{{1}};
};

class Turning : public CoinRule {
public:
    Turning(RuleSpec spec, AmountSet counts) : CoinRule(std::move(spec)), counts_(std::move(counts)) {}

    Flow forEachTurn(const BigInt& place, TurnVisitor visit) const override {
        for (auto run = counts_.runFrom(1); run && run->first <= place;
             run = counts_.runFrom(run->first + 1)) {
            if (run->first > limits::coinsTurned) throw OutOfReach({Limit::Kind::Coins, limits::coinsTurned});
            // The places descend from the head, and the last is the first to step on.
            std::vector<BigInt> places(*run->first.toIndex(), place);
            for (std::size_t moved = 0;;) {
                for (std::size_t i = moved + 1; i < places.size(); ++i) places[i] = places[i - 1] - 1;
                if (visit(Coins::of(places)) == Flow::Stop) return Flow::Stop;
                for (moved = places.size() - 1; moved > 0 && places[moved] == places.size() - moved;) --moved;
                if (moved == 0) break;
                places[moved] -= 1;
            }
        }
        return Flow::Continue;
    }

    std::unique_ptr<SequenceKernel> sequenceKernel() const override {
        return std::make_unique<TurningKernel>(counts_);
    }

private:
    AmountSet counts_;
};

/// Turning one or two coins is Nim. Turning up to three, a place is worth the next number with an odd
/// count of ones. Where exactly two, or three, must be turned, the first one, or two, places are spare zeros.
class FewCoins final : public Turning, public SequenceFormula {
public:
    FewCoins(RuleSpec spec, const AmountSet& counts)
        : Turning(std::move(spec), counts),
          most_(*counts.ranges()[0].last->toIndex()),
          spare_(*counts.ranges()[0].first.toIndex() - 1) {}

    const SequenceFormula* sequenceFormula() const override { return this; }
    void read(Index first, std::span<Index> values) const override {
        for (Index& value : values) value = *headValue(first++)->number().toIndex();
    }
    std::optional<Period> period() const override {
        return most_ == 2 ? std::optional(Period{1, 1, 1, Period::Evidence::Formula}) : std::nullopt;
    }

protected:
    std::optional<Nimber> headValue(const BigInt& place) const override {
        if (place <= spare_) return Nimber();
        if (most_ == 2) return Nimber(place - spare_);
        const BigInt index = place - spare_ - 1;
        return Nimber(2 * index + (index.popcount() % 2 == 0 ? 1 : 0));
    }

    bool addTurns(const BigInt& place, const Nimber& change, MoveList& moves) const override {
        if (place <= spare_) return true;
        const BigInt others = (*headValue(place) ^ change).number();
        const auto add = [&](const std::vector<BigInt>& places) { moves.add(Turn{Coins::of(places)}); };
        const bool single = most_ == 2 || others.popcount() % 2 == 1;
        if (others == 0) {
            add(withSpares({place}, 0));
        } else if (single) {
            const BigInt partner = (most_ == 2 ? others : others / 2 + 1) + spare_;
            for (Index choice = 0; partner < place && choice < std::max<Index>(spare_, 1); ++choice)
                add(withSpares({place, partner}, choice));
        } else {
            addPairs(place, others / 2, moves);
        }
        return true;
    }

private:
    /// Fills the move up with spare coins, from the `choice`-th on, if it must turn an exact number.
    std::vector<BigInt> withSpares(std::vector<BigInt> places, Index choice) const {
        while (spare_ > 0 && std::ssize(places) < most_) places.emplace_back(++choice);
        return places;
    }

    /// The pairs of earlier indices whose xor is `gap`: the larger is any that has the top bit of `gap`.
    void addPairs(const BigInt& place, const BigInt& gap, MoveList& moves) const {
        const BigInt earlier = place - spare_ - 1;
        const BigInt top = BigInt::powerOfTwo(gap.bitLength() - 1);
        moves.addMany(earlier / (2 * top) * top + std::max(BigInt(0), earlier % (2 * top) - top),
                      [&](const BigInt& i) {
                          const BigInt larger = i / top * 2 * top + top + i % top;
                          return Turn{Coins::of({place, larger + spare_ + 1, (larger ^ gap) + spare_ + 1})};
                      });
    }

    Index most_;
    Index spare_;
};

}  // namespace

RulePtr makeTurning(RuleSpec spec, const AmountSet& counts) {
    for (const auto& [first, last] : {std::pair(1, 2), std::pair(2, 2), std::pair(1, 3), std::pair(3, 3)})
        if (counts == AmountSet({{first, last}})) return std::make_shared<FewCoins>(std::move(spec), counts);
    return std::make_shared<Turning>(std::move(spec), counts);
}

}  // namespace nimscope
