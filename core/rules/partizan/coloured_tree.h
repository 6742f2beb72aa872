#pragma once

#include "core/base/function_ref.h"
#include "core/model/graph.h"
#include "core/values/game_store.h"

namespace nimscope {

/// A tree on the ground vertex 0, whose edge i carries vertex i + 1 from an earlier vertex. Nothing recurses.
class ColouredTree {
public:
    explicit ColouredTree(std::vector<Edge> edges);
    const std::vector<Edge>& edges() const { return edges_; }

    /// The number of a blue-red tree. `visit` gets that of each vertex. It keeps O(n log n) bits.
    Dyadic number(Budget& budget, FunctionRef<void(Vertex, const Dyadic&)> visit);
    /// After number(): the cuts of `side` that leave it at least as well off as `bound`.
    std::vector<EdgeId> cutsReaching(Side side, const Bound& bound, Budget& budget) const;

    /// The value of each vertex of any tree, less the edge `cut`.
    std::vector<GameId> values(GameStore& store, EdgeId cut = noEdge) const;

private:
    std::vector<Edge> edges_;
    /// The child with the most above it. The worth of its edge is not kept, but recomputed from its parent's.
    std::vector<Vertex> heaviest_;
    std::vector<Dyadic> lightWorths_;
    std::vector<Dyadic> lightSums_;
    Dyadic whole_;
};

}  // namespace nimscope
