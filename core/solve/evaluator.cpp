#include "core/solve/evaluator.h"

#include <set>

#include "core/solve/bands.h"
#include "core/solve/periodic_moves.h"

namespace nimscope {

BigInt Evaluator::number(const Part& part) {
    const Rule& rule = *subject_.rule;
    if (subject_.measure == Measure::Steps) {
        if (auto steps = rule.answers().steps(part)) return std::move(*steps);
    } else if (subject_.isOwn()) {
        if (const auto known = rule.answers().value(part, *this)) return known->number();
        if (sievedOutcome(part) == Outcome::P) return 0;
    }
    if (method_ == Method::Spots) return searchedNumber(part);
    if (method_ == Method::States) {
        if (!states_) states_ = StateSearch::of(subject_, store_);
        return states_->require(std::get<State>(part), Side::Left, budget_).number;
    }
    if (const auto* heap = std::get_if<Heap>(&part)) return heapNumber(rule, heap->size);
    if (const auto* pair = std::get_if<Pair>(&part);
        pair && (subject_.isOwn() || method_ == Method::Backward || isInMisereGrid(subject_, part)))
        return pairNumber(*pair);
    if (!parts_)
        parts_ =
            std::make_unique<Search<PartSpace>>(PartSpace(), Tally(subject_.measure, subject_.convention));
    return searchPart(*parts_, rule, part, budget_);
}

bool Evaluator::isForSieve(const Part& part) {
    constexpr Index quickValues = 1 << 20;
    const auto* heap = std::get_if<Heap>(&part);
    return heap && heap->size >= quickValues && heap->size < limits::sequenceLength &&
           subject_.sieved().measure != subject_.measure &&
           heap->size >= Sequence(sequenceTable(subject_, store_)->recalled(budget_)).knownEnd();
}

std::optional<Outcome> Evaluator::sievedOutcome(const Part& part) {
    const auto* heap = std::get_if<Heap>(&part);
    if (!heap) return std::nullopt;
    try {
        if (heap->size >= std::min(sieved_.knownEnd(), limits::sequenceLength)) {
            if (!isForSieve(part)) return std::nullopt;
            sieved_ = sequenceThrough(subject_.sieved(), heap->size, store_, budget_);
        }
    } catch (const OutOfReach&) {
        return std::nullopt;  // asking for the value then names the limit
    }
    return sieved_.at(*heap->size.toIndex()) == 0 ? Outcome::P : Outcome::N;
}

std::optional<Outcome> Evaluator::outcome(const Part& part) {
    const auto direct = subject_.rule->answers().outcome(part);
    return direct ? direct : sievedOutcome(part);
}

void Evaluator::addSievedWins(const Part& part, MoveList& moves) {
    Budget unlimited;  // the value may have used up the time, and this is little beside it
    addMovesByTrial(
        *subject_.rule, part, Side::Left,
        [&](const Move& move) { return sievedOutcome(std::get<Leave>(move).parts[0]) == Outcome::P; }, moves,
        unlimited, limits::sequenceLength);
}

BigInt Evaluator::heapNumber(const Rule& rule, const BigInt& index) {
    auto& table = sequences_[&rule];
    if (!table || (index >= table->length && !table->period))
        table = tableAnswering(&rule == subject_.rule.get() ? subject_ : rule.shared_from_this(), index,
                               store_, budget_);
    return table->at(index);
}

std::shared_ptr<Table> Evaluator::memo(FunctionRef<std::shared_ptr<Table>()> make) {
    return store_.find({subject_.rule->spec(), subject_.convention, subject_.measure, TableKey::Use::Memo},
                       make);
}

BigInt Evaluator::pairNumber(const Pair& pair) {
    const Pair cell = subject_.rule->grid() ? subject_.rule->grid()->tableCell(pair) : pair;
    if (const auto index = bandValues_ ? indexInBand(band_, cell) : std::nullopt;
        index && (*index < bandValues_->length || bandValues_->period))
        return bandValues_->at(*index);
    // Far along one of the first lines, their band is much less work than the whole square.
    const BigInt& far = std::max(cell.a, cell.b);
    if (const auto band =
            far >= 2048 && (!grid_ || far >= grid_->side()) ? bandAround(subject_, cell) : std::nullopt;
        band && (band->lines * band->lines <= far || far >= limits::gridSide)) {
        const BigInt index = *indexInBand(*band, cell);
        bandValues_ = bandAnswering(subject_, *band, index, store_, budget_);
        band_ = *band;
        return bandValues_->at(index);
    }
    const Index a = cell.a.clamped(0, limits::gridSide);
    const Index b = cell.b.clamped(0, limits::gridSide);
    if (!grid_ || std::max(a, b) >= grid_->side())
        grid_ = gridTable(subject_, store_)->cover(std::max(a, b) + 1, budget_);
    return grid_->at(a, b);
}

/// A search visits only what the part can reach. The table serves where it is there already, and where
/// play runs downward for longer than a search follows it.
BigInt Evaluator::searchedNumber(const Part& part) {
    const Spot spot = Spot::of(part);
    auto& heaps = sequences_[subject_.rule.get()];
    if (!spots_) {
        spots_ = SharedSearch::of(subject_, store_);
        if (subject_.rule->hasGrid())
            grid_ = gridTable(subject_, store_)->recalled(budget_);
        else
            heaps = sequenceTable(subject_, store_)->recalled(budget_);
    }
    if (heaps ? spot.b < heaps->length : std::max(spot.a, spot.b) < grid_->side())
        return heaps ? (*heaps)[spot.b] : grid_->at(spot.a, spot.b);
    try {
        return spots_->number(spot, budget_);
    } catch (const OutOfReach& reached) {
        const auto& fault = reached.limit.source;
        if (!heaps || !fault || fault->kind != SourceFault::Kind::EndlessChain ||
            BigInt::fromDigits(fault->at.back().text) > spot.b)
            throw;
    }
    return heapNumber(*subject_.rule, spot.b);
}

BigInt Evaluator::numberAfter(const Part& part, const Move& move) {
    const auto sumOf = [&](const std::vector<Part>& parts) {
        BigInt sum;
        for (const Part& left : parts)
            sum = subject_.measure == Measure::Steps ? std::max(sum, number(left)) : sum ^ number(left);
        return sum;
    };
    const auto* leave = std::get_if<Leave>(&move);
    return leave ? sumOf(leave->parts) : sumOf(partsAfter(part, move));
}

bool Evaluator::movesByPeriod(const Part& part, const BigInt& wanted, MoveList& moves) {
    const Takes* takes = subject_.rule->sequence().takes();
    if (!takes) return false;
    const BigInt& heap = std::get<Heap>(part).size;
    heapNumber(*subject_.rule, heap);
    const SequenceTable::SnapshotPtr values = sequences_[subject_.rule.get()];
    if (!values->period || (values->period->saltus > 0 && !takes->hasTail())) return false;
    PeriodicMoves periodic(*takes, heap, *values->period, moves, budget_);
    if (!periodic.applies()) return false;
    if (values->period->saltus > 0)
        periodic.addToValue(*values, wanted);
    else
        periodic.addWhere([&](const Leave& move) { return numberAfter(part, move) == wanted; });
    return true;
}

/// Only a slide along the line is too long to try, and the values on a line of a periodic band rise.
void Evaluator::addMovesInBand(const Pair& pair, const BigInt& wanted, MoveList& moves) {
    const SequenceTable::SnapshotPtr values = bandValues_;
    std::set<Pair> cells;
    forEachRun(*subject_.rule, pair, [&](const CellRun& run) {
        const BigInt first = *indexInBand(band_, run.first);
        const BigInt stride = -*indexInBand(band_, run.step);
        if (run.count > band_.lines)
            values->forEachHeapWorth(wanted, [&](const BigInt& index) {
                if (index <= first && (first - index) % stride == 0)
                    cells.insert(run.at((first - index) / stride));
            });
        for (Index steps = 0; run.count <= band_.lines && steps < run.count; ++steps)
            if (values->at(first - stride * steps) == wanted) cells.insert(run.at(steps));
        return Flow::Continue;
    });
    for (const Pair& cell : cells) moves.add(leaving(cell));
}

void Evaluator::movesToValue(const Part& part, const Nimber& wanted, MoveList& moves) {
    if (wanted.isZero() && sievedOutcome(part)) return addSievedWins(part, moves);
    if (subject_.rule->answers().movesToValue(part, wanted, moves, *this) ||
        movesByPeriod(part, wanted.number(), moves))
        return;
    // A part beyond every table fails here at once, and not after a walk through 10^18 moves.
    if (const auto* pair = std::get_if<Pair>(&part); pair && method_ != Method::Spots) {
        pairNumber(*pair);
        if (bandValues_ && bandValues_->period && indexInBand(band_, *pair))
            return addMovesInBand(*pair, wanted.number(), moves);
    }
    subject_.rule->forEachMove(part, Side::Left, [&](const Move& move) {
        budget_.tick();
        if (numberAfter(part, move) == wanted.number()) moves.add(move);
        return Flow::Continue;
    });
}

Explanation Evaluator::explain(const Part& part, const Nimber& worth) {
    Explanation why = subject_.rule->answers().explain(part);
    if (!why.sentences.empty()) return why;
    if (!subject_.rule->hasMove(part)) return {{{Phrase::NoMoves}}};
    const auto& values = sequences_[subject_.rule.get()];
    if (const auto* heap = std::get_if<Heap>(&part); heap && values && values->period) {
        const Period& proved = *values->period;
        const BigInt same = proved.reduce(heap->size);
        if (same != heap->size && proved.saltus == 0)
            why.sentences.push_back({Phrase::ByPeriod, {proved.length, proved.preperiod, heap->size, same}});
        else if (same != heap->size)
            why.sentences.push_back({Phrase::ByRisingPeriod,
                                     {proved.length, proved.preperiod, heap->size, same, proved.saltus,
                                      proved.riseOf(heap->size)}});
    }
    if (const auto* pair = std::get_if<Pair>(&part);
        pair && bandValues_ && indexInBand(band_, *pair) >= BigInt(bandValues_->length))
        why.sentences.push_back({Phrase::ByBand, {band_.lines - 1}});
    if (subject_.rule->oftenSplits()) why.sentences.push_back({Phrase::SplitRule});
    why.sentences.push_back({worth.isZero() ? Phrase::MexIsZero : Phrase::MexIsPositive, {worth.number()}});
    return why;
}

std::vector<Evaluator> evaluatorsFor(const Position& position, TableStore& store, Budget& budget) {
    std::vector<Evaluator> evaluators;
    evaluators.reserve(position.games.size());
    for (const Game& game : position.games)
        evaluators.emplace_back(
            Subject(game.rule, position.play().lastMoverLoses ? Convention::Normal : position.convention),
            store, budget);
    return evaluators;
}

}  // namespace nimscope
