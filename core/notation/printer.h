#pragma once

#include <string>

#include "core/model/position.h"

namespace nimscope {

/// Text that parses back to the same position. Printing ends soon after `enough` bytes, so that the
/// start of a huge position is cheap; a result longer than `enough` may be incomplete.
std::string printPosition(const Position& position, std::size_t enough = std::string::npos);

std::string printRule(const RuleSpec& spec);
std::string printArgument(const Argument& argument);

}  // namespace nimscope
