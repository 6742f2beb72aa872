#include "ui/cache/table_folder.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <filesystem>

#include "core/tables/seen_lines.h"
#include "ui/cache/table_file.h"

namespace nimscope::ui {
namespace {

/// The tables, or the files that were still being written. The latest come first.
QFileInfoList tableFilesIn(const QString& path, bool finished) {
    const QRegularExpression name(finished ? QStringLiteral(R"(^[0-9a-f]{32}\.nimtable$)")
                                           : QStringLiteral(R"(^[0-9a-f]{32}\.nimtable\.\w{6}$)"));
    QFileInfoList files = QDir(path).entryInfoList(QDir::Files, QDir::Time);
    files.removeIf([&](const QFileInfo& file) { return !name.match(file.fileName()).hasMatch(); });
    return files;
}

}  // namespace

QString TableFolder::pathOf(const QByteArray& digest) const {
    return QDir(path_).filePath(QString::fromLatin1(digest.first(16).toHex() + ".nimtable"));
}

bool TableFolder::isWritable() const {
    return QDir().mkpath(path_) && QTemporaryFile(pathOf(QByteArray(16, 0))).open();
}

std::optional<StoredTable> TableFolder::load(const TableKey& key, Index size, const Budget& budget) {
    const QByteArray digest = digestOf(key);
    QFile file(pathOf(digest));
    if (!file.open(QIODevice::ReadOnly) || sizeOfTableFile(file, digest) <= size) return std::nullopt;
    auto table = readTableFile(file, digest, budget);
    if (table)
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    else
        file.remove();  // or its length would keep a sound one from taking its place
    return table;
}

void TableFolder::save(const TableKey& key, const StoredTable& table) {
    Index bytes = 0;
    for (const ChunkPtr& chunk : table.chunks) bytes += chunk ? chunk->bytes() : 0;
    if (bytes == 0 || bytes > mostBytes_ || !QDir().mkpath(path_)) return;
    // The lines only save time, and a piece with many slides has far more of them than of values.
    StoredTable kept = table;
    if (kept.lines && kept.lines->bytes() > std::min<Index>(4 * bytes, mostBytes_ - bytes))
        kept.lines.reset();
    const QByteArray digest = digestOf(key);
    const QString path = pathOf(digest);
    const auto isAsLong = [&] {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) && sizeOfTableFile(file, digest) >= table.size();
    };
    // A reader sees the old file or the new. QSaveFile would also wait for the disk, which cannot be stopped.
    QTemporaryFile part(path);
    if (isAsLong() || !part.open() || !writeTableFile(part, digest, kept) || !part.flush() || isAsLong())
        return;
    const QFileInfo written(part.fileName());
    part.close();
    std::error_code ignored;
    std::filesystem::rename(written.filesystemFilePath(), QFileInfo(path).filesystemFilePath(), ignored);
    shrinkTo(mostBytes_);
}

void TableFolder::remove(const TableKey& key) { QFile::remove(pathOf(digestOf(key))); }

Index TableFolder::bytes() const {
    Index total = 0;
    for (const QFileInfo& file : tableFilesIn(path_, true)) total += file.size();
    return total;
}

void TableFolder::setMostBytes(Index bytes) {
    mostBytes_ = bytes;
    shrinkTo(bytes);
}

void TableFolder::shrinkTo(Index bytes) const {
    for (const QFileInfo& file : tableFilesIn(path_, true)) {
        if (file.size() > bytes)
            QFile::remove(file.filePath());
        else
            bytes -= file.size();
    }
    // A program that was killed left these.
    for (const QFileInfo& file : tableFilesIn(path_, false))
        if (file.lastModified().addSecs(60) < QDateTime::currentDateTime()) QFile::remove(file.filePath());
}

}  // namespace nimscope::ui
