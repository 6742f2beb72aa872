#pragma once

#include "ui/document/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace nimscope::ui {

/// Brings the user's scripts and tables into the scene, and reads their files again when they change.
class SourceFiles : public QObject {
    Q_OBJECT

public:
    explicit SourceFiles(Workspace& workspace);

    void open(const QString& path, AttachmentKind kind);
    void pasteTable();

private:
    void show(const AttachmentPtr& attachment);
    void watch();
    void reload();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;  // a program that is still writing must not be read for each line
    QStringList watched_;
    Worker reader_;
    Worker reloader_;
};

}  // namespace nimscope::ui
