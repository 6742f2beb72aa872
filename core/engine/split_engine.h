#pragma once

#include "core/engine/split_history.h"

namespace nimscope {

/// What the engine did, for tests and benchmarks.
struct EngineRecord {
    Index guessed = 0;
    Index rollBacks = 0;
    Index colourings = 0;
    Index cuts = 0;
    Index readBacks = 0;
};

struct EngineOptions {
    /// From this value on, the plain kernel takes over, with its 32 bits.
    TableValue widensAt = 1 << 16;
    EngineRecord* record = nullptr;
    /// Where it may forget values, it keeps at least so many of the first and of the latest. At least 1024.
    Index leastKept = 1 << 16;
};

/// The values of a finite code that leaves at most two heaps, on all cores. It picks its method from the
/// values so far: guess and confirm where rare heaps have thinned out, and else an exact search.
/// Once they have long ceased, it needs only the first values and the latest.
std::unique_ptr<SequenceKernel> makeSplitEngine(OctalCode code, Halves halves, EngineOptions options = {});

}  // namespace nimscope
