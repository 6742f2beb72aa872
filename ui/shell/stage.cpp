#include "ui/shell/stage.h"

#include <QVBoxLayout>

#include "ui/shell/controls/code_table.h"
#include "ui/shell/controls/slice_control.h"
#include "ui/shell/part_strip.h"
#include "ui/shell/scene_switches.h"
#include "ui/shell/script/script_panel.h"
#include "ui/widgets/enlarge.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {

Stage::Stage(Workspace& workspace, Clipboard& clipboard)
    : workspace_(workspace),
      ruleBar_(new RuleBar(workspace, clipboard)),
      switches_(new SceneSwitches(workspace)),
      words_(makeParagraph("muted")),
      parts_(new PartStrip(workspace)),
      controls_(new WrapLayout(new QWidget, {14, 6})),
      columns_(new QSplitter),
      frame_(new SlideFrame(workspace, *columns_)),
      views_(new QStackedWidget),
      status_(new StatusLine(workspace)),
      fault_(ruleBar_->fault()) {
    setObjectName(QStringLiteral("stage"));
    words_->setObjectName(QStringLiteral("words"));
    words_->setFixedHeight(42);  // two lines, so that the controls never move under the mouse
    auto* top = new QVBoxLayout(top_ = new QWidget);
    top->setContentsMargins(20, 12, 20, 6);
    top->setSpacing(1);
    for (QWidget* row :
         QList<QWidget*>{makeRow({ruleBar_, switches_}, 8), words_, parts_, controls_->parentWidget()})
        top->addWidget(row);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top_);
    columns_->setHandleWidth(1);
    columns_->addWidget(views_);
    columns_->setStretchFactor(0, 1);
    columns_->setCollapsible(0, false);
    layout->addWidget(frame_, 1);
    layout->addWidget(status_);

    connect(&workspace, &Workspace::sceneChanged, this, &Stage::showScene);
    connect(&workspace, &Workspace::themeChanged, this, &Stage::magnifyControls);
    connect(&workspace, &Workspace::analysisChanged, this, [this] { view_->showAnalysis(); });
    connect(&workspace, &Workspace::spotWanted, this, [this](Spot spot) { view_->reveal(spot); });
    connect(&workspace, &Workspace::opened, this, [this] { view_->openCamera(); });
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

void Stage::setCaption(QWidget* caption) { static_cast<QVBoxLayout*>(layout())->insertWidget(2, caption); }

void Stage::setChrome(Chrome chrome) {
    if (std::exchange(chrome_, chrome) == chrome) return;
    top_->setVisible(chrome != Chrome::None);
    status_->setVisible(chrome == Chrome::All);
    view_->setBare(chrome == Chrome::None);
    showEditor();
    magnifyControls();
    for (ArgumentControl* control : arguments_) control->showScene();
}

void Stage::magnifyControls() {
    const double zoom = chrome_ == Chrome::Controls ? workspace_.theme().magnification : 1;
    // A font that is set directly is lost when a fault changes the widget's look.
    for (const auto& [widget, size] : {std::pair<QWidget*, int>(ruleBar_, 17), {words_, 14}})
        widget->setStyleSheet(
            QStringLiteral("#%1 { font-size: %2px }").arg(widget->objectName()).arg(qRound(size * zoom)));
    words_->setFixedHeight(qRound(42 * zoom));
    for (QWidget* part : QList<QWidget*>{switches_, parts_, controls_->parentWidget(), editor_})
        if (part) enlarge(*part, zoom);
    for (const auto& [kind, view] : made_)
        if (view->innerTools()) enlarge(*view->innerTools(), zoom);
    if (editor_ && std::exchange(editorZoom_, zoom) != zoom) {
        const int width = qRound((window()->width() < 1200 ? 300 : 408) * zoom);
        columns_->setSizes({width, std::max(420, columns_->width() - width)});
    }
}

/// The editor's width follows the window's, which is not known before this.
void Stage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) return;
    editorZoom_ = 0;
    magnifyControls();
}

void Stage::showScene() {
    const Rule& rule = *workspace_.scene().rule();
    notice_.clear();
    showWords();
    const bool hadFocus = view_ && view_->isAncestorOf(window()->focusWidget());
    const ShapePtr sliced = workspace_.tabled().rule()->slice() ? workspace_.scene().state()->shape : nullptr;
    const bool isResliced = sliced && slicedShape_ ? *sliced != *slicedShape_ : sliced != slicedShape_;
    if (const bool switched = switchView(); switched || isResliced || controlledRule_ != rule.spec().name) {
        slicedShape_ = sliced;
        controlledRule_ = rule.spec().name;
        arrangeControls();
    }
    if (hadFocus && !view_->isAncestorOf(window()->focusWidget())) view_->setFocus();
    const std::string_view picture = viewKindOf(workspace_).picture;
    const Position& position = *workspace_.scene().position;
    const bool tokensOnly = position.games.size() == 1 && rule.partKind() == PartKind::Token;
    parts_->setVisible(position.partCount() > 1 && (picture == pictures::own || picture == pictures::slice) &&
                       !tokensOnly);
    showEditor();
    for (ArgumentControl* control : arguments_) {
        control->showScene();
        control->setVisible(!workspace_.match() && picture != pictures::atlas &&
                            !control->sizeHint().isEmpty() &&
                            (picture != pictures::parts || position.games.size() == 1));
    }
    view_->setBare(chrome_ == Chrome::None);
    if (slice_) slice_->showScene();
    view_->setScene(workspace_.tabled());
    controls_->parentWidget()->setVisible(!isTextAlone());
    status_->setHint(isTextAlone() ? QString() : view_->hint());
}

bool Stage::isTextAlone() const {
    return !workspace_.document().isWhatIf() && workspace_.document().deck().slide().isBlank();
}

void Stage::showEditor() {
    const bool shown = workspace_.scene().rule()->isScript() && chrome_ != Chrome::None &&
                       !workspace_.match() && !showsPicture(workspace_, pictures::atlas);
    if (shown && !editor_) {
        columns_->insertWidget(0, editor_ = new ScriptPanel(workspace_));
        magnifyControls();
    }
    if (shown) editor_->showScene();
    if (editor_) editor_->setVisible(shown);
}

void Stage::showWords() {
    const bool problem = notice_.isEmpty() ? !fault_.isEmpty() : noticeTone_ == Workspace::Tone::Problem;
    QString message = notice_.isEmpty() ? fault_ : notice_;
    if (message.isEmpty() && isTextAlone())
        message = tr("This scene is text alone. F2 edits it, and a position typed here gives it a picture.");
    if (message.isEmpty() && showsPicture(workspace_, pictures::atlas))
        message = tr("Each cell is a whole game, searched for its period: first briefly, then deeper.");
    words_->setText(message.isEmpty() ? wording::rules(*workspace_.scene().position, workspace_.scene().focus)
                                      : message);
    words_->setToolTip(words_->text().size() > 160
                           ? QStringLiteral("<p>%1</p>").arg(words_->text().toHtmlEscaped())
                           : QString());
    if (problem)
        setTone(words_, "problem");
    else
        setTone(words_, message.isEmpty() ? "muted" : "");
}

bool Stage::switchView() {
    const ViewKind& kind = viewKindOf(workspace_);
    View*& next = made_[&kind];
    if (!next) {
        next = kind.make(workspace_);
        views_->addWidget(next);
        connect(next, &View::stepChanged, this, &Stage::stepChanged);
        connect(next, &View::hintChanged, this, [this] { status_->setHint(view_->hint()); });
    }
    if (view_ == next) return false;
    if (view_) view_->retire();
    view_ = next;
    views_->setCurrentWidget(next);
    return true;
}

void Stage::arrangeControls() {
    while (const QLayoutItem* item = controls_->takeAt(0)) {
        item->widget()->hide();
        delete item;
    }
    for (ArgumentControl* control : std::exchange(arguments_, {})) control->deleteLater();
    for (std::size_t i = 0; i < workspace_.scene().rule()->spec().arguments.size(); ++i)
        arguments_ << ArgumentControl::make(workspace_, i);

    if (codeOfNamed(controlledRule_)) arguments_ << new CodeTable(workspace_);
    if (slice_) slice_->deleteLater();
    slice_ = slicedShape_ ? new SliceControl(workspace_, *this) : nullptr;

    QWidget* previous = ruleBar_;
    const auto chain = [&](QWidget* widget) {
        for (QWidget* stop : QList{widget} + widget->findChildren<QWidget*>())
            if ((stop->focusPolicy() & Qt::TabFocus) != 0 && !stop->focusProxy() && !stop->isWindow())
                setTabOrder(std::exchange(previous, stop), stop);
    };
    chain(switches_);
    chain(parts_);
    for (QWidget* widget : QList<QWidget*>(arguments_.begin(), arguments_.end()) +
                               (slice_ ? slice_->widgets() : QList<QWidget*>()) + view_->tools()) {
        controls_->addWidget(widget);
        widget->show();
        chain(widget);
    }
    chain(view_);
    if (chrome_ == Chrome::Controls) magnifyControls();
}

}  // namespace nimscope::ui
