#pragma once

#include <QLabel>
#include <QVBoxLayout>

namespace nimscope::ui {

/// A part of the inspector, under a rule and a small heading.
class Section : public QWidget {
public:
    explicit Section(const QString& title = {}, const QList<QWidget*>& rows = {});
    void setTitle(const QString& title) { title_->setText(title.toUpper()); }
    void addRows(const QList<QWidget*>& rows);

private:
    QLabel* title_;
};

/// Sets the object name, by which tests and screen readers find a label.
QLabel* named(QLabel* label, const QString& name);
/// An empty label takes no room.
void showText(QLabel* label, const QString& text);
/// The widgets side by side, from the left.
QWidget* makeLeftRow(const QList<QWidget*>& widgets, int spacing = 6);

}  // namespace nimscope::ui
