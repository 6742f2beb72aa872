#include "ui/lecture/presenter.h"

#include "ui/widgets/widgets.h"

#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QMouseEvent>
#include <QPainterPath>
#include <QPlainTextEdit>
#include <QSettings>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

/// Lies over the stage, to blank it or to darken all but a spot at the pointer.
class Presenter::Veil final : public QWidget {
public:
    explicit Veil(QWidget& stage) : QWidget(&stage) {
        setObjectName(u"veil"_s);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    void refresh() {
        setGeometry(parentWidget()->rect());
        setVisible(blank || spot);
        raise();
        update();
    }

    bool blank = false;
    std::optional<QPointF> spot;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QPainterPath dark;
        dark.addRect(rect());
        if (!blank) dark.addEllipse(*spot, height() / 9.0, height() / 9.0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(dark, QColor(0, 0, 0, blank ? 255 : 130));
    }
};

Presenter::Presenter(QMainWindow& window, Workspace& workspace, Stage& stage, Lecture& lecture,
                     CaptionBar& caption)
    : window_(window),
      workspace_(workspace),
      stage_(stage),
      lecture_(lecture),
      caption_(caption),
      ink_(new Ink(workspace, stage.frame())),
      veil_(new Veil(stage)) {
    addInkButtons();
    qApp->installEventFilter(this);
    connect(&stage.ruleBar(), &RuleBar::finished, this, [this] {
        if (presenting_) caption_.setFocus();
    });
}

Presenter::~Presenter() { qApp->removeEventFilter(this); }

void Presenter::addInkButtons() {
    QPushButton* pen = makeToggle(u"pen"_s, tr("Pen"), tr("Draw on the slide (P)"));
    QPushButton* highlighter =
        makeToggle(u"highlighter"_s, tr("Highlighter"), tr("Highlight on the slide (H)"));
    QPushButton* wipe = makeButton(u"wipeInk"_s, tr("Erase"), tr("Erase what is drawn on this slide (E)"));
    for (QPushButton* button : {wipe, pen, highlighter}) {
        button->setFocusPolicy(Qt::NoFocus);
        caption_.addRoomTool(button);
    }
    wipe->hide();
    connect(pen, &QPushButton::clicked, this, [this] { switchTool(Ink::Tool::Pen); });
    connect(highlighter, &QPushButton::clicked, this, [this] { switchTool(Ink::Tool::Highlighter); });
    connect(wipe, &QPushButton::clicked, ink_, &Ink::wipe);
    connect(ink_, &Ink::changed, pen, [=, this] {
        pen->setChecked(ink_->tool() == Ink::Tool::Pen);
        highlighter->setChecked(ink_->tool() == Ink::Tool::Highlighter);
        wipe->setVisible(!ink_->isEmpty());
    });
}

void Presenter::switchTool(Ink::Tool tool) {
    ink_->setTool(ink_->tool() == tool ? Ink::Tool::None : tool);
    caption_.setFocus();
}

void Presenter::begin() {
    const bool wasPresenting = std::exchange(presenting_, true);
    if (!wasPresenting) geometry_ = window_.saveGeometry();
    workspace_.document().setPresenting(true);
    if (!wasPresenting) lecture_.rewind();
    caption_.setPresenting(true);
    emit presentingChanged(true);
    showControls(false);
}

void Presenter::startWithSpeakerWindow() {
    QScreen* const own = presenting_ && speaker_ ? speaker_->screen() : QApplication::primaryScreen();
    QList<QScreen*> others = QApplication::screens();
    others.removeAll(own);
    if (others.isEmpty()) {
        begin();
        window_.showNormal();
        magnify();
    } else {
        start(others.contains(window_.screen()) ? window_.screen() : others[0]);
    }
    if (!speaker_) speaker_ = std::make_unique<SpeakerWindow>(workspace_, lecture_, stage_);
    speaker_->setScreen(own);
    speaker_->resize(speaker_->size().boundedTo(own->availableSize() - QSize(0, 40)));
    speaker_->move(own->availableGeometry().topLeft());
    speaker_->show();
    speaker_->activateWindow();
}

void Presenter::start(QScreen* screen) {
    begin();
    if (speaker_ && speaker_->screen() == (screen ? screen : window_.screen())) speaker_->hide();
    if (screen && screen != window_.screen()) {
        window_.showNormal();
        window_.setScreen(screen);
        window_.move(screen->geometry().topLeft());
    }
    window_.showFullScreen();
    magnify();
}

void Presenter::stop() {
    if (!std::exchange(presenting_, false)) return;
    speaker_.reset();
    ink_->wipeAll();
    veil_->blank = false;
    veil_->spot.reset();
    veil_->refresh();
    magnify();
    stage_.setChrome(Stage::Chrome::All);
    caption_.setPresenting(false);
    const std::optional<Match> game = workspace_.match() ? std::optional(*workspace_.match()) : std::nullopt;
    const bool wasHidden = workspace_.revealed() == Answers();
    workspace_.document().setPresenting(false);
    // The room may still see the window.
    if (wasHidden && workspace_.revealed() != Answers()) lecture_.ask();
    if (game && game->plies().size() > 1) workspace_.referee().resume(*game);
    lecture_.refresh();
    emit presentingChanged(false);
    window_.showNormal();
    window_.restoreGeometry(geometry_);
    stage_.view().setFocus();
}

std::optional<Presenter::Place> Presenter::place() const {
    if (!presenting_) return std::nullopt;
    return Place{lecture_.step(), lecture_.hidesAll(), speaker_ && speaker_->isVisible()};
}

void Presenter::startAt(const Place& place) {
    place.hasSpeakerWindow ? startWithSpeakerWindow() : start();
    if (lecture_.step() != place.step) lecture_.goTo(place.step);
    if (place.hidesAll && !lecture_.hidesAll()) lecture_.ask();
}

/// Pictures are laid out for a height of 640, so that their smallest type, 12, is over 20 pixels at 1080.
void Presenter::magnify() {
    Theme theme = workspace_.theme();
    const double fitting = std::min(window_.height() / 640.0, window_.width() / 840.0);
    theme.magnification = presenting_ ? fitting * std::pow(1.1, QSettings().value(u"typeSize"_s).toInt()) : 1;
    theme.leastType = presenting_ ? 12 : Theme().leastType;
    theme.tickType = presenting_ ? Theme::roomTickType : Theme().tickType;
    if (theme.magnification != workspace_.theme().magnification ||
        theme.leastType != workspace_.theme().leastType)
        workspace_.setTheme(theme);
}

void Presenter::resizeType(int steps) {
    QSettings().setValue(u"typeSize"_s, std::clamp(QSettings().value(u"typeSize"_s).toInt() + steps, -3, 4));
    magnify();
}

void Presenter::toggleSpotlight() {
    veil_->spot = veil_->spot ? std::nullopt : std::optional<QPointF>(stage_.mapFromGlobal(QCursor::pos()));
    veil_->refresh();
}

void Presenter::showControls(bool shown) {
    if (!presenting_) return;
    showsControls_ = shown;
    stage_.setChrome(shown ? Stage::Chrome::Controls : Stage::Chrome::None);
    if (!shown) return caption_.setFocus();
    stage_.ruleBar().setFocus();
    stage_.ruleBar().end(false);
}

void Presenter::go(bool forward) {
    showControls(false);
    forward ? lecture_.next() : lecture_.previous();
}

bool Presenter::handlePlainKey(int key) {
    switch (key) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space: go(true); break;
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: go(false); break;
    case Qt::Key_B:
    case Qt::Key_Period:
        veil_->blank = true;
        veil_->refresh();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter: showControls(!showsControls_); break;
    case Qt::Key_R: workspace_.document().restore(); break;
    case Qt::Key_K: workspace_.document().keepWhatIf(); break;
    case Qt::Key_A: lecture_.hidesAll() ? lecture_.reveal() : lecture_.ask(); break;
    case Qt::Key_P: switchTool(Ink::Tool::Pen); break;
    case Qt::Key_H: switchTool(Ink::Tool::Highlighter); break;
    case Qt::Key_E: ink_->wipe(); break;
    case Qt::Key_T:
        if (workspace_.match()) workspace_.referee().switchOpponent();
        break;
    case Qt::Key_S: toggleSpotlight(); break;
    case Qt::Key_C: emit contrastToggled(); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: resizeType(1); break;
    case Qt::Key_0: resizeType(-QSettings().value(u"typeSize"_s).toInt()); break;
    case Qt::Key_Minus: resizeType(-1); break;
    default: return false;
    }
    return true;
}

/// The keys that choose a move or an answer.
bool Presenter::handleChoiceKey(const QKeyEvent& event, QWidget* focus) {
    const Match* match = workspace_.match();
    if (match && event.key() == Qt::Key_M) {
        workspace_.referee().pointAtMove(!event.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    if (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) return false;
    if (match && match->candidate) {
        workspace_.referee().play(PositionMove(*match->candidate));
        return true;
    }
    auto* const button = qobject_cast<QAbstractButton*>(focus);
    if (!button || !caption_.isAncestorOf(button)) return false;
    caption_.setFocus();
    button->click();
    return true;
}

bool Presenter::handleInkKey(const QKeyEvent& event) {
    if (ink_->tool() == Ink::Tool::None) return false;
    if (event.matches(QKeySequence::Undo))
        ink_->undo();
    else if (event.key() == Qt::Key_Escape)
        ink_->setTool(Ink::Tool::None);
    else
        return false;
    return true;
}

bool Presenter::handleKey(const QKeyEvent& event) {
    if (std::exchange(veil_->blank, false)) {
        veil_->refresh();
        return true;
    }
    if (handleInkKey(event)) return true;
    QWidget* const focus = speaker_ && speaker_->isActiveWindow() ? nullptr : window_.focusWidget();
    const bool scrolls =
        qobject_cast<QAbstractScrollArea*>(focus) != nullptr && focus->objectName() != u"scenes";
    if (event.key() == Qt::Key_PageDown || event.key() == Qt::Key_PageUp) {
        if (!presenting_ && (scrolls || !lecture_.hasWords())) return false;
        go(event.key() == Qt::Key_PageDown);
        return true;
    }
    if (!presenting_ || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) return false;
    if (event.key() == Qt::Key_Escape) {
        if (focus == &stage_.ruleBar()) stage_.ruleBar().cancel();
        showsControls_ ? showControls(false) : stop();
        return true;
    }
    if (!scrolls && !qobject_cast<QLineEdit*>(focus) && handleChoiceKey(event, focus)) return true;
    if (auto* canvas = qobject_cast<Canvas*>(focus)) {
        // Keys go to the picture first. The presenter handles only those that nobody presses by accident.
        if (!canvas->onKey || !canvas->onKey(event))
            return QList<int>{Qt::Key_Return, Qt::Key_R, Qt::Key_S, Qt::Key_A,
                              Qt::Key_K,      Qt::Key_P, Qt::Key_H, Qt::Key_T}
                       .contains(event.key()) &&
                   handlePlainKey(event.key());
        canvas->endHover();
        return true;
    }
    const bool edits = scrolls || qobject_cast<QLineEdit*>(focus) || qobject_cast<QAbstractSlider*>(focus) ||
                       (qobject_cast<QAbstractButton*>(focus) && event.key() == Qt::Key_Space);
    return !edits && handlePlainKey(event.key());
}

bool Presenter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == &stage_ && presenting_) {
        magnify();
        veil_->refresh();
    }
    if (event->type() == QEvent::MouseMove && veil_->spot) {
        veil_->spot = stage_.mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition());
        veil_->update();
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    // A key that the focus widget leaves goes on to its parents, and must not be read again there.
    if (watched != speaker_.get() && watched != (window_.focusWidget() ? window_.focusWidget() : &window_))
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyPress) return handleKey(key);
    // With a pen in the hand, undo is not for the position.
    const bool isForInk = ink_->tool() != Ink::Tool::None && key.matches(QKeySequence::Undo);
    if (isForInk) event->accept();
    return isForInk;
}

}  // namespace nimscope::ui
