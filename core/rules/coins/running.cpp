#include <algorithm>

#include "core/base/bytes.h"
#include "core/model/kernels.h"
#include "core/rules/coins/coin_rule.h"
#include "core/rules/coins/coin_rules.h"

namespace nimscope {
namespace {

class RunningKernel final : public SequenceKernel {
public:
    explicit RunningKernel(AmountSet counts) : counts_(std::move(counts)) {}

    void produce(Index, std::vector<TableValue>& values, Budget&) override {
        const Index place = std::ssize(sums_);
        seen_.assign(lengths_.size() + 1, 0);
        for (const Index length : lengths_)
            if (const TableValue others = sums_.back() ^ sums_[place - length]; others < seen_.size())
                seen_[others] = 1;
        values.push_back(static_cast<TableValue>(std::ranges::find(seen_, 0) - seen_.begin()));
        add(values.back());
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        for (const TableValue value : values) add(value);
    }

    Index bytes() const override { return heldBytes(sums_); }

private:
    void add(TableValue value) {
        sums_.push_back(sums_.empty() ? 0 : sums_.back() ^ value);
        if (const Index next = std::ssize(sums_); counts_.contains(next)) lengths_.push_back(next);
    }

    AmountSet counts_;
    std::vector<Index> lengths_;
    std::vector<TableValue> sums_;  // the xor of the values up to each place
    std::vector<std::uint8_t> seen_;
};

class Running : public CoinRule {
public:
    Running(RuleSpec spec, AmountSet counts) : CoinRule(std::move(spec)), counts_(std::move(counts)) {}

    Flow forEachTurn(const BigInt& place, TurnVisitor visit) const override {
        for (auto run = counts_.runFrom(1); run && run->first <= place; run = counts_.runFrom(run->first + 1))
            if (visit(Coins::run(place - run->first + 1, place)) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }
    std::unique_ptr<SequenceKernel> sequenceKernel() const override {
        return std::make_unique<RunningKernel>(counts_);
    }

private:
    AmountSet counts_;
};

/// Runs of 1 to m: a place is worth its lowest set bit, but no more than the top bit of m. The xor of
/// the values up to n is then the Gray code of n, cut off above that bit.
class Ruler final : public Running, public SequenceFormula {
public:
    Ruler(RuleSpec spec, const AmountSet& counts)
        : Running(std::move(spec), counts), most_(counts.ranges()[0].last) {
        if (most_) cap_ = BigInt::powerOfTwo(most_->bitLength() - 1);
    }

    Nimber worth(const Coins& coins, Lookup&) const override {
        BigInt sum;
        for (const auto& [first, last] : coins.runs()) sum = sum ^ sumThrough(last) ^ sumThrough(first - 1);
        return Nimber(sum);
    }

    const SequenceFormula* sequenceFormula() const override { return this; }
    void read(Index first, std::span<Index> values) const override {
        const Index cap = cap_ ? cap_->clamped(1, limits::coordinate) : limits::coordinate;
        for (Index& value : values) {
            value = std::min(first & -first, cap);
            ++first;
        }
    }
    std::optional<Period> period() const override {
        return cap_ ? std::optional(Period{1, *cap_, 0, Period::Evidence::Formula}) : std::nullopt;
    }

protected:
    bool addTurns(const BigInt& place, const Nimber& change, MoveList& moves) const override {
        if (cap_ && change.number() >= 2 * *cap_) return true;
        BigInt before = sumThrough(place) ^ change.number();
        for (Index shift = 1; shift < before.bitLength(); shift *= 2)
            before = before ^ before / BigInt::powerOfTwo(shift);  // undoes the Gray code
        if (cap_) before = place - 1 - (place - 1 - before) % (2 * *cap_);
        if (before >= 0 && before < place && (!most_ || place - before <= *most_))
            moves.add(Turn{Coins::run(before + 1, place)});
        return true;
    }

private:
    BigInt sumThrough(const BigInt& place) const {
        const BigInt phase = cap_ ? place % (2 * *cap_) : place;
        return phase ^ phase / 2;
    }

    std::optional<BigInt> most_;
    std::optional<BigInt> cap_;
};

/// Counting places from 0 in base 3, one with no digit 2 is worth 0. If the last 2 is digit k, it is worth
/// the k-th number with an odd count of ones.
class Turnips final : public CoinRule, public SequenceFormula {
public:
    using CoinRule::CoinRule;

    Flow forEachTurn(const BigInt& place, TurnVisitor visit) const override {
        for (BigInt gap = 1; 2 * gap < place; gap += 1)
            if (visit(Coins::of({place - 2 * gap, place - gap, place})) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }
    const SequenceFormula* sequenceFormula() const override { return this; }
    void read(Index first, std::span<Index> values) const override {
        for (Index& value : values) value = valueAt(first++);
    }
    std::optional<Period> period() const override { return std::nullopt; }

protected:
    std::optional<Nimber> headValue(const BigInt& place) const override { return Nimber(valueAt(place)); }

private:
    template <class Number>
    static Index valueAt(const Number& place) {
        Index digit = 0;
        for (Number rest = place - 1; rest > 0; rest = rest / 3, ++digit)
            if (rest % 3 == 2) return 2 * digit + (BigInt(digit).popcount() % 2 == 0 ? 1 : 0);
        return 0;
    }
};

}  // namespace

RulePtr makeRunning(RuleSpec spec, const AmountSet& counts) {
    if (counts.families().empty() && counts.ranges().size() == 1 && counts.contains(1))
        return std::make_shared<Ruler>(std::move(spec), counts);
    return std::make_shared<Running>(std::move(spec), counts);
}

RulePtr makeTurnips(RuleSpec spec) { return std::make_shared<Turnips>(std::move(spec)); }

}  // namespace nimscope
