#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "ui/document/workspace.h"
#include "ui/wording/pace.h"

namespace nimscope::ui {

/// The view's hint, and for work that takes more than a moment, its progress and a way to stop it.
class StatusLine : public QFrame {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace);

    void setHint(const QString& hint);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showActivity();

    Activity& activity_;
    QString hintText_;
    QLabel* hint_;
    QLabel* work_;
    QProgressBar* progress_;
    QPushButton* stop_;
    QTimer patience_;
    wording::Pace pace_;
    bool slow_ = false;
};

}  // namespace nimscope::ui
