#include "core/engine/rare_marker.h"

#include <algorithm>
#include <thread>

namespace nimscope {
namespace {

constexpr Index windowWords = 1 << 21;

/// The place of `code` in Gray code order, in which neighbours differ by one bit.
TableValue grayRank(TableValue code) {
    for (int shift = 1; shift < 32; shift *= 2) code ^= code >> shift;
    return code;
}

}  // namespace

RareMarker::RareMarker(std::span<const TableValue> codes, Index planes)
    : codes_(codes), planes_(planes), marks_(planes * markedBlock) {
    for (Slot& slot : slots_) slot.marks.resize(planes * tile);
    firstPlane_.reserve(codes.size());
    for (const TableValue code : codes) firstPlane_.push_back(code < 64 ? std::uint64_t{1} << code : 0);
}

void RareMarker::addRare(Index heap, TableValue code) {
    constexpr Index tooFewToShare = 64;
    if (heap * planes_ > windowWords) return beyond_.push_back({heap, code});
    reach_ = std::max(reach_, static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(heap))));
    const bool isClose = heap < tile * tilesAhead || closeCount_ < tooFewToShare;
    closeCount_ += isClose ? 1 : 0;
    auto& groups = isClose ? close_ : distant_;
    auto group = std::ranges::lower_bound(groups, grayRank(code), {},
                                          [](const RareGroup& some) { return grayRank(some.code); });
    if (group == groups.end() || group->code != code) group = groups.insert(group, {code});
    group->heaps.push_back(static_cast<std::int32_t>(heap));
}

Index RareMarker::begin(const ShortValue* values, Index first, Index end, Index livePlanes) {
    // The odd length keeps the planes from competing for the same lines of the cache.
    const Index stride = 2 * reach_ + 16'384 + 40;
    if (stride != stride_ || first - reach_ < base_ || filled_ < base_ || first + 2048 > base_ + stride) {
        if (std::exchange(stride_, stride) != stride) window_.assign(stride * planes_, 0);
        filled_ = base_ = first - reach_;
    }
    values_ = values;
    first_ = first;
    livePlanes_ = livePlanes;
    end = std::min(end, base_ + stride - tile);
    firstTile_ = opened_;
    endTile_ = firstTile_ + (end - first + tile - 1) / tile;
    return end;
}

void RareMarker::fillWindow(Index end) {
    if (end <= filled_) return;
    const Index first = std::clamp<Index>(1, filled_, end);
    std::uint64_t* const words = &window_[filled_ - base_];
    std::fill(words, words + first - filled_, 0);
    for (Index plane = 1; plane < planes_; ++plane) std::fill_n(words + plane * stride_, end - filled_, 0);
    const std::uint64_t* const firstPlane = firstPlane_.data();
    const ShortValue* const values = values_;
    std::uint64_t* word = words + first - filled_;
    for (Index heap = first; heap < end; ++heap, ++word) {
        *word = firstPlane[Index{2} * values[heap] + (heap & 1)];
        if (*word != 0) continue;
        if (const Index plane = codeAt(heap) / 64; plane < planes_) {
            word[plane * stride_] = std::uint64_t{1} << (codeAt(heap) % 64);
            if (plane >= usedPlanes_) usedPlanes_ = plane + 1;
        }
    }
    filled_ = end;
}

const std::uint64_t* RareMarker::marksOf(Index block) {
    fillWindow(block);
    markRareSplits(planesAt(block), close_, livePlanes_, markedBlock, marks_.data());
    for (const auto [heap, rareCode] : beyond_) {
        for (Index lane = std::max<Index>(0, heap + 1 - block); lane < markedBlock; ++lane)
            if (const TableValue code = codeAt(block + lane - heap) ^ rareCode; code / 64 < planes_)
                marks_[code / 64 * markedBlock + lane] |= std::uint64_t{1} << (code % 64);
    }
    if (distant_.empty()) return marks_.data();

    const Index number = firstTile_ + (block - first_) / tile;
    const Index offset = (block - first_) % tile;
    const Slot& slot = slots_[number % tilesAhead];
    if (offset == 0) opened_ = std::min(number + tilesAhead, endTile_);
    while (slot.tile != number)
        if (!markAhead()) std::this_thread::yield();
    const std::uint64_t* const ahead = &slot.marks[offset * livePlanes_];
    std::transform(ahead, ahead + livePlanes_ * markedBlock, marks_.begin(), marks_.begin(), std::bit_or());
    return marks_.data();
}

bool RareMarker::markAhead() {
    Index number = taken_;
    if (number >= opened_ || !taken_.compare_exchange_strong(number, number + 1)) return false;
    Slot& slot = slots_[number % tilesAhead];
    markRareSplits(planesAt(first_ + (number - firstTile_) * tile), distant_, livePlanes_, tile,
                   slot.marks.data());
    slot.tile = number;
    return true;
}

void RareMarker::finish() {
    const Index taken = taken_.exchange(opened_);
    for (Index number = std::max(firstTile_, taken - tilesAhead); number < taken; ++number)
        while (slots_[number % tilesAhead].tile != number) std::this_thread::yield();
}

}  // namespace nimscope
