#include "ui/files/json_field.h"

namespace nimscope::ui {

void JsonField::fail(const QString& reason) const {
    throw Damage{path_.isEmpty() ? reason : tr("At %1: %2").arg(path_, reason)};
}

JsonField JsonField::operator[](const QString& key) const {
    if (isGiven() && !value_.isObject()) fail(tr("Expected an object."));
    return JsonField(value_[key], path_.isEmpty() ? key : path_ + u'.' + key);
}

QStringList JsonField::keys() const {
    if (isGiven() && !value_.isObject()) fail(tr("Expected an object."));
    return value_.toObject().keys();
}

std::vector<JsonField> JsonField::items() const {
    if (isGiven() && !value_.isArray()) fail(tr("Expected a list."));
    std::vector<JsonField> fields;
    for (const auto item : value_.toArray())
        fields.emplace_back(item, QStringLiteral("%1[%2]").arg(path_).arg(fields.size()));
    return fields;
}

QString JsonField::text() const {
    if (isGiven() && !value_.isString()) fail(tr("Expected text."));
    return value_.toString();
}

double JsonField::real() const {
    if (!value_.isDouble() || std::abs(value_.toDouble()) > 1e9) fail(tr("Expected a number."));
    return value_.toDouble();
}

Index JsonField::whole(Index least, Index most) const {
    bool isNumber = true;
    const Index number =
        value_.isString() ? value_.toString().toLongLong(&isNumber) : value_.toInteger(least - 1);
    if (!isNumber || number < least || number > most)
        fail(tr("Expected a whole number from %1 to %2.").arg(least).arg(most));
    return number;
}

void JsonField::read(bool& target) const {
    if (isGiven() && !value_.isBool()) fail(tr("Expected true or false."));
    target = value_.toBool(target);
}

std::size_t JsonField::choice(std::span<const char* const> names) const {
    QStringList known;
    for (const char* name : names) known << QString::fromLatin1(name);
    if (!known.contains(text())) fail(tr("Expected one of: %1.").arg(known.join(QStringLiteral(", "))));
    return known.indexOf(text());
}

}  // namespace nimscope::ui
