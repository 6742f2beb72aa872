#include "core/engine/common_guesser.h"

#include <algorithm>
#include <array>

namespace nimscope {

namespace {

constexpr Index windowWords = 1 << 21;

/// The place of `code` in Gray code order, in which neighbours differ by one bit.
TableValue grayRank(TableValue code) {
    for (int shift = 1; shift < 32; shift *= 2) code ^= code >> shift;
    return code;
}

}  // namespace

CommonGuesser::CommonGuesser(const SplitMoves& moves, Colouring colouring, TableValue span)
    : moves_(moves),
      colouring_(colouring),
      span_(span),
      planes_(std::max<Index>(1, span / 128)),
      codes_(2 * std::size_t{span}),
      commonValues_(span),
      restMask_(static_cast<Index>(std::bit_ceil(moves.code.digits.size() + 1)) - 1) {
    splits_.resize((restMask_ + 1) * (2 * planes_));
    firstPlaneBits_.resize(128 * planes_);
    for (int code = 0; code < 64; ++code) firstPlaneBits_[code] = std::uint64_t{1} << code;
    for (Index parity = 0; parity < 2; ++parity) {
        for (TableValue value = 0; value < span; ++value)
            codes_[2 * Index{value} + parity] = colouring.isCommon(parity, value)
                                                    ? colouring.codeOf(value)
                                                    : static_cast<TableValue>(64 * planes_);
        for (TableValue code = 0; code < span / 2; ++code)
            commonValues_[2 * Index{code} + parity] =
                static_cast<ShortValue>(colouring.commonValue(parity, code));
    }
}

void CommonGuesser::addRare(Index heap, TableValue value) {
    const TableValue code = colouring_.codeOf(value);
    if (heap < markedBlock || heap * planes_ > windowWords)
        return (heap < markedBlock ? near_ : far_).push_back({heap, code});
    reach_ = std::max(reach_, static_cast<Index>(std::bit_ceil(static_cast<std::uint64_t>(heap))));
    auto group = std::ranges::lower_bound(groups_, grayRank(code), {},
                                          [](const RareGroup& some) { return grayRank(some.code); });
    if (group == groups_.end() || group->code != code) group = groups_.insert(group, {code});
    group->heaps.push_back(static_cast<std::int32_t>(heap));
}

/// Afterwards the window holds the `reach_` heaps before `end`, and has room for a block more.
void CommonGuesser::fillWindow(const ShortValue* values, Index end) {
    // The odd length keeps the planes from competing for the same lines of the cache.
    if (const Index stride = 2 * reach_ + 4096 + 40;
        stride != stride_ || end - reach_ < base_ || end + markedBlock > base_ + stride || filled_ < base_) {
        stride_ = stride;
        window_.resize(stride * planes_);
        filled_ = base_ = end - reach_;
    }
    const auto planes = static_cast<TableValue>(planes_);
    for (TableValue plane = 0; plane < planes; ++plane) {
        std::uint64_t* const words = &window_[plane * stride_ + filled_ - base_];
        std::uint64_t any = 0;
        for (Index heap = filled_, from = filled_; heap < end; ++heap)
            any |= words[heap - from] = heap > 0 ? firstPlaneBits_[codeAt(values, heap) ^ (64 * plane)] : 0;
        usedPlanes_ = any != 0 ? std::max<Index>(usedPlanes_, plane + 1) : usedPlanes_;
    }
    filled_ = std::max(filled_, end);
}

void CommonGuesser::markFar(const ShortValue* values, Index block, std::uint64_t* marks) const {
    for (const auto [heap, rareCode] : far_) {
        for (Index lane = std::max<Index>(0, heap + 1 - block); lane < markedBlock; ++lane) {
            const TableValue code = codeAt(values, block + lane - heap) ^ rareCode;
            marks[code / 64 * markedBlock + lane] |= std::uint64_t{1} << (code % 64);
        }
    }
}

template <Index Planes>
Index CommonGuesser::guessBlock(ShortValue* values, Index block, Index end, Index first,
                                const std::uint64_t* marks) {
    // Copies, since the compiler must assume that each word stored could change a member.
    const Index planes = Planes > 0 ? Planes : planes_;
    const Index restMask = restMask_;
    const std::span<const Rare> near = near_;
    const std::span<const Index> splitTakes = moves_.splitTakes;
    const std::span<const Index> singleTakes = moves_.singleTakes;
    const std::uint64_t* const bits = firstPlaneBits_.data();
    const auto splitsOf = [=, all = splits_.data()](Index rest) {
        return all + (rest & restMask) * 2 * planes;
    };
    // With few planes, each takes its marks of the near rare heaps while its word is in a register.
    const std::span<const Rare> nearByPlane = Planes > 0 ? near : near.first(0);
    const std::span<const Rare> nearByBit = Planes > 0 ? near.first(0) : near;
    std::array<TableValue, 2 * markedBlock> recent{};
    for (Index heap = block - (near.empty() ? 0 : near.back().heap); heap < block; ++heap)
        recent[markedBlock + heap - block] = codeAt(values, heap);

    for (Index rest = block; rest < end; ++rest) {
        TableValue* const code = &recent[markedBlock + rest - block];
        std::uint64_t* const splits = splitsOf(rest);
        for (Index plane = 0; plane < planes; ++plane) {
            std::uint64_t word = marks[plane * markedBlock + rest - block];
            for (const Rare& rare : nearByPlane) word |= bits[code[-rare.heap] ^ rare.code ^ (64 * plane)];
            splits[plane] = word;
        }
        for (const Rare& rare : nearByBit)
            splits[(code[-rare.heap] ^ rare.code) / 64] |= std::uint64_t{1}
                                                           << ((code[-rare.heap] ^ rare.code) % 64);
        if (rest < first) {
            *code = codeAt(values, rest);
            continue;
        }
        Index mex = 0;
        for (Index plane = 0; plane < planes && mex == 64 * plane; ++plane) {
            std::uint64_t reached = 0;
            for (const Index take : splitTakes) reached |= splitsOf(rest - take)[plane];
            for (const Index take : singleTakes)
                reached |= bits[codes_[Index{2} * values[rest - take] + (rest & 1)] ^ (64 * plane)];
            mex += std::countr_one(reached);
        }
        if (2 * mex >= span_) return rest;
        *code = static_cast<TableValue>(mex);
        values[rest] = commonValues_[2 * mex + (rest & 1)];
    }
    return end;
}

Index CommonGuesser::guess(ShortValue* values, Index first, Index end) {
    // The upper half takes the marks of rare partners, and is never read.
    std::vector<std::uint64_t> marks(2 * planes_ * markedBlock);
    const auto guessOne = std::array{&CommonGuesser::guessBlock<0>, &CommonGuesser::guessBlock<1>,
                                     &CommonGuesser::guessBlock<2>}[planes_ <= 2 ? planes_ : 0];
    // The rests before `first` are gone through too, since its takes leave them.
    for (Index block = first - std::ssize(moves_.code.digits); block < end; block += markedBlock) {
        fillWindow(values, block);
        markRareSplits({&window_[block - base_], stride_, usedPlanes_}, groups_, planes_, marks.data());
        markFar(values, block, marks.data());
        const Index blockEnd = std::min(end, block + markedBlock);
        if (const Index stop = (this->*guessOne)(values, block, blockEnd, first, marks.data());
            stop < blockEnd)
            return stop;
    }
    return end;
}

}  // namespace nimscope
