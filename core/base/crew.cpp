#include "core/base/crew.h"

#include "core/base/parallel.h"

namespace nimscope {

struct Crew::Round {
    Round(Index items, FunctionRef<void(Index)> each) : count(items), work(each) {}

    /// A helper that comes late finds nothing left, and so never calls work that has gone.
    void take() {
        for (Index item = next++; item < count; item = next++) {
            try {
                work(item);
            } catch (...) {
                if (!failed.exchange(true)) failure = std::current_exception();
            }
            ++done;
        }
    }

    Index count;
    FunctionRef<void(Index)> work;
    std::atomic<Index> next = 0;
    std::atomic<Index> done = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
};

void Crew::help(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds patience{2};
    Index seen = 0;
    for (auto since = Budget::Clock::now();
         !stop.stop_requested() && Budget::Clock::now() < since + patience;) {
        if (rounds_ == seen) {
            std::this_thread::yield();
            continue;
        }
        seen = rounds_;
        const auto round = [&] {
            const std::scoped_lock lock(mutex_);
            return round_;
        }();
        round->take();
        since = Budget::Clock::now();
    }
}

void Crew::run(Index count, FunctionRef<void(Index)> work) {
    const auto round = std::make_shared<Round>(count, work);
    {
        const std::scoped_lock lock(mutex_);
        round_ = round;
    }
    ++rounds_;
    helpers_.remove_if([](const Helper& helper) { return helper.ended.load(); });
    while (std::ssize(helpers_) + 1 < std::min<Index>(threadCount(), count)) {
        Helper& helper = helpers_.emplace_back();
        helper.thread = std::jthread([this, &helper](const std::stop_token& stop) {
            help(stop);
            helper.ended = true;
        });
    }
    round->take();
    while (round->done < count) std::this_thread::yield();
    if (round->failure) std::rethrow_exception(round->failure);
}

}  // namespace nimscope
