#include "core/tables/table_store.h"

#include <algorithm>

namespace nimscope {

std::shared_ptr<Table> TableStore::find(const TableKey& key, FunctionRef<std::shared_ptr<Table>()> make) {
    constexpr Index mostTables = 64;
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end())
        entries_.push_front({key, make()});
    else
        entries_.splice(entries_.begin(), entries_, found);

    // The two latest always stay, whatever their size: they are the two sides of an undo.
    Index bytes = 0;
    Index kept = 0;
    entries_.remove_if([&](const Entry& entry) {
        const bool fits = kept < 2 || (kept < mostTables && bytes + entry.table->bytes() <= keptBytes_);
        if (fits && ++kept > 1) bytes += entry.table->bytes();
        return !fits;
    });
    return entries_.front().table;
}

}  // namespace nimscope
