#pragma once

#include <QRegularExpression>
#include <QTextBrowser>

#include "ui/style/theme.h"

namespace nimscope::ui {

/// Shows one page of the manual, and follows its links. It loads nothing from outside the program.
class PageView : public QTextBrowser {
    Q_OBJECT

public:
    explicit PageView(const Theme& theme);

    void open(const QString& path) { setSource(QUrl(QStringLiteral("qrc:/manual/") + path)); }
    /// As open() takes it.
    static QString pathOf(const QUrl& page) { return page.path().remove(QStringLiteral("/manual/")); }
    void setTheme(const Theme& theme);
    /// Highlights each place where one of `words` stands, and goes to the first.
    void mark(const QList<QRegularExpression>& words);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitImages();
    void scrollTo(const QTextCursor& place, int top);

    Theme theme_;
};

}  // namespace nimscope::ui
