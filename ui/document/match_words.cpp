#include "ui/document/match_words.h"

#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"

namespace nimscope::ui {

QString MatchWords::turn() const {
    if (match_.computer == Match::Computer::Watches)
        return match_.at() % 2 == 0 ? tr("First player to move") : tr("Second player to move");
    if (match_.isComputersTurn() && !match_.isAtEnd()) return tr("Paused at the computer’s move");
    return match_.isComputersTurn() ? tr("Computer to move") : tr("Your move");
}

QString MatchWords::status() const {
    const bool isLeftsTurn = match_.now().scene.position->mover == Side::Left;
    if (!isOver_ && !match_.hasSides()) return turn();
    if (!isOver_) return (isLeftsTurn ? tr("%1: Left (blue)") : tr("%1: Right (red)")).arg(turn());
    if (match_.now().outcome == Outcome::D) return tr("The game is drawn");
    const bool moverWins = match_.now().outcome == Outcome::N;
    if (match_.computer != Match::Computer::Watches)
        return match_.isComputersTurn() == moverWins ? tr("The computer has won") : tr("You have won");
    if (match_.hasSides()) return isLeftsTurn == moverWins ? tr("Left has won") : tr("Right has won");
    return (match_.at() % 2 == 0) == moverWins ? tr("The first player has won")
                                               : tr("The second player has won");
}

QString MatchWords::lead() const {
    const BigInt lead = isOver_ ? match_.now().finalLead.value_or(match_.now().lead) : match_.now().lead;
    if (lead == 0) return tr("The points are level.");
    const QString points = wording::number(abs(lead));
    if (match_.computer == Match::Computer::Watches)
        return ((match_.at() % 2 == 0) == (lead > 0) ? tr("The first player leads by %1.")
                                                     : tr("The second player leads by %1."))
            .arg(points);
    return (match_.isComputersTurn() == (lead > 0) ? tr("The computer leads by %1.") : tr("You lead by %1."))
        .arg(points);
}

QString MatchWords::moveAlone(std::size_t ply) const {
    return wording::moveAndResult(*match_.plies()[ply - 1].scene.position, match_.plies()[ply].move);
}

QString MatchWords::move(std::size_t ply) const {
    const bool byFirst = ply % 2 == 1;
    const Match::Computer seat = match_.plies()[ply].computer;
    QString who = byFirst == (seat == Match::Computer::MovesFirst) ? tr("Computer") : tr("You");
    if (seat == Match::Computer::Watches) who = byFirst ? tr("First") : tr("Second");
    return tr("%1. %2: %3").arg(QString::number(ply), who, moveAlone(ply));
}

QString MatchWords::ending() const {
    const Position& position = *match_.now().scene.position;
    const Rule& rule = *position.games[0].rule;
    if (rule.traits().measure == Measure::Score) return lead();
    if (rule.hasOwnEnding()) return tr("The rule ends the game here.");
    if (position.play().endsAtZeros) return tr("Every part is worth 0, and whoever brings that about loses.");
    return position.play().lastMoverLoses ? tr("No move is left, and whoever made the last move loses.")
                                          : tr("No move is left, and whoever cannot move loses.");
}

QString MatchWords::reason() const {
    if (match_.now().outcome == Outcome::D || match_.now().finalLead) return ending();
    for (std::size_t ply = match_.at(); ply > 0; --ply) {
        if (match_.isBlunder(ply))
            return tr("%1 The game was decided by a mistake at move %2: %3.")
                .arg(ending(), QString::number(ply), moveAlone(ply));
        if (!match_.plies()[ply - 1].outcome) return ending();
    }
    return tr("%1 The winner made no mistake, so the loser never had a chance.").arg(ending());
}

}  // namespace nimscope::ui
