#include "core/script/script_moves.h"

#include <algorithm>
#include <bit>
#include <set>

namespace nimscope {

namespace {

bool areSameMoves(std::span<const Spot> some, std::span<const Spot> others) {
    const auto asSet = [](std::span<const Spot> list) {
        std::vector<std::vector<Spot>> moves = separateMoves(list);
        for (std::vector<Spot>& parts : moves) std::ranges::sort(parts);
        std::ranges::sort(moves);
        moves.erase(std::ranges::unique(moves).begin(), moves.end());
        return moves;
    };
    return std::ranges::equal(some, others) || asSet(some) == asSet(others);
}

bool areSameMoves(const StateMoves& some, const StateMoves& others) {
    const auto asSet = [](const StateMoves& moves) {
        std::set<OptionKey> keys;
        for (const StateMoves::Option& option : moves.options) keys.insert(keyOfOption(moves, option));
        return keys;
    };
    const auto isAlike = [](const auto& one, const auto& other) {
        return one.endPart == other.endPart && one.points == other.points;
    };
    return some.over == others.over &&
           ((some.codes == others.codes && std::ranges::equal(some.options, others.options, isAlike)) ||
            asSet(some) == asSet(others));
}

}  // namespace

OptionKey keyOfOption(const StateMoves& moves, const StateMoves::Option& option) {
    OptionKey key{option.points, {}};
    for (std::size_t part = option.firstPart; part < option.endPart; ++part)
        key.second.push_back(moves.part(part));
    std::ranges::sort(key.second);
    return key;
}

std::vector<std::vector<Spot>> separateMoves(std::span<const Spot> moves) {
    std::vector<std::vector<Spot>> separate;
    for (auto first = moves.begin(); first != moves.end();) {
        const auto end = std::find(first, moves.end(), MoveSource::endOfMove);
        separate.emplace_back(first, end);
        first = end + 1;
    }
    return separate;
}

void ScriptMoves::list(Spot from, std::vector<Spot>& moves, Budget& budget) {
    listFirst(from, std::numeric_limits<Index>::max(), moves, budget);
}

template <class Ask>
void ScriptMoves::run(const Budget& budget, const Ask& ask) {
    const auto pass = [&](bool isHeard) {
        if (!facts().prints) return;
        if (const std::string text = runner_->takePrinted(); isHeard && facts().printer)
            facts().printer(text);
    };
    if (const SourceFault* found = facts().fickleness->get()) failSource(*found);
    try {
        if (!runner_) {
            runner_ = std::make_unique<ScriptRunner>(script_);
            runner_->load(budget);
        }
        pass(false);
        ask(*runner_);
        pass(speaks_);
    } catch (...) {
        // A call that ends midway leaves the script's state half changed, so it starts anew.
        if (runner_) pass(true);
        if (facts().mayVary) runner_.reset();
        throw;
    }
}

bool ScriptMoves::listFirst(Spot from, Index most, std::vector<Spot>& moves, const Budget& budget) {
    const std::size_t before = moves.size();
    bool isCutShort = false;
    run(budget, [&](ScriptRunner& runner) {
        isCutShort =
            runner.list(from, moves, budget, facts().mayVary ? std::numeric_limits<Index>::max() : most);
    });
    const auto givesSame = [&](ScriptRunner& runner) {
        std::vector<Spot> again;
        runner.list(from, again, budget);
        return areSameMoves(std::span(moves).subspan(before), again);
    };
    if (facts().mayVary) confirm(givesSame, [&] { return runner_->placeOf(from); });
    return isCutShort;
}

void ScriptMoves::list(std::string_view code, Side side, StateMoves& moves, const Budget& budget) {
    run(budget, [&](ScriptRunner& runner) { runner.list(code, side, moves, budget); });
    const auto givesSame = [&](ScriptRunner& runner) {
        StateMoves again;
        runner.list(code, side, again, budget);
        return areSameMoves(moves, again);
    };
    if (facts().mayVary) confirm(givesSame, [&] { return runner_->placeOf(code); });
}

std::optional<std::string> ScriptMoves::firstState(std::string_view input, const Budget& budget) {
    std::optional<std::string> first;
    run(budget, [&](ScriptRunner& runner) { first = runner.firstState(input, budget); });
    if (facts().mayVary)
        confirm([&](ScriptRunner& runner) { return runner.firstState(input, budget) == first; },
                [&] {
                    return State{std::make_shared<const StateShape>(*facts().game->input), std::string(input)}
                        .place();
                });
    return first;
}

void ScriptMoves::confirm(FunctionRef<bool(ScriptRunner&)> givesSame,
                          FunctionRef<SourceFault::Place()> place) {
    bool isSame = true;
    try {
        // Leftover state spoils many positions, so after the first ones a sample finds it.
        ++calls_;
        if (calls_ <= 256 || mixHash(0, calls_) % 8 == 0) isSame = givesSame(*runner_);
        // A new copy shows what a second call cannot: state that is set once, or that only grows. It has to
        // fill its memo tables again, so the copies get only a share of the work.
        if (isSame && (calls_ <= 16 || std::has_single_bit(static_cast<std::uint64_t>(calls_))) &&
            workOfCopies_ <= 200 + runner_->work() / 8) {
            ScriptRunner copy(script_);
            try {
                isSame = givesSame(copy);
            } catch (const OutOfReach& reached) {
                if (!reached.limit.source) throw;  // with no memo it may pass a limit, which shows nothing
            }
            workOfCopies_ += copy.work();
        }
        if (isSame) return;
        facts().fickleness->note(
            {.kind = SourceFault::Kind::FickleMoves, .at = {place()}, .source = script_.attachment->name});
        failSource(*facts().fickleness->get());
    } catch (...) {
        runner_.reset();
        throw;
    }
}

}  // namespace nimscope
