#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Take a multiple of the smaller number from the larger. Play ends at a 0.
RulePtr makeEuclid(RuleSpec spec);

}  // namespace nimscope
