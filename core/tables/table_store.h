#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "core/base/function_ref.h"
#include "core/model/rule_spec.h"
#include "core/tables/growing_table.h"

namespace nimscope {

/// Keeps the tables of recent rules, so that going back to one costs nothing. Any thread may use it.
class TableStore {
public:
    explicit TableStore(Index keptBytes = Index{128} << 20) : keptBytes_(keptBytes) {}

    /// The table of `spec`; `make` is called if there is none. Older tables that no longer fit are let go.
    std::shared_ptr<Table> find(const RuleSpec& spec, FunctionRef<std::shared_ptr<Table>()> make);

private:
    struct Entry {
        RuleSpec spec;
        std::shared_ptr<Table> table;
    };

    Index keptBytes_;
    std::mutex mutex_;
    std::list<Entry> entries_;  // the latest first
};

}  // namespace nimscope
