#pragma once

#include <QList>
#include <QObject>
#include <QThread>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "core/base/budget.h"

namespace nimscope::ui {

class Worker;

/// All the work that one window has under way.
class Activity : public QObject {
    Q_OBJECT

public:
    int busyWorkers() const;
    bool busy() const { return busyWorkers() > 0; }
    /// That of the job with the most left to do, if any knows.
    std::optional<Progress> progress() const;
    /// Whether the user has stopped work that has not been asked for again.
    bool stopped() const { return stopped_; }

    void stop();
    /// Starts the stopped jobs again, of the workers that rerun theirs.
    void resume();
    /// Waits a few milliseconds at most, so that quick results reach the same frame as their edit.
    /// Work that started before `since` is left to the event loop: its result may be an edit of its own.
    void settle(Budget::Clock::time_point since = {});

signals:
    void changed();
    /// A job ended at a limit that it did not handle.
    void failed(const nimscope::Limit& limit);

private:
    friend class Worker;

    QList<Worker*> workers_;
    bool stopped_ = false;
};

/// What a job may use, on its own thread.
class Job {
public:
    Budget budget;

    /// Runs `use` on the UI thread, unless a newer job has been started by then.
    void deliver(std::function<void()> use) const;
    /// Calls `partial`, which should deliver what there is so far, a few times a second while tables grow.
    void whileWaiting(std::function<void()> partial) { partial_ = std::move(partial); }
    /// If the job ends by an exception, and was not stopped, `use` runs on the UI thread.
    void ifFailing(std::function<void(const Limit&)> use) { failing_ = std::move(use); }
    /// What was being counted has ended, and the rest of the job has no count.
    void endProgress() const { showProgress(std::nullopt); }

private:
    friend class Worker;
    Job(Worker& worker, quint64 generation);
    void showProgress(std::optional<Progress> progress) const;

    Worker& worker_;
    quint64 generation_;
    std::function<void()> partial_;
    std::function<void(const Limit&)> failing_;
    Budget::Clock::time_point nextReport_;
};

/// Runs one consumer's jobs off the UI thread. The newest wins: it stops the one before, and nothing
/// that an older job delivers arrives.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What becomes of a job that the user stopped, once they resume. One that saves, opens or pastes is
    /// dropped.
    enum class OnResume { Drop, Rerun };

    explicit Worker(Activity& activity, OnResume onResume = OnResume::Drop);
    ~Worker() override;

    /// `work` must not touch the UI thread's objects, except within what it delivers.
    void start(std::function<void(Job&)> work);
    void cancel();
    bool busy() const { return busy_; }

protected:
    void customEvent(QEvent* event) override;

private:
    friend class Activity;
    friend class Job;
    class Thread;

    struct Order {
        std::function<void(Job&)> work;
        quint64 generation = 0;
        StopFlag stop;
    };

    /// The life of the thread.
    void serve();
    void run(const Order& order);
    void setBusy(bool busy);

    Activity& activity_;
    OnResume onResume_;
    quint64 generation_ = 0;
    StopFlag stop_ = std::make_shared<std::atomic<bool>>();
    bool busy_ = false;
    Budget::Clock::time_point started_;
    std::optional<Progress> progress_;
    std::function<void(Job&)> toRerun_;
    std::unique_ptr<QThread> thread_;

    // All that both threads touch. ThreadSanitizer can follow this lock, and not Qt's own.
    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Order> waiting_;
    std::deque<std::pair<quint64, std::function<void()>>> delivered_;
    bool isRunning_ = false;
    bool isClosing_ = false;
};

}  // namespace nimscope::ui
