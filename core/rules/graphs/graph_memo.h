#pragma once

#include <memory>
#include <mutex>

#include "core/model/graph.h"

namespace nimscope {

/// Remembers what was worked out for the last graph. A verdict asks several things of one graph in turn,
/// and on a large one this is most of the work of each.
template <class Result>
class GraphMemo {
public:
    template <class... Arguments>
    std::shared_ptr<const Result> of(const std::shared_ptr<const Graph>& graph,
                                     Arguments&... arguments) const {
        const std::scoped_lock lock(mutex_);
        if (graph_.lock() != graph) {
            result_ = std::make_shared<const Result>(*graph, arguments...);
            graph_ = graph;
        }
        return result_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::weak_ptr<const Graph> graph_;
    mutable std::shared_ptr<const Result> result_;
};

}  // namespace nimscope
