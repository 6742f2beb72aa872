#pragma once

#include "core/base/budget.h"
#include "core/model/part.h"

#include <limits>
#include <vector>

namespace nimscope {

/// A heap or a pair in machine words. A heap is (0, size).
struct Spot {
    Index a = 0;
    Index b = 0;
    auto operator<=>(const Spot&) const = default;

    /// Throws OutOfReach beyond limits::coordinate.
    static Spot of(const Part& part) {
        const auto* pair = std::get_if<Pair>(&part);
        const BigInt a = pair ? pair->a : 0;
        const BigInt b = pair ? pair->b : std::get<Heap>(part).size;
        if (std::max(a, b) > limits::coordinate)
            throw OutOfReach({Limit::Kind::Coordinate, limits::coordinate});
        return {*a.toIndex(), *b.toIndex()};
    }
    Part part(bool isPair) const { return isPair ? Part(Pair{a, b}) : Part(Heap{b}); }
    SourceFault::Place place(bool isPair) const {
        return isPair ? SourceFault::Place{a, b} : SourceFault::Place{b};
    }
};

/// The moves of a rule that promises nothing about them: they may lead anywhere, even round a cycle.
/// It belongs to one thread at a time.
class MoveSource {
public:
    /// Ends the parts that one move leaves.
    static constexpr Spot endOfMove{-1, -1};

    virtual ~MoveSource() = default;
    /// Appends the moves of `from`. Throws OutOfReach.
    virtual void list(Spot from, std::vector<Spot>& moves, Budget& budget) = 0;
};

}  // namespace nimscope
