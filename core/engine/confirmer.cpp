#include "core/engine/confirmer.h"

#include <algorithm>

namespace nimscope {

Index Confirmer::prepare(const ShortValue* values, Index first, Index end) {
    constexpr Index farthestRow = 1 << 15;
    values_ = values;
    ++batches_;
    first_ = first;
    firstMiss_ = end;
    words_ = (end - first + 64 * coveredWords - 1) / (64 * coveredWords) * coveredWords;
    behind_ = std::min({farthestRow, first / 2, 4096 + 8 * (end - first)}) / 64 * 64;
    // An odd number of cache lines keeps the rows from competing for the same ones.
    rowWords_ = (((behind_ / 64 + words_) / coveredWords + 2) | 1) * coveredWords;
    rows_.assign(rowWords_ * witnesses_.size(), 0);
    counts_.assign(witnesses_.size(), 0);
    const auto rowBytes = static_cast<std::size_t>(8 * rowWords_);
    auto* const bits = reinterpret_cast<std::uint8_t*>(rows_.data());
    for (std::size_t bit = 0; const ShortValue value : std::span(values + first - behind_, values + end)) {
        bits[value * rowBytes + bit / 8] |= static_cast<std::uint8_t>(1U << (bit % 8));
        ++bit;
    }
    for (Index heap = first; heap < end; heap += 7) ++counts_[values[heap]];
    const Index largest = *std::max_element(values + first, values + end);
    above_.assign((largest + 1) * words_, 0);
    for (Index value = largest - 1; value >= 0; --value)
        for (Index word = 0; word < words_; ++word)
            above_[value * words_ + word] =
                above_[(value + 1) * words_ + word] | rows_[(value + 1) * rowWords_ + behind_ / 64 + word];
    return largest;
}

std::vector<std::uint64_t> Confirmer::heapsNeeding(TableValue wanted) const {
    constexpr std::uint64_t everyOther = 0x5555'5555'5555'5555;
    const std::uint64_t rareAt = (colouring_.isCommon(first_, wanted) ? 0 : everyOther) |
                                 (colouring_.isCommon(first_ + 1, wanted) ? 0 : everyOther << 1);
    std::vector<std::uint64_t> open(rareAt == 0 ? 0 : words_);
    for (std::size_t word = 0; word < open.size(); ++word)
        open[word] = above_[wanted * words_ + word] & rareAt;
    return open;
}

bool Confirmer::covers(const Witness& witness, Index heap) const {
    // So far out, the moving heap is the larger of the two, which keeps the split legal.
    return 2 * witness.distance < heap && values_[heap - witness.distance] == witness.partner;
}

std::optional<Confirmer::Witness> Confirmer::search(TableValue wanted, Index heap) const {
    for (const Index take : moves_.singleTakes)
        if (values_[heap - take] == wanted) return Witness{take, values_[heap - take]};
    for (Index first = 1, last = 1024; 2 * first <= heap; first = last + 1, last *= 4)
        for (const Index take : moves_.splitTakes)
            if (const Index left =
                    findSplit(values_, heap - take, first, std::min(last, moves_.half(heap - take)),
                              static_cast<ShortValue>(wanted)))
                return Witness{take + left, values_[heap - take - left]};
    return std::nullopt;
}

void Confirmer::confirm(TableValue wanted) {
    constexpr std::size_t mostWitnesses = 4096;
    std::vector<std::uint64_t> open = heapsNeeding(wanted);
    if (open.empty()) return;
    auto& witnesses = witnesses_[wanted];
    // A frequent partner covers the most. The order goes stale slowly.
    if (words_ >= 64 && (batches_ + wanted) % 4 == 0)
        std::ranges::stable_sort(witnesses, std::greater(),
                                 [&](const Witness& witness) { return counts_[witness.partner]; });
    witnesses.resize(std::min(witnesses.size(), mostWitnesses));
    std::vector<BitPlace> places;
    std::vector<Witness> rowless;
    for (const Witness& witness : witnesses)
        hasRow(witness) ? places.push_back(placeOf(witness)) : rowless.push_back(witness);
    const auto* const bits = reinterpret_cast<const std::uint8_t*>(rows_.data());
    coverByRows(bits, places, open);

    for (Index word = 0; word < words_; ++word) {
        while (open[word] != 0) {
            const Index heap = first_ + 64 * word + std::countr_zero(open[word]);
            open[word] &= open[word] - 1;
            if (heap >= firstMiss_) return;
            if (std::ranges::any_of(rowless, [&](const Witness& witness) { return covers(witness, heap); }))
                continue;
            const auto found = search(wanted, heap);
            for (Index miss = firstMiss_; !found && heap < miss;)
                firstMiss_.compare_exchange_weak(miss, heap);
            if (!found) return;
            witnesses.push_back(*found);
            const Index skipped = word / coveredWords * coveredWords;
            if (const BitPlace place = placeOf(*found) + 64 * skipped; hasRow(*found))
                coverByRows(bits, {&place, 1}, std::span(open).subspan(skipped));
            else
                rowless.push_back(*found);
        }
    }
}

}  // namespace nimscope
