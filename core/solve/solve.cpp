#include "core/solve/solve.h"

#include "core/solve/evaluator.h"

namespace nimscope {
namespace {

/// Normal play: the value of a sum is the xor of its parts' values.
class NormalPlay {
public:
    NormalPlay(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget)
        : position_(position), mostMoves_(mostMoves), budget_(budget) {
        evaluators_.reserve(position.games.size());
        for (const Game& game : position.games) {
            evaluators_.emplace_back(game.rule, store, budget);
            verdict_.partValues.emplace_back(game.parts.size());
        }
    }

    Verdict solve() && {
        position_.forEachPart([&](PartIndex index) { evaluate(index); });
        try {
            if (unknown_.empty())
                solveByValues();
            else if (unknown_.size() == 1 && known_.isZero())
                solveByOutcome(unknown_.front());
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
        return std::move(verdict_);
    }

private:
    void evaluate(PartIndex index) {
        constexpr std::size_t mostUnknown = 16;  // two already hide the outcome; the rest is only for show
        if (unknown_.size() >= mostUnknown) return;
        try {
            budget_.tick();
            const Nimber worth = evaluators_[index.game].value(position_.partAt(index));
            verdict_.partValues[index.game][index.part] = worth;
            known_ ^= worth;
        } catch (const OutOfReach& reached) {
            unknown_.push_back(index);
            if (!verdict_.limit || reached.limit.kind == Limit::Kind::NotComputedYet)
                verdict_.limit = reached.limit;
        }
    }

    void solveByValues() {
        verdict_.value = known_;
        verdict_.outcome = outcomeOf(known_);
        explainValues();
        BigInt count;
        position_.forEachPart([&](PartIndex index) {
            // One part beyond its table hides the count, but not the winning moves in the others.
            const bool spent = verdict_.limit && verdict_.limit->kind != Limit::Kind::GridSide;
            if (known_.isZero() || spent) return;
            try {
                count += addMoves(index, *verdict_.valueAt(index) ^ known_);
            } catch (const OutOfReach& reached) {
                verdict_.limit = reached.limit;
            }
        });
        if (!verdict_.limit) verdict_.moveCount = count;
    }

    /// The other parts are worth 0 together, so this one decides even if its value is out of reach.
    void solveByOutcome(PartIndex decider) {
        const Rule& rule = position_.ruleAt(decider);
        verdict_.outcome = rule.outcome(position_.partAt(decider));
        if (!verdict_.outcome) return;
        verdict_.why = rule.explain(position_.partAt(decider));
        if (position_.partCount() > 1)
            verdict_.why.sentences.insert(verdict_.why.sentences.begin(), {Phrase::OthersCancel});
        if (verdict_.outcome == Outcome::P) {
            verdict_.value = verdict_.partValues[decider.game][decider.part] = Nimber();
            verdict_.moveCount = 0;
            verdict_.limit.reset();
            return;
        }
        const BigInt count = addMoves(decider, Nimber());
        bool othersCanMove = false;
        position_.forEachPart([&](PartIndex index) {
            othersCanMove = othersCanMove ||
                            (index != decider && position_.ruleAt(index).hasMove(position_.partAt(index)));
        });
        if (!othersCanMove) verdict_.moveCount = count;
    }

    BigInt addMoves(PartIndex index, const Nimber& wanted) {
        budget_.tick();
        MoveList list(mostMoves_ - verdict_.moves.size());
        evaluators_[index.game].movesToValue(position_.partAt(index), wanted, list);
        for (const Move& move : list.moves()) verdict_.moves.push_back({index, move});
        return list.count();
    }

    void explainValues() {
        Explanation& why = verdict_.why;
        const std::size_t parts = position_.partCount();
        if (parts == 0) why.sentences = {{Phrase::NoMoves}};
        if (parts > 1)
            why.sentences = {
                {known_.isZero() ? Phrase::SumIsZero : Phrase::SumIsPositive, {known_.number()}}};
        position_.forEachPart([&](PartIndex index) {
            if (parts == 1)
                why = evaluators_[index.game].explain(position_.partAt(index), known_);
            else
                why.addTerm({*verdict_.valueAt(index), {}, index.game, index.part});
        });
    }

    const Position& position_;
    std::size_t mostMoves_;
    Budget& budget_;
    std::vector<Evaluator> evaluators_;
    Verdict verdict_;
    Nimber known_;  // the xor of the values that are known
    std::vector<PartIndex> unknown_;
};

}  // namespace

Verdict solve(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget) {
    return NormalPlay(position, mostMoves, store, budget).solve();
}

}  // namespace nimscope
