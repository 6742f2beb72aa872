#pragma once

#include "core/engine/split_history.h"

namespace nimscope {

/// What the engine did, for tests and benchmarks.
struct EngineRecord {
    Index guessed = 0;
    Index rollBacks = 0;
    Index colourings = 0;
};

struct EngineOptions {
    /// From this value on, the plain kernel takes over, with its 32 bits.
    TableValue widensAt = 1 << 16;
    EngineRecord* record = nullptr;
};

/// The values of a finite code that leaves at most two heaps, on all cores. It picks its method from the
/// values so far: guess and confirm where rare heaps have thinned out, and else an exact search.
std::unique_ptr<SequenceKernel> makeSplitEngine(OctalCode code, Halves halves, EngineOptions options = {});

}  // namespace nimscope
