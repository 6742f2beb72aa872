#pragma once

#include "core/engine/colouring.h"
#include "core/engine/vector/loops.h"

#include <array>
#include <atomic>

namespace nimscope {

/// Confirms guessed values: from each heap, every rare value below its guess must be one move away.
///
/// A witness of the value w is a heap j such that, for many n, the split of n into j and the rest is worth w.
/// With a row of bits for each value, one witness is tried on hundreds of heaps at once. A heap that none
/// covers is searched in full, which either finds a new witness or shows that the guess was wrong.
class Confirmer {
public:
    Confirmer(const SplitMoves& moves, Colouring colouring, TableValue span)
        : moves_(moves), colouring_(colouring), witnesses_(span) {}

    /// From now on it reads only the first `reach` heaps, and as many before the heap that it confirms. So it
    /// may report a miss where the guess is right.
    void keepWithin(Index reach);

    /// Takes on the heaps [first, end).
    void prepare(const ShortValue* values, Index first, Index end);
    /// Different values may be confirmed by different threads at once.
    void confirm(TableValue wanted);
    /// The first heap whose guess is wrong, or else the end.
    Index firstMiss() const { return firstMiss_; }

private:
    /// It covers heap n if heap n - distance is worth `partner`.
    struct Witness {
        Index distance = 0;
        ShortValue partner = 0;
    };

    std::vector<std::uint64_t> heapsNeeding(TableValue wanted) const;
    std::vector<Witness>& bestWitnesses(TableValue wanted);
    bool hasRow(const Witness& witness) const {
        return witness.distance <= behind_ && 2 * witness.distance < first_;
    }
    BitPlace placeOf(const Witness& witness) const {
        return 64 * rowWords_ * witness.partner + behind_ - witness.distance;
    }
    /// Tries the best rows first. Returns whether it left so few heaps that a search for each is quicker.
    bool coverMost(const std::array<std::vector<BitPlace>, 8>& places, std::span<std::uint64_t> open) const;
    bool covers(const Witness& witness, Index heap) const;
    std::optional<Witness> search(TableValue wanted, Index heap) const;

    const SplitMoves& moves_;
    Colouring colouring_;
    std::vector<std::vector<Witness>> witnesses_;
    Index reach_ = limits::sequenceLength;

    const ShortValue* values_ = nullptr;
    Index batches_ = 0;
    Index first_ = 0;
    Index words_ = 0;
    Index largest_ = 0;
    /// By value, a bit for each heap from `behind_` before the first.
    std::vector<std::uint64_t> rows_;
    Index behind_ = 0;
    Index rowWords_ = 0;
    /// By value, the heaps with a larger guess.
    std::vector<std::uint64_t> above_;
    std::vector<Index> counts_;
    std::atomic<Index> firstMiss_ = 0;
};

}  // namespace nimscope
