#pragma once

#include <string_view>
#include <vector>

#include "core/base/input_error.h"
#include "core/model/graph.h"

namespace nimscope {

struct EdgeList {
    /// How the text was read, so that the user can be told.
    enum class Reading { EdgesOnly, VertexCount, EdgeCount, VertexAndEdgeCounts, Cases };

    Reading reading = Reading::EdgesOnly;
    bool skippedHeader = false;
    /// One graph, or one for each case.
    std::vector<Graph> graphs;
};

/// Reads edges as judges give them: two vertices an edge, perhaps under counts or a header of words.
/// Throws InputError.
EdgeList readEdgeList(std::string_view text);

}  // namespace nimscope
