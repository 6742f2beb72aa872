#pragma once

#include <QObject>
#include <QUndoStack>

#include "ui/document/scene.h"

namespace nimscope::ui {

/// Owns the scene and its history. Nothing else holds the truth.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene first);

    const Scene& scene() const { return scene_; }
    QUndoStack& history() { return history_; }

    /// Makes `next` the scene as one undo step. Edits that name the same `gesture`, such as the slider
    /// being dragged, share a step until endGesture().
    void edit(Scene next, const QString& label, const QObject* gesture = nullptr);
    void endGesture() { gesture_ = nullptr; }
    /// Undoes `gesture` if it is still under way.
    void cancelGesture(const QObject* gesture) {
        if (gesture_ == gesture) history_.undo();
    }

signals:
    void changed();

private:
    class Step;

    Scene scene_;
    QUndoStack history_;
    const QObject* gesture_ = nullptr;
};

}  // namespace nimscope::ui
