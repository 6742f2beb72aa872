#pragma once

#include "core/model/rule.h"

namespace nimscope {

/// Checks a script and runs its top level, to learn its coordinates and parameters. Throws OutOfReach.
Attachment readScript(std::string name, std::string text, const Budget& budget);

RulePtr makeScriptRule(RuleSpec spec);

}  // namespace nimscope
