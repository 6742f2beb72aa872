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

private:
    QStringList searchedWords() const;
    void search();
    void followPage(const QUrl& page);

    QList<ManualPage> pages_ = manualPages();
    QLineEdit* search_;
    QLabel* nothing_;
    QListWidget* list_;
    PageView* view_;
};

}  // namespace nimscope::ui
