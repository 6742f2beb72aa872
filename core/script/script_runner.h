#pragma once

#include "core/model/attachment.h"
#include "core/model/move_source.h"
#include "core/script/lua_machine.h"

namespace nimscope {

/// One running copy of a script.
class ScriptRunner final : public MoveSource {
public:
    explicit ScriptRunner(Attached script) : script_(std::move(script)), machine_(this) {}

    /// Runs the script's top level, unless that has been done. Throws OutOfReach.
    void start(const Budget& budget);
    /// What the top level declared.
    int coordinates() const { return coordinates_; }
    const std::vector<Setting>& settings() const { return settings_; }

    void list(Spot from, std::vector<Spot>& moves, Budget& budget) override;
    /// The same, but it ends after `most` moves. Returns whether it did.
    bool listFirst(Spot from, Index most, std::vector<Spot>& moves, const Budget& budget);

private:
    /// `Flat` takes the two coordinates of each pair in place of a table.
    template <bool Flat>
    static int move(lua_State* state);
    static int param(lua_State* state);
    [[noreturn]] void rethrowNamed(const OutOfReach& reached, std::optional<Spot> from) const;

    Attached script_;
    int coordinates_ = 0;  // until started
    std::vector<Setting> settings_;
    std::vector<Spot>* moves_ = nullptr;  // while `moves` runs
    std::size_t mostSpots_ = 0;
    Index movesLeft_ = 0;
    LuaMachine machine_;
};

}  // namespace nimscope
