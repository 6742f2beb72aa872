#pragma once

#include <vector>

#include "core/base/big_int.h"

namespace nimscope {

/// A set of places in a row of coins, counted from 1. One move can turn 10^17 coins, so the set is
/// kept as the places where a run of it starts or has ended.
class Coins {
public:
    Coins() = default;
    static Coins run(const BigInt& first, const BigInt& last);
    /// Places may come in any order, and a repeat counts once.
    static Coins of(const std::vector<BigInt>& places);

    struct Run {
        BigInt first;
        BigInt last;
    };
    /// Runs may come in any order, and overlap.
    static Coins ofRuns(std::vector<Run> runs);

    bool empty() const { return bounds_.empty(); }
    /// 0 if there is none.
    BigInt highest() const { return empty() ? 0 : bounds_.back() - 1; }
    BigInt count() const;
    bool contains(const BigInt& place) const;
    /// Ascending.
    std::vector<Run> runs() const;
    /// Calls `visit` for each place, ascending, while it returns true. Returns whether it always did.
    template <class Visit>
    bool forEach(const Visit& visit) const {
        for (std::size_t i = 0; i < bounds_.size(); i += 2)
            for (BigInt place = bounds_[i]; place < bounds_[i + 1]; place += 1)
                if (!visit(place)) return false;
        return true;
    }
    std::size_t hash() const;

    /// The places in one and not the other.
    friend Coins operator^(const Coins& x, const Coins& y);
    bool operator==(const Coins&) const = default;

private:
    std::vector<BigInt> bounds_;
};

}  // namespace nimscope
