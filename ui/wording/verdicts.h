#pragma once

#include <QString>
#include <optional>

#include "core/model/explanation.h"
#include "core/model/period.h"

namespace nimscope::wording {

/// "P", "N", "D", "L" or "R", which no language changes; "?" if unknown.
QString letter(std::optional<Outcome> outcome);
QString winner(std::optional<Outcome> outcome);
QString sentence(const Sentence& sentence);

/// "Period 3 from heap 8".
QString period(const Period& period);
/// Why the period is proved, or how far it was observed.
QString periodReason(const Period& period, Index computed);

}  // namespace nimscope::wording
