#include "core/engine/split_history.h"

#include <algorithm>

namespace nimscope {

SplitMoves::SplitMoves(OctalCode given, Halves halves)
    : code(std::move(given)), gap(halves == Halves::Forbidden ? 1 : 0) {
    for (Index take = 0; take < std::ssize(code.digits); ++take) {
        if (code.allows(take, 2)) splitTakes.push_back(take);
        if (code.allows(take, 1)) singleTakes.push_back(take);
    }
}

void SplitHistory::reserve(Index heaps) {
    if (heaps <= capacity_) return;
    // A small block is copied as it grows, so it takes long strides. A page costs nothing until it is used.
    const Index capacity = heaps + std::max(heaps / 4, std::min<Index>(7 * heaps, 1 << 22));
    void* const grown = std::realloc(values_.get(), capacity * sizeof(ShortValue));
    if (!grown) throw std::bad_alloc();
    std::ignore = values_.release();
    values_.reset(static_cast<ShortValue*>(grown));
    capacity_ = capacity;
}

void SplitHistory::cutOut(Index place, Index count, Index end) {
    std::copy(data() + place + count, data() + end, data() + place);
    cutAt_ = place;
    cut_ += count;
}

void SplitHistory::putBack(Index end, const ReadBack& readBack) {
    SplitHistory whole;
    whole.reserve(end + cut_);
    std::vector<Index> block;
    for (Index first = 0; first < cutAt_ + cut_; first += std::ssize(block)) {
        StopScope::check();
        block.resize(std::min<Index>(4096, cutAt_ + cut_ - first));
        readBack(first, block);
        std::ranges::copy(block, whole.data() + first);
    }
    std::copy(data() + cutAt_, data() + end, whole.data() + cutAt_ + cut_);
    *this = std::move(whole);
}

}  // namespace nimscope
