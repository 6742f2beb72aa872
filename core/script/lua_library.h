#pragma once

struct lua_State;

namespace nimscope {

/// Gives a new state the script functions, and those of Lua's own that neither reach outside it, nor
/// catch an error, nor can run for long without returning to the interpreter.
void openScriptLibrary(lua_State* state);

}  // namespace nimscope
