#pragma once

#include "ui/document/workspace.h"
#include "ui/shell/import/importer.h"

namespace nimscope::ui {

/// Copies and pastes positions of any length, with the reading and the printing off the UI thread.
class Clipboard : public QObject {
    Q_OBJECT

public:
    explicit Clipboard(Workspace& workspace);

    void copy();
    void paste(std::optional<ImportKind> kind = std::nullopt);
    Importer& importer() { return importer_; }

private:
    Workspace& workspace_;
    Importer importer_;
    Worker printer_;
};

}  // namespace nimscope::ui
