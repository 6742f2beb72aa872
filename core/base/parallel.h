#pragma once

#include "core/base/budget.h"
#include "core/base/function_ref.h"

namespace nimscope {

/// How many threads long work is shared among: the cores, unless NIMSCOPE_THREADS says otherwise.
int threadCount();

/// Calls `work` for each of [0, count), on all cores, each thread with its own copy of `budget`. The
/// caller's thread takes part, and alone reports progress. The first exception ends the work and is thrown.
void forEachInParallel(Index count, const Budget& budget, FunctionRef<void(Index, Budget&)> work);

}  // namespace nimscope
