#include "core/model/coins.h"

#include <algorithm>
#include <iterator>

namespace nimscope {

Coins Coins::run(const BigInt& first, const BigInt& last) {
    Coins coins;
    coins.bounds_ = {first, last + 1};
    return coins;
}

Coins Coins::of(const std::vector<BigInt>& places) {
    std::vector<Run> runs;
    runs.reserve(places.size());
    for (const BigInt& place : places) runs.push_back({place, place});
    return ofRuns(std::move(runs));
}

Coins Coins::ofRuns(std::vector<Run> runs) {
    std::ranges::sort(runs, {}, &Run::first);
    Coins coins;
    for (const Run& run : runs) {
        if (coins.empty() || coins.bounds_.back() < run.first)
            coins.bounds_.insert(coins.bounds_.end(), {run.first, run.last + 1});
        else
            coins.bounds_.back() = std::max(coins.bounds_.back(), run.last + 1);
    }
    return coins;
}

BigInt Coins::count() const {
    BigInt total;
    for (std::size_t i = 0; i < bounds_.size(); i += 2) total += bounds_[i + 1] - bounds_[i];
    return total;
}

bool Coins::contains(const BigInt& place) const {
    return (std::ranges::upper_bound(bounds_, place) - bounds_.begin()) % 2 == 1;
}

std::vector<Coins::Run> Coins::runs() const {
    std::vector<Run> all;
    for (std::size_t i = 0; i < bounds_.size(); i += 2) all.push_back({bounds_[i], bounds_[i + 1] - 1});
    return all;
}

std::size_t Coins::hash() const {
    std::size_t seed = 0;
    for (const BigInt& bound : bounds_) seed = mixHash(seed, bound.hash());
    return seed;
}

Coins operator^(const Coins& x, const Coins& y) {
    Coins result;
    std::ranges::set_symmetric_difference(x.bounds_, y.bounds_, std::back_inserter(result.bounds_));
    return result;
}

}  // namespace nimscope
