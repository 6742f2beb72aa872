#include "ui/work/worker.h"

#include <QCoreApplication>

#include <gtest/gtest.h>
#include <semaphore>
#include <thread>

namespace nimscope::ui {

namespace {

/// Semaphores fix the order of the threads, so that each test meets its race every time.
class WorkerThreads : public ::testing::Test {
protected:
    void finish() {
        while (activity.busy()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    int count = 0;
    QCoreApplication application{count, nullptr};
    Activity activity;
    std::counting_semaphore<> begun{0};
    std::counting_semaphore<> released{0};
    std::string shown;
};

TEST_F(WorkerThreads, AnOlderJobNeverDeliversAfterANewerOneStarts) {
    Worker worker(activity);
    worker.start([&](Job& job) {
        job.deliver([&] { shown += "early "; });
        begun.release();
        released.acquire();
        job.deliver([&] { shown += "late "; });
    });
    begun.acquire();
    worker.start([&](Job& job) { job.deliver([&] { shown += "new"; }); });
    released.release();
    finish();
    EXPECT_EQ(shown, "new");
}

TEST_F(WorkerThreads, AnUnforeseenExceptionEndsOnlyItsJob) {
    Worker worker(activity);
    std::vector<Limit::Kind> told;
    QObject::connect(&activity, &Activity::failed, [&](const Limit& limit) { told.push_back(limit.kind); });
    worker.start([&](Job& job) {
        job.ifFailing([&](const Limit& limit) { told.push_back(limit.kind); });
        throw std::out_of_range("index");
    });
    finish();
    EXPECT_EQ(told, std::vector(2, Limit::Kind::Defect));
}

TEST_F(WorkerThreads, AnEditDoesNotTakeInTheResultOfEarlierWork) {
    Worker worker(activity);
    worker.start([&](Job& job) {
        job.deliver([&] { shown = "pasted"; });
        begun.release();
    });
    begun.acquire();
    activity.settle(Budget::Clock::now() + std::chrono::nanoseconds(1));
    EXPECT_EQ(shown, "");
    activity.settle();
    EXPECT_EQ(shown, "pasted");
}

TEST_F(WorkerThreads, ACountThatHasEndedIsNoLongerShown) {
    Worker worker(activity);
    worker.start([&](Job& job) {
        for (; !released.try_acquire(); std::this_thread::yield()) job.budget.report({1, 2});
        job.endProgress();
        job.deliver([&] { shown = activity.progress() ? "counting" : "working"; });
    });
    while (!activity.progress()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    released.release();
    finish();
    EXPECT_EQ(shown, "working");
}

TEST_F(WorkerThreads, ResumingRerunsOnlyTheStoppedJobsThatMayBe) {
    Worker solver(activity, Worker::OnResume::Rerun);
    Worker finished(activity, Worker::OnResume::Rerun);
    Worker saver(activity);
    finished.start([&](Job& job) { job.deliver([&] { shown += "once "; }); });
    finish();
    for (Worker* worker : {&solver, &saver})
        worker->start([&, name = worker == &solver ? "solved" : "saved"](Job& job) {
            for (begun.release(); !released.try_acquire(); std::this_thread::yield()) job.budget.check();
            job.deliver([&, name] { shown += name; });
        });
    begun.acquire();
    begun.acquire();
    activity.stop();
    finish();
    released.release(2);
    activity.resume();
    finish();
    EXPECT_EQ(shown, "once solved");
}

}  // namespace

}  // namespace nimscope::ui
