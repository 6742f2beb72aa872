#pragma once

#include <QCheckBox>

#include "ui/shell/controls/argument_control.h"

namespace nimscope::ui {

/// An octal code as check boxes: a column for each take, and a row for each number of heaps left.
/// It serves the named octal games too, which become plain codes once a box changes.
class CodeTable : public ArgumentControl {
    Q_OBJECT

public:
    explicit CodeTable(Workspace& space);

    void showScene() override;

private:
    static constexpr int takes = 10;
    static constexpr int rows = 4;

    OctalCode code() const;
    void toggle(int take, int heaps);

    QList<QCheckBox*> boxes_;  // by heaps left, then by take
};

}  // namespace nimscope::ui
