#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <optional>

#include "core/base/limits.h"
#include "core/base/source_fault.h"

namespace nimscope {

/// Why an answer is unknown. `amount` is the limit itself.
struct Limit {
    enum class Kind {
        Stopped,
        NotComputedYet,  ///< the caller would not wait for a table to grow
        Seconds,
        Memory,
        SystemMemory,
        Defect,  ///< no limit of ours: an exception that should never have been thrown
        SequenceLength,
        NoPeriodFound,
        GridSide,
        Coordinate,
        MovesTried,
        Coins,
        NimProduct,
        GameDepth,
        GameSteps,
        SearchedEdges,
        ValuedHeap,
        QuotientOrder,
        QuotientHeaps,
        QuotientSteps,
        QuotientNimHeaps,
        NoQuotient,  ///< no limit of ours: the rule is not one whose moves leave smaller heaps
        RegionCells,
        Partizan,  ///< what was asked has a meaning only for impartial games
        Positions,
        Endless,  ///< no limit of ours: play can go round in a cycle, and what was asked has no meaning
        Source,   ///< a fault in the user's script, formula or table
        TableEnds,
        NoRule,      ///< a table has no moves
        NotAllowed,  ///< `start` refuses the input
    };
    Kind kind = Kind::Stopped;
    Index amount = 0;
    std::shared_ptr<const SourceFault> source{};

    /// Whether the input is to blame, and no larger limit would help.
    bool isBadInput() const {
        return kind == Kind::TableEnds || kind == Kind::NoRule || kind == Kind::NotAllowed ||
               kind == Kind::NoQuotient || (source && !source->isLimit());
    }

    bool operator==(const Limit&) const = default;
};

class OutOfReach : public std::exception {
public:
    explicit OutOfReach(Limit reached) : limit(std::move(reached)) {}
    const char* what() const noexcept override { return "a limit was reached"; }

    Limit limit;
};

[[noreturn]] void failSource(SourceFault fault);
/// Throws `reached` again. A fault that does not yet say where it arose gets `source` and `place`.
[[noreturn]] void rethrowAt(const OutOfReach& reached, const std::string& source, SourceFault::Place place);

struct Progress {
    Index done = 0;
    Index total = 0;
};

using StopFlag = std::shared_ptr<std::atomic<bool>>;

/// The one way to stop work: whatever this thread does within the scope ends once the flag is set. Each
/// Budget looks at it, and the pool's helpers take it over.
class StopScope {
public:
    explicit StopScope(StopFlag stop);
    ~StopScope();
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    /// Throws OutOfReach if the innermost scope's flag is set.
    static void check();
    /// That of the innermost scope; null if there is none.
    static StopFlag flag();

private:
    StopFlag stop_;
    const StopScope* outer_;
};

/// What one long call may spend. The call polls it, and ends with OutOfReach when it has run out.
/// It belongs to one thread.
class Budget {
public:
    using Clock = std::chrono::steady_clock;

    Index memoryBytes = limits::memoryBytes;
    /// False for a quick answer from formulas and from the tables as they stand.
    bool tablesMayGrow = true;
    std::function<void(Progress)> onProgress;

    /// The time runs from this call.
    void limitTime(Clock::duration allowed);
    void check() const;
    /// As check(), but cheap enough for an inner loop.
    void tick() {
        if (++ticks_ % 256 == 0) check();
    }
    /// `ownLimit` holds where it is lower than the budget's.
    void requireMemory(Index bytes, Index ownLimit = limits::memoryBytes) const;
    void report(Progress progress) const {
        if (onProgress) onProgress(progress);
    }

private:
    std::optional<Clock::time_point> deadline_;
    Clock::duration allowed_{};
    unsigned ticks_ = 0;
};

}  // namespace nimscope
