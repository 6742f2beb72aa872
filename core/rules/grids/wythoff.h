#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Take from one heap, or i and j from the two with |i - j| < slack. Wythoff's own game has slack 1.
RulePtr makeWythoff(RuleSpec spec, BigInt slack);

}  // namespace nimscope
