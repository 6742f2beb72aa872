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
    writer_.start([path = path_, deck = document_.prepared()] { writeFile(path, writeDeck(deck)); });
}

void Recovery::discard() {
    pause_.stop();
    writer_.clear();
    writer_.start([path = path_] { QFile::remove(path); });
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
    });
}

}  // namespace nimscope::ui
