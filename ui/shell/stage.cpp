#include "ui/shell/stage.h"

#include <QVBoxLayout>

#include "ui/shell/part_strip.h"
#include "ui/style/widgets.h"
#include "ui/views/graph/graph_view.h"
#include "ui/views/grid/grid_view.h"
#include "ui/views/sequence/sequence_view.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {
namespace {

View* makeView(PartKind kind, Workspace& workspace) {
    switch (kind) {
    case PartKind::Heap: return new SequenceView(workspace);
    case PartKind::Pair: return new GridView(workspace);
    case PartKind::Graph: break;
    }
    return new GraphView(workspace);
}

}  // namespace

Stage::Stage(Workspace& workspace, Clipboard& clipboard)
    : workspace_(workspace),
      ruleBar_(new RuleBar(workspace, clipboard)),
      words_(makeParagraph("muted", 15)),
      controls_(new WrapLayout(new QWidget, {14, 6})),
      views_(new QStackedWidget),
      status_(new StatusLine(workspace)) {
    setObjectName(QStringLiteral("stage"));
    words_->setObjectName(QStringLiteral("words"));
    auto* top = new QVBoxLayout;
    top->setContentsMargins(20, 14, 20, 8);
    top->setSpacing(9);
    for (QWidget* row :
         QList<QWidget*>{ruleBar_, words_, new PartStrip(workspace), controls_->parentWidget()})
        top->addWidget(row);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(views_, 1);
    layout->addWidget(status_);

    connect(&workspace, &Workspace::sceneChanged, this, &Stage::showScene);
    connect(&workspace, &Workspace::analysisChanged, this, [this] { view_->showAnalysis(); });
    connect(&workspace, &Workspace::opened, this, [this] { view_->resetCamera(); });
    connect(&workspace, &Workspace::notified, this, [this](const QString& text, Workspace::Tone tone) {
        notice_ = text;
        noticeTone_ = tone;
        showWords();
    });
    connect(ruleBar_, &RuleBar::faulted, this, [this](const QString& message) {
        fault_ = message;
        notice_.clear();
        showWords();
    });
    connect(ruleBar_, &RuleBar::finished, this, [this] { view_->setFocus(); });
    showScene();
}

void Stage::showScene() {
    const Rule& rule = *workspace_.scene().rule();
    notice_.clear();
    showWords();
    if (controlledRule_ != rule.spec().name) {
        controlledRule_ = rule.spec().name;
        switchView(rule.partKind());
        arrangeControls();
    }
    for (ArgumentControl* control : arguments_) control->showScene();
    view_->setScene(workspace_.scene());
    status_->setHint(view_->hint());
}

void Stage::showWords() {
    const bool problem = notice_.isEmpty() ? !fault_.isEmpty() : noticeTone_ == Workspace::Tone::Problem;
    const QString message = notice_.isEmpty() ? fault_ : notice_;
    words_->setText(message.isEmpty() ? wording::rules(*workspace_.scene().position, workspace_.scene().focus)
                                      : message);
    if (problem)
        setTone(words_, "problem");
    else
        setTone(words_, message.isEmpty() ? "muted" : "");
}

void Stage::switchView(PartKind kind) {
    View*& next = made_[kind];
    if (!next) {
        next = makeView(kind, workspace_);
        views_->addWidget(next);
        connect(next, &View::hintChanged, this, [this] { status_->setHint(view_->hint()); });
    }
    if (view_ && view_ != next) view_->rest();
    view_ = next;
    views_->setCurrentWidget(next);
}

void Stage::arrangeControls() {
    while (const QLayoutItem* item = controls_->takeAt(0)) {
        item->widget()->hide();
        delete item;
    }
    for (ArgumentControl* control : std::exchange(arguments_, {})) control->deleteLater();
    for (std::size_t i = 0; i < workspace_.scene().rule()->spec().arguments.size(); ++i)
        arguments_ << ArgumentControl::make(workspace_, i);

    QWidget* previous = ruleBar_;
    const auto chain = [&](QWidget* widget) {
        for (QWidget* stop : QList{widget} + widget->findChildren<QWidget*>())
            if ((stop->focusPolicy() & Qt::TabFocus) != 0 && !stop->focusProxy() && !stop->isWindow())
                setTabOrder(std::exchange(previous, stop), stop);
    };
    chain(findChild<PartStrip*>());
    for (QWidget* widget : QList<QWidget*>(arguments_.begin(), arguments_.end()) + view_->tools()) {
        controls_->addWidget(widget);
        widget->show();
        chain(widget);
    }
    chain(view_);
}

}  // namespace nimscope::ui
