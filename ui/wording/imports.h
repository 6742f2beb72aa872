#pragma once

#include "core/import/import.h"

#include <QStringList>

#include <functional>

namespace nimscope::wording {

QString importKind(ImportKind kind);
/// For a list of choices: "a count, then two".
QString reading(const Import& import, Reading reading);
/// Empty if there are none. `hint` says how to choose each.
QString otherReadings(const Import& import, const std::function<QString(Reading)>& hint = {});
QString role(Import::Role role);
/// How `text` was read, a sentence for each thing that was decided.
QStringList howRead(const Import& import, std::string_view text);
/// The same for a table, with what the user should check.
QStringList howRead(const Attachment& table);
/// The place, the words there, and the cause.
QString faultAt(const InputError& error, std::string_view text);

}  // namespace nimscope::wording
