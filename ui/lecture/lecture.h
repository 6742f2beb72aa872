#pragma once

#include "ui/lecture/caption.h"
#include "ui/lecture/live_values.h"
#include "ui/lecture/step_plan.h"

#include <QTimer>

namespace nimscope::ui {

/// Takes an audience through the deck: it starts each slide, steps through it, and marks exercises.
class Lecture : public QObject {
    Q_OBJECT

public:
    /// On paper no game is started, and a handout has the whole of a proof beside one picture.
    enum class Audience { Room, Slides, Handout };

    /// `view` gives the view that shows the scene, or null while there is none.
    Lecture(Workspace& workspace, std::function<View*()> view, Audience audience = Audience::Room);

    /// The next step of the slide, or else the next slide.
    void next();
    void previous();
    bool isAtEnd() const;
    /// The steps of the plan come first, and then those of a proof. One beyond the last means the last.
    void goTo(int step);
    int step() const;
    bool isAtLastStep() const;
    const StepPlan& plan() const { return plan_; }
    /// Starts the slide again, unless a game is being played on it.
    void rewind();
    /// Goes through the proof by itself.
    void setPlaying(bool playing);
    bool isPlaying() const { return player_.isActive(); }

    /// Hides all answers, whatever the plan says.
    void ask();
    /// Goes on to what the plan reveals. If that has been done, it reveals the rest too.
    void reveal();
    bool isHidden() const { return !workspace_.revealsAll(); }
    bool hidesAll() const { return !workspace_.revealed(); }
    /// Whether going on will reveal something.
    bool isAsking() const;
    bool awaitsWinner() const;
    void answer(Outcome outcome);

    /// Whether there is more to say than the inspector does.
    bool hasWords() const;
    Caption caption() const;
    /// Whether the caption may change from step to step.
    bool speaksInCaption() const { return slide().isExercise() || workspace_.match() != nullptr; }
    /// Null if the slide has only a picture and its caption.
    const SlideWordsPtr& words() const { return words_; }
    TextShown textShown() const;
    /// "3 / 12", of the slide's steps or else of the slides.
    QString progress() const;
    bool showsProof() const;
    /// Shows the slide's words as they should now be.
    void refresh();

signals:
    void changed();
    /// After changed(), if more words have appeared.
    void advanced();

private:
    const Slide& slide() const { return workspace_.document().deck().slide(); }
    /// Null unless a proof is shown.
    View* proof() const { return showsProof() ? view_() : nullptr; }
    bool isStepped() const { return audience_ == Audience::Slides || workspace_.document().isPresenting(); }
    int firstStep() const { return isStepped() ? 0 : plan_.restingStep(); }
    void startSlide();
    void followEdit();
    void setPlanStep(int step);
    void startGame();
    void noteAnswer();
    std::optional<QStringList> proofSoFar() const;
    QString exerciseText() const;
    QString matchText() const;

    Workspace& workspace_;
    std::function<View*()> view_;
    Audience audience_;
    QTimer player_;
    SlidePtr planned_;
    StepPlan plan_;
    int step_;
    std::optional<Answers> overruled_;
    SlideWordsPtr words_;
    std::optional<Outcome> answered_;
};

}  // namespace nimscope::ui
