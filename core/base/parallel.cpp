#include "core/base/parallel.h"

#include <algorithm>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#ifdef __linux__
#include <pthread.h>
#include <unistd.h>
#endif

namespace nimscope {

namespace {

/// The engine's rounds come in quick succession, and waking a thread would cost as much as it saves. So a
/// thread stays awake this long for the next.
constexpr std::chrono::milliseconds patience{2};

/// One call of forEachInParallel().
struct Round {
    Index count;
    FunctionRef<void(Index)> work;
    /// How many more helpers may join.
    Index seats;
    StopFlag stop = StopScope::flag();
    std::atomic<Index> next = 0;
    std::atomic<Index> done = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure{};

    /// A helper that comes late finds nothing left, and so never calls work that has gone.
    void take() {
        for (Index item = next++; item < count; item = next++, ++done) {
            try {
                if (!failed) work(item);
            } catch (...) {
                if (!failed.exchange(true)) failure = std::current_exception();
            }
        }
    }
};

class Pool {
public:
    Pool() = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() {
        {
            const std::scoped_lock lock(mutex_);
            isClosing_ = true;
        }
        wake_.notify_all();
        for (std::thread& helper : helpers_) helper.join();
    }

    void run(const std::shared_ptr<Round>& round) {
        {
            const std::scoped_lock lock(mutex_);
            for (; std::ssize(helpers_) < round->seats; avoidedCore_ = -1)
                helpers_.emplace_back([this] { help(); });
            keepHelpersOffThisCore();
            rounds_.push_back(round);
            ++posted_;
        }
        wake_.notify_all();
        round->take();
        for (const auto until = Budget::Clock::now() + patience; round->done < round->count;)
            Budget::Clock::now() < until ? std::this_thread::yield()
                                         : std::this_thread::sleep_for(patience / 10.0);
        const std::scoped_lock lock(mutex_);
        std::erase(rounds_, round);
    }

private:
    /// In a virtual machine, Linux wakes a thread on the core of its waker, and may leave it there for many
    /// milliseconds.
    void keepHelpersOffThisCore() {
#ifdef __linux__
        cpu_set_t cores;
        const int core = sched_getcpu();
        if (std::exchange(avoidedCore_, core) == core ||
            sched_getaffinity(getpid(), sizeof cores, &cores) != 0)
            return;
        CPU_CLR(core, &cores);
        for (std::thread& helper : helpers_)
            pthread_setaffinity_np(helper.native_handle(), sizeof cores, &cores);
#endif
    }

    std::shared_ptr<Round> join() {
        const std::scoped_lock lock(mutex_);
        for (const auto& round : rounds_)
            if (round->next < round->count && round->seats-- > 0) return round;
        return nullptr;
    }

    void help() {
        while (!isClosing_) {
            const Index seen = posted_;
            if (const auto round = join()) {
                const StopScope scope(round->stop);
                round->take();
                continue;
            }
            for (const auto until = Budget::Clock::now() + patience;
                 posted_ == seen && !isClosing_ && Budget::Clock::now() < until;)
                std::this_thread::yield();
            std::unique_lock lock(mutex_);
            wake_.wait(lock, [&] { return posted_ != seen || isClosing_; });
        }
    }

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::shared_ptr<Round>> rounds_;
    std::atomic<Index> posted_ = 0;
    std::atomic<bool> isClosing_ = false;
    int avoidedCore_ = -1;
    std::vector<std::thread> helpers_;  // Apple's library has std::jthread only from Xcode 26
};

}  // namespace

int threadCount() {
    const char* const chosen = std::getenv("NIMSCOPE_THREADS");
    static const long cores = std::thread::hardware_concurrency();
    const long count = chosen ? std::strtol(chosen, nullptr, 10) : cores;
    return static_cast<int>(std::clamp<long>(count, 1, 64));
}

void forEachInParallel(Index count, FunctionRef<void(Index)> work) {
    static Pool pool;
    const std::shared_ptr<Round> round(new Round{count, work, std::min<Index>(threadCount(), count) - 1});
    pool.run(round);
    if (round->failure) std::rethrow_exception(round->failure);
}

void forEachInParallel(Index count, const Budget& budget, FunctionRef<void(Index, Budget&)> work) {
    Budget silent = budget;
    silent.onProgress = nullptr;
    forEachInParallel(count, [&, caller = std::this_thread::get_id()](Index item) {
        if (std::this_thread::get_id() == caller) budget.report({item, count});
        Budget own = silent;
        own.check();
        work(item, own);
    });
}

}  // namespace nimscope
