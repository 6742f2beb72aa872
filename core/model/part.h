#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "core/base/big_int.h"
#include "core/model/graph.h"

namespace nimscope {

struct Heap {
    BigInt size;

    bool operator==(const Heap&) const = default;
};

struct Pair {
    BigInt a;
    BigInt b;

    auto operator<=>(const Pair&) const = default;
};

/// Shared, so that positions that differ elsewhere do not copy a million edges.
struct GraphPart {
    std::shared_ptr<const Graph> graph;

    explicit GraphPart(Graph value) : graph(std::make_shared<const Graph>(std::move(value))) {}
    bool operator==(const GraphPart& other) const { return graph == other.graph || *graph == *other.graph; }
};

/// One summand of a position: a move changes exactly one.
using Part = std::variant<Heap, Pair, GraphPart>;
enum class PartKind { Heap, Pair, Graph };

std::size_t hashOf(const Part& part);

/// A move that names the parts which it leaves in place of the one moved in.
struct Leave {
    std::vector<Part> parts;

    bool operator==(const Leave&) const = default;
};

struct Cut {
    EdgeId edge = 0;

    bool operator==(const Cut&) const = default;
};

/// A small change to one part. Its size does not depend on the part's.
using Move = std::variant<Leave, Cut>;

inline Move leaving(Part part) { return Leave{{std::move(part)}}; }

/// What is left of `part` after `move`.
std::vector<Part> partsAfter(const Part& part, const Move& move);

}  // namespace nimscope
