#pragma once

#include <array>
#include <atomic>
#include <vector>

#include "core/engine/colouring.h"
#include "core/engine/vector/loops.h"

namespace nimscope {

/// Marks the common values that splits with a rare heap reach, for a block of rests at a time. It leaves out
/// the rare heaps that are smaller than a block.
///
/// A split with a large rare heap looks far back, so other threads can mark those some tiles ahead.
class RareMarker {
public:
    /// `codes` are by twice the value, plus the heap's parity.
    RareMarker(std::span<const TableValue> codes, Index planes);

    void addRare(Index heap, TableValue code);
    /// The values from `heap` on are to be replaced.
    void forgetFrom(Index heap) { filled_ = std::min(filled_, heap); }

    /// Starts on the blocks from `first` toward `end`, and returns how far they may go. Only the first
    /// `livePlanes` of their marks will be right.
    Index begin(const ShortValue* values, Index first, Index end, Index livePlanes);
    /// The marks of the next block, by plane and then by rest. All values before it must be known.
    const std::uint64_t* marksOf(Index block);
    /// Waits for the threads that are marking ahead.
    void finish();

    /// Any thread may call it at any time. Returns whether there was a tile to mark.
    bool markAhead();
    bool hasWorkToShare() const { return !distant_.empty(); }

private:
    static constexpr Index tile = 8 * markedBlock;
    static constexpr Index tilesAhead = 4;

    struct Rare {
        Index heap = 0;
        TableValue code = 0;
    };
    struct alignas(64) Slot {
        std::vector<std::uint64_t> marks;
        std::atomic<Index> tile = -1;
    };

    TableValue codeAt(Index heap) const { return codes_[Index{2} * values_[heap] + (heap & 1)]; }
    OneHotPlanes planesAt(Index block) const { return {&window_[block - base_], stride_, usedPlanes_}; }
    void fillWindow(Index end);

    std::span<const TableValue> codes_;
    Index planes_;
    /// As `codes_`, but the word of the first plane.
    std::vector<std::uint64_t> firstPlane_;
    /// In Gray code order: the rare heaps that only the guessing thread marks, and those that any may.
    std::vector<RareGroup> close_;
    std::vector<RareGroup> distant_;
    /// Those that are too large for the window.
    std::vector<Rare> beyond_;
    Index closeCount_ = 0;

    /// The latest heaps in one-hot form, from heap `base_`, reaching `reach_` heaps back.
    std::vector<std::uint64_t> window_;
    Index reach_ = 256;
    Index stride_ = 0;
    Index base_ = 0;
    Index filled_ = 0;
    std::vector<std::uint64_t> marks_;

    /// Of the blocks that were last begun. Tiles are numbered on from one beginning to the next.
    const ShortValue* values_ = nullptr;
    Index first_ = 0;
    Index livePlanes_ = 1;
    Index firstTile_ = 0;
    Index endTile_ = 0;

    alignas(64) std::atomic<Index> usedPlanes_ = 1;
    /// The tiles below the one may be marked, and those below the other have been taken.
    alignas(64) std::atomic<Index> opened_ = 0;
    std::atomic<Index> taken_ = 0;
    std::array<Slot, tilesAhead> slots_;
};

}  // namespace nimscope
