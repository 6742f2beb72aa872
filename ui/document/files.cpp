#include "ui/document/files.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSaveFile>

namespace nimscope::ui {

std::optional<QString> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return QCoreApplication::translate("Files", "%1 could not be written: %2.").arg(path, file.errorString());
}

void askForFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent->window(), title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(use == FileUse::Save ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(use == FileUse::Save ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    if (use == FileUse::Save)
        dialog->setDefaultSuffix(filter.section(QStringLiteral("*."), 1, 1).section(u')', 0, 0));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
}

}  // namespace nimscope::ui
