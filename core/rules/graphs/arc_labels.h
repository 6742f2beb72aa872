#pragma once

#include <optional>
#include <vector>

#include "core/base/budget.h"
#include "core/base/nimber.h"
#include "core/model/graph.h"

namespace nimscope {

/// Smith's generalised Sprague-Grundy function of a graph of arcs. Without cycles it is G. With them, a
/// vertex has the value g if it has moves to all smaller values, none to g, and an answer back to g from
/// every other move; the rest are endless. O(arcs) for each value that occurs, with no recursion.
class ArcLabels {
public:
    ArcLabels(const Graph& graph, Budget& budget);

    /// None for an endless vertex.
    std::optional<std::uint32_t> value(Vertex vertex) const {
        return values_[vertex] >= endless ? std::nullopt : std::optional(values_[vertex]);
    }
    /// Of one token alone.
    Outcome outcome(Vertex vertex) const { return outcomes_[vertex]; }
    bool reachesCycle(Vertex vertex) const { return reachesCycle_[vertex]; }
    /// When the vertex got its value. A winner who always moves to lower ranks cannot go round for ever.
    std::uint32_t rank(Vertex vertex) const { return ranks_[vertex]; }
    const std::vector<EdgeId>& arcsFrom(Vertex vertex) const { return arcsFrom_[vertex]; }

private:
    static constexpr std::uint32_t open = ~std::uint32_t{0};
    static constexpr std::uint32_t endless = open - 1;

    /// Gives `value` to all that have it, and returns which vertices have a move to one of those.
    std::vector<bool> assign(const Graph& graph, std::uint32_t value);
    void findCycles();

    std::vector<std::vector<EdgeId>> arcsFrom_;
    std::vector<std::vector<Vertex>> sources_;
    std::vector<std::uint32_t> values_;
    std::vector<std::uint32_t> ranks_;
    std::uint32_t ranked_ = 0;
    std::vector<Outcome> outcomes_;
    std::vector<bool> reachesCycle_;
};

}  // namespace nimscope
