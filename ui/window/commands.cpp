#include "ui/window/commands.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>

#include "ui/manual/pages.h"
#include "ui/window/panels.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

/// `path` names the menus that lead to it.
// NOLINTNEXTLINE(misc-no-recursion): menus are three deep
void addMenu(QMenu& menu, const QStringList& path, std::vector<Command>& commands) {
    emit menu.aboutToShow();  // some are filled only then
    for (QAction* action : menu.actions()) {
        const QString title = wording::plainName(action->text());
        if (action->isSeparator() || !action->isEnabled() || !action->isVisible()) continue;
        if (action->menu())
            addMenu(*action->menu(), path + QStringList{title}, commands);
        else
            commands.push_back(
                {title, path.join(u" › "_s), action->shortcut().toString(QKeySequence::NativeText),
                 path + action->property(otherNames).toStringList(), [chosen = QPointer(action)] {
                     if (chosen) chosen->trigger();
                 }});
    }
}

void addButtons(const QWidget& panel, std::vector<Command>& commands) {
    for (QPushButton* button : panel.findChildren<QPushButton*>()) {
        const QString title = wording::plainName(button->text().remove(u" ▾"_s));
        if (!button->isVisible() || !button->isEnabled()) continue;
        if (button->menu())
            addMenu(*button->menu(), {button->toolTip().isEmpty() ? title : button->toolTip()}, commands);
        else if (std::ranges::any_of(title, [](QChar sign) { return sign.isLetter(); }))
            commands.push_back(
                {title, Commands::tr("Button"), {}, {button->toolTip()}, [chosen = QPointer(button)] {
                     if (chosen) chosen->click();
                 }});
    }
}

}  // namespace

std::vector<Command> commandsOf(MainWindow& window) {
    std::vector<Command> commands;
    for (const GalleryEntry& entry : galleryEntries())
        commands.push_back(
            {entry.title, Commands::tr("Gallery"), {}, entry.names(), [&window, title = entry.title] {
                 window.panels().sidebar->gallery().openTitled(title);
             }});
    for (const QAction* top : window.menuBar()->actions())
        addMenu(*top->menu(), {wording::plainName(top->text())}, commands);
    addButtons(*window.panels().stage, commands);
    addButtons(*window.panels().inspector, commands);
    for (const ManualPage& page : manualPages())
        commands.push_back({page.title,
                            Commands::tr("Manual"),
                            {},
                            {Commands::tr("Manual"), page.summary},
                            [&window, path = page.path] { window.showManual(path); }});
    return commands;
}

}  // namespace nimscope::ui
