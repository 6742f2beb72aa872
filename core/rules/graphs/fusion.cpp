#include "core/rules/graphs/fusion.h"

namespace nimscope {

Fusion::Fusion(const Graph& graph) : glued(gluedAtGround(graph)), nodes(graph.names.size()) {
    const Incidence incidence(graph, glued);
    struct Frame {
        Vertex vertex;
        std::uint32_t slot;
    };
    std::vector<Frame> path;
    const auto enter = [&](Vertex vertex, Vertex parent, EdgeId edge) {
        nodes[vertex] = {parent, edge, static_cast<std::uint32_t>(order.size())};
        order.push_back(vertex);
        path.push_back({vertex, incidence.begin(vertex)});
    };
    std::vector<bool> met(graph.edges.size());
    for (enter(graph.ground.front(), noVertex, noEdge); !path.empty();) {
        const Vertex vertex = path.back().vertex;
        if (path.back().slot == incidence.end(vertex)) {
            path.pop_back();
            continue;
        }
        const auto [edge, neighbour] = incidence[path.back().slot++];
        if (met[edge]) continue;
        met[edge] = true;
        if (nodes[neighbour].rank == noVertex)
            enter(neighbour, vertex, edge);
        else
            chords.push_back({edge, vertex, neighbour});
    }

    for (const Chord& chord : chords) {
        nodes[chord.lower].value ^= 1;
        ++nodes[chord.lower].bypasses;
        --nodes[chord.upper].bypasses;  // may wrap until the subtree is added in
    }
    for (std::size_t i = order.size(); i-- > 1;) {
        const Node& node = nodes[order[i]];
        nodes[node.parent].bypasses += node.bypasses;
        nodes[node.parent].value ^= node.bypasses == 0 ? node.value + 1 : node.value ^ 1;
    }
    for (const Vertex vertex : order) {
        Node& node = nodes[vertex];
        node.top = node.bypasses == 0 ? vertex : nodes[node.parent].top;
    }
}

}  // namespace nimscope
