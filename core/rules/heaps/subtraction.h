#pragma once

#include "core/model/rule.h"
#include "core/rules/heaps/amounts.h"

namespace nimscope {

/// Take one of `amounts` from a heap. Nim and Bash are the ranges 1.. and 1..m.
RulePtr makeSubtraction(RuleSpec spec, Amounts amounts);

}  // namespace nimscope
