#include "core/solve/subject.h"

#include "core/base/bytes.h"
#include "core/solve/evaluator.h"
#include "core/solve/spot_search.h"
#include "core/solve/sum_search.h"

namespace nimscope {
namespace {

/// Reads each option's number from the table itself.
class BackwardKernel final : public SequenceKernel, public GridKernel {
public:
    explicit BackwardKernel(Subject subject) : subject_(std::move(subject)), tally_(subject_.convention) {}

    void produce(Index, std::vector<TableValue>& values, Budget&) override {
        subject_.rule->forEachMove(Heap{history_.size()}, Side::Left, [&](const Move& move) {
            TableValue sum = 0;
            for (const Part& left : std::get<Leave>(move).parts)
                sum = tally_.join(sum, history_[*std::get<Heap>(left).size.toIndex()]);
            tally_.add(sum);
            return Flow::Continue;
        });
        values.push_back(history_.emplace_back(next()));
    }

    void fill(Tile& tile, Budget& budget) override {
        for (Index a = tile.a; a < tile.a + Tile::side; ++a) {
            budget.check();
            for (Index b = tile.b; b < tile.b + Tile::side; ++b) {
                subject_.rule->forEachRun({a, b}, [&](const CellRun& run) {
                    const auto small = [](const BigInt& number) {
                        return number.clamped(-limits::gridSide, limits::gridSide);
                    };
                    const Index stepA = small(run.step.a);
                    const Index stepB = small(run.step.b);
                    for (Index left = small(run.count), toA = small(run.first.a), toB = small(run.first.b);
                         left > 0; --left, toA += stepA, toB += stepB)
                        tally_.add(tile.at(toA, toB));
                    return Flow::Continue;
                });
                tile.set(a, b, next());
            }
        }
    }

    Index bytes() const override { return heldBytes(history_); }

private:
    TableValue next() { return subject_.outcomesOnly ? std::min(tally_.take(), 1U) : tally_.take(); }

    Subject subject_;
    Tally tally_;
    std::vector<TableValue> history_;
};

/// Works out each entry by itself, from Grundy values where a theorem allows and else by search.
class EntryKernel final : public SequenceKernel, public GridKernel {
public:
    explicit EntryKernel(Subject subject)
        : subject_(std::move(subject)),
          parts_(subject_.convention == Convention::Every ? Convention::Every : Convention::Normal),
          sums_(subject_.convention,
                subject_.outcomesOnly ? SumSearch::Goal::Outcome : SumSearch::Goal::Value) {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget& budget) override {
        Evaluator grundy(subject_.rule, store_, budget);
        const bool coins = subject_.rule->partKind() == PartKind::Coins;
        const auto until = Budget::Clock::now() + std::chrono::milliseconds(1);
        do {
            values.push_back(coins && next_ == 0 ? 0
                                                 : entry(coins ? Part(Coins::run(next_, next_)) : Heap{next_},
                                                         grundy, budget));
            ++next_;
        } while (--wanted > 0 && Budget::Clock::now() < until);
    }

    void fill(Tile& tile, Budget& budget) override {
        Evaluator grundy(subject_.rule, store_, budget);
        const Index first = subject_.rule->firstIndex();
        for (Index a = std::max(tile.a, first); a < tile.a + Tile::side; ++a)
            for (Index b = std::max(tile.b, first); b < tile.b + Tile::side; ++b)
                tile.set(a, b, entry(first == 1 ? Part(Board{{{a, b}}}) : Pair{a, b}, grundy, budget));
    }

    Index bytes() const override { return parts_.bytes() + sums_.bytes(); }

private:
    TableValue entry(const Part& part, Evaluator& grundy, Budget& budget) {
        const Rule& rule = *subject_.rule;
        const auto narrow = [](const BigInt& number) { return static_cast<TableValue>(*number.toIndex()); };
        if (subject_.convention == Convention::Every) {
            const auto steps = rule.steps(part);
            return steps ? narrow(*steps) : parts_.value(rule, part, budget);
        }
        if (subject_.convention == Convention::Normal)
            return rule.sequenceFormula() || rule.partKind() == PartKind::Board
                       ? narrow(grundy.value(part).number())
                       : parts_.value(rule, part, budget);
        if (subject_.convention == Convention::Misere ? rule.zeroReachesOne()
                                                      : subject_.outcomesOnly && !rule.splits()) {
            const TableValue worth = narrow(grundy.value(part).number());
            const TableValue misere = worth <= 1 ? 1 - worth : worth;
            return subject_.outcomesOnly ? std::min(misere, 1U) : misere;
        }
        if (rule.isSearched()) grundy.value(part);  // it throws unless play ends
        return sums_.value(
            {{{subject_.rule, {part}}}},
            [&](const Rule&, const Part& left) { return grundy.value(left).isZero(); }, budget);
    }

    Subject subject_;
    TableStore store_;
    PlainSearch parts_;
    SumSearch sums_;
    Index next_ = 0;
};

template <class Kernel>
std::unique_ptr<Kernel> ownOrGeneral(std::unique_ptr<Kernel> own, const Subject& subject) {
    if (own) return own;
    if (subject.isSearched())
        return std::make_unique<SpotSearch>(subject.rule, subject.convention, subject.outcomesOnly);
    if (subject.runsBackward()) return std::make_unique<BackwardKernel>(subject);
    return std::make_unique<EntryKernel>(subject);
}

}  // namespace

std::optional<PeriodTheorem> Subject::periodTheorem() const {
    // Where nothing splits, misère numbers too follow from a window of the ones before.
    const bool windowed = rule->zeroReachesOne() && (convention == Convention::Misere || outcomesOnly);
    return convention == Convention::Normal || windowed ? rule->periodTheorem() : std::nullopt;
}

bool Subject::runsBackward() const {
    if ((rule->partKind() != PartKind::Heap && rule->partKind() != PartKind::Pair) || !rule->onlyShrinks())
        return false;
    if (convention == Convention::Every)
        return !rule->steps(rule->partKind() == PartKind::Heap ? Part(Heap{}) : Pair{});
    return convention == Convention::Misere && !rule->splits() && !rule->zeroReachesOne();
}

std::unique_ptr<SequenceKernel> sequenceKernelOf(const Subject& subject) {
    return ownOrGeneral(subject.convention == Convention::Normal && !subject.formula()
                            ? subject.rule->sequenceKernel()
                            : nullptr,
                        subject);
}

std::unique_ptr<GridKernel> gridKernelOf(const Subject& subject) {
    return ownOrGeneral(subject.convention == Convention::Normal ? subject.rule->gridKernel() : nullptr,
                        subject);
}

}  // namespace nimscope
