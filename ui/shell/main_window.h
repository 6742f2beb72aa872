#pragma once

#include <QMainWindow>

#include "ui/document/workspace.h"

namespace nimscope::ui {

class Clipboard;
class Gallery;
class InspectorPages;
class SourceFiles;
class Stage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Scene first);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addGameMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void setDark(bool dark);

    Workspace workspace_;
    std::unique_ptr<Clipboard> clipboard_;
    std::unique_ptr<SourceFiles> sources_;
    Gallery* gallery_ = nullptr;
    Stage* stage_ = nullptr;
    InspectorPages* inspector_ = nullptr;
};

/// Sets the style, font and names that the window expects of the application.
void prepareApplication();

}  // namespace nimscope::ui
