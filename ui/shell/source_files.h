#pragma once

#include "ui/document/workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace nimscope::ui {

/// Opens the user's scripts, and reads the files of scripts and tables again when they change.
class SourceFiles : public QObject {
    Q_OBJECT

public:
    explicit SourceFiles(Workspace& workspace);

    void openScript(const QString& path);

private:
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
