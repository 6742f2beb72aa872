#pragma once

#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

#include "ui/shell/controls/argument_control.h"
#include "ui/shell/rule_bar.h"
#include "ui/shell/status_line.h"
#include "ui/style/wrap_layout.h"
#include "ui/views/view.h"

namespace nimscope::ui {

class PartStrip;
class ScriptPanel;

enum class ViewKind { Parts, Row, Sequence, Grid, Coins, Graph, GameGraph, Atlas };

/// The middle of the window: the rule bar, the rule in words, the controls, and the view that suits the
/// part in focus.
class Stage : public QFrame {
    Q_OBJECT

public:
    Stage(Workspace& workspace, Clipboard& clipboard);

    RuleBar& ruleBar() const { return *ruleBar_; }
    View& view() const { return *view_; }

private:
    void showScene();
    void showWords();
    void showEditor();
    /// Returns whether that is another view than before.
    bool switchView();
    void arrangeControls();

    Workspace& workspace_;
    RuleBar* ruleBar_;
    QLabel* words_;
    PartStrip* parts_;
    WrapLayout* controls_;
    QSplitter* columns_;
    ScriptPanel* editor_ = nullptr;
    QStackedWidget* views_;
    StatusLine* status_;

    std::map<ViewKind, View*> made_;  // each on first use, to keep the launch quick
    View* view_ = nullptr;
    std::string controlledRule_;
    QList<ArgumentControl*> arguments_;
    QString fault_;
    QString notice_;
    Workspace::Tone noticeTone_ = Workspace::Tone::Note;
};

}  // namespace nimscope::ui
