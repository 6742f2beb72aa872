#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/base/budget.h"
#include "core/base/function_ref.h"
#include "core/base/nimber.h"
#include "core/model/explanation.h"
#include "core/model/move_list.h"
#include "core/model/period.h"
#include "core/model/rule_spec.h"

namespace nimscope {

class SequenceKernel;
class GridKernel;

/// Impartial rules give both sides the same moves.
enum class Side { Left, Right };

enum class Flow { Continue, Stop };
using MoveVisitor = FunctionRef<Flow(const Move&)>;

/// The `count` cells first, first + step, first + 2 step, and so on.
struct CellRun {
    Pair first;
    Pair step;
    BigInt count;
};
using RunVisitor = FunctionRef<Flow(const CellRun&)>;

/// A closed form for the value of every heap.
class SequenceFormula {
public:
    virtual ~SequenceFormula() = default;
    /// The values from heap `first` on, all within limits::coordinate.
    virtual void read(Index first, std::span<Index> values) const = 0;
    virtual std::optional<Period> period() const = 0;
};

/// The line b = a * rise / run. An irrational slope is given to 40 digits.
struct Ray {
    BigInt rise;
    BigInt run;
    bool golden = false;
};

/// A closed form for the P cells of a grid, which lie along rays.
class ColdCells {
public:
    virtual ~ColdCells() = default;
    /// The P cells from corner `low` to corner `high`: all, or else `most` of each ray, evenly spread.
    virtual std::vector<Pair> within(const Pair& low, const Pair& high, Index most) const = 0;
    virtual std::vector<Ray> rays() const = 0;
};

/// A game's rule. It must state its moves; all else is an optional shortcut for what plain search would
/// find from them. Rules are immutable, and any thread may use them.
class Rule {
public:
    explicit Rule(RuleSpec spec) : spec_(std::move(spec)) {}
    virtual ~Rule() = default;

    const RuleSpec& spec() const { return spec_; }
    virtual PartKind partKind() const = 0;

    /// Visits each move once, small ones first, until told to stop. There may be 10^18 of them.
    virtual Flow forEachMove(const Part& part, Side side, MoveVisitor visit) const = 0;
    bool hasMove(const Part& part, Side side = Side::Left) const;
    /// The cells that moves from `pair` reach, in runs that can be drawn without visiting each cell.
    virtual Flow forEachRun(const Pair& pair, RunVisitor visit) const;

    // Shortcuts. Each may decline, for any part.
    virtual std::optional<Nimber> value(const Part&) const { return std::nullopt; }
    virtual std::optional<Outcome> outcome(const Part&) const { return std::nullopt; }
    /// Adds all the moves that leave the value `wanted` and returns true, or adds none and returns false.
    virtual bool movesToValue(const Part&, const Nimber& /*wanted*/, MoveList&, Budget&) const {
        return false;
    }
    /// The reason for a part's outcome, where there is a better one than the mex.
    virtual Explanation explain(const Part&) const { return {}; }

    virtual std::unique_ptr<SequenceKernel> sequenceKernel() const;
    virtual const SequenceFormula* sequenceFormula() const { return nullptr; }
    virtual std::optional<PeriodTheorem> periodTheorem() const { return std::nullopt; }
    virtual std::unique_ptr<GridKernel> gridKernel() const;
    virtual const ColdCells* coldCells() const { return nullptr; }

private:
    RuleSpec spec_;
};

using RulePtr = std::shared_ptr<const Rule>;

}  // namespace nimscope
