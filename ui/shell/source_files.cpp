#include "ui/shell/source_files.h"

#include "core/import/text_file.h"
#include "ui/wording/numbers.h"

#include <QFileInfo>

namespace nimscope::ui {

namespace {

std::vector<AttachmentPtr> filesOf(const Scene& scene) {
    std::vector<AttachmentPtr> files;
    for (const Game& game : scene.position->games)
        if (const Attached* attached = game.rule->attached(); attached && !attached->attachment->path.empty())
            files.push_back(attached->attachment);
    return files;
}

}  // namespace

SourceFiles::SourceFiles(Workspace& workspace)
    : workspace_(workspace), reader_(workspace.activity()), reloader_(workspace.activity()) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(120);
    connect(&quiet_, &QTimer::timeout, this, &SourceFiles::reload);
    // The folder is watched too, because a file that is replaced drops out of the watch.
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, this, [this](const QString& path) {
            if (watched_.contains(path) || watcher_.files().size() < watched_.size()) quiet_.start();
        });
    connect(&workspace, &Workspace::sceneChanged, this, &SourceFiles::watch);
    watch();
}

void SourceFiles::openScript(const QString& path) {
    reader_.start([this, file = QFileInfo(path)](Job& job) {
        job.deliver([this, script = readAttachmentFile(file.absoluteFilePath().toStdString(),
                                                       file.fileName().toStdString(), AttachmentKind::Script,
                                                       job.budget)] {
            workspace_.openAttachment(script, tr("Open %1").arg(wording::name(script->name)));
        });
    });
}

void SourceFiles::watch() {
    QStringList paths;
    for (const AttachmentPtr& file : filesOf(workspace_.scene())) paths << QString::fromStdString(file->path);
    if (std::exchange(watched_, paths) == paths) return;
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
        watcher_.removePaths(old);
    for (const QString& path : paths) watcher_.addPaths({path, QFileInfo(path).absolutePath()});
}

void SourceFiles::reload() {
    watched_.clear();
    watch();
    reloader_.start([this, files = filesOf(workspace_.scene())](Job& job) {
        for (const AttachmentPtr& old : files) {
            const auto now = readAttachmentFile(
                old->path, old->name, old->script() ? AttachmentKind::Script : AttachmentKind::Table,
                job.budget);
            job.deliver([this, old, now] {
                if (now->text == old->text || std::ranges::count(filesOf(workspace_.scene()), old) == 0)
                    return;
                workspace_.edit(workspace_.scene().withAttachment(now),
                                tr("Reload %1").arg(wording::name(now->name)), this);
                workspace_.notify(tr("%1 has changed, and was read again.").arg(wording::name(now->name)));
            });
        }
    });
}

}  // namespace nimscope::ui
