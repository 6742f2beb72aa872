#pragma once

#include "ui/shell/import/importer.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace nimscope::ui {

/// Shows how pasted text was read, and lets the user change that. The picture follows at once.
class ImportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ImportPanel(Importer& importer);

signals:
    /// The user has closed it.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addRow(const QString& label, const QList<QWidget*>& controls);
    void change(const std::function<void(Importer::Choices&)>& edit);
    void connectControls();
    void refresh();

    Importer& importer_;
    QPushButton* kind_;
    QPushButton* counts_;
    QSpinBox* case_;
    QLabel* cases_;
    std::array<QPushButton*, 2> headers_;
    QList<QPushButton*> firstNumbers_;
    QLineEdit* ground_;
    QLineEdit* rule_;
    QLabel* words_;
    QPlainTextEdit* preview_;
};

}  // namespace nimscope::ui
