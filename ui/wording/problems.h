#pragma once

#include <QString>

#include "core/base/budget.h"
#include "core/base/input_error.h"

namespace nimscope::wording {

/// The cause of `error`, as a sentence.
QString fault(const InputError& error);
/// Where `error` lies in `text`: a column, with the line if there are several.
QString place(const InputError& error, std::string_view text);
/// Why something is unknown, as a sentence that names the limit.
QString limit(const Limit& reached);

}  // namespace nimscope::wording
