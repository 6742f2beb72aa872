#pragma once

#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

#include "ui/shell/controls/argument_control.h"
#include "ui/shell/rule_bar.h"
#include "ui/shell/status_line.h"
#include "ui/style/wrap_layout.h"
#include "ui/views/view.h"
#include "ui/views/view_kinds.h"

namespace nimscope::ui {

class PartStrip;
class ScriptPanel;

/// The middle of the window: the rule bar, the rule in words, the controls, and the view that suits the
/// part in focus.
class Stage : public QFrame {
    Q_OBJECT

public:
    Stage(Workspace& workspace, Clipboard& clipboard);

    RuleBar& ruleBar() const { return *ruleBar_; }
    View& view() const { return *view_; }
    /// It stands under the picture.
    void setCaption(QWidget* caption);

    /// What is shown beside the picture and its caption.
    enum class Chrome { All, Controls, None };
    void setChrome(Chrome chrome);

signals:
    void stepChanged();

private:
    void showScene();
    void showWords();
    void showEditor();
    /// Returns whether that is another view than before.
    bool switchView();
    void arrangeControls();
    void magnifyControls();

    Workspace& workspace_;
    Chrome chrome_ = Chrome::All;
    QWidget* top_ = nullptr;
    RuleBar* ruleBar_;
    QWidget* switches_;
    QLabel* words_;
    PartStrip* parts_;
    WrapLayout* controls_;
    QSplitter* columns_;
    ScriptPanel* editor_ = nullptr;
    double editorZoom_ = 0;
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
