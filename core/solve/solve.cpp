#include "core/solve/solve.h"

#include <algorithm>

#include "core/solve/partizan_play.h"
#include "core/solve/solver.h"

namespace nimscope {

Solver::Solver(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget)
    : position_(position),
      mostMoves_(mostMoves),
      store_(store),
      budget_(budget),
      evaluators_(
          evaluatorsFor(position, store, budget,
                        position.convention == Convention::Every ? Convention::Every : Convention::Normal)) {
    for (const Game& game : position.games) verdict_.partValues.emplace_back(game.parts.size());
}

Verdict Solver::solve() && {
    try {
        if (position_.games[0].rule->given()) throw OutOfReach({Limit::Kind::NoRule});
        verdict_.over = true;
        position_.forEachPart([&](PartIndex index) {
            const Rule& rule = position_.ruleAt(index);
            verdict_.over = verdict_.over && !rule.hasMove(position_.partAt(index));
            const auto cycling = rule.cycling(position_.partAt(index), budget_);
            cycles_ = cycles_ || (cycling && cycling->reachesCycle);
            if (cycling && cycling->endless) endless_.push_back(index);
        });
        if (position_.convention == Convention::Normal)
            solveNormal();
        else if (position_.convention == Convention::Every)
            solveEvery();
        else
            solveMisere();
    } catch (const OutOfReach& reached) {
        verdict_.limit = reached.limit;
        verdict_.over = verdict_.over && verdict_.outcome;
    }
    return std::move(verdict_);
}

void Solver::evaluateParts() {
    constexpr std::size_t mostUnknown = 16;  // two already hide the outcome; the rest is only for show
    auto endless = endless_.begin();
    position_.forEachPart([&](PartIndex index) {
        if (endless != endless_.end() && *endless == index) return void(++endless);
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
    });
}

BigInt Solver::addMoves(PartIndex index, const Nimber& wanted) {
    budget_.tick();
    MoveList list(mostMoves_ - verdict_.moves.size());
    const auto keep = [&] {
        for (const Move& move : list.moves()) verdict_.moves.push_back({index, move});
    };
    try {
        evaluators_[index.game].movesToValue(position_.partAt(index), wanted, list);
    } catch (const OutOfReach&) {
        keep();
        throw;
    }
    keep();
    return list.count();
}

void Solver::addAllMoves(FunctionRef<std::optional<Nimber>(PartIndex)> wantedOf) {
    BigInt count;
    position_.forEachPart([&](PartIndex index) {
        // One part out of reach hides the count, but not the winning moves in the others.
        if (verdict_.limit && verdict_.limit->kind != Limit::Kind::GridSide &&
            verdict_.limit->kind != Limit::Kind::MovesTried)
            return;
        try {
            if (const auto wanted = wantedOf(index)) count += addMoves(index, *wanted);
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
    });
    if (!verdict_.limit) verdict_.moveCount = count;
}

void Solver::addTerms() {
    if (position_.partCount() < 2) return;
    position_.forEachPart([&](PartIndex index) {
        verdict_.why.addTerm({*verdict_.valueAt(index), {}, index.game, index.part});
    });
}

bool Solver::anyRule(bool (Rule::*has)() const) const {
    return std::ranges::any_of(position_.games, [&](const Game& game) { return (*game.rule.*has)(); });
}

Verdict solve(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget) {
    if (position.isPartizan()) return solvePartizan(position, mostMoves, store, budget);
    return Solver(position, mostMoves, store, budget).solve();
}

}  // namespace nimscope
