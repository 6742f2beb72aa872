#pragma once

#include <QStringList>

namespace nimscope::wording {

/// What a thing can be found by: its names, in whichever language they are typed.
class SearchText {
public:
    /// A name that is one of the program's own strings brings its translation along.
    explicit SearchText(const QStringList& names);

    /// Whether each word of `query` occurs in it.
    bool matches(const QString& query) const;
    /// Whether `query` is one of the names, whole.
    bool isNamed(const QString& query) const;

private:
    QString text_;
};

/// As it reads in a menu, without the mark of its letter or the ellipsis.
QString plainName(QString menuText);

}  // namespace nimscope::wording
