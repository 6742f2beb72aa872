#include "core/script/script_runner.h"

#include <algorithm>

#include "core/script/move_calls.h"

namespace nimscope {

namespace {

using Cause = SourceFault::Kind;

[[gnu::cold]] Index unusualCoordinateAt(lua_State* state, int index, Cause ifNoNumber) {
    const auto number = LuaMachine::wholeNumber(state, index);
    if (!number)
        LuaMachine::fail(state,
                         lua_type(state, index) == LUA_TNUMBER ? Cause::FractionalPosition : ifNoNumber,
                         LuaMachine::describe(state, index));
    if (*number < 0) LuaMachine::fail(state, Cause::NegativePosition, std::to_string(*number));
    if (*number > limits::coordinate) LuaMachine::fail(state, Cause::Overflow, "move");
    return *number;
}

inline Index coordinateAt(lua_State* state, int index, Cause ifNoNumber) {
    const Index number = lua_isinteger(state, index) != 0 ? lua_tointeger(state, index) : -1;
    return number >= 0 && number <= limits::coordinate ? number
                                                       : unusualCoordinateAt(state, index, ifNoNumber);
}

Spot pairAt(lua_State* state, int index) {
    if (lua_type(state, index) != LUA_TTABLE || lua_rawlen(state, index) != 2)
        LuaMachine::fail(state, Cause::ExpectedPairs);
    lua_rawgeti(state, index, 1);
    lua_rawgeti(state, index, 2);
    const Spot pair{coordinateAt(state, -2, Cause::ExpectedPairs),
                    coordinateAt(state, -1, Cause::ExpectedPairs)};
    lua_pop(state, 2);
    return pair;
}

/// The notation must be able to name it.
bool isSettingName(std::string_view name) {
    const auto fits = [](unsigned char c) { return c < 0x80 && (std::isalnum(c) != 0 || c == '_'); };
    return !name.empty() && name.size() <= 32 && std::isdigit(static_cast<unsigned char>(name[0])) == 0 &&
           std::ranges::all_of(name, fits);
}

}  // namespace

template <bool Flat>
int ScriptRunner::move(lua_State* state) {
    auto& runner = LuaMachine::ownerOf<ScriptRunner>(state);
    if (!runner.moves_) LuaMachine::fail(state, Cause::MoveOutsideMoves);
    const int parts = lua_gettop(state) / (Flat ? 2 : 1);
    if (Flat && runner.coordinates_ != 2) LuaMachine::fail(state, Cause::ExpectedHeaps, "table");
    if (runner.moves_->size() > runner.mostSpots_) LuaMachine::fail(state, Cause::TooManyMoves);
    if (parts > 1 && !runner.script_.attachment->script()->maySplit)
        LuaMachine::fail(state, Cause::BadArgument, "move(…)");
    for (int i = 1; i <= parts; ++i) {
        Spot& left = runner.moves_->emplace_back();
        if (Flat) left.a = coordinateAt(state, 2 * i - 1, Cause::ExpectedPairs);
        if (Flat || runner.coordinates_ == 1)
            left.b =
                coordinateAt(state, Flat ? 2 * i : i, Flat ? Cause::ExpectedPairs : Cause::ExpectedHeaps);
        else
            left = pairAt(state, i);
    }
    runner.moves_->push_back(endOfMove);
    return --runner.movesLeft_ == 0 ? LuaMachine::leave(state) : 0;
}

int ScriptRunner::param(lua_State* state) {
    auto& runner = LuaMachine::ownerOf<ScriptRunner>(state);
    if (runner.coordinates_ != 0) LuaMachine::fail(state, Cause::LateParameter);
    const auto fallback = LuaMachine::wholeNumber(state, 2);
    const auto least = LuaMachine::wholeNumber(state, 3);
    const auto most = LuaMachine::wholeNumber(state, 4);
    const std::string_view name = lua_type(state, 1) == LUA_TSTRING ? lua_tostring(state, 1) : "";
    if (!isSettingName(name) || !fallback || !least || !most || *least > *fallback || *fallback > *most ||
        *least < -limits::coordinate || *most > limits::coordinate ||
        std::ssize(runner.settings_) == limits::scriptParameters)
        LuaMachine::fail(state, Cause::BadParameter);
    if (std::ranges::count(runner.settings_, name, &Setting::name) == 0)
        runner.settings_.push_back({std::string(name), *fallback, *least, *most});
    lua_pushinteger(state, runner.script_.setting(name).value_or(*fallback));
    return 1;
}

void ScriptRunner::start(const Budget& budget) {
    if (coordinates_ != 0) return;
    lua_State* const state = machine_.state();
    try {
        lua_settop(state, 0);
        lua_register(state, "move", LuaMachine::guarded<move<false>>);
        lua_register(state, flatMove, LuaMachine::guarded<move<true>>);
        lua_register(state, "param", LuaMachine::guarded<param>);
        machine_.load(script_.attachment->script()->code);
        machine_.call(0, 0, budget);
        lua_Debug function{};
        if (lua_getglobal(state, "moves") == LUA_TFUNCTION) {  // it stays at the bottom of the stack
            lua_pushvalue(state, 1);
            lua_getinfo(state, ">u", &function);
        }
        const int expected = script_.attachment->script()->coordinates;
        if (function.nparams < 1 || function.nparams > 2 || (expected != 0 && function.nparams != expected))
            failSource({Cause::NoMovesFunction});
        coordinates_ = function.nparams;
    } catch (const OutOfReach& reached) {
        rethrowNamed(reached, std::nullopt);
    }
}

void ScriptRunner::list(Spot from, std::vector<Spot>& moves, Budget& budget) {
    listFirst(from, std::numeric_limits<Index>::max(), moves, budget);
}

bool ScriptRunner::listFirst(Spot from, Index most, std::vector<Spot>& moves, const Budget& budget) {
    start(budget);
    lua_State* const state = machine_.state();
    moves_ = &moves;
    const std::size_t before = moves.size();
    mostSpots_ = before + 2 * limits::scriptMoves;
    movesLeft_ = most;
    lua_pushvalue(state, 1);
    if (coordinates_ == 2) lua_pushinteger(state, from.a);
    lua_pushinteger(state, from.b);
    try {
        machine_.call(coordinates_, 1, budget);
        // A `return 0`, as C++ would have it, means no harm.
        const bool returnsPosition = lua_tonumber(state, -1) != 0 || lua_type(state, -1) == LUA_TTABLE;
        lua_pop(state, 1);
        if (returnsPosition && moves.size() == before) failSource({Cause::ReturnedMove});
    } catch (const OutOfReach& reached) {
        rethrowNamed(reached, from);
    }
    return movesLeft_ == 0;
}

void ScriptRunner::rethrowNamed(const OutOfReach& reached, std::optional<Spot> from) const {
    rethrowAt(reached, script_.attachment->name,
              from ? from->place(coordinates_ == 2) : SourceFault::Place());
}

}  // namespace nimscope
