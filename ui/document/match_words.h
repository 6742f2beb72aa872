#pragma once

#include "ui/document/match.h"

#include <QCoreApplication>

namespace nimscope::ui {

/// What is said of a game being played, in the inspector and to the room.
class MatchWords {
    Q_DECLARE_TR_FUNCTIONS(MatchWords)

public:
    MatchWords(const Match& match, bool isOver) : match_(match), isOver_(isOver) {}

    /// Whose turn it is, or who has won.
    QString status() const;
    /// Who leads on points.
    QString lead() const;
    /// The move that led to a ply, with its number and who made it.
    QString move(std::size_t ply) const;
    QString moveAlone(std::size_t ply) const;
    /// Why the game has ended as it has.
    QString reason() const;

private:
    QString turn() const;
    QString ending() const;

    const Match& match_;
    bool isOver_;
};

}  // namespace nimscope::ui
