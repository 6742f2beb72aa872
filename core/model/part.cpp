#include "core/model/part.h"

#include "core/base/function_ref.h"

namespace nimscope {

std::size_t hashOf(const Part& part) {
    return std::visit(Overloaded{
                          [](const Heap& heap) { return heap.size.hash(); },
                          [](const Pair& pair) { return mixHash(mixHash(0, pair.a.hash()), pair.b.hash()); },
                          [](const GraphPart& shared) {
                              std::size_t seed = 0;
                              for (const Edge& edge : shared.graph->edges)
                                  seed = mixHash(mixHash(seed, edge.from), edge.to);
                              for (const auto& name : shared.graph->names)
                                  seed = mixHash(seed, std::hash<std::string>{}(name));
                              return seed;
                          },
                      },
                      part);
}

std::vector<Part> partsAfter(const Part& part, const Move& move) {
    using Parts = std::vector<Part>;
    return std::visit(Overloaded{
                          [](const Leave& leave) { return leave.parts; },
                          [&](const Cut& cut) {
                              return Parts{GraphPart(afterCut(*std::get<GraphPart>(part).graph, cut.edge))};
                          },
                      },
                      move);
}

}  // namespace nimscope
