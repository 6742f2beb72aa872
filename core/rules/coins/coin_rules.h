#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Turn a number of coins that is in `counts`.
RulePtr makeTurning(RuleSpec spec, const AmountSet& counts);
/// The same, with the coins consecutive.
RulePtr makeRunning(RuleSpec spec, const AmountSet& counts);
/// Turn three equally spaced coins.
RulePtr makeTurnips(RuleSpec spec);
/// Turn the product of a move of `first` and a move of `second`. Both are rules on coins.
RulePtr makeTartan(RuleSpec spec, const RulePtr& first, const RulePtr& second);

}  // namespace nimscope
