#pragma once

#include "core/solve/verdict.h"
#include "ui/document/scene.h"

namespace nimscope::ui {

/// A game being played from a scene: its moves so far, and who makes them. It is no part of the document.
class Match {
public:
    enum class Computer { MovesSecond, MovesFirst, Watches };
    struct Ply {
        Scene scene;
        /// The move that led here.
        PositionMove move{};
        /// The computer's seat when it was made; people may change seats during a game.
        Computer computer = Computer::Watches;
        /// For the player to move. In a game with a score, it counts the points collected so far.
        std::optional<Outcome> outcome{};
        /// The points of the player to move less the other's: so far, and at the end of best play.
        BigInt lead{};
        std::optional<BigInt> finalLead{};
    };

    explicit Match(Scene start) : plies_{{std::move(start)}} {}

    Computer computer = Computer::MovesSecond;
    bool hints = true;
    /// In Every-SG, the moves chosen so far for this turn, by ascending part.
    std::vector<std::pair<PartIndex, Move>> chosen;

    /// The legal move that the keyboard points at.
    std::optional<PositionMove> candidate;

    const std::vector<Ply>& plies() const { return plies_; }
    std::size_t at() const { return at_; }
    Ply& now() { return plies_[at_]; }
    const Ply& now() const { return plies_[at_]; }
    /// Whether the players are Left and Right. The position may turn impartial as edges fall.
    bool hasSides() const { return plies_[0].scene.position->hasSides(); }
    bool isAtEnd() const { return at_ + 1 == plies_.size(); }
    bool isComputersTurn() const {
        return computer == (at_ % 2 == 0 ? Computer::MovesFirst : Computer::MovesSecond);
    }
    /// Whether the move to ply `index` gave up a win, a draw, or points.
    bool isBlunder(std::size_t index) const;

    /// Of the position being played.
    void noteVerdict(const Verdict& verdict);
    void goTo(std::size_t index);
    /// A move from an earlier ply replaces the later ones.
    void add(Ply next);
    /// Notes one part's move of an Every-SG turn, and returns the whole turn once every part has its own.
    std::optional<PositionMove> choose(const PositionMove& move, std::size_t liveParts);

private:
    std::vector<Ply> plies_;
    std::size_t at_ = 0;
};

}  // namespace nimscope::ui
