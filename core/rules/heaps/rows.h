#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Move any number of tokens one stair down; from the first stair they leave.
RulePtr makeStaircase(RuleSpec spec);

/// Take from 1 to `most` heaps at once.
RulePtr makeMoore(RuleSpec spec, const BigInt& most);

}  // namespace nimscope
