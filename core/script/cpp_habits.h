#pragma once

#include <string>
#include <string_view>

namespace nimscope {

/// The function that guarded conditions pass through: it gets the value and the condition's text.
inline constexpr const char* truthGuard = "nimscope_truth";

/// Throws OutOfReach at the first operator that someone who thinks in C++ would misread.
void refuseCppSpellings(std::string_view source);

/// Valid Lua, with a call of the truth guard around each condition that might turn out to be a number.
/// Lines keep their numbers. Throws OutOfReach for a condition that can only be a number.
std::string guardConditions(std::string_view source);

}  // namespace nimscope
