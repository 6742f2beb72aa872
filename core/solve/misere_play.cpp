// Misère play and the SJ ending: a theorem where one holds, else a table or a quotient, and else an exact
// search.
#include <algorithm>

#include "core/solve/game_graph.h"
#include "core/solve/misere_tables.h"
#include "core/solve/solver.h"

namespace nimscope {

Index Solver::countParts(FunctionRef<bool(const BigInt&)> counts) const {
    Index count = 0;
    position_.forEachPart([&](PartIndex index) {
        if (const auto& worth = verdict_.numberAt(index); worth && counts(*worth)) ++count;
    });
    return count;
}

void Solver::solveMisere() {
    const bool sj = position_.play().endsAtZeros;
    if (cycles_ && sj) throw OutOfReach({Limit::Kind::Endless});
    if (cycles_) return solveOnGameGraph();
    const bool isLone = !sj && position_.partCount() == 1 && position_.has({});
    const Subject first(position_.games[0].rule, position_.convention, true);
    if (isLone && evaluators_[0].isForSieve(position_.partAt({}))) return solveByTable(first);
    evaluateParts();
    const Index ones = countParts([](const BigInt& worth) { return worth == 1; });
    const Index large = countParts([](const BigInt& worth) { return worth > 1; });
    if (unknown_.empty()) {
        verdict_.sjSays = known_.isZero() == (large == 0) ? Outcome::N : Outcome::P;
        verdict_.over = verdict_.over || (sj && ones + large == 0);
    }
    if (verdict_.over) {
        verdict_.outcome = Outcome::N;
        verdict_.moveCount = 0;
        verdict_.why.sentences = {{sj ? Phrase::SjOver : Phrase::MisereOver}};
        return;
    }
    const bool nimLike = std::ranges::all_of(
        position_.games, [](const Game& game) { return game.rule->traits().zeroReachesOne; });
    if (!sj && !nimLike && solveAsTame()) return;
    // Nothing else can succeed where even the Grundy values are out of reach.
    if (!unknown_.empty()) return;
    if (sj ? !reachesSplit() : nimLike) {
        verdict_.why.sentences = {{sj ? Phrase::SjApplies : Phrase::MisereIsNimLike},
                                  large == 0 ? Sentence{Phrase::AntiNimSmall, {ones}}
                                             : Sentence{Phrase::AntiNimLarge, {known_.number()}}};
        return solveAsAntiNim();
    }
    if (isLone && (methodFor(first) != Method::Entries || isInMisereGrid(first, position_.partAt({}))) &&
        !reachesSplit())
        return solveByTable(first);
    if (!budget_.tablesMayGrow) throw OutOfReach({Limit::Kind::NotComputedYet});
    sj ? solveBySearch() : solveWild();
}

/// A search is quick on few objects, and a quotient does not care how many there are.
void Solver::solveWild() {
    BigInt objects;
    position_.forEachPart([&](PartIndex index) {
        const auto* heap = std::get_if<Heap>(&position_.partAt(index));
        if (heap && position_.ruleAt(index).oftenSplits()) objects += heap->size;
    });
    if (objects > 40 && solveByQuotient(quickQuotientOrder)) return;
    if (objects > 80 && solveByQuotient(limits::quotientOrder)) return;
    if (objects > 400 && verdict_.limit) return;
    verdict_.limit.reset();
    solveBySearch();
}

bool Solver::reachesSplit() {
    return std::ranges::any_of(position_.games, [&](const Game& game) {
        const Splitting splitting = game.rule->traits().splitting;
        if (splitting == Splitting::Never || !isSearched(methodFor(game.rule)))
            return splitting != Splitting::Never;
        Evaluator splits({game.rule, Measure::SplitInReach}, store_, budget_);
        return std::ranges::any_of(game.parts, [&](const Part& part) { return splits.number(part) == 1; });
    });
}

void Solver::solveAsAntiNim() {
    verdict_.outcome = verdict_.sjSays;
    addTerms();
    const Index large = countParts([](const BigInt& worth) { return worth > 1; });
    // The xor must become 0 while a large value is left, and 1 once none is.
    addAllMoves([&](PartIndex index) {
        const Nimber worth = Nimber(*verdict_.numberAt(index));
        const Nimber wanted = worth ^ known_ ^ Nimber(large > (worth.number() > 1 ? 1 : 0) ? 0 : 1);
        return verdict_.outcome == Outcome::P || wanted == worth ? std::nullopt : std::optional(wanted);
    });
}

void Solver::solveByTable(const Subject& subject) {
    Evaluator outcomes(subject, store_, budget_);
    const auto isCold = [&](const Part& part) { return outcomes.number(part) == 0; };
    verdict_.outcome = isCold(position_.partAt({})) ? Outcome::P : Outcome::N;
    verdict_.why.sentences = {{Phrase::ByTable}};
    addMovesOfParts([&](PartIndex index, MoveList& moves) {
        if (outcomes.movesByPeriod(position_.partAt(index), 0, moves)) return;
        addMovesByTrial(index, moves, [&](const Move& move) {
            const auto& left = std::get<Leave>(move).parts;
            return !left.empty() && isCold(left[0]);
        });
    });
}

void Solver::solveOnGameGraph() {
    const GameGraph game = exploreGame(position_, limits::cyclicPositions, store_, budget_);
    verdict_.outcome = game.outcomes[0];
    verdict_.why.sentences = {{verdict_.outcome == Outcome::D ? Phrase::CyclesDraw : Phrase::ByTable}};
    auto moves = game.firstMoves;
    std::erase_if(moves, [&](const auto& move) { return game.outcomes[move.second] != Outcome::P; });
    std::ranges::stable_sort(moves, {}, [&](const auto& move) { return game.ranks[move.second]; });
    verdict_.moveCount = moves.size();
    for (std::size_t i = 0; i < std::min(moves.size(), mostMoves_); ++i)
        verdict_.moves.push_back(moves[i].first);
}

}  // namespace nimscope
