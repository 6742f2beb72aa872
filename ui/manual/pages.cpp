#include "ui/manual/pages.h"

#include <QFile>
#include <QRegularExpression>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

QList<ManualPage> manualPages() {
    static const QRegularExpression row(uR"(^\| \[(.+?)\]\((docs/.+?\.md)\) \| (.+) \|$)"_s,
                                        QRegularExpression::MultilineOption);
    QList<ManualPage> pages{{u"README.md"_s, u"Nimscope"_s, {}}};
    for (const QRegularExpressionMatch& match : row.globalMatch(textOfPage(pages[0].path)))
        pages << ManualPage{match.captured(2), match.captured(1), match.captured(3)};
    return pages;
}

QString textOfPage(const QString& path) {
    QFile file(u":/manual/"_s + path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

}  // namespace nimscope::ui
