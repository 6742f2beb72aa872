#include "core/script/script_rule.h"

#include "core/script/cpp_habits.h"
#include "core/script/move_calls.h"
#include "core/script/script_runner.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace nimscope {

namespace {

class ScriptRule final : public Rule {
public:
    explicit ScriptRule(RuleSpec spec) : Rule(std::move(spec)) {}

    PartKind partKind() const override { return facts().coordinates == 2 ? PartKind::Pair : PartKind::Heap; }
    bool splits() const override { return facts().maySplit; }
    bool onlyShrinks() const override { return false; }
    bool isSearched() const override { return true; }
    std::unique_ptr<MoveSource> moveSource() const override {
        return std::make_unique<ScriptRunner>(*attached());
    }

    /// A script cannot pause, so it is run for a few moves, and again for all if the visitor wants more.
    Flow forEachMove(const Part& part, Side, MoveVisitor visit) const override {
        std::set<std::vector<Spot>> splitsSeen;
        std::size_t visited = 0;
        for (const Index most : {Index{300}, Index{5000}, std::numeric_limits<Index>::max()}) {
            std::vector<Spot> spots;
            const bool cutShort = run(Spot::of(part), most, spots);
            for (std::vector<Spot> left; visited < spots.size(); ++visited) {
                if (spots[visited] != MoveSource::endOfMove)
                    left.push_back(spots[visited]);
                else if (visitOnce(std::exchange(left, {}), splitsSeen, visit) == Flow::Stop)
                    return Flow::Stop;
            }
            if (!cutShort) break;
        }
        return Flow::Continue;
    }

private:
    const ScriptFacts& facts() const { return *attached()->attachment->script(); }

    bool run(Spot from, Index most, std::vector<Spot>& spots) const {
        std::unique_ptr<ScriptRunner> runner = exchangeIdle(nullptr);
        if (!runner) runner = std::make_unique<ScriptRunner>(*attached());
        const bool cutShort = runner->listFirst(from, most, spots, Budget());
        exchangeIdle(std::move(runner));
        return cutShort;
    }

    std::unique_ptr<ScriptRunner> exchangeIdle(std::unique_ptr<ScriptRunner> next) const {
        const std::scoped_lock lock(mutex_);
        return std::exchange(idle_, std::move(next));
    }

    /// A split counts once, not once for each order of its parts.
    Flow visitOnce(const std::vector<Spot>& left, std::set<std::vector<Spot>>& splitsSeen,
                   MoveVisitor visit) const {
        if (left.size() > 1) {
            std::vector<Spot> sorted = left;
            std::ranges::sort(sorted);
            if (!splitsSeen.insert(std::move(sorted)).second) return Flow::Continue;
        }
        Leave leave;
        for (const Spot spot : left) leave.parts.push_back(spot.part(facts().coordinates == 2));
        return visit(leave);
    }

    mutable std::mutex mutex_;
    mutable std::unique_ptr<ScriptRunner> idle_;
};

}  // namespace

Attachment readScript(std::string name, std::string text, const Budget& budget) {
    Attachment script{std::move(name), std::move(text), ScriptFacts{}};
    auto& facts = std::get<ScriptFacts>(script.facts);
    try {
        facts = {flattenPairMoves(LuaMachine(nullptr).vet(script.text)), 0, mightSplit(script.text)};
    } catch (const OutOfReach& reached) {
        rethrowAt(reached, script.name, {});
    }
    ScriptRunner runner({std::make_shared<const Attachment>(script)});
    runner.start(budget);
    facts.coordinates = runner.coordinates();
    script.settings = runner.settings();
    return script;
}

RulePtr makeScriptRule(RuleSpec spec) { return std::make_shared<ScriptRule>(std::move(spec)); }

}  // namespace nimscope
