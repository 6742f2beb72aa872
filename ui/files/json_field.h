#pragma once

#include "core/base/big_int.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace nimscope::ui {

/// Why a file is refused.
struct Damage {
    QString reason;
};

/// A value in a JSON file that knows where it stands. Each reader throws Damage for the wrong type, and
/// leaves its target alone if the value is absent.
class JsonField {
    Q_DECLARE_TR_FUNCTIONS(JsonField)

public:
    explicit JsonField(QJsonValue value, QString path = {})
        : value_(std::move(value)), path_(std::move(path)) {}

    bool isGiven() const { return !value_.isUndefined() && !value_.isNull(); }
    const QJsonValue& value() const { return value_; }
    JsonField operator[](const QString& key) const;
    JsonField operator[](const char* key) const { return (*this)[QString::fromLatin1(key)]; }
    QStringList keys() const;
    std::vector<JsonField> items() const;

    QString text() const;
    double real() const;
    /// A number, or a string of digits.
    Index whole(Index least, Index most) const;
    void read(bool& target) const;
    /// The place in `names` of the text.
    std::size_t choice(std::span<const char* const> names) const;
    template <class Enum>
    void read(Enum& target, std::span<const char* const> names) const {
        if (isGiven()) target = static_cast<Enum>(choice(names));
    }

    [[noreturn]] void fail(const QString& reason) const;

private:
    QJsonValue value_;
    QString path_;
};

}  // namespace nimscope::ui
