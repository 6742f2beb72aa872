#pragma once

#include <QLabel>
#include <QPushButton>

#include "ui/style/theme.h"

#include <functional>

/// Plain widgets in the theme's style.
namespace nimscope::ui {

/// Picks one of the style sheet's looks: "muted", "problem", "proved", "tag", "key", or "" for none.
void setTone(QWidget* widget, const char* tone);

/// A label that shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, const char* tone = "", double size = 14,
                  QFont::Weight weight = QFont::Normal);
/// A label that wraps, and whose text can be selected.
QLabel* makeParagraph(const char* tone = "", double size = 14, QFont::Weight weight = QFont::Normal);
QPushButton* makeButton(const QString& name, const QString& text, const QString& tip = {});
QPushButton* makeToggle(const QString& name, const QString& text, const QString& tip = {});
/// The widgets side by side, as one.
QWidget* makeRow(const QList<QWidget*>& widgets, int spacing = 4);

/// Returns at once. `chosen` is called if the user picks a file.
void askForFile(QWidget* parent, const QString& title, const QString& filter,
                std::function<void(const QString&)> chosen);
/// The same for a file to write. It offers `stem`, and the chosen name always ends in the filter's suffix.
void askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                    std::function<void(const QString&)> chosen);

}  // namespace nimscope::ui
