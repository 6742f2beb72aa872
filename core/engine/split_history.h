#pragma once

#include "core/engine/vector/loops.h"
#include "core/model/kernels.h"
#include "core/model/octal_code.h"

#include <bit>
#include <cstdlib>
#include <memory>
#include <span>

namespace nimscope {

/// Whether a split may leave two heaps of one size. Grundy's game forbids it.
enum class Halves { Allowed, Forbidden };

/// The moves of a finite code that leaves at most two heaps.
struct SplitMoves {
    SplitMoves(OctalCode given, Halves halves);

    /// The largest smaller heap into which `rest` can be split; below 1 if there is none.
    Index half(Index rest) const { return rest < 2 ? 0 : (rest - gap) / 2; }

    OctalCode code;
    /// The least difference between the two heaps of a split.
    Index gap;
    std::vector<Index> splitTakes;
    /// The takes that leave one heap.
    std::vector<Index> singleTakes;
};

/// The values so far. It grows in place, since a copy of 10^8 values would double the memory needed.
///
/// A stretch of them may be cut out. The later heaps then stand as many places earlier.
class SplitHistory {
public:
    ShortValue* data() const { return values_.get(); }
    ShortValue operator[](Index heap) const { return values_.get()[heap]; }

    /// No other thread may be reading.
    void reserve(Index heaps);

    /// How many values have been cut out.
    Index cut() const { return cut_; }
    /// Takes out `count` more, always from the same place. The values end at the place `end`.
    void cutOut(Index place, Index count, Index end);
    /// If it is stopped, nothing has changed.
    void putBack(Index end, const ReadBack& readBack);

private:
    struct Free {
        void operator()(ShortValue* values) const { std::free(values); }
    };
    std::unique_ptr<ShortValue, Free> values_;
    Index capacity_ = 0;
    Index cutAt_ = 0;
    Index cut_ = 0;
};

}  // namespace nimscope
