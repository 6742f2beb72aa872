#include "ui/wording/numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include "core/notation/printer.h"

namespace nimscope::wording {

QString number(const BigInt& value, int mostDigits) {
    QString digits = QString::fromStdString(value.toString());
    if (digits.size() > 9) {
        QString brief = QString::fromStdString(printNumber(value));
        if (brief.size() <= mostDigits) return brief;
    }
    if (digits.size() <= mostDigits) return digits;
    return QCoreApplication::translate("Numbers", "%1…%2 [%3 digits]")
        .arg(digits.left(4), digits.right(4))
        .arg(digits.size());
}

QString count(const BigInt& value) {
    const auto small = value.toIndex();
    // The C locale does not group, and both of our languages group as English does.
    return small ? QLocale(QLocale::English).toString(static_cast<qlonglong>(*small)) : number(value);
}

QString name(const std::string& text) { return gameValue(text, 20); }

QString gameValue(const std::string& text, qsizetype most) {
    const QString whole = QString::fromStdString(text);
    if (whole.size() > most && whole.startsWith(u'{')) return whole.left(most - 1) + QChar(u'…');
    return whole.size() <= most ? whole : whole.left(most / 2 - 1) + QChar(u'…') + whole.right(most / 2 - 1);
}

}  // namespace nimscope::wording
