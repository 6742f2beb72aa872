#pragma once

#include "ui/document/workspace.h"
#include "ui/shell/script/lua_edit.h"

#include <QFrame>
#include <QLabel>

namespace nimscope::ui {

/// The editor of the script in focus. Each keystroke that leaves a sound script edits the scene.
class ScriptPanel : public QFrame {
    Q_OBJECT

public:
    explicit ScriptPanel(Workspace& workspace);
    /// The rule in focus is a script.
    void showScene();

private:
    void read();
    void showFault(const SourceFault* fault);
    void save();

    Workspace& workspace_;
    LuaEdit* edit_;
    QLabel* title_;
    QLabel* message_;
    AttachmentPtr shown_;
    /// Text that never became a script, by the script that it grew from.
    std::map<std::string, QString> drafts_;
    bool draftIsFaulty_ = false;
    bool showing_ = false;
    Worker worker_;
};

}  // namespace nimscope::ui
