#pragma once

#include <QCompleter>
#include <QLineEdit>
#include <QStandardItemModel>

namespace nimscope::ui {

/// Offers games where a game may start, and names of sets within brackets.
class RuleCompleter : public QCompleter {
    Q_OBJECT

public:
    explicit RuleCompleter(QLineEdit& field);

    /// Shows or hides the list for the word that ends at the cursor. With `always`, at least the games.
    void offer(bool always);

signals:
    void inserted();

private:
    void addGames(const QString& word, bool atEnd);
    void add(const QString& completion, const QString& meaning);
    void showList();
    void insert(const QString& completion);

    QLineEdit& field_;
    QStandardItemModel choices_;
    int wordStart_ = 0;
    bool replacesAll_ = false;
};

}  // namespace nimscope::ui
