#pragma once

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include "ui/document/gallery_entries.h"
#include "ui/document/workspace.h"
#include "ui/wording/search.h"

namespace nimscope::ui {

/// The list of games, with its search.
class Gallery : public QFrame {
    Q_OBJECT

public:
    explicit Gallery(Workspace& workspace);

    void openTitled(const QString& title);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QListWidgetItem* item;
        QListWidgetItem* heading;
        Scene scene;
        QStringList names;
        /// Made at the first search, as it takes the translations some milliseconds to be read.
        std::optional<wording::SearchText> searched{};
    };

    void filter();
    void open(const QListWidgetItem* item);
    void markCurrent();

    Workspace& workspace_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothing_;
    std::vector<Row> rows_;
};

}  // namespace nimscope::ui
