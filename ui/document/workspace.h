#pragma once

#include "ui/document/analyst.h"
#include "ui/document/answers.h"
#include "ui/document/document.h"
#include "ui/document/draft_reader.h"
#include "ui/document/investigator.h"
#include "ui/document/referee.h"
#include "ui/document/table_trimmer.h"
#include "ui/style/theme.h"

namespace nimscope::ui {

/// What the parts of one window share. They read the scene here, and ask here for edits. During play the
/// scene is the match's, and an edit of a part is taken as a move.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Tone { Note, Problem };

    explicit Workspace(Scene first, std::shared_ptr<TableArchive> archive = nullptr);

    const Scene& scene() const { return shown_; }
    /// It holds no answer that is hidden.
    const Analysis* analysis() const {
        return revealsAll() || !analyst_.analysis() ? analyst_.analysis() : &revealedPart_;
    }
    /// What sequences, grids and patterns are of: the slice, while that is the picture, and else the scene.
    const Scene& tabled() const { return tabled_; }
    /// The analysis, with the moves of a slice as moves between its heaps or pairs.
    const Analysis* tabledAnalysis() const {
        return tabled_.rule()->slice() && analysis() ? &withinSlice_ : analysis();
    }
    const Match* match() const { return referee_.match(); }
    /// In play that is all with hints, and nothing without.
    Answers revealed() const {
        if (!match()) return revealed_;
        return match()->hints ? allAnswers : Answers();
    }
    bool reveals(AnswerKind answer) const { return revealed().testFlag(answer); }
    bool revealsAll() const { return revealed() == allAnswers; }
    void setRevealed(Answers revealed);
    /// Whether a picture that always gives these answers away may be shown. None of those can be played on.
    bool mayShow(Answers given) const { return !given || (!match() && (revealed_ & given) == given); }
    /// Browsing the gallery is no unsaved work, unless it changes a file or a deck.
    void browse(const Scene& next, const QString& label);
    void setFilePath(QString path) { filePath_ = std::move(path); }
    /// What a file of the whole deck might be called: as the deck's own, or else after its first title or
    /// game.
    QString deckStem() const;
    const Theme& theme() const { return theme_; }
    const Document& document() const { return document_; }
    Document& document() { return document_; }
    const DraftReader& drafts() const { return drafts_; }
    Analyst& analyst() { return analyst_; }
    const Analyst& analyst() const { return analyst_; }
    Investigator& investigator() { return investigator_; }
    Referee& referee() { return referee_; }
    Activity& activity() { return activity_; }
    TableStore& tables() { return tables_; }

    /// An edit of the position ends a match.
    void edit(Scene next, const QString& label, const QObject* gesture = nullptr);
    /// Puts `left` in place of one part; during play, only if a move does.
    void editPart(PartIndex where, const std::vector<Part>& left, const QString& label,
                  const QObject* gesture = nullptr);
    /// Puts a heap or a pair of the tabled scene in place of the part in focus.
    void choose(const Part& spot, const QString& label, const QObject* gesture = nullptr);
    /// An edit that starts afresh, so the picture is framed anew. The user's scripts and pinned game come
    /// along.
    void open(const Scene& next, const QString& label, const QObject* gesture = nullptr);
    /// The same, but it leaves a prepared scene as it is.
    void explore(const Scene& next, const QString& label, const QObject* gesture = nullptr);
    void openAttachment(const AttachmentPtr& attachment, const QString& label);
    /// Chooses a heap or a cell of the rule in focus, and brings it into view.
    void goTo(Spot spot);
    /// Makes one of the examples of the rule in focus the position, or a sum of them. A table has none.
    void chooseExamples(const std::vector<State>& sum);
    /// Edits the view settings alone.
    void adjust(const std::function<void(ViewSettings&)>& change, const QString& label,
                const QObject* gesture = nullptr);
    void makeMove(const PositionMove& move);
    /// Shows why a field or a slider refuses a number, and ends the undo step with each drag of a slider.
    template <class Control>
    void attend(const Control& control) {
        connect(&control, &Control::refused, this,
                [this](const QString& reason) { notify(reason, Tone::Problem); });
        if constexpr (requires { &Control::gestureEnded; })
            connect(&control, &Control::gestureEnded, &document_, &Document::endGesture);
    }

    /// How the judge's programs talk, as the user has typed it. It outlives the panels, and is no edit.
    struct JudgeChoices {
        bool countsCases = false;
        bool addsHeaps = false;
        QString words;
    };
    JudgeChoices& judgeChoices() { return judgeChoices_; }

    /// The heap after the last that the plot shows. It is no edit.
    void noteShownEnd(Index end) { shownEnd_ = end; }
    Index shownEnd() const { return shownEnd_; }

    void setTheme(const Theme& theme);
    /// Tells the user something, until the next edit.
    void notify(const QString& text, Tone tone = Tone::Note) { emit notified(text, tone); }

signals:
    void sceneChanged();
    void opened();
    void spotWanted(nimscope::Spot spot);
    /// The analysis has grown, or has been dropped with its scene.
    void analysisChanged();
    /// The scene is still the one before the move.
    void moving(const nimscope::PositionMove& move);
    void themeChanged();
    /// A control asks for the clipboard to be read as a position or an edge list.
    void pasteRequested();
    /// A control asks for the preview of the table in focus.
    void previewRequested();
    void notified(const QString& text, nimscope::ui::Workspace::Tone tone);

private:
    void show();
    /// Hands the scene to all who work on it.
    void followShown();
    /// Brings the forms of the analysis that are shown up to date.
    void deriveAnalyses();
    /// None, with a message, if it may not be a scene.
    std::optional<Scene> admitted(Scene next);
    Scene withBelongings(const Scene& next) const;
    std::vector<RuleSpec> rulesShown() const;
    void showAnalysis();

    TableStore tables_;
    Activity activity_;
    Document document_;
    DraftReader drafts_;
    /// The document's position at its last change.
    std::shared_ptr<const Position> prepared_;
    Scene shown_;
    Scene tabled_;
    Analyst analyst_;
    Investigator investigator_;
    Analysis revealedPart_;
    Analysis withinSlice_;
    Referee referee_;
    TableTrimmer trimmer_;
    Index shownEnd_ = 0;
    JudgeChoices judgeChoices_;
    Answers revealed_ = allAnswers;
    QString filePath_;
    Theme theme_ = Theme::light();
};

}  // namespace nimscope::ui
