#include "core/tables/tile_front.h"

#include <mutex>
#include <thread>

#include "core/base/parallel.h"

namespace nimscope {

TileFront::TileFront(TileOrder order, std::span<const ChunkPtr> tiles) : order_(order) {
    const auto has = [&](Index number) { return number < std::ssize(tiles) && tiles[number]; };
    for (Index a = 0; order_.tilesBefore(a) < std::ssize(tiles); ++a) {
        addColumn();
        for (Index& b = columns_[a].next; has(order_.numberOf(a, b)); ++b) ++count_;
    }
}

Index TileFront::wholeShells() const {
    Index shell = 0;
    while (shell < std::ssize(columns_) && columns_[shell].next > shell) ++shell;
    return shell;
}

std::optional<Index> TileFront::readyColumn(Index shells) const {
    std::optional<Index> best;
    for (Index a = 0, least = order_.tilesBefore(shells), left = shells; a < shells; ++a) {
        const auto [b, isBusy] = columns_[a];
        if (b < std::exchange(left, b) && !isBusy && order_.numberOf(a, b) < least) {
            least = order_.numberOf(a, b);
            best = a;
        }
    }
    return best;
}

void TileFront::advance(Index shells, int threads, Budget::Clock::time_point until,
                        FunctionRef<void(Index, Index)> pass) {
    while (std::ssize(columns_) < shells) addColumn();
    for (Column& column : columns_) column.isBusy = false;
    std::mutex mutex;
    std::atomic<Index> passed = 0;
    const auto hasTime = [&] { return Budget::Clock::now() < until; };
    const auto work = [&](Index) {
        std::unique_lock lock(mutex);
        while (hasTime()) {
            if (const auto a = readyColumn(shells)) {
                Column& column = columns_[*a];
                column.isBusy = true;
                lock.unlock();
                pass(*a, column.next);
                lock.lock();
                column = {column.next + 1};
                ++count_;
                ++passed;
                continue;
            }
            if (wholeShells() >= shells) return;
            const Index seen = passed;
            lock.unlock();
            while (passed == seen && hasTime()) std::this_thread::yield();
            lock.lock();
        }
    };
    threads > 1 ? forEachInParallel(threads, work) : work(0);
}

}  // namespace nimscope
