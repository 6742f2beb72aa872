#pragma once

#include "ui/lecture/export_actions.h"
#include "ui/lecture/presenter.h"
#include "ui/shell/import/import_panel.h"
#include "ui/shell/inspector/inspector_pages.h"
#include "ui/shell/sidebar.h"

namespace nimscope::ui {

/// All of the window that has words on it. It holds no truth, so a change of language just makes it anew.
class Panels : public QWidget {
public:
    Panels(QMainWindow& window, Workspace& workspace, Clipboard& clipboard);

    Sidebar* sidebar;
    ImportPanel* importPanel;
    Stage* stage;
    InspectorPages* inspector;
    Lecture lecture;
    CaptionBar* caption;
    Presenter presenter;
    ExportActions exports;

private:
    /// It takes the sidebar's place.
    void showImport(bool shown);

    bool hidSidebar_ = false;
};

}  // namespace nimscope::ui
