#include "ui/files/recovery.h"

#include "ui/document/files.h"
#include "ui/files/deck_format.h"

#include <QDir>
#include <QUuid>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

Recovery::Recovery(Document& document, const QString& folder)
    : document_(document),
      folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".nimscope"_s)),
      lock_(path_ + u".lock"_s) {
    QDir().mkpath(folder);
    lock_.tryLock();
    writer_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(400);
    connect(&pause_, &QTimer::timeout, this, &Recovery::write);
    for (const auto signal : {&Document::changed, &Document::modifiedChanged})
        connect(&document, signal, this, [this] {
            if (!pause_.isActive()) pause_.start();
        });
}

Recovery::~Recovery() { writer_.waitForDone(); }

void Recovery::write() {
    if (!document_.isModified()) return discard();
    writer_.clear();
    writer_.start([path = path_, origin = origin_, deck = document_.prepared()] {
        writeFile(path + u".origin"_s, origin.toUtf8());
        writeFile(path, writeDeck(deck));
    });
}

void Recovery::discard() {
    pause_.stop();
    writer_.clear();
    writer_.start([path = path_] {
        QFile::remove(path);
        QFile::remove(path + u".origin"_s);
    });
}

QString Recovery::originOf(const QString& copy) {
    QFile file(copy + u".origin"_s);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString Recovery::orphan() const {
    for (const QFileInfo& file : QDir(folder_).entryInfoList({u"*.nimscope"_s}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + u".lock"_s);
        lock.setStaleLockTime(0);  // a lock is stale only if its process has gone
        if (lock.tryLock()) return file.filePath();
    }
    return {};
}

void Recovery::adopt(const QString& path) {
    writer_.start([from = path, to = path_] {
        QFile::remove(to);
        QFile::rename(from, to);
        QFile::remove(from + u".origin"_s);
    });
}

}  // namespace nimscope::ui
