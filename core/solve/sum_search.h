#pragma once

#include "core/base/bytes.h"
#include "core/solve/move_graph.h"
#include "core/solve/tally.h"

namespace nimscope {

/// Misère or SJ play by a memoised search through whole positions, since there parts do not add up.
/// Play must end. It keeps within limits::searchBytes, and does not recurse.
class SumSearch {
public:
    enum class Goal {
        Outcome,  ///< 0 for P and 1 for N; one winning move ends the search of a position
        Value,    ///< the misère mex
    };
    /// Says whether a part has the Grundy value 0. Only the SJ ending asks.
    using IsZero = FunctionRef<bool(const Rule&, const Part&)>;

    SumSearch(Convention convention, Goal goal)
        : convention_(convention), goal_(goal), tally_(convention), slots_(1024) {}

    TableValue value(const Position& position, IsZero isZero, Budget& budget);
    Index positions() const { return stored_; }
    Index bytes() const { return graph_.bytes() + heldBytes(arena_, slots_); }

private:
    using State = std::vector<PartId>;  // ascending, with no dead parts
    enum class Nature : std::uint8_t { Unknown, Dead, OneMove, Zero, Other };
    struct Slot {
        std::uint32_t place = 0;  // in the arena, of its value, length and parts; 0 if free
        std::uint32_t check = 0;
    };
    struct Frame {
        State state;
        std::size_t part = 0;
        std::size_t option = 0;
        std::vector<TableValue> found{};
    };

    Nature natureOf(PartId id, IsZero isZero);
    void add(State& state, PartId id, IsZero isZero);
    /// Moves the frame's cursor on, and sets `child` to the option that it passed.
    bool nextChild(Frame& frame, State& child, IsZero isZero, Budget& budget);
    /// Looks at the options of the frame until one needs a search, which is then in `child`.
    bool findsOpenChild(Frame& frame, State& child, IsZero isZero, Budget& budget);
    std::optional<TableValue> known(const State& state) const;
    void store(const State& state, TableValue value);
    std::size_t slotOf(std::span<const PartId> state, std::uint32_t& check) const;

    Convention convention_;
    Goal goal_;
    Tally tally_;
    MoveGraph graph_;
    std::vector<Nature> natures_;
    std::optional<PartId> oneMove_;  // stands for every part whose moves all end it
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> arena_{0};
    Index stored_ = 0;
};

}  // namespace nimscope
