#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Move one token along an arc. The arcs may form cycles.
RulePtr makeTokens(RuleSpec spec);

}  // namespace nimscope
