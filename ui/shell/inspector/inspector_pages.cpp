#include "ui/shell/inspector/inspector_pages.h"

#include "ui/shell/inspector/inspector.h"
#include "ui/shell/patterns/pattern_panel.h"
#include "ui/style/widgets.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

InspectorPages::InspectorPages(Workspace& workspace)
    : workspace_(workspace),
      column_(new QVBoxLayout(new QWidget)),
      positionTab_(makeToggle(u"positionTab"_s, tr("Position"), tr("Who wins, how, and why"))),
      patternsTab_(
          makeToggle(u"patternsTab"_s, tr("Patterns"), tr("Guess, check, compare and count (Ctrl+E)"))),
      position_(new Inspector(workspace)) {
    setObjectName(u"inspector"_s);
    setAccessibleName(tr("Inspector"));
    setFixedWidth(312);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    column_->setContentsMargins(20, 14, 0, 14);
    column_->setSpacing(8);
    column_->parentWidget()->setFixedWidth(292);  // the scroll bar comes and goes in the margin
    column_->addWidget(makeRow({positionTab_, patternsTab_}));
    column_->addWidget(position_);
    column_->addStretch(1);
    setWidget(column_->parentWidget());
    for (QPushButton* tab : {positionTab_, patternsTab_}) {
        connect(tab, &QPushButton::clicked, this, [this, tab] {
            wantsPatterns() = tab == patternsTab_;
            refresh();
        });
    }
    connect(&workspace, &Workspace::sceneChanged, this, &InspectorPages::refresh);
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        const auto outcome =
            workspace_.analysis() ? workspace_.analysis()->verdict.outcomeClass() : std::nullopt;
        positionTab_->setText(outcome ? tr("Position: %1").arg(wording::letter(outcome)) : tr("Position"));
    });
    refresh();
}

void InspectorPages::showPatterns() {
    wantsPatterns() = true;
    refresh();
}

void InspectorPages::refresh() {
    const Rule& rule = *workspace_.scene().rule();

    const bool offered = (rule.hasSequence() || rule.hasGrid()) && !rule.isPartizan() &&
                         !workspace_.match() && workspace_.reveals();
    const bool shown = offered && (wantsPatterns() || rule.given());
    if (shown && !patterns_) column_->insertWidget(2, patterns_ = new PatternPanel(workspace_));
    positionTab_->parentWidget()->setVisible(offered);
    positionTab_->setEnabled(!rule.given());
    positionTab_->setChecked(!shown);
    patternsTab_->setChecked(shown);
    position_->setVisible(!shown);
    if (patterns_) patterns_->setVisible(shown);
}

}  // namespace nimscope::ui
