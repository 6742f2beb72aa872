#include "core/tables/sequence_snapshot.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace nimscope {

void SequenceSnapshot::read(Index first, std::span<Index> values) const {
    while (!values.empty()) {
        const Index offset = first % chunkSize;
        const Index count = std::min<Index>(std::ssize(values), chunkSize - offset);
        chunks[first / chunkSize]->visit(
            [&](const auto& stored) { std::copy_n(stored.begin() + offset, count, values.begin()); });
        first += count;
        values = values.subspan(count);
    }
}

void SequenceSnapshot::forEachHeapWorth(const BigInt& value, FunctionRef<void(const BigInt&)> visit) const {
    const Index from = *period->preperiod.toIndex();
    for (Index heap = *period->length.toIndex() + from - 1; heap >= 0; --heap) {
        const BigInt rise = value - (*this)[heap];
        if (rise == 0 || (heap >= from && rise > 0 && rise % period->saltus == 0))
            visit(heap + rise / period->saltus * period->length);
    }
}

void SequenceSnapshot::append(std::span<const TableValue> values) {
    const Index filling = std::min<Index>(std::ssize(values), (chunkSize - length % chunkSize) % chunkSize);
    // Earlier snapshots keep the old last chunk; this one gets a longer copy.
    if (filling > 0)
        chunks.back() =
            std::make_shared<const Chunk>(chunks.back()->followedBy(Chunk(values.first(filling))));
    const auto rest = values.subspan(filling);
    const Index first = std::ssize(chunks);
    const Index count = (std::ssize(rest) + chunkSize - 1) / chunkSize;
    chunks.resize(first + count);
    const auto pack = [&](Index i) {
        const auto from = rest.subspan(i * chunkSize);
        chunks[first + i] =
            std::make_shared<const Chunk>(from.first(std::min<Index>(std::ssize(from), chunkSize)));
    };
    if (count == 1) pack(0);
    if (count > 1) forEachInParallel(count, pack);
    length += std::ssize(values);
}

Index SequenceSnapshot::bytes() const {
    Index total = 0;
    for (const ChunkPtr& chunk : chunks) total += chunk->bytes();
    return total;
}

}  // namespace nimscope
