#pragma once

#include "ui/document/analyst.h"
#include "ui/document/document.h"
#include "ui/document/investigator.h"
#include "ui/document/referee.h"
#include "ui/style/theme.h"

namespace nimscope::ui {

class NumberField;
class NumberSlider;

/// What the parts of one window share. They read the scene here, and ask here for edits. During play the
/// scene is the match's, and an edit of a part is taken as a move.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Tone { Note, Problem };

    explicit Workspace(Scene first);

    const Scene& scene() const { return shown_; }
    /// With hints off, it holds nothing but the legal moves.
    const Analysis* analysis() const {
        return reveals() || !analyst_.analysis() ? analyst_.analysis() : &withoutHints_;
    }
    const Match* match() const { return referee_.match(); }
    bool reveals() const { return !asking_ && (!match() || match()->hints); }
    /// Hides every verdict, value and hint.
    void setAsking(bool asking);
    Picture picture() const { return shown_.picture(match() != nullptr || asking_); }
    /// Browsing the gallery is no unsaved work, unless it changes a file or a deck.
    void browse(Scene next, const QString& label);
    void setHasFile(bool hasFile) { hasFile_ = hasFile; }
    const Theme& theme() const { return theme_; }
    Document& document() { return document_; }
    Analyst& analyst() { return analyst_; }
    Investigator& investigator() { return investigator_; }
    Referee& referee() { return referee_; }
    Activity& activity() { return activity_; }
    TableStore& tables() { return tables_; }

    /// An edit of the position ends a match.
    void edit(Scene next, const QString& label, const QObject* gesture = nullptr);
    /// Puts `left` in place of one part; during play, only if a move does.
    void editPart(PartIndex where, const std::vector<Part>& left, const QString& label,
                  const QObject* gesture = nullptr);
    /// An edit that starts afresh, so the picture is framed anew. The user's scripts and pinned game come
    /// along.
    void open(Scene next, const QString& label, const QObject* gesture = nullptr);
    void openAttachment(const AttachmentPtr& attachment, const QString& label);
    /// Chooses a heap or a cell of the rule in focus, and brings it into view.
    void goTo(Spot spot);
    /// Edits the view settings alone.
    void adjust(const std::function<void(ViewSettings&)>& change, const QString& label,
                const QObject* gesture = nullptr);
    void makeMove(const PositionMove& move);
    /// Ends the undo step with each drag of `slider`, and shows why it refuses a number.
    void attend(const NumberSlider& slider);
    void attend(const NumberField& field);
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
    void notified(const QString& text, nimscope::ui::Workspace::Tone tone);

private:
    void show();
    void hideHints();
    void showAnalysis();

    TableStore tables_;
    Activity activity_;
    Document document_;
    Scene shown_;
    Analyst analyst_;
    Investigator investigator_;
    Analysis withoutHints_;
    Referee referee_;
    bool asking_ = false;
    bool hasFile_ = false;
    Theme theme_ = Theme::light();
};

}  // namespace nimscope::ui
