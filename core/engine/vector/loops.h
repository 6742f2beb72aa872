#pragma once

#include "core/base/function_ref.h"
#include "core/model/kernels.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace nimscope {

class ValueBits;

using ShortValue = std::uint16_t;

/// The inner loops of the engine. Each is compiled for every instruction set that Highway knows, and the best
/// that the processor has is chosen when the program runs. Beside each stands what it does in plain code.

/// By level: the bits of a word whose place lacks that bit.
inline constexpr std::array<std::uint64_t, 6> lowHalves{0x5555555555555555, 0x3333333333333333,
                                                        0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                                        0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

/// Eight bytes that are 0 or 1, as the bits of one.
inline std::uint8_t packedFlags(const std::uint8_t* flags) {
    std::uint64_t word = 0;
    std::memcpy(&word, flags, sizeof word);
    return static_cast<std::uint8_t>(word * 0x0102040810204080 >> 56);
}

/// The least i in [first, last] for which values[i] ^ values[rest - i] is `wanted`, or else 0.
Index findSplit(const ShortValue* values, Index rest, Index first, Index last, ShortValue wanted);

inline constexpr TableValue valueRow = 128;
inline constexpr TableValue valueWindow = 4 * valueRow;
inline constexpr TableValue valuePage = 16 * valueRow;

/// Whole rows of values within one page, and no more than a window.
struct ValueRange {
    TableValue first = 0;
    TableValue end = 0;
};

/// The splits of one rest, up to that whose smaller heap is `last`. `seen` covers the range and all values.
struct Sift {
    Index rest = 0;
    Index last = 0;
    ValueRange range;
    std::uint8_t* seen = nullptr;
};
inline constexpr Index siftSpread = 64;

/// For each sift and each i in [first, last], sets seen[values[i] ^ values[rest - i]] to 1, at least where
/// that lies in its range. The sifts ascend, and their rests are less than the spread apart. `first` is above
/// twice that.
void siftSplits(const ShortValue* values, Index first, std::span<const Sift> sifts);

/// Rare heaps of one value.
struct RareGroup {
    /// Of that value.
    TableValue code = 0;
    std::vector<std::int32_t> heaps{};
};

/// Planes of one word a heap. Bit b of plane p is set if the heap has the common value of code 64p + b.
struct OneHotPlanes {
    /// Plane 0, at the first rest of the block.
    const std::uint64_t* at = nullptr;
    Index stride = 0;
    Index used = 0;
};
inline constexpr Index markedBlock = 32;

/// For each rest r of a block and each rare heap h, marks the code of heap r - h, xor that of h:
/// marks[code / 64 * markedBlock + r] gets bit code % 64, for codes below 64 `planes`. The `rests` are a
/// block times a power of two, and the marks of each block follow those of the one before.
void markRareSplits(OneHotPlanes source, std::span<const RareGroup> groups, Index planes, Index rests,
                    std::uint64_t* marks);

inline constexpr Index nearGroup = 4;
inline constexpr Index nearRowWords = 48;
/// No row has a larger code, and this one is empty.
inline constexpr Index lastNearCode = 512;

/// Word d of the row of a code has a bit for each code below 64 that the heap d further on reaches, by a move
/// that leaves a heap of this code.
struct NearRows {
    std::vector<std::uint64_t> words;
    /// No row has a word beyond this, which is at least two groups short of its end.
    Index farthest = 0;
    /// No row has a word before this.
    Index nearest = nearRowWords;
    /// The words of the first two groups again, inverted: by d, and then by code.
    std::vector<std::array<std::uint64_t, lastNearCode + 1>> spared;
};

/// For each heap n of a block, its code is the first bit that reached[n] lacks; its row is joined to
/// `reached` from n on, and values[n] becomes valueOfCode[2 code + n % 2]. Where no bit is lacking,
/// `otherCode(n)` sets the value and returns the code. If that is negative, so is the answer.
bool guessByRows(const NearRows& near, std::uint64_t* reached, ShortValue* values,
                 const ShortValue* valueOfCode, FunctionRef<Index(Index)> otherCode);

/// Where in a table of bits a row starts that covers heaps.
using BitPlace = std::int64_t;
/// The word counts of coverByRows() are multiples of this, and rows may be read this far past their end.
inline constexpr Index coveredWords = 8;

/// Clears bit i of `open` wherever bit `place` + i of `bits` is set, for any of `places`, which all have one
/// remainder by 8. Returns how many words of `open` are not 0.
Index coverByRows(const std::uint8_t* bits, std::span<const BitPlace> places, std::span<std::uint64_t> open);

inline constexpr std::size_t movedWords = 8;

/// For each bit b of `source`, sets bit b ^ shift of `words`, at least from word `first` on. Both have a
/// multiple of `movedWords`.
void joinMoved(std::span<const std::uint64_t> source, TableValue shift, std::size_t first,
               std::span<std::uint64_t> words);

inline constexpr Index optionTile = 64;

/// For each heap n of a tile and each amount, sets seen[n * stride + value of heap n - amount]. A value is
/// 16 groups[n] + nibbles[n], and is left out unless its group is below `groupCount`. The stride is a
/// multiple of 64.
void markOptions(const std::uint8_t* groups, const std::uint8_t* nibbles, std::span<const Index> amounts,
                 Index groupCount, std::uint8_t* seen, Index stride);

/// For each i and j of a tile, in an order that puts smaller ones first: values[i * side + j] becomes the
/// least value in none of as[i], bs[j] and gaps[j - i], and is put into all three. If `as` is `bs`, it leaves
/// out i > j. The sets have room for any such value.
void fillQueenTile(ValueBits* as, ValueBits* bs, ValueBits* gaps, TableValue* values);

static_assert(std::endian::native == std::endian::little, "rows of bits are read both as bytes and as words");

}  // namespace nimscope
