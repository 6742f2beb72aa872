#include "core/solve/evaluator.h"

namespace nimscope {

Nimber Evaluator::value(const Part& part) {
    if (auto known = rule_->value(part)) return std::move(*known);
    if (const auto* heap = std::get_if<Heap>(&part)) return Nimber(heapValue(heap->size));
    if (const auto* pair = std::get_if<Pair>(&part)) return Nimber(pairValue(*pair));
    if (!search_) search_.emplace();
    return Nimber(search_->value(*rule_, part, budget_));
}

TableValue Evaluator::heapValue(const BigInt& heap) {
    if (!sequence_ || (heap >= sequence_->length && !sequence_->period))
        sequence_ = tableAnswering(rule_, heap, store_, budget_);
    return (*sequence_)[*(heap < sequence_->length ? heap : sequence_->period->reduce(heap)).toIndex()];
}

TableValue Evaluator::pairValue(const Pair& pair) {
    const Index a = pair.a.clamped(0, limits::gridSide);
    const Index b = pair.b.clamped(0, limits::gridSide);
    if (!grid_ || std::max(a, b) >= grid_->side())
        grid_ = gridTable(rule_, store_)->cover(std::max(a, b) + 1, budget_);
    return grid_->at(a, b);
}

Nimber Evaluator::valueAfter(const Part& part, const Move& move) {
    const auto sumOf = [&](const std::vector<Part>& parts) {
        Nimber sum;
        for (const Part& left : parts) sum ^= value(left);
        return sum;
    };
    const auto* leave = std::get_if<Leave>(&move);
    return leave ? sumOf(leave->parts) : sumOf(partsAfter(part, move));
}

void Evaluator::movesToValue(const Part& part, const Nimber& wanted, MoveList& moves) {
    if (rule_->movesToValue(part, wanted, moves, budget_)) return;
    // A part beyond every table fails here at once, and not after a walk through 10^18 moves.
    if (const auto* pair = std::get_if<Pair>(&part)) pairValue(*pair);
    rule_->forEachMove(part, Side::Left, [&](const Move& move) {
        budget_.tick();
        if (valueAfter(part, move) == wanted) moves.add(move);
        return Flow::Continue;
    });
}

Explanation Evaluator::explain(const Part& part, const Nimber& worth) const {
    Explanation why = rule_->explain(part);
    if (!why.sentences.empty()) return why;
    if (!rule_->hasMove(part)) {
        why.sentences.push_back({Phrase::NoMoves});
        return why;
    }
    if (const auto* heap = std::get_if<Heap>(&part); heap && sequence_ && sequence_->period) {
        const Period& period = *sequence_->period;
        if (const BigInt same = period.reduce(heap->size); same != heap->size)
            why.sentences.push_back({Phrase::ByPeriod, {period.length, period.preperiod, heap->size, same}});
    }
    why.sentences.push_back({worth.isZero() ? Phrase::MexIsZero : Phrase::MexIsPositive, {worth.number()}});
    return why;
}

}  // namespace nimscope
