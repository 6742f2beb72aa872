#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <thread>

#include "core/base/budget.h"
#include "core/base/on_exit.h"
#include "core/tables/table_archive.h"

namespace nimscope {

/// What the table store needs to know of a table.
class Table {
public:
    virtual ~Table() = default;
    Index bytes() const { return bytes_; }
    /// Gives back the memory that only its growth needs, if it is at rest and can get that again quickly.
    virtual void shed() {}
    /// Saves what has been added since it was last saved, if it is at rest and worth keeping.
    virtual void flush() {}
    /// Called once, before any other thread has the table.
    virtual void keepWith(const TableKeeper&) {}

protected:
    void setBytes(Index bytes) { bytes_ = bytes; }

private:
    std::atomic<Index> bytes_ = 0;
};

/// Waits for the lock, but can be stopped. A budget that may not wait gets it only if it is free.
inline std::unique_lock<std::mutex> turnAt(std::mutex& mutex, const Budget& budget) {
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock() && budget.tablesMayGrow) {
        budget.check();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return lock;
}

/// An append-only table. Any thread may take a snapshot at once, and any may grow it: they take turns,
/// and each gains from the others' work.
template <class Snapshot>
class GrowingTable : public Table {
public:
    using SnapshotPtr = std::shared_ptr<const Snapshot>;

    SnapshotPtr snapshot() const {
        const std::scoped_lock lock(publishing_);
        return snapshot_;
    }

    /// The same, but with what the archive has.
    SnapshotPtr recalled(const Budget& budget) {
        if (const std::unique_lock lock(growing_, std::try_to_lock);
            lock && budget.tablesMayGrow && keeper_ && !keeper_->hasLooked())
            look(budget);
        return snapshot();
    }

    void shed() final {
        if (const std::unique_lock lock(growing_, std::try_to_lock); lock) shedKernel();
    }
    void flush() final {
        if (const std::unique_lock lock(growing_, std::try_to_lock);
            lock && keeper_ && keeper_->isSaveDue(/*isGrowing=*/false))
            keeper_->save(stored());
    }
    void keepWith(const TableKeeper& keeper) final { keeper_ = keeper; }

protected:
    virtual StoredTable stored() const = 0;
    /// Takes a longer table in place of its own.
    virtual void restore(StoredTable longer) = 0;
    virtual void shedKernel() = 0;

    /// A turn is about this long, which bounds how late a stop or a partial result can be.
    static constexpr std::chrono::milliseconds turn{4};

    /// Calls `takeTurn` until `progressOf` the snapshot is complete.
    template <class ProgressOf, class TakeTurn>
    SnapshotPtr grow(Budget& budget, const ProgressOf& progressOf, const TakeTurn& takeTurn) {
        for (;;) {
            SnapshotPtr now = snapshot();
            const Progress progress = progressOf(*now);
            if (progress.done >= progress.total) return now;
            if (!budget.tablesMayGrow) throw OutOfReach({Limit::Kind::NotComputedYet});
            budget.report(progress);
            budget.check();
            budget.requireMemory(bytes());
            const std::unique_lock lock(growing_, std::try_to_lock);
            if (!lock) std::this_thread::sleep_for(std::chrono::microseconds(200));
            if (!lock || now != snapshot() || (keeper_ && keeper_->isLookDue() && look(budget))) continue;
            timed(takeTurn);
            if (keeper_ && keeper_->isSaveDue(/*isGrowing=*/true)) keeper_->save(stored());
        }
    }

    void publish(Snapshot next) {
        auto shared = std::make_shared<const Snapshot>(std::move(next));
        const std::scoped_lock lock(publishing_);
        snapshot_.swap(shared);
    }

private:
    /// A turn that is stopped may have added values too.
    void timed(const auto& takeTurn) {
        const OnExit counting([this, began = Budget::Clock::now()] {
            if (keeper_) keeper_->addWork(Budget::Clock::now() - began);
        });
        takeTurn();
    }

    bool look(const Budget& budget) {
        auto longer = keeper_->look(stored(), budget);
        if (longer) restore(std::move(*longer));
        return longer.has_value();
    }

    std::optional<TableKeeper> keeper_;
    std::mutex growing_;
    mutable std::mutex publishing_;
    SnapshotPtr snapshot_ = std::make_shared<const Snapshot>();
};

}  // namespace nimscope
