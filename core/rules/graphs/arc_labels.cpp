#include "core/rules/graphs/arc_labels.h"

#include <algorithm>

namespace nimscope {

ArcLabels::ArcLabels(const Graph& graph, Budget& budget)
    : arcsFrom_(graph.names.size()),
      sources_(graph.names.size()),
      values_(graph.names.size(), open),
      ranks_(graph.names.size()),
      outcomes_(graph.names.size(), Outcome::D) {
    for (EdgeId arc = 0; arc < graph.edges.size(); ++arc) {
        arcsFrom_[graph.edges[arc].from].push_back(arc);
        sources_[graph.edges[arc].to].push_back(graph.edges[arc].from);
    }
    for (std::uint32_t value = 0; std::ranges::count(values_, open) > 0; ++value) {
        budget.check();
        const std::vector<bool> reaches = assign(graph, value);
        for (Vertex vertex = 0; vertex < values_.size(); ++vertex) {
            if (values_[vertex] == open && !reaches[vertex]) values_[vertex] = endless;
            if (value == 0 && (reaches[vertex] || values_[vertex] == 0))
                outcomes_[vertex] = reaches[vertex] ? Outcome::N : Outcome::P;
        }
    }
    findCycles();
}

std::vector<bool> ArcLabels::assign(const Graph& graph, std::uint32_t value) {
    std::vector<bool> reaches(values_.size());
    // For each vertex, its moves to vertices that have no value and no answer back to this one yet.
    std::vector<std::uint32_t> unanswered(values_.size());
    for (const Edge& arc : graph.edges) unanswered[arc.from] += values_[arc.to] >= endless ? 1 : 0;
    std::vector<Vertex> found;
    const auto consider = [&](Vertex vertex) {
        if (values_[vertex] != open || reaches[vertex] || unanswered[vertex] != 0) return;
        values_[vertex] = value;
        ranks_[vertex] = ranked_++;
        found.push_back(vertex);
    };
    for (Vertex vertex = 0; vertex < values_.size(); ++vertex) consider(vertex);
    for (std::size_t next = 0; next < found.size();) {
        for (const Vertex source : sources_[found[next++]]) {
            if (reaches[source]) continue;
            reaches[source] = true;
            if (values_[source] < endless) continue;
            for (const Vertex before : sources_[source]) {
                --unanswered[before];
                consider(before);
            }
        }
    }
    return reaches;
}

/// Peels off the vertices whose moves all end; the rest reach a cycle.
void ArcLabels::findCycles() {
    reachesCycle_.assign(values_.size(), true);
    std::vector<std::size_t> movesLeft(values_.size());
    std::vector<Vertex> ended;
    for (Vertex vertex = 0; vertex < values_.size(); ++vertex) {
        movesLeft[vertex] = arcsFrom_[vertex].size();
        if (movesLeft[vertex] == 0) ended.push_back(vertex);
    }
    while (!ended.empty()) {
        const Vertex vertex = ended.back();
        ended.pop_back();
        reachesCycle_[vertex] = false;
        for (const Vertex source : sources_[vertex])
            if (--movesLeft[source] == 0) ended.push_back(source);
    }
}

}  // namespace nimscope
