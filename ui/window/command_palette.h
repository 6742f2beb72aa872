#pragma once

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <functional>

#include "ui/wording/search.h"

namespace nimscope::ui {

struct Command {
    QString title;
    /// Where else it is found, such as its menu.
    QString place;
    QString keys;
    /// More to find it by, beside its title.
    QStringList names;
    std::function<void()> run;
};

/// A list of commands that lies over the window, and narrows as one types. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(std::vector<Command> commands, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        Command command;
        wording::SearchText title;
        wording::SearchText all;
    };

    void list();
    void choose(const QListWidgetItem* item);
    void dismiss();

    std::vector<Entry> entries_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothing_;
    QPointer<QWidget> focusBefore_;
};

}  // namespace nimscope::ui
