#include "core/solve/solve.h"

#include <algorithm>

#include "core/search/state_space.h"
#include "core/solve/lone_play.h"
#include "core/solve/partizan_play.h"
#include "core/solve/solver.h"

namespace nimscope {

Solver::Solver(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget)
    : position_(position),
      mostMoves_(mostMoves),
      store_(store),
      budget_(budget),
      evaluators_(evaluatorsFor(position, store, budget)) {
    for (const Game& game : position.games) verdict_.partNumbers.emplace_back(game.parts.size());
}

Verdict Solver::solve() && {
    try {
        if (!position_.games[0].rule->traits().hasMoves) throw OutOfReach({Limit::Kind::NoRule});
        verdict_.over = true;
        cycles_ = position_.mayCycle();
        position_.forEachPart([&](PartIndex index) {
            const Rule& rule = position_.ruleAt(index);
            verdict_.over = verdict_.over && !rule.hasMove(position_.partAt(index));
            const auto cycling = rule.answers().cycling(position_.partAt(index), budget_);
            cycles_ = cycles_ || (cycling && cycling->reachesCycle);
            if (cycling && cycling->endless) endless_.push_back(index);
        });
        switch (position_.convention) {
        case Convention::Normal: solveNormal(); break;
        case Convention::Misere:
        case Convention::Sj: solveMisere(); break;
        case Convention::Every: solveEvery(); break;
        }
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
        if (unknown_.size() >= mostUnknown || std::ranges::count(cancelled_, index) > 0) return;
        try {
            budget_.tick();
            const BigInt worth = evaluators_[index.game].number(position_.partAt(index));
            verdict_.partNumbers[index.game][index.part] = worth;
            known_ ^= Nimber(worth);
        } catch (const OutOfReach& reached) {
            unknown_.push_back(index);
            if (!verdict_.limit || reached.limit.kind == Limit::Kind::NotComputedYet)
                verdict_.limit = reached.limit;
        }
    });
}

BigInt Solver::addMoves(PartIndex index, const Nimber& wanted) {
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
            budget_.tick();
            if (const auto wanted = wantedOf(index)) count += addMoves(index, *wanted);
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
    });
    if (!verdict_.limit) verdict_.moveCount = count;
}

void Solver::addMovesOfParts(FunctionRef<void(PartIndex, MoveList&)> addOfPart) {
    BigInt count;
    verdict_.limit.reset();
    position_.forEachPart([&](PartIndex index) {
        if (verdict_.outcome != Outcome::N) return;
        budget_.tick();
        MoveList list(mostMoves_ - verdict_.moves.size());
        try {
            addOfPart(index, list);
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
        for (const Move& move : list.moves()) verdict_.moves.push_back({index, move});
        count += list.count();
    });
    if (!verdict_.limit) verdict_.moveCount = count;
}

void Solver::addMovesByTrial(PartIndex index, MoveList& moves, FunctionRef<bool(const Move&)> wins) {
    nimscope::addMovesByTrial(position_.ruleAt(index), position_.partAt(index), Side::Left, wins, moves,
                              budget_);
}

void Solver::addTerms() {
    if (position_.partCount() < 2) return;
    position_.forEachPart([&](PartIndex index) {
        verdict_.why.addTerm({Nimber(*verdict_.numberAt(index)), {}, index.game, index.part});
    });
}

namespace {

Verdict solveByKind(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget) {
    if (position.isPartizan()) return solvePartizan(position, mostMoves, store, budget);
    const bool isLone = position.games.size() == 1 && position.partCount() <= 1 && position.isNormal();
    try {
        if (position.games[0].rule->hasOwnEnding() || (isLone && position.mayCycle()))
            return solveAlone(position, mostMoves, store, budget);
    } catch (const UnexpectedSplit&) {  // NOLINT(bugprone-empty-catch): whole sums are labelled below
    }
    return Solver(position, mostMoves, store, budget).solve();
}

}  // namespace

Verdict unknownVerdict(const Position& position, Limit limit) {
    Verdict verdict;
    verdict.limit = std::move(limit);
    for (const Game& game : position.games) verdict.partNumbers.emplace_back(game.parts.size());
    return verdict;
}

std::optional<Limit> ficklenessOf(const Position& position) {
    for (const Game& game : position.games)
        if (const SourceFault* found = game.rule->isScript()
                                           ? game.rule->attached()->attachment->script()->fickleness->get()
                                           : nullptr)
            return Limit{Limit::Kind::Source, 0, std::make_shared<const SourceFault>(*found)};
    return std::nullopt;
}

Verdict solve(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget) {
    try {
        Verdict verdict = solveByKind(position, mostMoves, store, budget);
        // What was found before such a fault came to light cannot be trusted either.
        if (auto fault = ficklenessOf(position)) return unknownVerdict(position, std::move(*fault));
        return verdict;
    } catch (const OutOfReach& reached) {
        return unknownVerdict(position, reached.limit);
    }
}

}  // namespace nimscope
