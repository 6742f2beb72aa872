#include "core/rules/partizan/partizan_rules.h"

#include "core/model/kernels.h"
#include "core/rules/heaps/amounts.h"

#include <array>

namespace nimscope {

namespace {

std::array<Amounts, 2> amountsOf(const RuleSpec& spec) {
    return {Amounts(std::get<AmountSet>(spec.arguments[0]), Amounts::Sense::Members),
            Amounts(std::get<AmountSet>(spec.arguments[1]), Amounts::Sense::Members)};
}

/// A side wins moving first if a run of its amounts reaches a heap that the other loses moving first.
class OutcomeKernel final : public SequenceKernel {
public:
    explicit OutcomeKernel(const std::array<Amounts, 2>& amounts)
        : sides_{Player{amounts[0]}, Player{amounts[1]}} {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget&) override {
        const Index batch = std::clamp<Index>(
            (1 << 22) / (std::ssize(sides_[0].runs) + std::ssize(sides_[1].runs) + 32), 1, wanted);
        for (const Index end = heap_ + batch; heap_ < end; ++heap_) {
            const bool left = sides_[0].wins(heap_, sides_[1]);
            const bool right = sides_[1].wins(heap_, sides_[0]);
            sides_[0].record(heap_, left);
            sides_[1].record(heap_, right);
            values.push_back((left ? 1 : 0) + (right ? 2 : 0));
        }
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        for (const TableValue value : values) {
            sides_[0].record(heap_, (value & 1) != 0);
            sides_[1].record(heap_++, (value & 2) != 0);
        }
        for (Player& side : sides_) side.listAmountsThrough(heap_);
    }

    Index bytes() const override { return 32 * heap_; }

private:
    static constexpr std::size_t fewRuns = 16;

    struct Player {
        Amounts amounts;
        std::vector<std::pair<Index, Index>> runs{};
        std::vector<std::uint32_t> lossesBefore{0};

        std::vector<std::uint32_t> losses{};
        std::vector<bool> takes{};
        /// The run that the last of `takes` is in, or comes to first.
        std::size_t takesRun = 0;

        void record(Index heap, bool won) {
            lossesBefore.push_back(lossesBefore.back() + (won ? 0 : 1));
            if (!won) losses.push_back(static_cast<std::uint32_t>(heap));
        }

        void listAmountsThrough(Index heap) {
            constexpr Index beyond = 2 * limits::sequenceLength;
            while (runs.empty() || runs.back().second < heap) {
                const auto run = amounts.runFrom(runs.empty() ? 1 : runs.back().second + 1);
                runs.emplace_back(run ? run->first.clamped(0, beyond) : beyond,
                                  run && run->last ? run->last->clamped(0, beyond) : beyond);
            }
            for (Index take = std::ssize(takes); runs.size() > fewRuns && take <= heap; ++take) {
                if (runs[takesRun].second < take) ++takesRun;
                takes.push_back(runs[takesRun].first <= take);
            }
        }

        bool wins(Index heap, const Player& opponent) {
            listAmountsThrough(heap);
            const std::uint32_t* const before = opponent.lossesBefore.data();
            const auto reachesLoss = [&](const auto& run) {
                return run.first <= heap &&
                       before[heap - run.first + 1] != before[std::max<Index>(0, heap - run.second)];
            };
            if (runs.size() <= fewRuns) return std::ranges::any_of(runs, reachesLoss);
            // Either list, once gone through, settles it; often only one of them is short.
            for (std::size_t i = 0; i < std::min(runs.size(), opponent.losses.size()); ++i)
                if (reachesLoss(runs[i]) || takes[heap - opponent.losses[i]]) return true;
            return false;
        }
    };

    std::array<Player, 2> sides_;
    Index heap_ = 0;
};

class PartizanSubtraction final : public Rule, public DirectAnswers, public SequenceFacet {
public:
    explicit PartizanSubtraction(RuleSpec spec)
        : Rule(std::move(spec), {.kind = PartKind::Heap,
                                 .course = Course::Shrinks,
                                 .splitting = Splitting::Never,
                                 .measure = Measure::SideOutcome}),
          amounts_(amountsOf(this->spec())) {}

    const DirectAnswers& answers() const override { return *this; }
    const SequenceFacet& sequence() const override { return *this; }

    bool isNegativeOf(const Part& part, const Rule& other, const Part& its) const override {
        return part == its &&
               other.spec() == RuleSpec{spec().name, {spec().arguments[1], spec().arguments[0]}};
    }

    Flow forEachMove(const Part& part, Side side, MoveVisitor visit) const override {
        const BigInt& heap = std::get<Heap>(part).size;
        const Amounts& amounts = amounts_[side == Side::Left ? 0 : 1];
        for (auto run = amounts.runFrom(1); run && run->first <= heap;
             run = run->last ? amounts.runFrom(*run->last + 1) : std::nullopt)
            for (BigInt take = run->first; take <= std::min(heap, run->last.value_or(heap)); take += 1)
                if (visit(leaving(Heap{heap - take})) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    }

    std::unique_ptr<SequenceKernel> sequenceKernel() const override {
        return std::make_unique<OutcomeKernel>(amounts_);
    }

    std::optional<PeriodTheorem> periodTheorem() const override { return theorem_; }

private:
    std::array<Amounts, 2> amounts_;
    std::optional<PeriodTheorem> theorem_ = theoremOfAmounts(amounts_);
};

}  // namespace

RulePtr makePartizanSubtraction(RuleSpec spec) {
    return std::make_shared<PartizanSubtraction>(std::move(spec));
}
Graph stalkGraph(std::span<const Colour> colours) {
    Graph stalk{{"1"}, {}, {0}};
    for (const Colour colour : colours) {
        const auto top = static_cast<Vertex>(stalk.names.size());
        stalk.edges.push_back({top - 1, top, colour});
        stalk.names.push_back(std::to_string(top + 1));
    }
    return stalk;
}

std::string stalkLetters(const Graph& stalk) {
    std::string letters;
    for (const Edge& edge : stalk.edges)
        letters += static_cast<char>(colourLetters[static_cast<std::size_t>(edge.colour)] - 'a' + 'A');
    return letters;
}

bool isStalk(const Graph& graph) {
    std::vector<Colour> colours(graph.edges.size());
    std::ranges::transform(graph.edges, colours.begin(), &Edge::colour);
    return graph == stalkGraph(colours);
}

}  // namespace nimscope
