#include "core/script/formula.h"

#include "core/script/lua_machine.h"

namespace nimscope {

struct Formula::Calls {
    static int g(lua_State* state) {
        const auto& formula = LuaMachine::ownerOf<Formula>(state);
        if (lua_gettop(state) != (formula.onPairs_ ? 2 : 1) || !formula.g_)
            LuaMachine::fail(state, SourceFault::Kind::BadArgument, "g(…)");
        const auto coordinate = [&](int index) {
            const auto number = LuaMachine::wholeNumber(state, index);
            if (!number || *number < 0)
                LuaMachine::fail(state, SourceFault::Kind::BadArgument,
                                 "g(" + LuaMachine::describe(state, index) + ')');
            return *number;
        };
        const Spot spot = formula.onPairs_ ? Spot{coordinate(1), coordinate(2)} : Spot{0, coordinate(1)};
        const auto asked = Budget::Clock::now();
        lua_pushinteger(state, (*formula.g_)(spot));
        if (const auto spent = Budget::Clock::now() - asked; spent > std::chrono::milliseconds(1))
            formula.machine_->excuse(spent);
        return 1;
    }
};

Formula::Formula(std::string_view text, bool onPairs, const Attached* parameters)
    : onPairs_(onPairs), machine_(std::make_unique<LuaMachine>(this)) {
    lua_State* const state = machine_->state();
    for (std::size_t i = 0; parameters && i < parameters->attachment->settings.size(); ++i) {
        const std::string& name = parameters->attachment->settings[i].name;
        lua_pushinteger(state, *parameters->setting(name));
        lua_setglobal(state, name.c_str());
    }
    lua_register(state, "g", LuaMachine::guarded<Calls::g>);
    const std::string body = machine_->vet("return " + std::string(text));
    machine_->load((onPairs ? "local a, b = ... " : "local n = ... ") + body);
}

Formula::~Formula() = default;

Claim Formula::at(Spot spot, TrueValue g, const Budget& budget) {
    lua_State* const state = machine_->state();
    g_ = &g;
    lua_settop(state, 1);
    lua_pushvalue(state, 1);
    if (onPairs_) lua_pushinteger(state, spot.a);
    lua_pushinteger(state, spot.b);
    try {
        machine_->call(onPairs_ ? 2 : 1, 2, budget);
        if (lua_isnil(state, -1) && lua_isboolean(state, -2)) return lua_toboolean(state, -2) != 0;
        if (const auto number = LuaMachine::wholeNumber(state, -2); number && lua_isnil(state, -1))
            return *number;
        failSource({SourceFault::Kind::NoClaim, 0,
                    LuaMachine::describe(state, -2) + (lua_isnil(state, -1) ? "" : ", …")});
    } catch (const OutOfReach& reached) {
        rethrowAt(reached, {}, spot.place(onPairs_));
    }
}

}  // namespace nimscope
