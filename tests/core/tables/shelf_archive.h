#pragma once

#include "core/tables/seen_lines.h"
#include "core/tables/table_archive.h"

namespace nimscope::testing {

inline StoredTable withOwnLines(StoredTable table) {
    if (table.lines) table.lines = std::make_shared<SeenLines>(*table.lines);
    return table;
}

/// It keeps every table, however quick.
class ShelfArchive final : public TableArchive {
public:
    std::optional<StoredTable> load(const TableKey& key, Index size, const Budget&) override {
        const auto found = std::ranges::find(shelf, key, &Kept::first);
        if (found == shelf.end() || found->second.size() <= size) return std::nullopt;
        ++loads;
        return withOwnLines(found->second);
    }
    void save(const TableKey& key, const StoredTable& table) override {
        remove(key);
        shelf.emplace_back(key, withOwnLines(table));
    }
    void remove(const TableKey& key) override {
        std::erase_if(shelf, [&](const Kept& kept) { return kept.first == key; });
    }
    Budget::Clock::duration leastWork() const override { return {}; }

    using Kept = std::pair<TableKey, StoredTable>;
    std::vector<Kept> shelf;
    int loads = 0;
};

}  // namespace nimscope::testing
