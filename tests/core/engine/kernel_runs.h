#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "core/model/kernels.h"
#include "tests/core/oracle.h"
#include "tests/core/thread_count.h"

namespace nimscope::testing {

/// Asks for odd amounts at a time, so that calls end anywhere in a block.
inline std::vector<TableValue> valuesOf(SequenceKernel& kernel, Index count, Dice& dice) {
    Budget budget;
    std::vector<TableValue> values;
    while (std::ssize(values) < count)
        kernel.produce(dice.roll(0, 3) == 0 ? dice.roll(1, 700) : count, values, budget);
    values.resize(count);
    return values;
}

inline OctalCode codeOf(const std::string& text) {
    return std::get<OctalCode>(ruleOf("octal(" + text + ')')->spec().arguments[0]);
}

/// Runs `test` on each instruction set that this processor has, with 1, 2 and 5 threads.
inline void onEachTargetAndThreadCount(FunctionRef<void()> test) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const char* threads : {"1", "2", "5"}) {
            SCOPED_TRACE(std::string(hwy::TargetName(target)) + " with threads: " + threads);
            const ThreadCount count(threads);
            test();
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace nimscope::testing
