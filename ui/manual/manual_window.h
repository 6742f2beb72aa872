#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include "ui/document/workspace.h"
#include "ui/manual/page_view.h"
#include "ui/manual/pages.h"

namespace nimscope::ui {

/// The manual, with its list of pages and its search.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    ManualWindow(const Workspace& workspace, QWidget* parent);

    void open(const QString& path) { view_->open(path); }
    QString path() const { return PageView::pathOf(view_->source()); }

private:
    QList<QRegularExpression> searchedWords() const;
    /// Hides the pages that lack a word. Returns the row of that on which the words stand most often, or -1.
    int filter();
    void openBest();
    void followPage(const QUrl& page);

    QList<ManualPage> pages_ = manualPages();
    QLineEdit* search_;
    QLabel* nothing_;
    QListWidget* list_;
    PageView* view_;
};

}  // namespace nimscope::ui
