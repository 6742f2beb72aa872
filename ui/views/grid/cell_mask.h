#pragma once

#include <vector>

#include "core/tables/grid_table.h"

namespace nimscope::ui {

/// Where one value stands in a table, at every coarser resolution, so that lone cells can be drawn
/// however far out the view is.
class CellMask {
public:
    /// Only the `bits` of each cell are compared with `value`.
    CellMask(const GridSnapshot& table, TableValue value, TableValue bits, const Budget& budget);

    bool matches(TableValue cell) const { return (cell & bits_) == value_; }

    /// Blocks of 2^level cells a side.
    struct Level {
        Index side = 0;
        /// By a, then b: the share of the block that has the value, of 255, rounded up.
        std::vector<std::uint8_t> shares{};
        std::uint8_t largest = 0;
    };
    /// From 1; a level beyond the coarsest is the coarsest.
    const Level& level(int level) const { return levels_[std::min<std::size_t>(level, levels_.size()) - 1]; }
    /// Whether the cells would cover the picture if each were made large enough to see.
    bool isDense() const { return dense_; }

private:
    TableValue value_;
    TableValue bits_;
    std::vector<Level> levels_;
    bool dense_ = false;
};

}  // namespace nimscope::ui
