#pragma once

#include <optional>

#include "core/model/explanation.h"
#include "core/model/graph.h"

namespace nimscope {

/// A simpler graph of the same value, and why it has that value.
struct Reduction {
    Graph graph;
    Sentence reason;
};

/// One step toward a single stalk: first cycles shrink to loops, then loops become leaves, then branches
/// merge from the top down. None for a stalk. O(edges).
std::optional<Reduction> reduceOnce(const Graph& graph);

}  // namespace nimscope
