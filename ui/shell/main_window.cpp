#include "ui/shell/main_window.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QProxyStyle>
#include <QScreen>
#include <QSettings>

#include "ui/document/files.h"
#include "ui/shell/gallery.h"
#include "ui/shell/inspector/inspector_pages.h"
#include "ui/shell/source_files.h"
#include "ui/shell/stage.h"

namespace nimscope::ui {
namespace {

using namespace Qt::StringLiterals;

/// A click on a slider's groove goes there, as on a map.
class DirectStyle final : public QProxyStyle {
public:
    DirectStyle() : QProxyStyle(u"Fusion"_s) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

void showNote(QWidget* parent, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

}  // namespace

void prepareApplication() {
    QApplication::setOrganizationName(u"Nimscope"_s);
    QApplication::setApplicationName(u"nimscope"_s);
    QApplication::setApplicationVersion(QStringLiteral(NIMSCOPE_VERSION));
    QApplication::setStyle(new DirectStyle);
    QApplication::setFont(Theme().font(14));
}

MainWindow::MainWindow(Scene first)
    : workspace_(std::move(first)),
      clipboard_(std::make_unique<Clipboard>(workspace_)),
      sources_(std::make_unique<SourceFiles>(workspace_)) {
    const QSettings settings;
    setWindowTitle(u"Nimscope"_s);
    setWindowIcon(QIcon(u":/icon.png"_s));
    setDark(settings.value(u"dark"_s).toBool());
    gallery_ = new Gallery(workspace_);
    stage_ = new Stage(workspace_, *clipboard_);
    inspector_ = new InspectorPages(workspace_);
    auto* layout = new QHBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(gallery_);
    layout->addWidget(stage_, 1);
    layout->addWidget(inspector_);
    setCentralWidget(layout->parentWidget());

    addGameMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    setMinimumSize(1000, 600);
    if (!restoreGeometry(settings.value(u"geometry"_s).toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, 32)));
    stage_->view().setFocus();
}

// The panels go first: their workers use the workspace until they have stopped.
MainWindow::~MainWindow() {
    workspace_.activity().stop();
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue(u"geometry"_s, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::setDark(bool dark) {
    const Theme theme = dark ? Theme::dark() : Theme::light();
    QApplication::setPalette(theme.palette());
    qApp->setStyleSheet(theme.styleSheet());
    workspace_.setTheme(theme);
}

void MainWindow::addGameMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Game"));
    menu->addAction(tr("&Play, or stop playing"), QKeySequence(Qt::CTRL | Qt::Key_P), this, [this] {
        workspace_.match() ? workspace_.referee().stop() : workspace_.referee().start();
    });
    menu->addAction(tr("&Find the pattern"), QKeySequence(Qt::CTRL | Qt::Key_E), this, [this] {
        findChild<QAction*>(u"showInspector"_s)->setChecked(true);
        inspector_->showPatterns();
    });
    menu->addSeparator();
    menu->addAction(tr("&Write a rule"), QKeySequence(Qt::CTRL | Qt::Key_R), this, [this] {
        if (!workspace_.scene().rule()->isSearched())
            workspace_.open(Scene::of(workspace_.scene().parse("script(mine)")), tr("Write a rule"));
        if (auto* editor = findChild<QWidget*>(u"script"_s)) editor->setFocus();
    });
    menu->addAction(tr("Open a &script…"), this, [this] {
        askForFile(this, FileUse::Open, tr("Open a script"), tr("Lua scripts (*.lua);;All files (*)"),
                   [this](const QString& path) { sources_->open(path, AttachmentKind::Script); });
    });
    menu->addAction(tr("Open a &table…"), this, [this] {
        askForFile(this, FileUse::Open, tr("Open a table"), tr("All files (*)"),
                   [this](const QString& path) { sources_->open(path, AttachmentKind::Table); });
    });
    menu->addAction(tr("Paste a t&able"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_V), sources_.get(),
                    &SourceFiles::pasteTable);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    // During play, these two step through the game.
    const auto makeStep = [this](const QString& text, int direction) {
        auto* action = new QAction(text, this);
        connect(action, &QAction::triggered, this, [this, direction] {
            if (const Match* match = workspace_.match())
                workspace_.referee().goTo(
                    std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(match->at()) + direction));
            else if (direction < 0)
                workspace_.document().history().undo();
            else
                workspace_.document().history().redo();
        });
        return action;
    };
    QAction* undo = makeStep(tr("&Undo"), -1);
    QAction* redo = makeStep(tr("&Redo"), 1);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        const QUndoStack& history = workspace_.document().history();
        undo->setText(workspace_.match() || !history.canUndo() ? tr("&Undo")
                                                               : tr("&Undo: %1").arg(history.undoText()));
        redo->setText(workspace_.match() || !history.canRedo() ? tr("&Redo")
                                                               : tr("&Redo: %1").arg(history.redoText()));
    });
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Copy the position"), QKeySequence::Copy, clipboard_.get(), &Clipboard::copy);
    menu->addAction(tr("&Paste a position or edges"), QKeySequence::Paste, clipboard_.get(),
                    &Clipboard::paste);
    menu->addSeparator();
    menu->addAction(tr("&Type a position"), QKeySequence(Qt::CTRL | Qt::Key_L), this, [this] {
        stage_->ruleBar().setFocus();
        stage_->ruleBar().selectAll();
    });
    menu->addAction(tr("&Find a game"), QKeySequence::Find, this, [this] {
        findChild<QAction*>(u"showGallery"_s)->setChecked(true);
        gallery_->setFocus();
    });
    menu->addAction(tr("&Stop computing"), QKeySequence(Qt::CTRL | Qt::Key_Period), &workspace_.activity(),
                    &Activity::stop);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(tr("Zoom &in"), this, [this] { stage_->view().zoom(2); })
        ->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    menu->addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { stage_->view().zoom(-2); });
    menu->addAction(tr("&Back to the position"), QKeySequence(Qt::CTRL | Qt::Key_0), this,
                    [this] { stage_->view().resetCamera(); });
    menu->addAction(tr("Go to a &cell"), QKeySequence(Qt::CTRL | Qt::Key_G), this, [this] {
        auto* field = findChild<QLineEdit*>(u"goTo"_s);
        (field && field->isVisible() ? field : &stage_->ruleBar())->setFocus();
    });
    menu->addAction(tr("Keyboard to the &picture"), QKeySequence(Qt::Key_F6), this,
                    [this] { stage_->view().setFocus(); });
    menu->addSeparator();
    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& key, bool on,
                               const auto& set) {
        QAction* action = menu->addAction(text, key);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(on);
        connect(action, &QAction::toggled, this, set);
    };
    addSwitch(u"showGallery"_s, tr("&Gallery"), Qt::Key_F9, true,
              [this](bool on) { gallery_->setVisible(on); });
    addSwitch(u"showInspector"_s, tr("I&nspector"), Qt::Key_F8, true,
              [this](bool on) { inspector_->setVisible(on); });
    addSwitch(u"fullScreen"_s, tr("&Full screen"), Qt::Key_F11, false,
              [this](bool on) { setWindowState(windowState().setFlag(Qt::WindowFullScreen, on)); });
    addSwitch(u"dark"_s, tr("&Dark theme"), Qt::CTRL | Qt::Key_D, workspace_.theme().isDark, [this](bool on) {
        setDark(on);
        QSettings().setValue(u"dark"_s, on);
    });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Notation and keys"), QKeySequence::HelpContents, this, [this] {
        showNote(this, tr("Notation and keys"),
                 tr("<p><b>A position</b> is a rule, a colon and a state; <tt>+</tt> adds games.</p>"
                    "<pre>subtract(2,4,7): 10^18\nwythoff: 15 11\nnim: 3 4 + graph: 1-2 2-3 2-4</pre>"
                    "<p><b>P</b>: the player to move loses. <b>N</b>: the player to move wins.</p>"
                    "<p><b>In a picture</b>, the arrow keys choose a cell, a heap or a vertex; with Shift "
                    "they go ten "
                    "cells, or move the vertex.</p>"
                    "<p><b>In a graph</b>, Enter grows an edge, Delete removes a branch, A re-attaches it, R "
                    "makes the root, "
                    "J joins it to another vertex, G grounds it, T places a token, X cuts the edge below, "
                    "and E and C switch between Edit and Cut.</p>"));
    });
    menu->addAction(tr("&About Nimscope"), this, [this] {
        showNote(this, tr("About Nimscope"),
                 tr("<p><b>Nimscope %1</b></p><p>An explorer for combinatorial games.</p>"
                    "<p>Free software under the GNU GPL, version 3 only, with no warranty. Built with Qt and "
                    "GMP.</p>")
                     .arg(QApplication::applicationVersion()));
    });
}

}  // namespace nimscope::ui
