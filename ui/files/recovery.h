#pragma once

#include "ui/document/workspace.h"

#include <QLockFile>
#include <QTimer>

namespace nimscope::ui {

/// Keeps a copy of unsaved work on disk, so that it outlasts a crash or a kill.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, const QString& folder);
    ~Recovery() override;

    /// The file that the work came from, which a copy remembers.
    void setOrigin(const QString& path) { origin_ = path; }
    static QString originOf(const QString& copy);
    /// The latest copy that no running window owns; empty if there is none.
    QString orphan() const;
    /// Takes over an orphan whose work has been opened.
    void adopt(const QString& path);
    /// The user has chosen to leave the work behind.
    void discard();

private:
    void write();

    Document& document_;
    QString folder_;
    QString path_;
    QString origin_;
    QLockFile lock_;
    QTimer pause_;
    QThreadPool writer_;  // one thread, so that writes and removals keep their order
};

}  // namespace nimscope::ui
