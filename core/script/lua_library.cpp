#include "core/script/lua_library.h"

#include "core/script/cpp_habits.h"
#include "core/script/lua_machine.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimscope {

namespace {

using Word = std::uint64_t;
constexpr Index anyNumber = std::numeric_limits<Index>::min() + 1;

Index argument(lua_State* state, int index, const char* function, Index least) {
    const auto number = LuaMachine::wholeNumber(state, index);
    if (!number || *number < least)
        LuaMachine::fail(state, SourceFault::Kind::BadArgument,
                         std::string(function) + '(' + LuaMachine::describe(state, index) + ')');
    return *number;
}

int answer(lua_State* state, std::integral auto number) {
    lua_pushinteger(state, static_cast<Index>(number));
    return 1;
}

int luaXor(lua_State* state) {
    Index sum = 0;
    for (int i = 1; i <= lua_gettop(state); ++i) sum ^= argument(state, i, "xor", anyNumber);
    return answer(state, sum);
}

int luaPopcount(lua_State* state) {
    return answer(state, std::popcount(static_cast<Word>(argument(state, 1, "popcount", 0))));
}

int luaLowbit(lua_State* state) {
    const Index number = argument(state, 1, "lowbit", anyNumber);
    return answer(state, number & -number);
}

int luaIlog2(lua_State* state) {
    return answer(state, std::bit_width(static_cast<Word>(argument(state, 1, "ilog2", 1))) - 1);
}

int luaIsqrt(lua_State* state) {
    const Index root = *BigInt(argument(state, 1, "isqrt", 0)).isqrt().toIndex();
    return answer(state, root);
}

int luaIpow(lua_State* state) {
    const Index base = argument(state, 1, "ipow", anyNumber);
    const Index exponent = argument(state, 2, "ipow", 0);
    Index power = 1;
    // Beyond 64, a power either overflows or depends only on whether the exponent is odd.
    for (Index left = std::min(exponent, 64 + exponent % 2); left > 0; --left)
        if (__builtin_mul_overflow(power, base, &power))
            LuaMachine::fail(state, SourceFault::Kind::Overflow, "ipow");
    return answer(state, power);
}

int luaGcd(lua_State* state) {
    Index divisor = argument(state, 1, "gcd", anyNumber);
    for (int i = 2; i <= std::max(2, lua_gettop(state)); ++i)
        divisor = std::gcd(divisor, argument(state, i, "gcd", anyNumber));
    return answer(state, divisor);
}

bool isPrime(Index number) {
    constexpr Index trialsUpTo = 1 << 10;
    for (Index divisor = 2; divisor <= trialsUpTo; divisor += divisor == 2 ? 1 : 2) {
        if (divisor * divisor > number) return number > 1;
        if (number % divisor == 0) return false;
    }
    return BigInt(number).nextPrime() == number;
}

int luaIsprime(lua_State* state) {
    lua_pushboolean(state, isPrime(argument(state, 1, "isprime", anyNumber)) ? 1 : 0);
    return 1;
}

int luaTruth(lua_State* state) {
    if (lua_type(state, 1) == LUA_TNUMBER && lua_tonumber(state, 1) == 0)
        LuaMachine::fail(state, SourceFault::Kind::ZeroAsTruth,
                         lua_type(state, 2) == LUA_TSTRING ? lua_tostring(state, 2) : "x");
    lua_settop(state, 1);
    return 1;
}

/// A table with a few far keys can claim any length, and Lua's function would then loop over all of it.
int onShortList(lua_State* state) {
    constexpr lua_Unsigned longest = 1 << 20;
    if (lua_rawlen(state, 1) > longest) LuaMachine::fail(state, SourceFault::Kind::TooHungry);
    return lua_tocfunction(state, lua_upvalueindex(1))(state);
}

/// Opens one of Lua's libraries, and takes out all but `kept`. It stays on the stack.
void openOnly(lua_State* state, const char* name, lua_CFunction open,
              std::initializer_list<std::string_view> kept) {
    luaL_requiref(state, name, open, 1);
    for (lua_pushnil(state); lua_next(state, -2) != 0;) {
        lua_pop(state, 1);
        if (std::ranges::count(kept, std::string_view(lua_tostring(state, -1))) > 0) continue;
        lua_pushvalue(state, -1);
        lua_pushnil(state);
        lua_rawset(state, -4);
    }
}

}  // namespace

void openScriptLibrary(lua_State* state) {
    openOnly(state, LUA_GNAME, luaopen_base,
             {"assert", "error", "ipairs", "next", "pairs", "select", "tonumber", "tostring", "type"});
    openOnly(state, LUA_STRLIBNAME, luaopen_string, {"byte", "char", "format", "len", "reverse", "sub"});
    openOnly(state, LUA_TABLIBNAME, luaopen_table, {"concat", "insert", "pack", "remove", "sort", "unpack"});
    for (const char* name : {"insert", "remove", "sort"}) {
        lua_getfield(state, -1, name);
        lua_pushcclosure(state, LuaMachine::guarded<onShortList>, 1);
        lua_setfield(state, -2, name);
    }
    openOnly(state, LUA_MATHLIBNAME, luaopen_math,
             {"abs", "ceil", "exp", "floor", "fmod", "huge", "log", "max", "maxinteger", "min", "mininteger",
              "pi", "sqrt", "tointeger", "type"});
    for (const char* name : {"min", "max", "abs"}) {
        lua_getfield(state, -1, name);
        lua_setglobal(state, name);
    }
    lua_settop(state, 0);
    lua_register(state, "xor", LuaMachine::guarded<luaXor>);
    lua_register(state, "popcount", LuaMachine::guarded<luaPopcount>);
    lua_register(state, "lowbit", LuaMachine::guarded<luaLowbit>);
    lua_register(state, "ilog2", LuaMachine::guarded<luaIlog2>);
    lua_register(state, "isqrt", LuaMachine::guarded<luaIsqrt>);
    lua_register(state, "ipow", LuaMachine::guarded<luaIpow>);
    lua_register(state, "gcd", LuaMachine::guarded<luaGcd>);
    lua_register(state, "isprime", LuaMachine::guarded<luaIsprime>);
    lua_register(state, truthGuard, LuaMachine::guarded<luaTruth>);
}

}  // namespace nimscope
