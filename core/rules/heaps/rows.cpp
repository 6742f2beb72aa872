#include "core/rules/heaps/rows.h"

#include <algorithm>

namespace nimscope {
namespace {

using Sizes = std::vector<BigInt>;

const Sizes& sizesOf(const Part& part) { return std::get<Row>(part).sizes; }

class Staircase final : public Rule, public DirectAnswers {
public:
    explicit Staircase(RuleSpec spec)
        : Rule(std::move(spec), {.kind = PartKind::Row,
                                 .course = Course::Ends,
                                 .splitting = Splitting::Never,
                                 .rowReading = {2, 2}}) {}

    const DirectAnswers& answers() const override { return *this; }

    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        const Sizes& stairs = sizesOf(part);
        for (std::size_t stair = 0; stair < stairs.size(); ++stair)
            for (BigInt tokens = 1; tokens <= stairs[stair]; tokens += 1)
                if (visit(down(stairs, stair, tokens)) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }

    bool forEachNimHeap(const Part& part, FunctionRef<void(const BigInt&)> visit) const override {
        for (std::size_t stair = 0; stair < sizesOf(part).size(); stair += 2) visit(sizesOf(part)[stair]);
        return true;
    }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves,
                      Lookup& lookup) const override {
        const Sizes& stairs = sizesOf(part);
        const Nimber change = *value(part, lookup) ^ wanted;
        for (std::size_t stair = 0; stair < stairs.size(); stair += 2) {
            const BigInt gain = (stairs[stair] ^ change.number()) - stairs[stair];
            if (gain < 0)
                moves.add(down(stairs, stair, -gain));
            else if (gain > 0 && stair + 1 < stairs.size() && gain <= stairs[stair + 1])
                moves.add(down(stairs, stair + 1, gain));
        }
        return true;
    }

    Explanation explain(const Part&) const override { return {{{Phrase::OfRule, {}, spec().name}}}; }

private:
    static Move down(const Sizes& stairs, std::size_t stair, const BigInt& tokens) {
        Resize move{{{stair, stairs[stair] - tokens}}};
        if (stair > 0) move.sizes.emplace_back(stair - 1, stairs[stair - 1] + tokens);
        return move;
    }
};

class Moore final : public Rule, public DirectAnswers {
public:
    Moore(RuleSpec spec, Index most)
        : Rule(std::move(spec), {.kind = PartKind::Row,
                                 .course = Course::Ends,
                                 .splitting = Splitting::Never,
                                 .standsAlone = true,
                                 .rowReading = {1, most + 1}}),
          most_(most) {}

    const DirectAnswers& answers() const override { return *this; }

    /// Counts through the moves like an odometer whose wheels are the heaps taken from.
    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        const Sizes& heaps = sizesOf(part);
        Move move = Resize{};
        auto& taken = std::get<Resize>(move).sizes;
        const auto takeFromNext = [&](std::size_t from) {
            while (from < heaps.size() && heaps[from] == 0) ++from;
            if (from < heaps.size()) taken.emplace_back(from, heaps[from] - 1);
            return from < heaps.size();
        };
        for (takeFromNext(0); !taken.empty();) {
            if (visit(move) == Flow::Stop) return Flow::Stop;
            if (std::ssize(taken) < most_ && takeFromNext(taken.back().first + 1)) continue;
            while (!taken.empty() && (taken.back().second -= 1) < 0) {
                const std::size_t emptied = taken.back().first;
                taken.pop_back();
                if (takeFromNext(emptied + 1)) break;
            }
        }
        return Flow::Continue;
    }

    std::optional<Outcome> outcome(const Part& part) const override {
        return isCold(columnsOf(sizesOf(part))) ? Outcome::P : Outcome::N;
    }

    bool movesToValue(const Part& part, const Nimber& wanted, MoveList& moves,
                      Lookup& lookup) const override {
        if (!wanted.isZero()) return false;
        if (outcome(part) == Outcome::P) return true;
        const Sizes& heaps = sizesOf(part);
        const Move known = winningMove(heaps);
        moves.add(known);
        const std::vector<Index> columns = columnsOf(heaps);
        Index steps = 0;
        forEachMove(part, Side::Left, [&](const Move& move) {
            lookup.budget().tick();
            std::vector<Index> after = columns;
            for (const auto& [index, size] : std::get<Resize>(move).sizes) {
                count(after, heaps[index], -1);
                count(after, size, 1);
                steps += 1 + std::ssize(columns) / 8;
            }
            if (move != known && isCold(after)) moves.add(move);
            if (steps > limits::movesTried) throw OutOfReach({Limit::Kind::MovesTried, limits::movesTried});
            return Flow::Continue;
        });
        return true;
    }

    Explanation explain(const Part& part) const override {
        return {{{outcome(part) == Outcome::P ? Phrase::MooreCold : Phrase::MooreHot, {most_ + 1}}}};
    }

private:
    static void count(std::vector<Index>& columns, const BigInt& size, Index sign) {
        columns.resize(std::max<Index>(std::ssize(columns), size.bitLength()));
        for (Index place = 0; place < size.bitLength(); ++place) columns[place] += size.bit(place) ? sign : 0;
    }
    static std::vector<Index> columnsOf(const Sizes& heaps) {
        std::vector<Index> columns;
        for (const BigInt& size : heaps) count(columns, size, 1);
        return columns;
    }
    bool isCold(const std::vector<Index>& columns) const {
        return std::ranges::all_of(columns, [&](Index ones) { return ones % (most_ + 1) == 0; });
    }

    /// From the top column down. A heap that has lost a high bit may take any lower bits; if those heaps
    /// cannot fill a column up, more heaps lose their bit there.
    Move winningMove(const Sizes& heaps) const {
        std::vector<Index> columns = columnsOf(heaps);
        std::vector<bool> opened(heaps.size());
        Resize move;
        for (Index place = std::ssize(columns) - 1; place >= 0; --place) {
            const BigInt bit = BigInt::powerOfTwo(place);
            Index excess = columns[place] % (most_ + 1);
            if (excess > 0 && most_ + 1 - excess <= std::ssize(move.sizes)) {
                for (Index i = 0; i < most_ + 1 - excess; ++i) move.sizes[i].second += bit;
                continue;
            }
            for (std::size_t index = 0; excess > 0; ++index) {
                if (opened[index] || !heaps[index].bit(place)) continue;
                opened[index] = true;
                count(columns, heaps[index], -1);
                move.sizes.emplace_back(index, heaps[index] / bit * bit - bit);
                --excess;
            }
        }
        std::ranges::sort(move.sizes);
        return move;
    }

    Index most_;
};

}  // namespace

RulePtr makeStaircase(RuleSpec spec) { return std::make_shared<Staircase>(std::move(spec)); }

RulePtr makeMoore(RuleSpec spec, const BigInt& most) {
    return std::make_shared<Moore>(std::move(spec), most.clamped(1, limits::parts));
}

}  // namespace nimscope
