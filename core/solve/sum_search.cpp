#include "core/solve/sum_search.h"

#include <algorithm>

namespace nimscope {

SumSearch::Nature SumSearch::natureOf(PartId id, IsZero isZero) {
    if (id >= natures_.size()) natures_.resize(graph_.size(), Nature::Unknown);
    if (natures_[id] != Nature::Unknown) return natures_[id];
    const Rule& rule = graph_.rule(id);
    const Part& part = graph_.part(id);
    if (!rule.hasMove(part)) return natures_[id] = Nature::Dead;
    if (convention_ == Convention::Sj)
        return natures_[id] = isZero(rule, part) ? Nature::Zero : Nature::Other;
    int looks = 0;
    const Flow goesOn = rule.forEachMove(part, Side::Left, [&](const Move& move) {
        const auto lives = [&](const Part& left) { return rule.hasMove(left); };
        return ++looks > 8 || std::ranges::any_of(partsAfter(part, move), lives) ? Flow::Stop
                                                                                 : Flow::Continue;
    });
    return natures_[id] = goesOn == Flow::Stop ? Nature::Other : Nature::OneMove;
}

void SumSearch::add(State& state, PartId id, IsZero isZero) {
    const Nature nature = natureOf(id, isZero);
    if (nature == Nature::Dead) return;
    if (nature == Nature::OneMove) id = *(oneMove_ = oneMove_.value_or(id));
    const auto place = std::ranges::lower_bound(state, id);
    // Two such parts change no misère value: whoever is winning answers one with the other.
    if (nature == Nature::OneMove && place != state.end() && *place == id)
        state.erase(place);
    else
        state.insert(place, id);
}

bool SumSearch::nextChild(Frame& frame, State& child, IsZero isZero, Budget& budget) {
    for (; frame.part < frame.state.size(); ++frame.part, frame.option = 0) {
        const PartId id = frame.state[frame.part];
        if (frame.part > 0 && frame.state[frame.part - 1] == id) continue;
        const auto& options = graph_.options(id, budget);
        if (frame.option == options.size()) continue;
        child = frame.state;
        child.erase(child.begin() + static_cast<std::ptrdiff_t>(frame.part));
        for (const PartId left : options[frame.option++]) add(child, left, isZero);
        return true;
    }
    return false;
}

bool SumSearch::findsOpenChild(Frame& frame, State& child, IsZero isZero, Budget& budget) {
    if (convention_ == Convention::Sj &&
        std::ranges::all_of(frame.state, [&](PartId id) { return natures_[id] == Nature::Zero; }))
        return false;
    while (nextChild(frame, child, isZero, budget)) {
        budget.tick();
        const auto value = known(child);
        if (!value) {
            --frame.option;  // it is looked at again once it is known
            return true;
        }
        frame.found.push_back(*value);
        if (goal_ == Goal::Outcome && *value == 0) break;
    }
    return false;
}

TableValue SumSearch::value(const Position& position, IsZero isZero, Budget& budget) {
    State start;
    position.forEachPart([&](PartIndex index) {
        budget.tick();
        add(start, graph_.intern(position.ruleAt(index), position.partAt(index)), isZero);
    });
    std::vector<Frame> path;
    Index pathBytes = 0;
    const auto bytesOf = [](const State& state) { return 256 + 4 * Index{std::ssize(state)}; };
    if (!known(start)) path.push_back({start});
    for (State child; !path.empty();) {
        Frame& frame = path.back();
        if (findsOpenChild(frame, child, isZero, budget)) {
            pathBytes += bytesOf(child);
            budget.requireMemory(bytes() + pathBytes, limits::searchBytes);
            path.push_back({child});
            continue;
        }
        for (const TableValue option : frame.found) tally_.add(option);
        const TableValue value = tally_.take();
        store(frame.state, goal_ == Goal::Outcome ? std::min(value, 1U) : value);
        pathBytes -= bytesOf(frame.state);
        path.pop_back();
    }
    return *known(start);
}

std::size_t SumSearch::slotOf(std::span<const PartId> state, std::uint32_t& check) const {
    std::size_t hash = 0;
    for (const PartId id : state) hash = mixHash(hash, id);
    check = static_cast<std::uint32_t>(mixHash(hash, 0));
    for (std::size_t index = hash & (slots_.size() - 1);; index = (index + 1) & (slots_.size() - 1)) {
        const Slot slot = slots_[index];
        if (slot.place == 0) return index;
        if (slot.check == check &&
            std::ranges::equal(state, std::span(arena_).subspan(slot.place + 2, arena_[slot.place + 1])))
            return index;
    }
}

std::optional<TableValue> SumSearch::known(const State& state) const {
    std::uint32_t check = 0;
    const Slot slot = slots_[slotOf(state, check)];
    return slot.place == 0 ? std::nullopt : std::optional(arena_[slot.place]);
}

void SumSearch::store(const State& state, TableValue value) {
    const auto enter = [&](std::size_t place) {
        std::uint32_t check = 0;
        const std::size_t index = slotOf(std::span(arena_).subspan(place + 2, arena_[place + 1]), check);
        slots_[index] = {static_cast<std::uint32_t>(place), check};
    };
    if (2 * ++stored_ > std::ssize(slots_)) {
        slots_.assign(2 * slots_.size(), {});
        for (std::size_t place = 1; place < arena_.size(); place += 2 + arena_[place + 1]) enter(place);
    }
    const std::size_t place = arena_.size();
    arena_.insert(arena_.end(), {value, static_cast<std::uint32_t>(state.size())});
    arena_.insert(arena_.end(), state.begin(), state.end());
    enter(place);
}

}  // namespace nimscope
