#include "ui/wording/search.h"

#include <QFile>
#include <QMultiHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>

namespace nimscope::wording {

using namespace Qt::StringLiterals;

namespace {

/// Many write misere for misère, 博奕 for 博弈, and Nim for 尼姆.
QString searchForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .removeIf([](QChar sign) { return sign.isMark(); })
        .replace(u'奕', u'弈')
        .replace(u"尼姆"_s, u"nim"_s)
        .replace(u':', u' ');
}

/// "Proof" of "Proof: %1".
QString beforePlaceholder(QString text) { return text.remove(u": %1"_s).remove(u"：%1"_s); }

/// From each string to its translation, and back. Qt's translators go one way only, and need a context.
QMultiHash<QString, QString> readGlossary() {
    QMultiHash<QString, QString> glossary;
    QFile file(u":/translations/nimscope_zh_CN.ts"_s);
    if (!file.open(QIODevice::ReadOnly)) return glossary;
    QString english;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"source")
            english = plainName(xml.readElementText());
        else if (xml.name() == u"translation") {
            const QString chinese = plainName(xml.readElementText(QXmlStreamReader::IncludeChildElements));
            glossary.insert(beforePlaceholder(english), beforePlaceholder(chinese));
            glossary.insert(beforePlaceholder(chinese), beforePlaceholder(english));
        }
    }
    return glossary;
}

}  // namespace

SearchText::SearchText(const QStringList& names) {
    static const QMultiHash<QString, QString> glossary = readGlossary();
    static const QRegularExpression colon(u": |："_s);
    QStringList all = names;
    for (const QString& name : names) {
        all << glossary.values(name);
        // Such a name is put together from two strings.
        if (name.contains(colon))
            for (const QString& half : {name.section(colon, 0, 0), name.section(colon, 1)})
                all << glossary.values(half);
    }
    text_ = searchForm(all.join(u'\n'));
}

bool SearchText::matches(const QString& query) const {
    return std::ranges::all_of(searchForm(query).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text_.contains(word); });
}

bool SearchText::isNamed(const QString& query) const {
    return text_.split(u'\n').contains(searchForm(query));
}

QString plainName(QString menuText) {
    static const QRegularExpression marks(uR"(\(&\w\)|…$|&(.))"_s);
    return menuText.replace(marks, uR"(\1)"_s);
}

}  // namespace nimscope::wording
