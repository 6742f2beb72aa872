#pragma once

#include "core/solve/evaluator.h"
#include "core/solve/verdict.h"

namespace nimscope {

/// One run of solve(). Each convention's part of it is in a file of its own.
class Solver {
public:
    Solver(const Position& position, std::size_t mostMoves, TableStore& store, Budget& budget);

    Verdict solve() &&;

private:
    /// Fills in the parts' values, as far as they are in reach.
    void evaluateParts();
    /// Adds the moves of one part that leave it worth `wanted`, and returns how many there are.
    BigInt addMoves(PartIndex index, const Nimber& wanted);
    /// The same for every part that `wantedOf` names a value for. It sets the count, if that is in reach.
    void addAllMoves(FunctionRef<std::optional<Nimber>(PartIndex)> wantedOf);
    void addTerms();

    void solveNormal();
    /// Puts aside the pairs of equal parts whose value is not at hand.
    void cancelEqualParts();
    void solveBesideEqualParts();
    void solveByValues();
    void solveByOutcome(PartIndex decider);
    void solveWithCycles();

    /// Of the parts whose values are known.
    Index countParts(FunctionRef<bool(const BigInt&)> counts) const;
    void solveMisere();
    /// Whether some line of play has a move that leaves several parts.
    bool reachesSplit();
    void solveAsAntiNim();
    /// Each of these two returns false, with the verdict as it was, if its method does not serve.
    bool solveAsTame();
    bool solveByQuotient(Index mostOrder);
    void solveByTable(const Subject& subject);
    void solveWild();
    void solveBySearch();
    void solveOnGameGraph();
    /// Adds the moves of each part that `addOfPart` lists, and sets the count if that is in reach.
    void addMovesOfParts(FunctionRef<void(PartIndex, MoveList&)> addOfPart);
    /// Tries each move of a part.
    void addMovesByTrial(PartIndex index, MoveList& moves, FunctionRef<bool(const Move&)> wins);

    void solveEvery();
    void solveEveryByOutcomes();

    const Position& position_;
    std::size_t mostMoves_;
    TableStore& store_;
    Budget& budget_;
    std::vector<Evaluator> evaluators_;
    Verdict verdict_;
    Nimber known_;  // the xor of the values that are known
    std::vector<PartIndex> unknown_;
    std::vector<PartIndex> endless_;
    /// In pairs of equal parts.
    std::vector<PartIndex> cancelled_;
    bool cycles_ = false;
};

}  // namespace nimscope
