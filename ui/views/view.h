#pragma once

#include <QWidget>

#include "ui/document/workspace.h"

namespace nimscope::ui {

/// The picture of one kind of part, with its tools. It holds what it shows and never the truth: the
/// drawing itself is a function of plain data, and every change is asked of the workspace.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Workspace& workspace) : workspace_(workspace), scene_(workspace.scene()) {
        setFocusPolicy(Qt::StrongFocus);
    }

    /// The controls that stand above the picture. The stage takes them over.
    const QList<QWidget*>& tools() const { return tools_; }
    /// One line on how to work the picture.
    virtual QString hint() const = 0;

    /// Called for each new scene while this view is the one shown.
    void setScene(const Scene& scene) {
        scene_ = scene;
        showScene();
    }
    virtual void showAnalysis() = 0;
    /// Another view takes over: stop working.
    virtual void rest() {}

    /// Steps above 0 zoom in.
    virtual void zoom(double /*steps*/) {}
    /// Frames the position afresh.
    virtual void resetCamera() {}

signals:
    void hintChanged();

protected:
    Workspace& workspace() const { return workspace_; }
    /// The last scene given to this view, so its part in focus is always of this view's kind.
    const Scene& scene() const { return scene_; }
    virtual void showScene() = 0;
    const Theme& theme() const { return workspace_.theme(); }
    void addTool(QWidget* tool) { tools_ << tool; }

private:
    Workspace& workspace_;
    Scene scene_;
    QList<QWidget*> tools_;
};

}  // namespace nimscope::ui
