#include "ui/work/worker.h"

#include <QCoreApplication>
#include <algorithm>

namespace nimscope::ui {

using namespace std::chrono_literals;

int Activity::busyWorkers() const { return static_cast<int>(std::ranges::count_if(workers_, &Worker::busy)); }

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
    for (Worker* worker : QList(workers_))
        if (*worker->stop_ && worker->toRerun_) worker->start(worker->toRerun_);
    emit changed();
}

void Activity::settle(Budget::Clock::time_point since) {
    constexpr auto grace = 8ms;
    auto workers = workers_;
    workers.removeIf([since](const Worker* worker) { return worker->started_ < since; });
    for (Worker* worker : workers) {
        std::unique_lock lock(worker->mutex_);
        if (worker->busy_)
            worker->changed_.wait_until(lock, worker->started_ + grace,
                                        [&] { return !worker->isRunning_ && !worker->waiting_; });
    }
    for (Worker* worker : workers) QCoreApplication::sendPostedEvents(worker, QEvent::User);
}

Job::Job(Worker& worker, quint64 generation)
    : worker_(worker), generation_(generation), nextReport_(Budget::Clock::now() + 25ms) {
    budget.onProgress = [this](Progress progress) {
        if (Budget::Clock::now() < nextReport_) return;
        if (partial_) partial_();
        showProgress(progress);
        nextReport_ = Budget::Clock::now() + 120ms;
    };
}

void Job::showProgress(std::optional<Progress> progress) const {
    deliver([&owner = worker_, progress] {
        owner.progress_ = progress;
        emit owner.activity_.changed();
    });
}

void Job::deliver(std::function<void()> use) const {
    const std::scoped_lock lock(worker_.mutex_);
    worker_.delivered_.emplace_back(generation_, std::move(use));
    QCoreApplication::postEvent(&worker_, new QEvent(QEvent::User));
}

class Worker::Thread final : public QThread {
public:
    explicit Thread(Worker& worker) : worker_(worker) {
        setStackSize(8U << 20);  // canonical forms recurse, and macOS would give 512 KB
    }

private:
    void run() override { worker_.serve(); }

    Worker& worker_;
};

Worker::Worker(Activity& activity, OnResume onResume)
    : activity_(activity), onResume_(onResume), thread_(std::make_unique<Thread>(*this)) {
    activity_.workers_ << this;
    thread_->setStackSize(8 << 20);  // as on Linux; the limits on depth need more than macOS gives
}

Worker::~Worker() {
    *stop_ = true;
    std::unique_lock lock(mutex_);
    isClosing_ = true;
    changed_.notify_all();
    lock.unlock();
    thread_->wait();
    lock.lock();  // so that all which the thread did is seen to be done
    activity_.workers_.removeOne(this);
}

void Worker::start(std::function<void(Job&)> work) {
    cancel();
    if (onResume_ == OnResume::Rerun) toRerun_ = work;
    stop_ = std::make_shared<std::atomic<bool>>();
    started_ = Budget::Clock::now();
    setBusy(true);
    const std::scoped_lock lock(mutex_);
    waiting_ = {std::move(work), generation_, stop_};
    changed_.notify_all();
    thread_->start();
}

void Worker::cancel() {
    ++generation_;
    *stop_ = true;
    toRerun_ = nullptr;
    setBusy(false);
    const std::scoped_lock lock(mutex_);
    waiting_.reset();
}

void Worker::serve() {
    for (std::unique_lock lock(mutex_);;) {
        changed_.wait(lock, [this] { return waiting_ || isClosing_; });
        if (isClosing_) return;
        std::optional<Order> order = std::exchange(waiting_, std::nullopt);
        isRunning_ = true;
        lock.unlock();
        run(*std::exchange(order, std::nullopt));
        lock.lock();
        isRunning_ = false;
        changed_.notify_all();
    }
}

void Worker::run(const Order& order) {
    const StopScope scope(order.stop);
    Job job(*this, order.generation);
    const auto fail = [&](const Limit& limit) {
        job.deliver([this, limit, use = job.failing_] {
            if (use) use(limit);
            emit activity_.failed(limit);
        });
    };
    try {
        order.work(job);
    } catch (const OutOfReach& reached) {
        if (reached.limit.kind != Limit::Kind::Stopped) fail(reached.limit);
    } catch (const std::bad_alloc&) {
        fail({Limit::Kind::SystemMemory});
    } catch (const std::exception&) {
        fail({Limit::Kind::Defect});  // to end the program would cost the user's work
    }
    job.deliver([this] {
        if (!*stop_) toRerun_ = nullptr;
        setBusy(false);
    });
}

void Worker::customEvent(QEvent*) {
    std::unique_lock lock(mutex_);
    const auto [generation, use] = std::move(delivered_.front());
    delivered_.pop_front();
    lock.unlock();
    if (generation == generation_) use();
}

void Worker::setBusy(bool busy) {
    progress_.reset();
    if (std::exchange(busy_, busy) != busy) emit activity_.changed();
}

}  // namespace nimscope::ui
