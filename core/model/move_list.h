#pragma once

#include <utility>
#include <vector>

#include "core/model/part.h"

namespace nimscope {

/// Counts every move that it is given, and keeps the first few.
class MoveList {
public:
    explicit MoveList(std::size_t mostKept) : mostKept_(mostKept) {}

    std::size_t room() const { return mostKept_ - moves_.size(); }
    bool hasRoom() const { return room() > 0; }
    void add(Move move) {
        if (hasRoom()) moves_.push_back(std::move(move));
        count_ += 1;
    }
    /// Adds the moves `moveAt(0)` to `moveAt(count - 1)`, making only those that are kept.
    template <class MoveAt>
    void addMany(const BigInt& count, const MoveAt& moveAt) {
        for (Index i = 0; i < count && hasRoom(); ++i) moves_.push_back(moveAt(i));
        count_ += count;
    }

    const std::vector<Move>& moves() const& { return moves_; }
    std::vector<Move> moves() && { return std::move(moves_); }
    const BigInt& count() const { return count_; }

private:
    std::size_t mostKept_;
    std::vector<Move> moves_;
    BigInt count_;
};

}  // namespace nimscope
