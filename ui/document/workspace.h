#pragma once

#include "ui/document/analyst.h"
#include "ui/document/document.h"
#include "ui/style/theme.h"

namespace nimscope::ui {

class NumberSlider;

/// What the parts of one window share. They read the scene here, and ask here for edits.
class Workspace : public QObject {
    Q_OBJECT

public:
    enum class Tone { Note, Problem };

    explicit Workspace(Scene first);

    const Scene& scene() const { return document_.scene(); }
    const Analysis* analysis() const { return analyst_.analysis(); }
    const Theme& theme() const { return theme_; }
    Document& document() { return document_; }
    Analyst& analyst() { return analyst_; }
    Activity& activity() { return activity_; }
    TableStore& tables() { return tables_; }

    void edit(Scene next, const QString& label, const QObject* gesture = nullptr);
    /// An edit that starts afresh, so the picture is framed anew.
    void open(Scene next, const QString& label);
    /// Edits the view settings alone.
    void adjust(const std::function<void(ViewSettings&)>& change, const QString& label,
                const QObject* gesture = nullptr);
    void makeMove(const PositionMove& move);
    /// Ends the undo step with each drag of `slider`, and shows why it refuses a number.
    void attend(const NumberSlider& slider);
    void setTheme(const Theme& theme);
    /// Tells the user something, until the next edit.
    void notify(const QString& text, Tone tone = Tone::Note) { emit notified(text, tone); }

signals:
    void sceneChanged();
    void opened();
    /// The analysis has grown, or has been dropped with its scene.
    void analysisChanged();
    /// The scene is still the one before the move.
    void moving(const nimscope::PositionMove& move);
    void themeChanged();
    /// A control asks for the clipboard to be read as a position or an edge list.
    void pasteRequested();
    void notified(const QString& text, nimscope::ui::Workspace::Tone tone);

private:
    TableStore tables_;
    Activity activity_;
    Document document_;
    Analyst analyst_;
    Theme theme_ = Theme::light();
};

}  // namespace nimscope::ui
