#include "core/engine/common_guesser.h"

#include <algorithm>
#include <array>

#include "core/base/on_exit.h"

namespace nimscope {
namespace {

std::vector<TableValue> codesOf(Colouring colouring, TableValue span, Index planes) {
    std::vector<TableValue> codes(2 * std::size_t{span}, static_cast<TableValue>(64 * planes));
    for (TableValue i = 0; i < codes.size(); ++i)
        if (colouring.isCommon(i % 2, i / 2)) codes[i] = colouring.codeOf(i / 2);
    return codes;
}

}  // namespace

CommonGuesser::CommonGuesser(const SplitMoves& moves, Colouring colouring, TableValue span)
    : moves_(moves),
      colouring_(colouring),
      span_(span),
      planes_(std::max<Index>(1, span / 128)),
      codes_(codesOf(colouring, span, planes_)),
      commonValues_(span),
      restMask_(static_cast<Index>(std::bit_ceil(moves.code.digits.size() + 1)) - 1),
      marker_(codes_, planes_) {
    splits_.resize((restMask_ + 1) * (2 * planes_));
    firstPlaneBits_.resize(128 * planes_);
    for (int code = 0; code < 64; ++code) firstPlaneBits_[code] = std::uint64_t{1} << code;
    for (Index parity = 0; parity < 2; ++parity)
        for (TableValue code = 0; code < span / 2; ++code)
            commonValues_[2 * Index{code} + parity] =
                static_cast<ShortValue>(colouring.commonValue(parity, code));
    if (64 * planes_ > lastNearCode ||
        markedBlock + std::ssize(moves.code.digits) > nearRowWords - 2 * nearGroup)
        return;
    nearRows_.words.resize((64 * planes_ + 1) * nearRowWords);
    nearRows_.spared.resize(2 * nearGroup);
    for (auto& words : nearRows_.spared) words.fill(~std::uint64_t{0});
    // Where the size counts, an odd take turns a common value into a rare one.
    for (const Index take : moves.singleTakes)
        if ((take & colouring.bySize) == 0) addNearMove(take, 0);
}

void CommonGuesser::addNearMove(Index distance, TableValue code) {
    if (nearRows_.words.empty()) return;
    nearRows_.farthest = std::max(nearRows_.farthest, distance);
    nearRows_.nearest = std::min(nearRows_.nearest, distance);
    for (TableValue reached = 0; reached < 64; ++reached) {
        std::uint64_t& word = nearRows_.words[(reached ^ code) * nearRowWords + distance];
        word |= std::uint64_t{1} << reached;
        if (distance < 2 * nearGroup) nearRows_.spared[distance][reached ^ code] = ~word;
    }
}

void CommonGuesser::addRare(Index heap, TableValue value) {
    rares_.push_back({heap, colouring_.codeOf(value)});
    if (heap >= markedBlock) return marker_.addRare(heap, rares_.back().code);
    ++nearCount_;
    for (const Index take : moves_.splitTakes) addNearMove(heap + take, rares_.back().code);
}

Index CommonGuesser::planesInUse(const ShortValue* values, Index heap) const {
    // A plain guess costs as much as a plane for many heaps, and no other thread can take it over.
    constexpr Index sample = 256;
    constexpr Index mostAbove = 4;
    std::vector<Index> counts(planes_ + 1);
    for (Index earlier = heap - sample; planes_ > 1 && earlier < heap; ++earlier)
        ++counts[codeAt(values, earlier) / 64];
    Index planes = planes_;
    for (Index above = 0; planes > 1 && (above += counts[planes - 1]) <= mostAbove;) --planes;
    return planes;
}

Index CommonGuesser::plainCode(const ShortValue* values, Index heap) {
    seen_.assign(128 * planes_, 0);
    std::uint8_t* const seen = seen_.data();
    const TableValue* const codes = codes_.data();
    for (const Index take : moves_.singleTakes) seen[codes[Index{2} * values[heap - take] + (heap & 1)]] = 1;
    for (const Index take : moves_.splitTakes) {
        for (const auto [rare, code] : rares_) {
            const Index other = heap - take - rare;
            if (other < 1) break;
            seen[codes[Index{2} * values[other] + (other & 1)] ^ code] = 1;
        }
    }
    return std::find(seen, seen + 64 * planes_, 0) - seen;
}

template <Index Planes>
Index CommonGuesser::guessBlock(ShortValue* values, Index block, Index end, Index first,
                                const std::uint64_t* marks) {
    // Copies, since the compiler must assume that each word stored could change a member.
    const Index planes = Planes > 0 ? Planes : livePlanes_;
    const Index restMask = restMask_;
    const std::span<const Rare> near = std::span(rares_).first(nearCount_);
    const std::span<const Index> splitTakes = moves_.splitTakes;
    const std::span<const Index> singleTakes = moves_.singleTakes;
    const std::uint64_t* const bits = firstPlaneBits_.data();
    const auto splitsOf = [=, all = splits_.data(), stride = 2 * planes_](Index rest) {
        return all + (rest & restMask) * stride;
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
        if (mex == 64 * planes) mex = plainCode(values, rest);
        if (2 * mex >= span_) return rest;
        *code = static_cast<TableValue>(mex);
        values[rest] = commonValues_[2 * mex + (rest & 1)];
    }
    return end;
}

Index CommonGuesser::guessByLoops(ShortValue* values, Index first, Index& end) {
    const auto guessOne = livePlanes_ == 2 ? &CommonGuesser::guessBlock<2> : &CommonGuesser::guessBlock<0>;
    // The rests before `first` are gone through too, since its takes leave them.
    Index block = first - std::ssize(moves_.code.digits);
    const Index stretchEnd = marker_.begin(values, block, end, livePlanes_);
    for (; block < stretchEnd; block += markedBlock) {
        const Index blockEnd = std::min(stretchEnd, block + markedBlock);
        if (const Index stop = (this->*guessOne)(values, block, blockEnd, first, marker_.marksOf(block));
            stop < blockEnd)
            return end = stop;
    }
    return stretchEnd;
}

Index CommonGuesser::guessByTable(ShortValue* values, Index first, Index& end) {
    // The heaps before `first` are gone through too, for their rows. A block starts at an even heap.
    Index block = (first - nearRowWords) / 2 * 2;
    const Index stretchEnd = marker_.begin(values, block, end, 1);
    // No row tells what taking from a rare heap reaches.
    const Index plainEnd =
        std::max(first, rares_.empty() ? 0 : rares_.back().heap + std::ssize(moves_.code.digits));
    const auto otherCode = [&](Index lane) -> Index {
        const Index heap = block + lane;
        if (heap < first) return codeAt(values, heap);
        if (heap >= stretchEnd) return -1;
        const Index code = plainCode(values, heap);
        if (2 * code >= span_)
            end = heap;
        else
            values[heap] = commonValues_[2 * code + (heap & 1)];
        return heap < end ? code : -1;
    };
    std::array<std::uint64_t, markedBlock + nearRowWords> reached{};
    std::array<std::uint64_t, 2 * markedBlock> splits{};  // by rest, of the block before and of this one
    const std::uint64_t beyondSpan = span_ >= 128 ? 0 : ~std::uint64_t{0} << (span_ / 2);
    for (; block < stretchEnd; block += markedBlock) {
        std::copy_n(&splits[markedBlock], markedBlock, splits.begin());
        std::copy_n(marker_.marksOf(block), markedBlock, &splits[markedBlock]);
        for (const Index take : moves_.splitTakes)
            for (Index lane = 0; lane < markedBlock; ++lane)
                reached[lane] |= splits[markedBlock + lane - take] | beyondSpan;
        for (Index lane = 0;
             (block < plainEnd || block + markedBlock > stretchEnd || moves_.splitTakes.empty()) &&
             lane < markedBlock;
             ++lane)
            reached[lane] |=
                block + lane < plainEnd || block + lane >= stretchEnd ? ~std::uint64_t{0} : beyondSpan;
        if (!guessByRows(nearRows_, reached.data(), values + block, commonValues_.data(), otherCode)) break;
        std::fill(std::copy(reached.begin() + markedBlock, reached.end(), reached.begin()), reached.end(), 0);
    }
    return stretchEnd;
}

Index CommonGuesser::guess(ShortValue* values, Index first, Index end) {
    while (first < end) {
        livePlanes_ = planesInUse(values, first);
        const OnExit finishing([this] { marker_.finish(); });
        first = livePlanes_ == 1 && !nearRows_.words.empty() ? guessByTable(values, first, end)
                                                             : guessByLoops(values, first, end);
    }
    return end;
}

}  // namespace nimscope
