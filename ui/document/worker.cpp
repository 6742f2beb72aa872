#include "ui/document/worker.h"

#include <QCoreApplication>
#include <algorithm>

namespace nimscope::ui {

using namespace std::chrono_literals;

bool Activity::busy() const { return std::ranges::any_of(workers_, &Worker::busy); }

std::optional<Progress> Activity::progress() const {
    std::optional<Progress> longest;
    for (const Worker* worker : workers_) {
        const auto& own = worker->progress_;
        if (own && (!longest || own->total - own->done > longest->total - longest->done)) longest = own;
    }
    return longest;
}

void Activity::stop() {
    if (!busy()) return;
    for (const Worker* worker : workers_) *worker->stop_ = true;
    stopped_ = true;
    emit changed();
}

void Activity::resume() {
    stopped_ = false;
    emit resumed();
    emit changed();
}

void Activity::settle(Budget::Clock::time_point since) {
    constexpr auto grace = 8ms;
    auto workers = workers_;
    workers.removeIf([since](const Worker* worker) { return worker->started_ < since; });
    for (Worker* worker : workers) {
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(worker->started_ + grace - Budget::Clock::now());
        if (worker->busy_ && left > 0ms) worker->thread_.waitForDone(static_cast<int>(left.count()));
    }
    for (Worker* worker : workers) QCoreApplication::sendPostedEvents(worker, QEvent::MetaCall);
}

Job::Job(Worker& worker, quint64 generation, StopFlag stop)
    : worker_(worker), generation_(generation), nextReport_(Budget::Clock::now() + 25ms) {
    budget.stop = std::move(stop);
    budget.onProgress = [this](Progress progress) {
        if (Budget::Clock::now() < nextReport_) return;
        if (partial_) partial_();
        deliver([&owner = worker_, progress] {
            owner.progress_ = progress;
            emit owner.activity_.changed();
        });
        nextReport_ = Budget::Clock::now() + 120ms;
    };
}

void Job::deliver(std::function<void()> use) const {
    QMetaObject::invokeMethod(
        &worker_,
        [&owner = worker_, generation = generation_, use = std::move(use)] {
            if (owner.generation_ == generation) use();
        },
        Qt::QueuedConnection);
}

Worker::Worker(Activity& activity) : activity_(activity) {
    thread_.setMaxThreadCount(1);
    thread_.setStackSize(8U << 20);  // canonical forms recurse, and macOS would give 512 KB
    activity_.workers_ << this;
}

Worker::~Worker() {
    *stop_ = true;
    thread_.clear();
    thread_.waitForDone();
    activity_.workers_.removeOne(this);
}

void Worker::start(std::function<void(Job&)> work) {
    cancel();
    stop_ = std::make_shared<std::atomic<bool>>();
    started_ = Budget::Clock::now();
    setBusy(true);
    thread_.start([this, generation = generation_, stop = stop_, work = std::move(work)] {
        const StopScope scope(stop);
        Job job(*this, generation, stop);
        const auto fail = [&](const Limit& limit) {
            job.deliver([this, limit] { emit activity_.failed(limit); });
        };
        try {
            work(job);
        } catch (const OutOfReach& reached) {
            if (reached.limit.kind != Limit::Kind::Stopped) fail(reached.limit);
        } catch (const std::bad_alloc&) {
            fail({Limit::Kind::SystemMemory});
        }
        job.deliver([this] { setBusy(false); });
    });
}

void Worker::cancel() {
    ++generation_;
    *stop_ = true;
    thread_.clear();
    setBusy(false);
}

void Worker::setBusy(bool busy) {
    progress_.reset();
    if (std::exchange(busy_, busy) != busy) emit activity_.changed();
}

}  // namespace nimscope::ui
