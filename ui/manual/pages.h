#pragma once

#include <QList>
#include <QString>

namespace nimscope::ui {

struct ManualPage {
    /// As in the source tree, such as "docs/guide.md".
    QString path;
    QString title;
    QString summary;
};

/// The README, and then the pages that its tables list.
QList<ManualPage> manualPages();

/// Its Markdown.
QString textOfPage(const QString& path);

}  // namespace nimscope::ui
