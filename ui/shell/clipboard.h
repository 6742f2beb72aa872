#pragma once

#include "ui/document/workspace.h"

namespace nimscope::ui {

/// Copies and pastes positions of any length, with the reading and the printing off the UI thread.
class Clipboard : public QObject {
    Q_OBJECT

public:
    explicit Clipboard(Workspace& workspace);

    void copy();
    void paste();
    /// Reads `text` as a position, or else as a judge's edge list.
    void read(const QString& text);

private:
    Workspace& workspace_;
    Worker reader_;
    Worker printer_;
};

}  // namespace nimscope::ui
