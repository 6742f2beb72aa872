#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// On (n, cap): take 1 to cap; the next cap is `factor` times the take.
RulePtr makeTakeaway(RuleSpec spec, BigInt factor);

}  // namespace nimscope
