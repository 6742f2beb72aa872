#include "ui/window/menus.h"

#include "ui/document/gallery_entries.h"
#include "ui/files/course.h"
#include "ui/files/deck_files.h"
#include "ui/shell/clipboard.h"
#include "ui/shell/patterns/brute_force.h"
#include "ui/shell/source_files.h"
#include "ui/widgets/widgets.h"
#include "ui/window/commands.h"
#include "ui/window/panels.h"

#include <QApplication>
#include <QSettings>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

/// As a menu shows it, where a lone ampersand would mark a letter.
QString menuText(QString text) { return text.replace(u'&', u"&&"_s); }

}  // namespace

Menus::Menus(MainWindow& window) : window_(window), workspace_(window.workspace()), panels_(window.panels()) {
    addFileMenu();
    addGameMenu();
    addEditMenu();
    addViewMenu();
    addLectureMenu();
    addHelpMenu();
    for (QAction* action : findChildren<QAction*>())
        if (!action->shortcut().isEmpty()) window.addAction(action);
}

QAction* Menus::addSwitch(QMenu& menu, const QString& text, const QKeySequence& key,
                          const std::function<bool()>& isOn, const std::function<void(bool)>& set) {
    QAction* action = menu.addAction(text, key, this, [=] { set(!isOn()); });
    action->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
    return action;
}

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    DeckFiles* const files = &window_.files();
    menu->addAction(tr("&New deck"), QKeySequence::New, this,
                    [=] { files->startAfresh(Scene::fromText(firstPosition)); });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        askForFile(this, tr("Open a deck"), tr("Nimscope decks (*.nimscope);;All files (*)"),
                   [this](const QString& path) {
                       path.endsWith(u".lua", Qt::CaseInsensitive) ? window_.openFile(path)
                                                                   : window_.files().open(path);
                   });
    });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    QAction* recover = menu->addAction(tr("Recover &unsaved work"), files, &DeckFiles::recover);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        recent->clear();
        for (const QString& path : DeckFiles::recent())
            recent->addAction(menuText(path), this, [=] { files->open(path); });
        recent->setEnabled(!recent->isEmpty());
        recover->setVisible(files->canRecover());
    });
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [=] { files->save(); });
    menu->addAction(tr("Save &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                    [=] { files->saveAs(); });
    menu->addSeparator();
    menu->addAction(tr("&Import…"), QKeySequence(Qt::CTRL | Qt::Key_I), this, [this] {
        askForFile(this, tr("Import edges, heaps, coins or a table"), tr("All files (*)"),
                   [this](const QString& path) { window_.openFile(path); });
    });
    panels_.exports.addTo(*menu->addMenu(tr("&Export")));
    menu->addSeparator();
    menu->addAction(tr("&Kept tables…"), &window_, &MainWindow::showKeptTables);
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), &window_, &QWidget::close);
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    menu->addAction(tr("&Play, or stop playing"), QKeySequence(Qt::CTRL | Qt::Key_P), this, [this] {
        workspace_.match() ? workspace_.referee().stop() : workspace_.referee().start();
    });
    menu->addAction(tr("&Find the pattern"), QKeySequence(Qt::CTRL | Qt::Key_E), this, [this] {
        panels_.inspector->show();
        panels_.inspector->showPatterns();
    });
    menu->addSeparator();
    menu->addAction(tr("&Write a rule"), QKeySequence(Qt::CTRL | Qt::Key_R), this, [this] {
        if (!workspace_.scene().rule()->isScript())
            workspace_.explore(Scene::of(workspace_.scene().parse("script(mine)")), tr("Write a rule"));
        workspace_.referee().stop();
        panels_.presenter.showControls(true);
        if (auto* editor = window_.findChild<QWidget*>(u"script"_s); editor && editor->isVisible())
            editor->setFocus();
    });
    menu->addAction(tr("Open a &script…"), this, [this] {
        askForFile(this, tr("Open a script"), tr("Lua scripts (*.lua);;All files (*)"),
                   [this](const QString& path) { window_.sources().openScript(path); });
    });
    menu->addAction(tr("Open a &table…"), this, [this] {
        askForFile(this, tr("Open a table"), tr("All files (*)"), [this](const QString& path) {
            window_.clipboard().importer().readFile(path, ImportKind::Table);
        });
    });
    menu->addAction(tr("Paste a t&able"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_V), this,
                    [this] { window_.clipboard().paste(ImportKind::Table); });
    menu->addAction(tr("Answers from &my program…"), this, [this] { window_.bruteForce().ask(); });
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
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
    menu->addAction(tr("&Copy the position"), QKeySequence::Copy, &window_.clipboard(), &Clipboard::copy);
    menu->addAction(tr("&Paste a position or data"), QKeySequence::Paste, this,
                    [this] { window_.clipboard().paste(); });
    menu->addSeparator();
    menu->addAction(tr("&Type a position"), QKeySequence(Qt::CTRL | Qt::Key_L), this, [this] {
        panels_.presenter.showControls(true);
        panels_.stage->ruleBar().setFocus();
        panels_.stage->ruleBar().selectAll();
    });
    menu->addAction(tr("&Find a game"), QKeySequence::Find, this, [this] {
        panels_.sidebar->show();
        panels_.sidebar->showPage(false);
        panels_.sidebar->gallery().setFocus();
    });
    menu->addAction(tr("&Stop computing"), QKeySequence(Qt::CTRL | Qt::Key_Period), &workspace_.activity(),
                    &Activity::stop);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    menu->addAction(tr("Zoom &in"), this, [this] { panels_.stage->view().zoom(2); })
        ->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    menu->addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { panels_.stage->view().zoom(-2); });
    menu->addAction(tr("&Back to the position"), QKeySequence(Qt::CTRL | Qt::Key_0), this,
                    [this] { panels_.stage->view().resetCamera(); });
    menu->addAction(tr("Go to a &cell"), QKeySequence(Qt::CTRL | Qt::Key_G), this, [this] {
        panels_.presenter.showControls(true);
        auto* field = window_.findChild<QLineEdit*>(u"goTo"_s);
        (field && field->isVisible() ? field : &panels_.stage->ruleBar())->setFocus();
    });
    menu->addAction(tr("Keyboard to the &picture"), QKeySequence(Qt::Key_F6), this,
                    [this] { panels_.stage->view().setFocus(); });
    menu->addSeparator();

    addSwitch(
        *menu, tr("&Gallery and scenes"), Qt::Key_F9, [this] { return panels_.sidebar->isVisible(); },
        [this](bool on) { panels_.sidebar->setVisible(on); });
    addSwitch(
        *menu, tr("I&nspector"), Qt::Key_F8, [this] { return panels_.inspector->isVisible(); },
        [this](bool on) { panels_.inspector->setVisible(on); });
    addSwitch(
        *menu, tr("&Full screen"), Qt::Key_F11, [this] { return window_.isFullScreen(); },
        [this](bool on) { window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, on)); });
    menu->addSeparator();
    const auto addLook = [&](const QString& text, const QKeySequence& key, MainWindow::Look look) {
        addSwitch(
            *menu, text, key, [=, this] { return window_.look() == look; },
            [=, this](bool on) { window_.setLook(on ? look : MainWindow::Look::Light); });
    };
    addLook(tr("&Dark theme"), Qt::CTRL | Qt::Key_D, MainWindow::Look::Dark);
    addLook(tr("&High contrast"), {}, MainWindow::Look::HighContrast);
    menu->addSeparator();
    for (const wording::Language language : {wording::Language::English, wording::Language::Chinese})
        addSwitch(
            *menu, language == wording::Language::Chinese ? u"简体中文"_s : u"English"_s, {},
            [=] { return wording::language() == language; },
            [=, this](bool) {
                QSettings().setValue(u"language"_s, wording::codeOf(language));
                // This menu is deleted by it.
                QMetaObject::invokeMethod(
                    &window_, [&window = window_, language] { window.setLanguage(language); },
                    Qt::QueuedConnection);
            })
            ->setProperty(otherNames, QStringList{u"language 语言"_s, language == wording::Language::Chinese
                                                                          ? u"Chinese"_s
                                                                          : u"英文 英语"_s});
}

void Menus::addLectureMenu() {
    QMenu* menu = addMenu(tr("&Lecture"));
    Presenter* const presenter = &panels_.presenter;
    SceneStrip* const scenes = &panels_.sidebar->scenes();
    QMenu* course = menu->addMenu(tr("The &course"));
    connect(course, &QMenu::aboutToShow, this, [=, this] {
        course->clear();
        course->addAction(tr("&All the lessons"), this,
                          [this] { window_.files().openLessons(lessonPaths()); });
        course->addSeparator();
        for (const QString& path : lessonPaths()) {
            const wording::Bilingual title = lessonTitle(path);
            course
                ->addAction(menuText(title.shown()), this, [=, this] { window_.files().openLessons({path}); })
                ->setProperty(otherNames, QStringList{title.english, title.chinese});
        }
    });
    menu->addSeparator();
    menu->addAction(tr("&Present"), Qt::Key_F5, this, [=] { presenter->start(); });
    menu->addAction(tr("Present with the presenter’s &view"), QKeySequence(Qt::SHIFT | Qt::Key_F5), presenter,
                    &Presenter::startWithSpeakerWindow);
    QMenu* displays = menu->addMenu(tr("Present &on"));
    connect(menu, &QMenu::aboutToShow, this, [=] {
        displays->clear();
        for (QScreen* display : QApplication::screens())
            displays->addAction(menuText(u"%1 (%2 × %3)"_s.arg(display->name())
                                             .arg(display->size().width())
                                             .arg(display->size().height())),
                                display, [=] { presenter->start(display); });
    });
    addSwitch(
        *menu, tr("&Ask the room"), Qt::CTRL | Qt::Key_H, [this] { return panels_.lecture.hidesAll(); },
        [this](bool on) { on ? panels_.lecture.ask() : panels_.lecture.reveal(); });
    menu->addAction(tr("&Spotlight"), presenter, &Presenter::toggleSpotlight);
    menu->addSeparator();
    menu->addAction(tr("A&dd a scene"), QKeySequence(Qt::CTRL | Qt::Key_M), this,
                    [=] { scenes->add(false); });
    menu->addAction(tr("D&uplicate the scene"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_M), this,
                    [=] { scenes->add(true); });
    menu->addAction(tr("&Title, text and exercise…"), Qt::Key_F2, scenes, &SceneStrip::editDetails);
    menu->addAction(tr("Move the scene &earlier"), QKeySequence(Qt::ALT | Qt::Key_Up), this,
                    [=] { scenes->moveBy(-1); });
    menu->addAction(tr("Move the scene &later"), QKeySequence(Qt::ALT | Qt::Key_Down), this,
                    [=] { scenes->moveBy(1); });
    menu->addAction(tr("Cop&y the scene"), scenes, &SceneStrip::copy);
    menu->addAction(tr("Paste a scene a&fter this one"), scenes, &SceneStrip::paste);
    menu->addAction(tr("Delete the sce&ne"), scenes, &SceneStrip::remove);
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { window_.showManual(); });
    menu->addAction(tr("Find a &command…"), MainWindow::paletteKeys, &window_, &MainWindow::showPalette);
    menu->addAction(tr("&Notation and keys"), QKeySequence(Qt::SHIFT | Qt::Key_F1), this, [this] {
        window_.showNote(
            tr("Notation and keys"),
            tr("<p><b>A position</b> is a rule, a colon and a state; <tt>+</tt> adds games.</p>"
               "<pre>subtract(2,4,7): 10^18\nwythoff: 15 11\nnim: 3 4 + graph: 1-2 2-3 2-4</pre>"
               "<p><b>P</b>: the player to move loses. <b>N</b>: the player to move wins.</p>"
               "<p><b>In a picture</b>, the arrow keys choose a cell, a heap or a vertex; with Shift "
               "they go ten "
               "cells, or move the vertex.</p>"
               "<p><b>In a graph</b>, Enter grows an edge, Delete removes a branch, A re-attaches it, R "
               "makes the root, "
               "J joins it to another vertex, G grounds it, T places a token, X cuts the edge below, "
               "E and C switch between Edit and Cut, and 1, 2 and 3 paint green, blue and red.</p>"
               "<p><b>While presenting</b> (F5), Page Down and Page Up step, Enter summons the rule "
               "bar, R restores the scene, K keeps a what-if, M chooses a move, T switches to two "
               "people, A asks the room, P is a pen, H is a highlighter, E erases, B blanks, S is a "
               "spotlight, C is high contrast, + and − size the type, and Esc leaves.</p>"));
    });
    menu->addAction(tr("&About Nimscope"), this, [this] {
        window_.showNote(
            tr("About Nimscope"),
            tr("<p><b>Nimscope %1</b></p><p>An explorer for combinatorial games.</p>"
               "<p>Free software under the GNU GPL, version 3 only, with no warranty. Built with Qt, Lua, "
               "GMP, Highway, Boost, libcsv, MD4C, xxHash and JSON for Modern C++.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

}  // namespace nimscope::ui
