#pragma once

#include "ui/document/workspace.h"
#include "ui/shell/inspector/section.h"

#include <QPushButton>

namespace nimscope::ui {

/// The formulas that fit, and the ways to take them and the values elsewhere.
class GuessList : public Section {
    Q_OBJECT

public:
    explicit GuessList(Workspace& workspace);

private:
    struct Card {
        QWidget* widget;
        QLabel* evidence;
        QLabel* words;
        QLabel* formula;
    };

    void addCard();
    void addCopyMenu(QPushButton& button);
    void refresh();
    void copyFunction(std::size_t guess);
    void saveCsv();

    Workspace& workspace_;
    QVBoxLayout* column_;
    std::vector<Card> cards_;
    QLabel* note_;
    QPushButton* further_;
    QPushButton* copy_;
    Worker worker_;
};

}  // namespace nimscope::ui
