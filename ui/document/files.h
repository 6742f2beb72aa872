#pragma once

#include <QString>
#include <QWidget>

#include <functional>
#include <optional>

namespace nimscope::ui {

/// Writes all of `bytes`, or leaves an old file whole and returns why not. Any thread may call it.
std::optional<QString> writeFile(const QString& path, const QByteArray& bytes);

enum class FileUse { Open, Save };
/// Returns at once. `chosen` is called if the user picks a file. A saved file gets the filter's suffix.
void askForFile(QWidget* parent, FileUse use, const QString& title, const QString& filter,
                std::function<void(const QString&)> chosen);

}  // namespace nimscope::ui
