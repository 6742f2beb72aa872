#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/document/workspace.h"

namespace nimscope::ui {

/// One button for each part of a sum, with its value: it chooses the part that the picture shows.
class PartStrip : public QWidget {
    Q_OBJECT

public:
    explicit PartStrip(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    QList<QPushButton*> buttons_;
    std::vector<PartIndex> listed_;
    QLabel* caption_;
};

}  // namespace nimscope::ui
