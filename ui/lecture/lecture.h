#pragma once

#include "ui/lecture/caption.h"
#include "ui/shell/stage.h"

#include <QTimer>

namespace nimscope::ui {

/// Takes the room through the deck: it starts each slide, steps through proofs, and marks exercises.
class Lecture : public QObject {
    Q_OBJECT

public:
    Lecture(Workspace& workspace, Stage& stage);

    /// What is hidden is revealed first, then come the steps of a proof, and then the next slide.
    void next();
    void previous();
    bool isAtEnd() const;
    /// Goes through the proof by itself.
    void setPlaying(bool playing);
    bool isPlaying() const { return player_.isActive(); }

    bool awaitsWinner() const;
    void answer(Outcome outcome);
    void reveal();
    bool isHidden() const { return !workspace_.reveals(); }

    /// Whether there is more to say than the inspector does.
    bool hasWords() const;
    Caption caption() const;
    /// "3 / 12", of the proof's steps or else of the slides.
    QString progress() const;
    bool showsProof() const { return workspace_.picture() == Picture::Proof; }

signals:
    void changed();

private:
    const Slide& slide() const { return workspace_.document().deck().slide(); }
    void startSlide();
    void noteAnswer();
    QString exerciseText() const;
    QString matchText() const;

    Workspace& workspace_;
    Stage& stage_;
    QTimer player_;
    std::optional<Outcome> answered_;
};

}  // namespace nimscope::ui
