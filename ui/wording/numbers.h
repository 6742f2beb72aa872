#pragma once

#include <QString>

#include "core/base/big_int.h"

namespace nimscope::wording {

/// A number as users would type it, such as 10^18-16. If that is longer than `mostDigits`, its two ends
/// and its length.
QString number(const BigInt& value, int mostDigits = 24);
/// An amount of something, with its thousands grouped.
QString count(const BigInt& value);
/// Text from the user, cut in the middle if it is long.
QString name(const std::string& text);
/// A game value as the core prints it, cut in the middle if it is longer than `most`.
QString gameValue(const std::string& text, qsizetype most = 60);

}  // namespace nimscope::wording
