#include "core/patterns/samples.h"

#include <algorithm>

namespace nimscope {

std::vector<Index> Samples::coldIndices() const {
    std::vector<Index> indices;
    for (Index n = first; n < end; ++n)
        if (isCold(at(n))) indices.push_back(n);
    return indices;
}

std::vector<Spot> Samples::coldCells() const {
    std::vector<Spot> cells;
    bool symmetric = end == endB;
    for (Index a = first; a < end; ++a) {
        for (Index b = first; b < endB; ++b) {
            if (!isCold(at(a, b))) continue;
            cells.push_back({a, b});
            symmetric = symmetric && isCold(at(/*a=*/cells.back().b, /*b=*/cells.back().a));
        }
    }
    if (symmetric) std::erase_if(cells, [](Spot cell) { return cell.a > cell.b; });
    return cells;
}

Index usualLast(const Subject& subject) {
    const Rule& rule = *subject.rule;
    if (subject.needsSumSearch()) return 31;
    if (const Given* given = rule.given()) return std::max(given->endA, given->endB) - 1;
    // A recurrence modulo 32 needs 4 * 32^2 values; one tile of a grid is the quickest to have.
    return rule.hasGrid() ? Tile::side - 1 : 4096;
}

Samples takeSamples(const Subject& subject, Index last, TableStore& store, Budget& budget) {
    const Given* given = subject.rule->given();
    Samples samples{subject, subject.rule->firstIndex()};
    samples.end = std::max(samples.first + 1, given ? std::min(last + 1, given->endA) : last + 1);
    if (subject.rule->hasSequence()) {
        budget.requireMemory(std::min(samples.size(), limits::memoryBytes) * 64);
        // A subtraction game is so quick that a proof of its period is worth looking for further out.
        if (const auto theorem = subject.periodTheorem();
            theorem && !subject.formula() && theorem->evidence == Period::Evidence::Window)
            sequenceTable(subject, store)->cover((theorem->reach * 64).clamped(1, 1 << 20), budget);
        const Sequence sequence = sequenceThrough(subject, samples.end - 1, store, budget);
        samples.values.resize(samples.size());
        sequence.read(samples.first, samples.values);
        samples.provedPeriod = sequence.provedPeriod();
        return samples;
    }
    samples.endB = given ? std::clamp(last + 1, samples.first + 1, given->endB) : samples.end;
    const auto grid = gridTable(subject, store)->cover(std::max(samples.end, samples.endB), budget);
    for (Index a = samples.first; a < samples.end; ++a)
        for (Index b = samples.first; b < samples.endB; ++b) samples.values.push_back(grid->at(a, b));
    return samples;
}

Index TrueValues::at(Spot spot) {
    const Rule& rule = *subject_.rule;
    const Given* given = rule.given();
    if (spot.b < rule.firstIndex() ||
        (rule.hasGrid() && (spot.a < rule.firstIndex() || (given && !given->hasCell(spot.a, spot.b)))))
        failSource(
            {SourceFault::Kind::BadArgument, 0,
             "g(" + (rule.hasGrid() ? std::to_string(spot.a) + ", " : "") + std::to_string(spot.b) + ')'});
    if (rule.hasSequence()) {
        if (spot.b >= sequence_.knownEnd()) sequence_ = sequenceThrough(subject_, spot.b, store_, budget_);
        return sequence_.at(spot.b);
    }
    if (const Index far = std::max(spot.a, spot.b); !grid_ || far >= grid_->side())
        grid_ = gridTable(subject_, store_)->cover(std::min(far, limits::gridSide) + 1, budget_);
    return grid_->at(spot.a, spot.b);
}

}  // namespace nimscope
