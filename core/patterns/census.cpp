#include "core/patterns/census.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace nimscope {

namespace {

class CensusTaker {
public:
    CensusTaker(const Subject& subject, const Sequence& sequence, std::size_t mostValues, Budget& budget)
        : subject_(subject), sequence_(sequence), mostValues_(mostValues), budget_(budget) {}

    /// Each value of [first, end) counts `weight` times.
    void count(Index first, Index end, Index weight) {
        if (end - first > 4 * limits::sequenceLength)
            throw OutOfReach({Limit::Kind::SequenceLength, limits::sequenceLength});
        total_ += (end - first) * weight;
        sequence_.forEachBlock(first, end, [&](std::span<const Index> block) {
            budget_.check();
            // Most values are neither a record nor a P that has to be listed. The copies stay in registers.
            const Index least =
                census_.firstCold.size() == mostListed && subject_.measure != Measure::Steps ? 0 : 1;
            const Index zerosBefore = countOf(0);
            Counters* small = small_.data();
            auto ordinary = static_cast<std::uint64_t>(ordinaryCount_ + 1 - least);
            const Index each = weight;
            for (std::size_t i = 0; i < block.size(); ++i) {
                if (static_cast<std::uint64_t>(block[i] - least) < ordinary) {
                    small[block[i]][i % counters] += each;
                    continue;
                }
                add(first + static_cast<Index>(i), block[i], each);
                small = small_.data();
                ordinary = ordinaryCount_ + 1 - least;
            }
            if (least == 0 && countOf(0) > zerosBefore && subject_.outcomeOf(0) == Outcome::P) {
                census_.cold += countOf(0) - zerosBefore;
                census_.lastCold = first + (block.rend() - std::find(block.rbegin(), block.rend(), 0)) - 1;
            }
            first += std::ssize(block);
        });
    }

    Census finish() && {
        for (Index value = 0; value < std::ssize(small_); ++value)
            if (countOf(value) != 0) census_.histogram[value] = countOf(value);
        if (tooMany_ || census_.histogram.size() > mostValues_) census_.histogram.clear();
        census_.hot = total_ - census_.cold;
        if (subject_.measure == Measure::Outcome)
            census_.hot = countOf(numberOf(Measure::Outcome, Outcome::N));
        trimRecords();
        return std::move(census_);
    }

    Census& census() { return census_; }
    void giveUpHistogram() { tooMany_ = true; }

private:
    static constexpr std::size_t mostListed = 64;
    static constexpr Index smallEnd = 1 << 16;
    /// A value that recurs at once would otherwise wait for its own last count.
    static constexpr std::size_t counters = 4;
    using Counters = std::array<Index, counters>;

    Index countOf(Index value) const { return std::reduce(small_[value].begin(), small_[value].end()); }

    void add(Index at, Index value, Index weight) {
        if (value < smallEnd && value >= std::ssize(small_)) small_.resize(value + 1);
        if (value < smallEnd)
            small_[value][0] += weight;
        else if (!tooMany_)
            census_.histogram[value] += weight;
        tooMany_ = tooMany_ || census_.histogram.size() > mostValues_;
        if (census_.records.empty() || value > census_.records.back().value)
            census_.records.push_back({at, value});
        if (census_.records.size() > 4 * mostListed) trimRecords();
        ordinaryCount_ = subject_.measure == Measure::Steps
                             ? 0
                             : std::clamp<Index>(census_.records.back().value, 0, std::ssize(small_) - 1);
        if (subject_.outcomeOf(value) != Outcome::P) return;
        census_.cold += weight;
        if (census_.firstCold.size() < mostListed && !census_.byPeriod) census_.firstCold.push_back(at);
        census_.lastCold = at;
    }

    void trimRecords() {
        auto& records = census_.records;
        records.erase(records.begin(),
                      records.end() - static_cast<std::ptrdiff_t>(std::min(records.size(), mostListed)));
    }

    const Subject& subject_;
    const Sequence& sequence_;
    std::size_t mostValues_;
    Budget& budget_;
    Census census_;
    std::vector<Counters> small_ = std::vector<Counters>(4);
    bool tooMany_ = false;
    /// The values from 1 to this need only be counted.
    Index ordinaryCount_ = 0;
    Index total_ = 0;
};

}  // namespace

Census takeCensus(const Subject& subject, Index first, Index last, std::size_t mostValues, TableStore& store,
                  Budget& budget) {
    constexpr Index alwaysCounted = 1 << 12;
    const Sequence sequence = sequenceThrough(subject, last, store, budget);
    CensusTaker taker(subject, sequence, mostValues, budget);
    const auto period = sequence.provedPeriod();
    const BigInt start = period ? std::max(period->preperiod, BigInt(first)) + alwaysCounted : 0;
    const BigInt turns = period ? (BigInt(last) + 1 - start) / period->length : 0;
    if (turns < 2 || (period->saltus > 0 && last - first < limits::sequenceLength)) {
        taker.count(first, last + 1, 1);
        return std::move(taker).finish();
    }
    // Any stretch as long as the period holds the same values, so the last one stands for all whole turns.
    const Index length = *period->length.toIndex();
    const Index wholeTurns = *turns.toIndex();
    const Index head = last + 1 - wholeTurns * length;
    taker.count(first, period->saltus == 0 ? head + length : head, 1);
    taker.census().byPeriod = true;
    if (period->saltus > 0) {
        // Values rise with each turn, so after the first none is 0.
        taker.count(head, head + length, 1);
        taker.giveUpHistogram();
        taker.census().records.clear();
    }
    taker.count(last + 1 - length, last + 1, wholeTurns - 1);
    return std::move(taker).finish();
}

std::vector<Index> suggestFoldWidths(const Sequence& sequence, Index first, Index end) {
    constexpr Index window = 4096;
    first = std::max(first, end - window);
    std::vector<Index> values(std::max<Index>(0, end - first));
    sequence.read(first, values);
    std::vector<std::int32_t> rises;
    for (std::size_t i = 1; i < values.size(); ++i)
        rises.push_back(static_cast<std::int32_t>(values[i] - values[i - 1]));

    std::vector<double> shares(std::min<Index>(400, std::ssize(rises) / 3) + 1);
    if (shares.size() < 6) return {};
    for (Index lag = 1; lag < std::ssize(shares); ++lag)
        shares[lag] = std::inner_product(rises.begin() + lag, rises.end(), rises.begin(), 0, std::plus(),
                                         std::equal_to()) /
                      static_cast<double>(std::ssize(rises) - lag);
    const double usual =
        std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(shares.size() - 1);
    std::vector<Index> widths;
    for (Index lag = 2; lag < std::ssize(shares); ++lag) {
        // Beside a period, every other likeness is an echo of it.
        if (shares[lag] > 0.99 && usual < 0.99) return {lag};
        bool standsOut = shares[lag] > usual + std::max(0.05, (1 - usual) / 6);
        for (Index part = 1; part < lag && standsOut; ++part)
            standsOut = lag % part != 0 || shares[lag] > shares[part] + 0.03;
        if (standsOut) widths.push_back(lag);
    }
    std::ranges::stable_sort(widths, std::greater(), [&](Index lag) { return shares[lag]; });
    const Index best = widths.empty() ? 1 : widths[0];
    std::erase_if(widths, [&](Index lag) { return lag > best && shares[lag] <= shares[lag % best] + 0.03; });
    widths.resize(std::min<std::size_t>(widths.size(), 3));
    return widths;
}

}  // namespace nimscope
