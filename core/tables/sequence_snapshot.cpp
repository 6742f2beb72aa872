#include "core/tables/sequence_snapshot.h"

#include <algorithm>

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
    while (!values.empty()) {
        // Earlier snapshots keep the old last chunk; this one gets a longer copy.
        const Index count = std::min<Index>(std::ssize(values), chunkSize - length % chunkSize);
        if (length % chunkSize == 0)
            chunks.push_back(std::make_shared<const Chunk>(values.first(count)));
        else
            chunks.back() =
                std::make_shared<const Chunk>(chunks.back()->followedBy(Chunk(values.first(count))));
        length += count;
        values = values.subspan(count);
    }
}

Index SequenceSnapshot::bytes() const {
    Index total = 0;
    for (const ChunkPtr& chunk : chunks) total += chunk->bytes();
    return total;
}

}  // namespace nimscope
