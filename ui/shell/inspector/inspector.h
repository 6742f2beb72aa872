#pragma once

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include "ui/shell/inspector/figures.h"

namespace nimscope::ui {

/// Who wins, how, and why. It shows only what belongs to the current position.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

private:
    struct Section {
        QWidget* widget = nullptr;
        QLabel* title = nullptr;
    };

    Section addSection(const QString& title, const QList<QWidget*>& rows);
    void showAnalysis();
    void showVerdict(const Verdict* verdict);
    void showMoves(const Verdict* verdict);
    void showWhy(const Verdict* verdict);
    void showPattern();

    Workspace& workspace_;
    QVBoxLayout* column_;
    QLabel* heading_;
    Figure* outcome_;
    QLabel* winner_;
    QLabel* value_;
    QLabel* limit_;
    QLabel* formula_;
    Section moves_;
    QVBoxLayout* moveRows_;
    QList<MoveButton*> moveButtons_;
    QLabel* movesNote_;
    QPushButton* moreMoves_;
    bool allMoves_ = false;
    Section why_;
    QLabel* reason_;
    Figure* xor_;
    Section mex_;
    Figure* chips_;
    QLabel* mexNote_;
    Section pattern_;
    QLabel* evidence_;
    QLabel* period_;
    QLabel* periodReason_;
};

}  // namespace nimscope::ui
