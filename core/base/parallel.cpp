#include "core/base/parallel.h"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace nimscope {

int threadCount() {
    const char* const chosen = std::getenv("NIMSCOPE_THREADS");
    static const long cores = std::thread::hardware_concurrency();
    const long count = chosen ? std::strtol(chosen, nullptr, 10) : cores;
    return static_cast<int>(std::clamp<long>(count, 1, 64));
}

void forEachInParallel(Index count, const Budget& budget, FunctionRef<void(Index, Budget&)> work) {
    std::atomic<Index> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto take = [&](bool reports) {
        Budget own = budget;
        own.onProgress = nullptr;
        try {
            for (Index item = next++; item < count; item = next++) {
                if (reports) budget.report({item, count});
                own.check();
                work(item, own);
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            failure = failure ? failure : std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int i = 1; i < std::min<Index>(threadCount(), count); ++i) helpers.emplace_back(take, false);
        take(true);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace nimscope
