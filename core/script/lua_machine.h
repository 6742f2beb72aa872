#pragma once

#include "core/base/budget.h"

#include <exception>
#include <lua.hpp>
#include <optional>
#include <string_view>

namespace nimscope {

/// A Lua state that can only calculate: it has no files, processes, modules or bytecode, and each call is
/// held to limits::scriptSeconds and limits::scriptBytes. It belongs to one thread at a time.
class LuaMachine {
public:
    /// `owner` is for the functions that it defines.
    explicit LuaMachine(void* owner);
    ~LuaMachine() { lua_close(state_); }
    LuaMachine(const LuaMachine&) = delete;
    LuaMachine& operator=(const LuaMachine&) = delete;

    static LuaMachine& of(lua_State* state) { return **static_cast<LuaMachine**>(lua_getextraspace(state)); }
    template <class Owner>
    static Owner& ownerOf(lua_State* state) {
        return *static_cast<Owner*>(of(state).owner_);
    }
    lua_State* state() const { return state_; }

    /// Pushes the chunk that `source` compiles to, or throws OutOfReach.
    void load(std::string_view source);
    /// The user's text as it is to be loaded, once it is known to be free of C++'s habits.
    std::string vet(std::string_view source);
    /// As lua_call. Throws OutOfReach, or what a function threw.
    void call(int arguments, int results, const Budget& budget);
    /// Time that the call spent waiting for us does not count against it.
    void excuse(Budget::Clock::duration spent);

    /// Makes a Lua function of one that may throw. Lua unwinds by longjmp, so no exception may cross its
    /// frames, and `Function` must hold nothing with a destructor while it calls into Lua.
    template <lua_CFunction Function>
    static int guarded(lua_State* state) {
        try {
            return Function(state);
        } catch (...) {
            of(state).thrown_ = std::current_exception();
        }
        return leave(state);
    }
    /// Ends the whole call from within a function. Scripts have no pcall that could catch it.
    static int leave(lua_State* state);
    /// Throws for the line that called the running function.
    [[noreturn]] static void fail(lua_State* state, SourceFault::Kind kind, std::string detail = {});
    /// The value at `index` if it is a whole number. A float counts only where it is exact.
    static std::optional<Index> wholeNumber(lua_State* state, int index);
    /// A number as Lua prints it, or else the name of the value's type.
    static std::string describe(lua_State* state, int index);

private:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t size);
    static int poll(lua_State* state);
    [[noreturn]] void failWithMessage(SourceFault::Kind kind);

    void* owner_;
    Index bytes_ = 0;
    const Budget* budget_ = nullptr;  // set while a call runs
    std::optional<Budget::Clock::time_point> deadline_;
    std::exception_ptr thrown_;
    lua_State* state_;
};

}  // namespace nimscope
