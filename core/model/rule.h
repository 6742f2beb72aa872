#pragma once

#include <memory>
#include <optional>
#include <span>

#include "core/base/budget.h"
#include "core/base/function_ref.h"
#include "core/base/nimber.h"
#include "core/base/side.h"
#include "core/model/explanation.h"
#include "core/model/move_list.h"
#include "core/model/move_source.h"
#include "core/model/period.h"
#include "core/model/rule_spec.h"

namespace nimscope {

class SequenceKernel;
class GridKernel;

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

class Rule;

/// What a shortcut may ask of the solver: the tables of rules on heaps or coins.
class Lookup {
public:
    virtual ~Lookup() = default;
    virtual Budget& budget() = 0;
    /// The value of one heap, or of one head alone. Throws OutOfReach.
    virtual Nimber entry(const Rule& rule, const BigInt& index) = 0;
    /// The period, if the entries asked for so far have proved one.
    virtual std::optional<Period> period(const Rule& rule) = 0;
};

/// What is known of a part from which play might go on for ever.
struct Cycling {
    bool reachesCycle = false;
    /// It is worth no nimber, not even in Smith's wider sense.
    bool endless = false;
    /// A winner who lowers this with each move will come to an end.
    Index rank = 0;
};

/// How the sizes of a Row decide it: every `stride`-th from the first is written in binary, and each
/// column is summed modulo `modulus`.
struct RowReading {
    std::size_t stride = 1;
    Index modulus = 2;
};

/// The extent of values that the user computed elsewhere: a list [first, endA), or with endB a rectangle.
struct Given {
    Index first = 0;
    Index endA = 0;
    Index endB = 0;
    /// They are 0 for P and 1 for N.
    bool outcomesOnly = false;

    bool hasCell(Index a, Index b) const { return a >= first && a < endA && b >= first && b < endB; }
};

/// A game's rule. It must state its moves; all else is an optional shortcut for what plain search would
/// find from them. Rules are immutable, and any thread may use them.
class Rule : public std::enable_shared_from_this<Rule> {
public:
    explicit Rule(RuleSpec spec) : spec_(std::move(spec)) {}
    virtual ~Rule() = default;

    const RuleSpec& spec() const { return spec_; }
    /// The script or table behind the rule, if there is one.
    const Attached* attached() const {
        return spec_.arguments.empty() ? nullptr : std::get_if<Attached>(spec_.arguments.data());
    }
    /// Set if there are only values, and no moves.
    virtual const Given* given() const { return nullptr; }
    virtual PartKind partKind() const = 0;

    /// Visits each move once, small ones first, until told to stop. There may be 10^18 of them.
    virtual Flow forEachMove(const Part& part, Side side, MoveVisitor visit) const = 0;
    bool hasMove(const Part& part, Side side = Side::Left) const;
    /// The cells that moves from `pair` reach, in runs that can be drawn without visiting each cell.
    virtual Flow forEachRun(const Pair& pair, RunVisitor visit) const;

    // The conditions of theorems.
    /// Whether the sides may have different moves, so that there is no Grundy value. A graph's colours can
    /// say so too: Position::isPartizan() asks both.
    virtual bool isPartizan() const { return false; }
    /// Whether a move can leave several parts.
    virtual bool splits() const { return false; }
    /// Whether no move raises a heap or a coordinate.
    virtual bool onlyShrinks() const { return true; }
    /// Whether each part of value 0 that has a move has one to value 1. Misère play is then as in Nim.
    virtual bool zeroReachesOne() const { return false; }
    /// Whether the rule spans the whole position, so that it has no sums and no use for a value.
    virtual bool standsAlone() const { return false; }
    /// Whether nothing is known of the moves but what moveSource() lists, not even that play ends.
    virtual bool isSearched() const { return false; }
    virtual std::unique_ptr<MoveSource> moveSource() const { return nullptr; }
    /// None if play always ends.
    virtual std::optional<Cycling> cycling(const Part&, Budget&) const { return std::nullopt; }

    // Shortcuts. Each may decline, for any part.
    /// A value that takes tables, or time.
    virtual std::optional<Nimber> composedValue(const Part&, Lookup&) const { return std::nullopt; }
    /// How long the part lasts in Every-SG. A rule answers for all its parts, or for none.
    virtual std::optional<BigInt> steps(const Part&) const { return std::nullopt; }
    /// Moves to try first for the best of Every-SG, where there are too many to try all.
    virtual std::vector<Move> likelyMoves(const Part&) const { return {}; }
    virtual std::optional<Nimber> value(const Part&) const { return std::nullopt; }
    virtual std::optional<Outcome> outcome(const Part&) const { return std::nullopt; }
    /// Adds all the moves that leave the value `wanted` and returns true, or adds none and returns false.
    virtual bool movesToValue(const Part&, const Nimber& /*wanted*/, MoveList&, Lookup&) const {
        return false;
    }
    /// The reason for a part's outcome, where there is a better one than the mex.
    virtual Explanation explain(const Part&) const { return {}; }

    virtual std::unique_ptr<SequenceKernel> sequenceKernel() const;
    virtual const SequenceFormula* sequenceFormula() const { return nullptr; }
    virtual std::optional<PeriodTheorem> periodTheorem() const { return std::nullopt; }
    virtual std::unique_ptr<GridKernel> gridKernel() const;
    virtual const ColdCells* coldCells() const { return nullptr; }
    /// A cell that has the same moves as `pair`, and is no further out.
    virtual Pair tableCell(const Pair& pair) const { return pair; }
    virtual RowReading rowReading() const { return {}; }

    /// Tables of heaps and pairs start at 0, and those of coins at 1.
    Index firstIndex() const {
        if (given()) return given()->first;
        return partKind() == PartKind::Coins || partKind() == PartKind::Board ? 1 : 0;
    }
    bool hasSequence() const { return partKind() == PartKind::Heap || partKind() == PartKind::Coins; }
    bool hasGrid() const { return partKind() == PartKind::Pair || partKind() == PartKind::Board; }

private:
    RuleSpec spec_;
};

using RulePtr = std::shared_ptr<const Rule>;

}  // namespace nimscope
