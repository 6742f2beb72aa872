// Normal play: the value of a sum is the xor of its parts' values.
#include <algorithm>

#include "core/solve/cancelling_parts.h"
#include "core/solve/solver.h"

namespace nimscope {

void Solver::solveNormal() {
    if (position_.games[0].rule->traits().standsAlone) return solveByOutcome({});
    if (position_.mayCycle()) return solveOnGameGraph();
    cancelEqualParts();
    evaluateParts();
    if (unknown_.empty() && !cancelled_.empty()) return solveBesideEqualParts();
    if (unknown_.empty()) return cycles_ ? solveWithCycles() : solveByValues();
    if (unknown_.size() == 1 && known_.isZero() && !cycles_) solveByOutcome(unknown_.front());
}

void Solver::cancelEqualParts() {
    const auto pairs = cancellingParts(position_);
    if (cycles_ || pairs.empty()) return;
    Budget glance = budget_;
    glance.limitTime(glanceAtCancellingParts);
    std::vector<Evaluator> quick = evaluatorsFor(position_, store_, glance);
    for (const auto& [one, other] : pairs) {
        try {
            quick[one.game].number(position_.partAt(one));
        } catch (const OutOfReach&) {
            cancelled_.insert(cancelled_.end(), {one, other});
        }
    }
}

void Solver::solveBesideEqualParts() {
    verdict_.value = known_;
    verdict_.outcome = outcomeOf(known_);
    verdict_.why.sentences = {
        {Phrase::EqualPartsCancel},
        {known_.isZero() ? Phrase::SumIsZero : Phrase::SumIsPositive, {known_.number()}}};
    addAllMoves([&](PartIndex index) {
        const auto& worth = verdict_.numberAt(index);
        return known_.isZero() || !worth ? std::nullopt : std::optional(Nimber(*worth) ^ known_);
    });
    if (known_.isZero() || !verdict_.moveCount) return;
    // A move in one of the equal parts may win too.
    BigInt count = *std::exchange(verdict_.moveCount, std::nullopt);
    for (const PartIndex index : cancelled_) {
        const Nimber worth = evaluators_[index.game].value(position_.partAt(index));
        verdict_.partNumbers[index.game][index.part] = worth.number();
        count += addMoves(index, worth ^ known_);
    }
    verdict_.moveCount = count;
}

void Solver::solveByValues() {
    verdict_.value = known_;
    verdict_.outcome = outcomeOf(known_);
    const std::size_t parts = position_.partCount();
    verdict_.why.sentences = {
        {known_.isZero() ? Phrase::SumIsZero : Phrase::SumIsPositive, {known_.number()}}};
    if (parts == 0) verdict_.why.sentences = {{Phrase::NoMoves}};
    if (parts == 1)
        position_.forEachPart([&](PartIndex index) {
            verdict_.why = evaluators_[index.game].explain(position_.partAt(index), known_);
        });
    addTerms();
    addAllMoves([&](PartIndex index) {
        return known_.isZero() ? std::nullopt : std::optional(Nimber(*verdict_.numberAt(index)) ^ known_);
    });
}

/// The other parts are worth 0 together, so this one decides even if its value is out of reach.
void Solver::solveByOutcome(PartIndex decider) {
    const Rule& rule = position_.ruleAt(decider);
    verdict_.outcome = evaluators_[decider.game].outcome(position_.partAt(decider));
    if (!verdict_.outcome) return;
    verdict_.why = rule.answers().explain(position_.partAt(decider));
    if (position_.partCount() > 1)
        verdict_.why.sentences.insert(verdict_.why.sentences.begin(), {Phrase::OthersCancel});
    if (verdict_.outcome == Outcome::P) {
        if (!rule.traits().standsAlone)
            verdict_.value = Nimber(verdict_.partNumbers[decider.game][decider.part].emplace());
        verdict_.moveCount = 0;
        verdict_.limit.reset();
        return;
    }
    const BigInt count = addMoves(decider, Nimber());
    bool othersCanMove = false;
    position_.forEachPart([&](PartIndex index) {
        othersCanMove =
            othersCanMove || (index != decider && position_.ruleAt(index).hasMove(position_.partAt(index)));
    });
    if (!othersCanMove) verdict_.moveCount = count;
}

/// Smith's theory: finite labels add by xor. One endless part wins only by a move to the others' xor,
/// and with two of them either player can always go on.
void Solver::solveWithCycles() {
    const std::size_t listed = std::exchange(mostMoves_, limits::parts);
    addAllMoves([&](PartIndex index) -> std::optional<Nimber> {
        if (endless_.empty())
            return known_.isZero() ? std::nullopt : std::optional(Nimber(*verdict_.numberAt(index)) ^ known_);
        return endless_.size() == 1 && endless_[0] == index ? std::optional(known_) : std::nullopt;
    });
    if (endless_.empty())
        verdict_.outcome = outcomeOf(known_);
    else if (!verdict_.moves.empty())
        verdict_.outcome = Outcome::N;
    else if (verdict_.moveCount)
        verdict_.outcome = Outcome::D;

    // Any of these moves keeps the win, but only the first is sure to come nearer to the end.
    const auto rankGained = [&](const PositionMove& move) -> Index {
        const Rule& rule = position_.ruleAt(move.where);
        const Part& part = position_.partAt(move.where);
        const auto before = rule.answers().cycling(part, budget_);
        if (before)
            return rule.answers().cycling(partsAfter(part, move.move)[0], budget_)->rank - before->rank;
        const bool lowers =
            (Nimber(*verdict_.numberAt(move.where)) ^ known_).number() < *verdict_.numberAt(move.where);
        return lowers ? std::numeric_limits<Index>::min() : -1;
    };
    std::ranges::stable_sort(verdict_.moves, {}, rankGained);
    verdict_.moves.resize(std::min(listed, verdict_.moves.size()));
    if (verdict_.outcome == Outcome::D)
        verdict_.why.sentences = {{Phrase::CyclesDraw}};
    else if (verdict_.outcome)
        verdict_.why.sentences = {{verdict_.outcome == Outcome::P ? Phrase::CyclesCold : Phrase::CyclesHot}};
}

}  // namespace nimscope
