#include "core/solve/kernels.h"

#include "core/search/sum_space.h"
#include "core/solve/misere_tables.h"

namespace nimscope {
namespace {

/// Reads each option's number from the table itself.
class BackwardKernel final : public SequenceKernel, public GridKernel {
public:
    explicit BackwardKernel(Subject subject)
        : subject_(std::move(subject)), tally_(subject_.measure, subject_.convention) {}

    void produce(Index, std::vector<TableValue>& values, Budget&) override {
        subject_.rule->forEachMove(Heap{history_.size()}, Side::Left, [&](const Move& move) {
            TableValue sum = 0;
            for (const Part& left : std::get<Leave>(move).parts)
                sum = tally_.join(sum, history_[*std::get<Heap>(left).size.toIndex()]);
            tally_.add(sum);
            return Flow::Continue;
        });
        values.push_back(history_.emplace_back(tally_.take()));
    }

    void fill(Tile& tile, Budget& budget) override {
        Tally tally(subject_.measure, subject_.convention);
        for (Index a = tile.a; a < tile.a + Tile::side; ++a) {
            budget.check();
            for (Index b = tile.b; b < tile.b + Tile::side; ++b) {
                forEachRun(*subject_.rule, {a, b}, [&](const CellRun& run) {
                    const auto small = [](const BigInt& number) {
                        return number.clamped(-limits::gridSide, limits::gridSide);
                    };
                    const Index stepA = small(run.step.a);
                    const Index stepB = small(run.step.b);
                    for (Index left = small(run.count), toA = small(run.first.a), toB = small(run.first.b);
                         left > 0; --left, toA += stepA, toB += stepB)
                        tally.add(tile.at(toA, toB));
                    return Flow::Continue;
                });
                tile.set(a, b, tally.take());
            }
        }
    }

    bool absorbs() const override { return true; }
    void absorb(std::span<const TableValue> values) override {
        history_.insert(history_.end(), values.begin(), values.end());
    }
    void absorb(const Tile&) override {}
    bool fillsAtOnce() const override { return true; }

    Index bytes() const override { return heldBytes(history_); }

private:
    Subject subject_;
    Tally tally_;
    std::vector<TableValue> history_;
};

/// A kernel that asks for each entry by itself.
class EntryKernel : public SequenceKernel, public GridKernel {
public:
    explicit EntryKernel(Subject subject) : subject_(std::move(subject)) {}

    void produce(Index wanted, std::vector<TableValue>& values, Budget& budget) override {
        Evaluator grundy(subject_.rule, store_, budget);
        const auto until = Budget::Clock::now() + std::chrono::milliseconds(1);
        do {
            values.push_back(next_ < subject_.domain().first ? 0 : entry({0, next_}, grundy, budget));
            ++next_;
        } while (--wanted > 0 && Budget::Clock::now() < until);
    }

    void fill(Tile& tile, Budget& budget) override {
        Evaluator grundy(subject_.rule, store_, budget);
        for (Index a = std::max(tile.a, subject_.domain().first); a < tile.a + Tile::side; ++a)
            for (Index b = std::max(tile.b, subject_.domain().first); b < tile.b + Tile::side; ++b)
                tile.set(a, b, entry({a, b}, grundy, budget));
    }

    void absorb(std::span<const TableValue> values) override {
        for (const TableValue value : values) remember({0, next_++}, value);
    }
    void absorb(const Tile& tile) override {
        for (Index a = tile.a; a < tile.a + Tile::side; ++a)
            for (Index b = tile.b; b < tile.b + Tile::side; ++b) remember({a, b}, tile.at(a, b));
    }
    Index bytes() const override { return searchBytes() + store_.bytes(); }

protected:
    virtual TableValue entry(Spot spot, Evaluator& grundy, Budget& budget) = 0;
    virtual void remember(Spot, TableValue) {}
    virtual Index searchBytes() const = 0;
    const Subject& subject() const { return subject_; }
    TableStore& store() { return store_; }

private:
    Subject subject_;
    TableStore store_;
    Index next_ = 0;
};

/// For the measures under which the numbers of parts add up.
class AddingKernel final : public EntryKernel {
public:
    explicit AddingKernel(const Subject& of) : EntryKernel(of), parts_({}, {of.measure, of.convention}) {
        if (methodFor(of) == Method::Spots)
            spots_.emplace(SpotSpace(of.rule), Tally(of.measure, of.convention));
    }

    bool absorbs() const override { return spots_.has_value(); }

private:
    Index searchBytes() const override { return spots_ ? spots_->bytes() : parts_.bytes(); }
    void remember(Spot spot, TableValue number) override { spots_->space.set(spot, number); }

    TableValue entry(Spot spot, Evaluator& grundy, Budget& budget) override {
        if (spots_) return spots_->number(spot, budget);
        const Rule& rule = *subject().rule;
        const Part part = spot.part(rule.partKind());
        if (subject().formula() || (subject().isOwn() && rule.partKind() == PartKind::Board))
            return static_cast<TableValue>(*grundy.number(part).toIndex());
        const auto steps = subject().measure == Measure::Steps ? rule.answers().steps(part) : std::nullopt;
        return steps ? static_cast<TableValue>(*steps->toIndex()) : searchPart(parts_, rule, part, budget);
    }

    Search<PartSpace> parts_;
    std::optional<Search<SpotSpace>> spots_;
};

/// For misère and SJ play. It searches whole positions only where nothing quicker is right.
class MisereKernel final : public EntryKernel {
public:
    explicit MisereKernel(const Subject& of)
        : EntryKernel(of),
          splits_(SpotSpace(of.rule), {Measure::SplitInReach, Convention::Normal}),
          spots_(SpotSpace(of.rule), {of.measure, of.convention}),
          sums_({}, {of.measure, of.convention}) {}

    /// Where the numbers follow from the Grundy values, it has no search to go through again.
    bool absorbs() const override {
        return !playOf(subject().convention).endsAtZeros &&
               (subject().rule->traits().zeroReachesOne || !fickle_.empty());
    }

private:
    Index searchBytes() const override { return splits_.bytes() + spots_.bytes() + sums_.bytes(); }

    TableValue entry(Spot spot, Evaluator& grundy, Budget& budget) override {
        const Traits& traits = subject().rule->traits();
        const bool isSj = playOf(subject().convention).endsAtZeros;
        const bool isScripted = methodFor(subject().rule) == Method::Spots;
        const bool splits =
            isScripted ? splits_.number(spot, budget) == 1 : traits.splitting != Splitting::Never;
        const Part part = spot.part(traits.kind);
        const bool isByFormula = isSj ? subject().hasOutcomesOnly() && !splits : traits.zeroReachesOne;
        if (isByFormula || (!isSj && !fickle_.empty())) {
            const auto worth = static_cast<TableValue>(*grundy.number(part).toIndex());
            const bool isFickle = worth <= 1 && (isByFormula || std::ranges::count(fickle_, part) > 0);
            const TableValue misere = isFickle ? 1 - worth : worth;
            return subject().hasOutcomesOnly() ? std::min(misere, 1U) : misere;
        }
        if (isScripted && !isSj && !splits) return spots_.number(spot, budget);
        if (!isSj && spot.b > 32 && subject().hasOutcomesOnly() && traits.kind == PartKind::Heap &&
            !isScripted) {
            if (!quotient_)
                quotient_ = quotientTable(subject().rule, 0, store())
                                ->through(limits::quotientHeaps, quickQuotientOrder, budget);
            if (quotient_->covers(spot.b)) return quotient_->monoid->cold[quotient_->imageOf(spot.b)] ? 0 : 1;
        }
        if (isSj)
            sums_.space.isZero = [&](const Rule&, const Part& left) { return grundy.number(left) == 0; };
        return sums_.number(sums_.space.intern({{{subject().rule, {part}}}}, budget), budget);
    }

    std::vector<Part> fickle_ = subject().rule->answers().fickleParts();
    std::optional<Quotient> quotient_;
    Search<SpotSpace> splits_;
    Search<SpotSpace> spots_;
    Search<SumSpace> sums_;
};

std::unique_ptr<GridKernel> misereKernelOf(const Subject& subject) {
    const GridFacet* grid = subject.rule->grid();
    const Play play = playOf(subject.convention);
    return grid && play.lastMoverLoses && !play.endsAtZeros ? grid->misereKernel(subject.measure) : nullptr;
}

template <class Kernel>
std::unique_ptr<Kernel> ownOrGeneral(std::unique_ptr<Kernel> own, const Subject& subject) {
    if (own) return own;
    if (methodFor(subject) == Method::Backward) return std::make_unique<BackwardKernel>(subject);
    if (playOf(subject.convention).lastMoverLoses) return std::make_unique<MisereKernel>(subject);
    return std::make_unique<AddingKernel>(subject);
}

}  // namespace

Method methodFor(const Subject& subject) {
    const Traits& traits = subject.rule->traits();
    const Play play = playOf(subject.convention);
    if (traits.kind == PartKind::State) return Method::States;
    if (traits.kind != PartKind::Heap && traits.kind != PartKind::Pair) return Method::Entries;
    if (traits.course == Course::Unknown) return Method::Spots;
    if (traits.course != Course::Shrinks || play.endsAtZeros) return Method::Entries;
    const bool isBackward = subject.measure == Measure::Steps
                                ? !subject.rule->answers().steps(Spot().part(traits.kind))
                                : play.lastMoverLoses && traits.splitting == Splitting::Never &&
                                      !traits.zeroReachesOne && subject.rule->answers().fickleParts().empty();
    return isBackward ? Method::Backward : Method::Entries;
}

bool isInMisereGrid(const Subject& subject, const Part& part) {
    if (!misereKernelOf(subject)) return false;
    const Pair cell = subject.rule->grid()->tableCell(std::get<Pair>(part));
    return std::max(cell.a, cell.b) < subject.gridSide();
}

std::unique_ptr<SequenceKernel> sequenceKernelOf(const Subject& subject) {
    if (const Play play = playOf(subject.convention);
        subject.measure == Measure::Outcome && !play.endsAtZeros && subject.rule->sequence().hasSieve())
        return subject.rule->sequence().sieve(play.lastMoverLoses);
    return ownOrGeneral(
        subject.isOwn() && !subject.formula() ? subject.rule->sequence().sequenceKernel() : nullptr, subject);
}

std::unique_ptr<GridKernel> gridKernelOf(const Subject& subject) {
    if (auto own = misereKernelOf(subject)) return own;
    const GridFacet* grid = subject.rule->grid();
    return ownOrGeneral(subject.isOwn() && grid ? grid->gridKernel() : nullptr, subject);
}

}  // namespace nimscope
