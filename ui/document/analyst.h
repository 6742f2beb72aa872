#pragma once

#include "core/patterns/sparse_space.h"
#include "core/solve/opponent.h"
#include "core/solve/part_study.h"
#include "core/solve/tabulate.h"
#include "ui/document/scene.h"
#include "ui/work/worker.h"

namespace nimscope::ui {

/// What is known so far of one position, and of its part in focus.
struct Analysis {
    Verdict verdict;
    PartStudy study;
    std::optional<MexWindow> mex{};
    /// The first moves of the first parts, each in one part only.
    std::vector<PositionMove> legal{};
    bool moreLegal = false;
    /// In Every-SG, how many parts have a move.
    std::size_t liveParts = 0;
    /// For a script, the start of a line of best play, and whether the game ends with it.
    std::vector<LineMove> line{};
    bool lineEnds = false;
};

/// Keeps the verdict and the period of the current scene up to date.
class Analyst : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostMoves = 100;

    Analyst(TableStore& tables, Activity& activity);

    /// Forgets at once whatever does not belong to `scene`, and starts on what is missing. The period is that
    /// of `table`.
    void follow(const Scene& scene, const Subject& table);
    /// Null until something is known. It always belongs to the scene last followed.
    const Analysis* analysis() const { return analysis_.get(); }
    /// The period of the rule in focus, if that is played on heaps and has been searched.
    const std::optional<PeriodReport>& pattern() const { return pattern_; }
    /// Of the same values, if the rule splits; else null.
    const std::shared_ptr<const SparseSpace>& sparseSpace() const { return sparse_; }
    /// Looks again for a period if more values have been computed than were searched.
    void reconsiderPattern(Index computed);
    bool isSeekingPattern() const { return patternWorker_.busy(); }

signals:
    void changed();
    void patternChanged();

private:
    void startVerdict();
    void showUnknown(const Limit& limit);
    void withdrawIfFickle();
    void startPattern(Index atLeast);

    TableStore& tables_;
    Scene scene_;
    std::optional<Subject> table_;
    std::shared_ptr<const Analysis> analysis_;
    std::optional<PeriodReport> pattern_;
    /// What the table has reached during the search for its period.
    Index computedMeanwhile_ = 0;
    std::shared_ptr<const SparseSpace> sparse_;
    Worker verdictWorker_;
    Worker patternWorker_;
};

}  // namespace nimscope::ui
