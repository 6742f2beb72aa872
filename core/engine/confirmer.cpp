#include "core/engine/confirmer.h"

#include <algorithm>

namespace nimscope {

void Confirmer::keepWithin(Index reach) {
    if (std::exchange(reach_, reach) == reach) return;
    for (auto& witnesses : witnesses_)
        std::erase_if(witnesses, [&](const Witness& witness) { return witness.distance >= reach; });
}

void Confirmer::prepare(const ShortValue* values, Index first, Index end) {
    constexpr Index farthestRow = 1 << 15;
    values_ = values;
    ++batches_;
    first_ = first;
    firstMiss_ = end;
    words_ = (end - first + 64 * coveredWords - 1) / (64 * coveredWords) * coveredWords;
    behind_ = std::min({farthestRow, reach_, first / 2, 4096 + 8 * (end - first)}) / 64 * 64;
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
    largest_ = *std::max_element(values + first, values + end);
    above_.assign((largest_ + 1) * words_, 0);
    for (Index value = largest_ - 1; value >= 0; --value)
        for (Index word = 0; word < words_; ++word)
            above_[value * words_ + word] =
                above_[(value + 1) * words_ + word] | rows_[(value + 1) * rowWords_ + behind_ / 64 + word];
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
    for (Index first = 1, last = 1024; 2 * first <= heap && first < reach_; first = last + 1, last *= 4)
        for (const Index take : moves_.splitTakes)
            if (const Index left = findSplit(values_, heap - take, first,
                                             std::min({last, moves_.half(heap - take), reach_ - 1 - take}),
                                             static_cast<ShortValue>(wanted)))
                return Witness{take + left, values_[heap - take - left]};
    return std::nullopt;
}

bool Confirmer::coverMost(const std::array<std::vector<BitPlace>, 8>& places,
                          std::span<std::uint64_t> open) const {
    const std::size_t most = std::ranges::max_element(places, {}, &std::vector<BitPlace>::size)->size();
    const std::size_t run = std::clamp<std::size_t>(most / 3, 4, 24);
    for (std::size_t first = 0; first < most; first += run) {
        for (const std::span<const BitPlace> all : places) {
            if (first >= all.size()) continue;
            if (coverByRows(reinterpret_cast<const std::uint8_t*>(rows_.data()),
                            all.subspan(first, std::min(run, all.size() - first)), open) <= words_ / 32)
                return true;
        }
    }
    return false;
}

std::vector<Confirmer::Witness>& Confirmer::bestWitnesses(TableValue wanted) {
    constexpr std::size_t mostWitnesses = 4096;
    auto& witnesses = witnesses_[wanted];
    // A frequent partner covers the most. The order goes stale slowly.
    if (words_ >= 64 && (batches_ + wanted) % 16 == 0)
        std::ranges::stable_sort(witnesses, std::greater(),
                                 [&](const Witness& witness) { return counts_[witness.partner]; });
    witnesses.resize(std::min(witnesses.size(), mostWitnesses));
    return witnesses;
}

void Confirmer::confirm(TableValue wanted) {
    if (wanted >= largest_) return;
    std::vector<std::uint64_t> open = heapsNeeding(wanted);
    if (open.empty()) return;
    std::vector<Witness>& witnesses = bestWitnesses(wanted);
    std::vector<Witness> rowless;
    std::array<std::vector<BitPlace>, 8> places;  // by the bit of a byte at which the row starts
    for (auto& some : places) some.reserve(witnesses.size() / 6);
    for (const Witness& witness : witnesses)
        hasRow(witness) ? places[placeOf(witness) & 7].push_back(placeOf(witness))
                        : rowless.push_back(witness);
    const bool hasEnough = coverMost(places, open);
    const auto* const bits = reinterpret_cast<const std::uint8_t*>(rows_.data());
    for (Index word = 0; word < words_; ++word) {
        while (open[word] != 0) {
            const Index heap = first_ + 64 * word + std::countr_zero(open[word]);
            open[word] &= open[word] - 1;
            if (heap >= firstMiss_) return;
            if (!hasEnough &&
                std::ranges::any_of(rowless, [&](const Witness& witness) { return covers(witness, heap); }))
                continue;
            const auto found = search(wanted, heap);
            for (Index miss = firstMiss_; !found && heap < miss;)
                firstMiss_.compare_exchange_weak(miss, heap);
            if (!found) return;
            if (hasEnough) continue;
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
