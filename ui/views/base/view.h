#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "ui/document/workspace.h"

namespace nimscope::ui {

/// The picture of one kind of part, with its tools. It holds what it shows and never the truth: the
/// drawing itself is a function of plain data, and every change is asked of the workspace.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Workspace& workspace) : workspace_(workspace), scene_(workspace.tabled()) {
        setFocusPolicy(Qt::StrongFocus);
    }

    /// The controls that stand above the picture. The stage takes them over.
    const QList<QWidget*>& tools() const { return tools_; }
    /// Controls that stay within the view, if it has any.
    virtual QWidget* innerTools() const { return nullptr; }
    /// One line on how to work the picture.
    virtual QString hint() const = 0;

    /// Called for each new scene while this view is the one shown.
    void setScene(const Scene& scene) {
        scene_ = scene;
        isShown_ = true;
        showScene();
    }
    virtual void showAnalysis() = 0;
    /// Another view takes over.
    void retire() {
        isShown_ = false;
        rest();
    }

    /// Steps above 0 zoom in.
    virtual void zoom(double /*steps*/) {}
    /// Brings a heap or a cell into view.
    virtual void reveal(Spot /*spot*/) {}
    /// Frames the position afresh.
    virtual void resetCamera() {}
    /// Puts the camera where it stands when the scene opens.
    virtual void openCamera() { resetCamera(); }

    // A view that has steps, as a proof does. A step beyond the last means the last.
    static constexpr int beyondLastStep = 1 << 30;
    virtual int steps() const { return 0; }
    virtual int step() const { return 0; }
    virtual void setStep(int /*step*/) {}
    virtual QString caption(int /*step*/) const { return {}; }
    /// Empty unless the step shows a position of its own.
    virtual QString positionShown() const { return {}; }

    /// Hides the widgets within the view that are not the picture.
    virtual void setBare(bool bare) {
        if (innerTools()) innerTools()->setVisible(!bare);
    }
    /// The picture alone, from (0, 0), for export.
    QSizeF pictureSize() const;
    void paintPicture(QPainter& painter) const;
    /// The same, with nothing selected.
    void paintFigure(QPainter& painter) const;

signals:
    void hintChanged();
    void stepChanged();

protected:
    Workspace& workspace() const { return workspace_; }
    /// The last scene given to this view, so its part in focus is always of this view's kind.
    const Scene& scene() const { return scene_; }
    virtual void showScene() = 0;
    /// Stops all work.
    virtual void rest() {}
    const Theme& theme() const { return workspace_.theme(); }
    /// Whether this is the view being shown, so that the workspace's analysis is that of its scene.
    bool isCurrent() const {
        return isShown_ && (scene_.position == workspace_.scene().position ||
                            scene_.position == workspace_.tabled().position);
    }
    void fillWith(QWidget* content) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(content);
        setFocusProxy(content);
    }
    bool isPaintingFigure() const { return isPaintingFigure_; }
    void addTool(QWidget* tool) { tools_ << tool; }

private:
    Workspace& workspace_;
    Scene scene_;
    bool isShown_ = false;
    mutable bool isPaintingFigure_ = false;
    QList<QWidget*> tools_;
};

}  // namespace nimscope::ui
