#include "core/base/budget.h"

namespace nimscope {

void Budget::limitTime(Clock::duration allowed) {
    allowed_ = allowed;
    deadline_ = Clock::now() + allowed;
}

void Budget::check() const {
    if (stop && stop->load(std::memory_order_relaxed)) throw OutOfReach({Limit::Kind::Stopped});
    if (deadline_ && Clock::now() >= *deadline_)
        throw OutOfReach({Limit::Kind::Seconds, std::chrono::ceil<std::chrono::seconds>(allowed_).count()});
}

void Budget::requireMemory(Index bytes, Index ownLimit) const {
    const Index most = std::min(memoryBytes, ownLimit);
    if (bytes > most) throw OutOfReach({Limit::Kind::Memory, most});
}

}  // namespace nimscope
