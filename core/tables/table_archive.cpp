#include "core/tables/table_archive.h"

#include <algorithm>

namespace nimscope {

Index StoredTable::size() const {
    Index total = 0;
    for (const ChunkPtr& chunk : chunks) total += chunk ? chunk->size() : 0;
    return total;
}

std::optional<StoredTable> TableKeeper::look(const StoredTable& own, const Budget& budget) {
    const auto began = Budget::Clock::now();
    auto stored = archive_->load(key_, own.size(), budget);
    hasLooked_ = true;
    nextLook_ = work_ + archive_->leastWork();
    if (!stored) return stored;
    // The checksum tells only that the file is whole. Its first values are also held against this engine's.
    for (std::size_t i = 0; i < std::min({own.chunks.size(), stored->chunks.size(), std::size_t{16}}); ++i) {
        if (!own.chunks[i] || !stored->chunks[i]) continue;
        const std::vector<TableValue> values = own.chunks[i]->widened();
        if (std::ranges::mismatch(values, stored->chunks[i]->widened()).in1 == values.end()) continue;
        archive_->remove(key_);
        return std::nullopt;
    }
    keptAt_ = work_;
    keeping_ = Budget::Clock::now() - began;
    return stored;
}

bool TableKeeper::isSaveDue(bool isGrowing) const {
    const Duration least = archive_->leastWork();
    if (!keptAt_) return work_ >= least;
    // Each save writes the whole table, so they grow apart.
    return work_ - *keptAt_ > (isGrowing ? std::max({least, 20 * keeping_, work_ / 16}) : Duration());
}

void TableKeeper::save(const StoredTable& own) {
    const auto began = Budget::Clock::now();
    archive_->save(key_, own);
    keptAt_ = work_;
    keeping_ = Budget::Clock::now() - began;
}

}  // namespace nimscope
