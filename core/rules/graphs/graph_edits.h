#pragma once

#include <cstdint>

#include "core/model/graph.h"

/// The changes that an editor makes to a graph. Vertices keep their names, and not their numbers.
namespace nimscope {

/// The least number above every number that names a vertex.
std::string freshVertexName(const Graph& graph);

Graph withLeaf(const Graph& graph, Vertex parent, const std::string& name, Colour colour = Colour::Green);
Graph withEdge(const Graph& graph, Vertex from, Vertex to, Colour colour = Colour::Green);
Graph withGround(const Graph& graph, std::vector<Vertex> ground);
/// Without `vertex` and all that only it connected to the ground. The last ground vertex stays, bare.
Graph withoutVertex(const Graph& graph, Vertex vertex);
/// With the far end of `edge` moved from its place to `target`; `kept` is the end that stays.
Graph withEdgeMoved(const Graph& graph, EdgeId edge, Vertex kept, Vertex target);

enum class TreeShape { Random, Path, Star, Binary, Caterpillar, Fibonacci };

/// A tree of `edges` edges on the vertices 1, 2 and so on. Only a random one uses the seed.
Graph makeTree(TreeShape shape, std::uint32_t edges, std::uint32_t seed = 0);

}  // namespace nimscope
