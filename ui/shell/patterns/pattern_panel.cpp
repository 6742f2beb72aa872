#include "ui/shell/patterns/pattern_panel.h"

#include "ui/shell/patterns/census_box.h"
#include "ui/shell/patterns/grid_lines.h"
#include "ui/shell/patterns/guess_list.h"
#include "ui/shell/patterns/trial_boxes.h"

namespace nimscope::ui {

PatternPanel::PatternPanel(Workspace& workspace)
    : workspace_(workspace), census_(new CensusBox(workspace)), lines_(new GridLines(workspace)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (QWidget* section : QList<QWidget*>{new GuessList(workspace), new FormulaBox(workspace),
                                            new CompareBox(workspace), census_, lines_})
        column->addWidget(section);
    connect(&workspace, &Workspace::sceneChanged, this, &PatternPanel::refresh);
    refresh();
}

void PatternPanel::refresh() {
    census_->setVisible(workspace_.scene().rule()->hasSequence());
    lines_->setVisible(workspace_.scene().rule()->hasGrid());
}

void PatternPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    workspace_.investigator().setGuessing(true);
}

void PatternPanel::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    workspace_.investigator().setGuessing(false);
}

}  // namespace nimscope::ui
