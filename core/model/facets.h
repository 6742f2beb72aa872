#pragma once

#include "core/base/budget.h"
#include "core/base/function_ref.h"
#include "core/base/nimber.h"
#include "core/model/explanation.h"
#include "core/model/kernels.h"
#include "core/model/move_list.h"
#include "core/model/period_theorem.h"
#include "core/model/state_source.h"
#include "core/values/game_store.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace nimscope {

class Rule;
class Table;

enum class Flow { Continue, Stop };
using MoveVisitor = FunctionRef<Flow(const Move&)>;

/// The `count` cells first, first + step, first + 2 step, and so on.
struct CellRun {
    Pair first;
    Pair step;
    BigInt count;

    Pair at(const BigInt& steps) const { return {first.a + step.a * steps, first.b + step.b * steps}; }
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

/// What a shortcut may ask of the solver: the tables of rules on heaps or coins.
class Lookup {
public:
    virtual ~Lookup() = default;
    virtual Budget& budget() = 0;
    /// The value of one heap, or of one head alone. Throws OutOfReach.
    virtual Nimber entry(const Rule& rule, const BigInt& index) = 0;
    /// A memo of the rule's own, which outlives this question. `make` is called if there is none.
    virtual std::shared_ptr<Table> memo(FunctionRef<std::shared_ptr<Table>()> make) = 0;
};

/// What is known of a part from which play might go on for ever.
struct Cycling {
    bool reachesCycle = false;
    /// It is worth no nimber, not even in Smith's wider sense.
    bool endless = false;
    /// A winner who lowers this with each move will come to an end.
    Index rank = 0;
};

/// Answers about single parts that a rule has without a search. Each may decline, for any part.
class DirectAnswers {
public:
    virtual ~DirectAnswers() = default;
    virtual std::optional<Nimber> value(const Part& part, Lookup&) const {
        Nimber sum;
        return forEachNimHeap(part, [&](const BigInt& heap) { sum ^= Nimber(heap); }) ? std::optional(sum)
                                                                                      : std::nullopt;
    }
    virtual std::optional<Outcome> outcome(const Part&) const { return std::nullopt; }
    /// Of a part of a partizan game. A rule answers for all its parts, or for none.
    virtual std::optional<GameId> gameValue(const Part&, GameStore&) const { return std::nullopt; }
    /// Whether a part of a partizan game is plainly the negative of a part of `other`.
    virtual bool isNegativeOf(const Part&, const Rule& /*other*/, const Part&) const { return false; }
    /// Adds all the moves that leave the value `wanted` and returns true, or adds none and returns false.
    virtual bool movesToValue(const Part&, const Nimber& /*wanted*/, MoveList&, Lookup&) const {
        return false;
    }
    /// Visits the Nim heaps whose xor is the part's value and returns true, or visits none and returns false.
    virtual bool forEachNimHeap(const Part&, FunctionRef<void(const BigInt&)>) const { return false; }
    /// The reason for a part's outcome, where there is a better one than the mex.
    virtual Explanation explain(const Part&) const { return {}; }
    /// If there are any, the rule is tame: in misère play these act as the Nim heaps 0 and 1, and all its
    /// other parts as sums of Nim heaps with a larger one among them.
    virtual std::vector<Part> fickleParts() const { return {}; }
    /// How long the part lasts in Every-SG. A rule answers for all its parts, or for none.
    virtual std::optional<BigInt> steps(const Part&) const { return std::nullopt; }
    /// Moves to try first for the best of Every-SG, where there are too many to try all.
    virtual std::vector<Move> likelyMoves(const Part&) const { return {}; }
    /// Only a rule that can solve its own cycles answers this.
    virtual std::optional<Cycling> cycling(const Part&, Budget&) const { return std::nullopt; }
};

/// Shortcuts to the values of single heaps, or single heads, in normal play.
class SequenceFacet {
public:
    virtual ~SequenceFacet() = default;
    virtual std::unique_ptr<SequenceKernel> sequenceKernel() const { return nullptr; }
    virtual const SequenceFormula* sequenceFormula() const { return nullptr; }
    /// Whether it has a kernel for outcomes alone that is far quicker than that for values.
    virtual bool hasSieve() const { return false; }
    virtual std::unique_ptr<SequenceKernel> sieve(bool /*lastMoverLoses*/) const { return nullptr; }
    virtual std::optional<PeriodTheorem> periodTheorem() const { return std::nullopt; }
    /// Null unless its moves are these, and are too many to try one by one.
    virtual const Takes* takes() const { return nullptr; }
};

/// Shortcuts for a rule on pairs.
class GridFacet {
public:
    virtual ~GridFacet() = default;
    /// The cells that moves from `pair` reach, in runs that can be drawn without visiting each cell.
    virtual Flow forEachRun(const Pair& pair, RunVisitor visit) const = 0;
    virtual std::unique_ptr<GridKernel> gridKernel() const { return nullptr; }
    /// The same for misère values, or for misère outcomes.
    virtual std::unique_ptr<GridKernel> misereKernel(Measure) const { return nullptr; }
    /// None unless play in the band is the same at every place.
    virtual std::optional<BandMoves> bandMoves(Band) const { return std::nullopt; }
    virtual const ColdCells* coldCells() const { return nullptr; }
    /// A cell that has the same moves as `pair`, and is no further out.
    virtual Pair tableCell(const Pair& pair) const { return pair; }
};

/// Cells of a board in which play never touches the others.
struct Region {
    /// Places among the board's items, ascending.
    std::vector<Index> cells;
    /// Those cells as a board of their own.
    State alone;
};

/// Shortcuts for a rule on boards, whose value is the sum of those of their regions.
class RegionFacet {
public:
    virtual ~RegionFacet() = default;

    /// Cells in which no move can ever be made are in none.
    virtual std::vector<Region> regionsOf(const State& board) const = 0;
    /// The regions in a code of the facet's own, which is the same for mirror images. Throws OutOfReach.
    virtual std::vector<std::string> regionCodes(const State& board) const = 0;
    /// The moves by those codes. Each leaves regions.
    virtual std::unique_ptr<StateSource> regionSource() const = 0;
    /// A search for whether a side wins `board`, or one that follows from it, moving first. It is empty
    /// unless that is likely to be far quicker than the value.
    virtual std::function<bool(Side, const Part&)> winnerSearch(const State& board, Budget& budget) const = 0;
};

}  // namespace nimscope
