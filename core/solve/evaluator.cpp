#include "core/solve/evaluator.h"

namespace nimscope {

Nimber Evaluator::value(const Part& part) {
    if (rule_->isSearched()) return Nimber(searchedValue(part));
    if (convention_ == Convention::Every) {
        if (auto steps = rule_->steps(part)) return Nimber(std::move(*steps));
    } else {
        if (auto known = rule_->value(part)) return std::move(*known);
        if (auto known = rule_->composedValue(part, *this)) return std::move(*known);
    }
    if (const auto* heap = std::get_if<Heap>(&part)) return entry(*rule_, heap->size);
    if (const auto* pair = std::get_if<Pair>(&part);
        pair && (convention_ == Convention::Normal || rule_->onlyShrinks()))
        return Nimber(pairValue(*pair));
    if (!search_) search_ = std::make_unique<PlainSearch>(convention_);
    return Nimber(search_->value(*rule_, part, budget_));
}

Nimber Evaluator::entry(const Rule& rule, const BigInt& index) {
    auto& table = sequences_[&rule];
    if (!table || (index >= table->length && !table->period))
        table = tableAnswering({rule.shared_from_this(), convention_}, index, store_, budget_);
    return Nimber((*table)[*(index < table->length ? index : table->period->reduce(index)).toIndex()]);
}

std::optional<Period> Evaluator::period(const Rule& rule) {
    const auto& table = sequences_[&rule];
    return table ? table->period : std::nullopt;
}

TableValue Evaluator::pairValue(const Pair& pair) {
    const Pair cell = rule_->tableCell(pair);
    const Index a = cell.a.clamped(0, limits::gridSide);
    const Index b = cell.b.clamped(0, limits::gridSide);
    if (!grid_ || std::max(a, b) >= grid_->side())
        grid_ = gridTable({rule_, convention_}, store_)->cover(std::max(a, b) + 1, budget_);
    return grid_->at(a, b);
}

/// A search visits only what the part can reach. The table serves where it is there already, and where
/// play runs downward for longer than a search follows it.
TableValue Evaluator::searchedValue(const Part& part) {
    const Spot spot = Spot::of(part);
    const Subject subject(rule_, convention_);
    auto& heaps = sequences_[rule_.get()];
    if (!spots_) {
        spots_ = sharedSearch(subject, store_);
        if (rule_->hasGrid())
            grid_ = gridTable(subject, store_)->snapshot();
        else
            heaps = sequenceTable(subject, store_)->snapshot();
    }
    if (heaps ? spot.b < heaps->length : std::max(spot.a, spot.b) < grid_->side())
        return heaps ? (*heaps)[spot.b] : grid_->at(spot.a, spot.b);
    try {
        return spots_->value(spot, budget_);
    } catch (const OutOfReach& reached) {
        const auto& fault = reached.limit.source;
        if (!heaps || !fault || fault->kind != SourceFault::Kind::EndlessChain ||
            fault->at.back()[0] > spot.b)
            throw;
    }
    return static_cast<TableValue>(*entry(*rule_, spot.b).number().toIndex());
}

Nimber Evaluator::valueAfter(const Part& part, const Move& move) {
    const auto sumOf = [&](const std::vector<Part>& parts) {
        Nimber sum;
        for (const Part& left : parts)
            sum = convention_ == Convention::Every ? Nimber(std::max(sum.number(), value(left).number()))
                                                   : sum ^ value(left);
        return sum;
    };
    const auto* leave = std::get_if<Leave>(&move);
    return leave ? sumOf(leave->parts) : sumOf(partsAfter(part, move));
}

void Evaluator::movesToValue(const Part& part, const Nimber& wanted, MoveList& moves) {
    if (rule_->movesToValue(part, wanted, moves, *this)) return;
    // A part beyond every table fails here at once, and not after a walk through 10^18 moves.
    if (const auto* pair = std::get_if<Pair>(&part); pair && !rule_->isSearched()) pairValue(*pair);
    rule_->forEachMove(part, Side::Left, [&](const Move& move) {
        budget_.tick();
        if (valueAfter(part, move) == wanted) moves.add(move);
        return Flow::Continue;
    });
}

Explanation Evaluator::explain(const Part& part, const Nimber& worth) {
    Explanation why = rule_->explain(part);
    if (!why.sentences.empty()) return why;
    if (!rule_->hasMove(part)) return {{{Phrase::NoMoves}}};
    if (const auto* heap = std::get_if<Heap>(&part); heap && period(*rule_)) {
        const Period proved = *period(*rule_);
        if (const BigInt same = proved.reduce(heap->size); same != heap->size)
            why.sentences.push_back({Phrase::ByPeriod, {proved.length, proved.preperiod, heap->size, same}});
    }
    if (rule_->splits()) why.sentences.push_back({Phrase::SplitRule});
    why.sentences.push_back({worth.isZero() ? Phrase::MexIsZero : Phrase::MexIsPositive, {worth.number()}});
    return why;
}

std::vector<Evaluator> evaluatorsFor(const Position& position, TableStore& store, Budget& budget,
                                     Convention convention) {
    std::vector<Evaluator> evaluators;
    evaluators.reserve(position.games.size());
    for (const Game& game : position.games) evaluators.emplace_back(game.rule, store, budget, convention);
    return evaluators;
}

}  // namespace nimscope
