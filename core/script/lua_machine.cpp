#include "core/script/lua_machine.h"

#include "core/script/cpp_habits.h"
#include "core/script/lua_library.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace nimscope {

namespace {

constexpr int instructionsAPoll = 200;

int lineAtLevel(lua_State* state, int level) {
    for (lua_Debug place; lua_getstack(state, level, &place) != 0; ++level)
        if (lua_getinfo(state, "l", &place) != 0 && place.currentline > 0) return place.currentline;
    return 0;
}

/// The name of what scripts are denied, if Lua's `message` is about its absence.
std::string deniedName(const std::string& message) {
    for (const std::string name :
         {"io",           "os",           "debug",          "package", "coroutine", "utf8",   "require",
          "load",         "loadstring",   "loadfile",       "dofile",  "pcall",     "xpcall", "print",
          "setmetatable", "getmetatable", "collectgarbage", "rawset",  "rawget",    "random", "rep",
          "find",         "match",        "gmatch",         "gsub",    "dump"})
        if (message.find("a nil value") != std::string::npos && message.ends_with(" '" + name + "')"))
            return name;
    return {};
}

}  // namespace

LuaMachine::LuaMachine(void* owner) : owner_(owner), state_(lua_newstate(allocate, this)) {
    if (!state_) throw std::bad_alloc();
    *static_cast<LuaMachine**>(lua_getextraspace(state_)) = this;
    openScriptLibrary(state_);
    lua_sethook(
        state_, [](lua_State* state, lua_Debug*) { guarded<poll>(state); }, LUA_MASKCOUNT, instructionsAPoll);
}

void* LuaMachine::allocate(void* self, void* block, std::size_t oldSize, std::size_t size) {
    auto& machine = *static_cast<LuaMachine*>(self);
    const Index growth = static_cast<Index>(size) - (block ? static_cast<Index>(oldSize) : 0);
    // Outside a call nothing could catch a refusal.
    if (growth > 0 && machine.budget_ && growth > limits::scriptBytes - machine.bytes_) return nullptr;
    void* moved = nullptr;
    if (size == 0)
        std::free(block);
    else
        moved = std::realloc(block, size);
    if (moved || size == 0) machine.bytes_ += growth;
    return moved;
}

int LuaMachine::poll(lua_State* state) {
    LuaMachine& machine = of(state);
    StopScope::check();
    machine.budget_->check();
    const auto now = Budget::Clock::now();
    if (!machine.deadline_) machine.deadline_ = now + std::chrono::seconds(limits::scriptSeconds);
    if (now > *machine.deadline_) fail(state, SourceFault::Kind::TooSlow);
    return 0;
}

void LuaMachine::excuse(Budget::Clock::duration spent) {
    if (deadline_) *deadline_ += spent;
}

void LuaMachine::load(std::string_view source) {
    if (luaL_loadbufferx(state_, source.data(), source.size(), "=", "t") != LUA_OK)
        failWithMessage(SourceFault::Kind::Syntax);
}

std::string LuaMachine::vet(std::string_view source) {
    if (std::ssize(source) > limits::scriptTextBytes)
        failSource({SourceFault::Kind::TooLarge, 0, std::to_string(limits::scriptTextBytes)});
    refuseCppSpellings(source);
    load(source);
    lua_pop(state_, 1);
    return guardConditions(source);
}

void LuaMachine::call(int arguments, int results, const Budget& budget) {
    budget_ = &budget;
    deadline_.reset();
    const int status = lua_pcall(state_, arguments, results, 0);
    budget_ = nullptr;
    if (status == LUA_OK) return;
    if (!thrown_ && status != LUA_ERRMEM && lua_touserdata(state_, -1) != this)
        failWithMessage(SourceFault::Kind::Runtime);
    lua_pop(state_, 1);
    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
    if (status == LUA_ERRMEM) failSource({SourceFault::Kind::TooHungry});
    lua_settop(state_, lua_gettop(state_) + results);
}

int LuaMachine::leave(lua_State* state) {
    lua_pushlightuserdata(state, &of(state));
    return lua_error(state);
}

void LuaMachine::fail(lua_State* state, SourceFault::Kind kind, std::string detail) {
    failSource({kind, lineAtLevel(state, 0), std::move(detail)});
}

void LuaMachine::failWithMessage(SourceFault::Kind kind) {
    constexpr std::size_t longest = 300;
    std::string message =
        lua_type(state_, -1) == LUA_TSTRING ? lua_tostring(state_, -1) : describe(state_, -1);
    lua_pop(state_, 1);
    // The chunk has no name, so Lua's message starts ":12: ".
    int line = 0;
    if (message.starts_with(':') &&
        std::from_chars(message.data() + 1, message.data() + message.size(), line).ec == std::errc())
        message.erase(0, message.find(' ') + 1);
    if (std::string denied = deniedName(message); !denied.empty())
        failSource({SourceFault::Kind::Forbidden, line, std::move(denied)});
    if (constexpr std::string_view unknown = "attempt to call a nil value (global '";
        message.starts_with(unknown))
        failSource({SourceFault::Kind::UnknownFunction, line,
                    message.substr(unknown.size(), std::min(longest, message.size() - unknown.size() - 2))});
    if (message.starts_with("stack overflow") || message.starts_with("C stack overflow"))
        failSource({SourceFault::Kind::TooDeep, line});
    if (kind == SourceFault::Kind::Syntax && message.ends_with("near '//'"))
        failSource({SourceFault::Kind::SlashComment, line});
    failSource({kind, line, message.substr(0, longest)});
}

std::optional<Index> LuaMachine::wholeNumber(lua_State* state, int index) {
    if (lua_isinteger(state, index) != 0) return lua_tointeger(state, index);
    if (lua_type(state, index) != LUA_TNUMBER) return std::nullopt;
    const double number = lua_tonumber(state, index);
    return std::abs(number) < 0x1p53 && number == std::floor(number)
               ? std::optional(static_cast<Index>(number))
               : std::nullopt;
}

std::string LuaMachine::describe(lua_State* state, int index) {
    if (lua_type(state, index) != LUA_TNUMBER) return luaL_typename(state, index);
    if (lua_isinteger(state, index) != 0) return std::to_string(lua_tointeger(state, index));
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), lua_tonumber(state, index)).ptr};
}

}  // namespace nimscope
