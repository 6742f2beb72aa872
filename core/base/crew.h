#pragma once

#include "core/base/big_int.h"
#include "core/base/function_ref.h"

#include <atomic>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace nimscope {

/// Threads for work that comes in many short rounds, where starting them anew each time would cost as much as
/// they save. They wait a moment for the next round, and then end. One thread at a time may call it.
class Crew {
public:
    /// Calls `work` for each of [0, count), in about that order, on all cores. It throws what `work` threw.
    void run(Index count, FunctionRef<void(Index)> work);

private:
    struct Round;
    struct Helper {
        std::atomic<bool> ended = false;
        std::jthread thread;
    };
    void help(const std::stop_token& stop);

    std::mutex mutex_;
    std::shared_ptr<Round> round_;
    std::atomic<Index> rounds_ = 0;
    std::list<Helper> helpers_;  // last, so that they end first
};

}  // namespace nimscope
