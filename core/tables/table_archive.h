#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "core/model/position.h"
#include "core/tables/chunk.h"

namespace nimscope {

struct TableKey {
    RuleSpec spec;
    Convention convention{};
    Measure measure{};
    enum class Use { Table, Search, Band, Memo, Quotient } use = Use::Table;
    /// Tells bands apart, and quotients.
    Index variant = 0;

    bool operator==(const TableKey&) const = default;
};

/// A table apart from its kernel.
struct StoredTable {
    /// A grid may have gaps, which are null.
    std::vector<ChunkPtr> chunks;
    std::optional<Period> period{};
    /// Those of a grid, with just these chunks in them. They spare its kernel going through the chunks. They
    /// change as the table grows, so an archive must neither keep nor share them.
    std::shared_ptr<SeenLines> lines{};

    Index size() const;
};

/// Where tables outlive the program. Any thread may use it. It reports no failure, as a table that it lacks
/// is simply computed, but each call can be stopped.
class TableArchive {
public:
    /// Raise it with any change to what a table of some key holds.
    static constexpr int engineVersion = 2;

    virtual ~TableArchive() = default;

    /// None unless it has more values than `size`.
    virtual std::optional<StoredTable> load(const TableKey& key, Index size, const Budget& budget) = 0;
    /// Unless it has one that is as long.
    virtual void save(const TableKey& key, const StoredTable& table) = 0;
    virtual void remove(const TableKey& key) = 0;
    /// A table that took less work is not worth saving.
    virtual Budget::Clock::duration leastWork() const { return std::chrono::seconds(2); }
};

/// Decides, from the work that one table has taken, when to look for it in an archive and when to save it.
class TableKeeper {
public:
    using Duration = Budget::Clock::duration;

    TableKeeper(std::shared_ptr<TableArchive> archive, TableKey key)
        : archive_(std::move(archive)), key_(std::move(key)) {}

    void addWork(Duration work) { work_ += work; }
    /// Quick tables never touch the archive. Later looks find what another program has added.
    bool isLookDue() const { return work_ >= nextLook_; }
    bool hasLooked() const { return hasLooked_; }
    /// A table that goes on from `own`, if the archive has one.
    std::optional<StoredTable> look(const StoredTable& own, const Budget& budget);
    /// A table that is still growing is saved only now and then.
    bool isSaveDue(bool isGrowing) const;
    void save(const StoredTable& own);

private:
    std::shared_ptr<TableArchive> archive_;
    TableKey key_;
    Duration work_{};
    Duration nextLook_ = std::min<Duration>(std::chrono::milliseconds(10), archive_->leastWork());
    bool hasLooked_ = false;
    /// The work until the last save or load, and how long that took.
    std::optional<Duration> keptAt_;
    Duration keeping_{};
};

}  // namespace nimscope
