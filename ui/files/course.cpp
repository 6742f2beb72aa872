#include "ui/files/course.h"

#include "ui/files/deck_format.h"

#include <QDir>
#include <QJsonDocument>

namespace nimscope::ui {

QStringList lessonPaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

wording::Bilingual lessonTitle(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return {path};
    const QJsonValue title = QJsonDocument::fromJson(file.readAll())[u"scenes"][0][u"title"];
    return {title[wording::codeOf(wording::Language::English)].toString(),
            title[wording::codeOf(wording::Language::Chinese)].toString()};
}

Deck readLessons(const QStringList& paths, const Budget& budget) {
    Deck deck;
    for (const QString& path : paths)
        std::ranges::move(readDeckFile(path, budget).slides, std::back_inserter(deck.slides));
    return deck;
}

}  // namespace nimscope::ui
