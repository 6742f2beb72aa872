#pragma once

#include "core/base/budget.h"
#include "core/rules/graphs/fusion.h"

namespace nimscope {

/// The edges whose cut leaves the value `wanted`, in the order written. O(edges) on a tree, and
/// O(edges log edges) with cycles.
std::vector<EdgeId> cutsToValue(const Fusion& fusion, Index wanted, Budget& budget);

}  // namespace nimscope
