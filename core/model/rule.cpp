#include "core/model/rule.h"

#include "core/model/kernels.h"

namespace nimscope {

bool Rule::hasMove(const Part& part, Side side) const {
    return forEachMove(part, side, [](const Move&) { return Flow::Stop; }) == Flow::Stop;
}

Flow Rule::forEachRun(const Pair& pair, RunVisitor visit) const {
    return forEachMove(pair, Side::Left, [&](const Move& move) {
        for (const Part& part : partsAfter(pair, move))
            if (visit({std::get<Pair>(part), {0, 0}, 1}) == Flow::Stop) return Flow::Stop;
        return Flow::Continue;
    });
}

std::unique_ptr<SequenceKernel> Rule::sequenceKernel() const { return nullptr; }

std::unique_ptr<GridKernel> Rule::gridKernel() const { return nullptr; }

}  // namespace nimscope
