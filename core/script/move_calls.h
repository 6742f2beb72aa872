#pragma once

#include <string>
#include <string_view>

namespace nimscope {

/// The function that takes the coordinates of pairs one after another.
inline constexpr const char* flatMove = "nimscope_pairs";

/// Whether some call of `move` in valid Lua might get several arguments.
bool mightSplit(std::string_view source);

/// Valid Lua with each plain `move({x, y})` turned into a call of the flat function. Building the tables
/// would take three quarters of a script's time.
std::string flattenPairMoves(std::string_view source);

}  // namespace nimscope
