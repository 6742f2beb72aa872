#include "ui/shell/clipboard.h"

#include "core/notation/printer.h"
#include "ui/wording/numbers.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nimscope::ui {

Clipboard::Clipboard(Workspace& workspace)
    : workspace_(workspace), importer_(workspace), printer_(workspace.activity()) {
    connect(&workspace, &Workspace::pasteRequested, this, [this] { paste(); });
}

void Clipboard::copy() {
    printer_.start([this, position = workspace_.scene().position](Job& job) {
        job.deliver([this, text = QString::fromStdString(printPosition(*position))] {
            QGuiApplication::clipboard()->setText(text);
            workspace_.notify(
                tr("Copied the whole position: %1 characters.").arg(wording::count(text.size())));
        });
    });
    workspace_.activity().settle();
}

void Clipboard::paste(std::optional<ImportKind> kind) {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty())
        workspace_.notify(tr("The clipboard holds no text. Copy a position or some data first."),
                          Workspace::Tone::Problem);
    else
        importer_.read(text, kind);
}

}  // namespace nimscope::ui
