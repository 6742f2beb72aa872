#include "ui/document/analyst.h"

#include "core/solve/solve.h"

namespace nimscope::ui {

using namespace std::chrono_literals;

Analyst::Analyst(TableStore& tables, Activity& activity)
    : tables_(tables), verdictWorker_(activity), patternWorker_(activity) {
    connect(&activity, &Activity::resumed, this, [this] {
        startVerdict();
        startPattern(0);
    });
}

void Analyst::follow(const Scene& scene) {
    const Scene before = std::exchange(scene_, scene);
    if (before.position != scene.position || before.focus != scene.focus) {
        analysis_.reset();
        startVerdict();
    }
    if (!before.position || before.rule()->spec() != scene.rule()->spec()) {
        pattern_.reset();
        startPattern(0);
    }
}

void Analyst::startVerdict() {
    verdictWorker_.start(
        [this, &tables = tables_, position = scene_.position, focus = scene_.focus](Job& job) {
            Analysis found;
            const auto publish = [&] {
                job.deliver([this, shared = std::make_shared<const Analysis>(found)] {
                    analysis_ = shared;
                    emit changed();
                });
            };
            // Formulas answer at once, even where the value has to wait for a table.
            for (const bool mayWait : {false, true}) {
                job.budget.tablesMayGrow = mayWait;
                found.verdict = solve(*position, mostMoves, tables, job.budget);
                found.study = studyPart(*position, focus, found.verdict, tables, job.budget);
                publish();
                if (found.verdict.limit != Limit{Limit::Kind::NotComputedYet}) break;
            }
            job.budget.tablesMayGrow = false;
            job.budget.limitTime(1s);
            found.mex = mexWindow(*position, focus, found.verdict, tables, job.budget);
            if (found.mex) publish();
        });
}

void Analyst::reconsiderPattern(Index computed) {
    const bool proved = pattern_ && pattern_->period && pattern_->period->proved();
    if (pattern_ && !proved && computed > pattern_->computed && !patternWorker_.busy())
        startPattern(computed);
}

void Analyst::startPattern(Index atLeast) {
    if (scene_.rule()->partKind() != PartKind::Heap) return patternWorker_.cancel();
    patternWorker_.start([this, &tables = tables_, rule = scene_.rule(), atLeast](Job& job) {
        // Nobody asked for this search, so it ends after a moment; zooming out takes it further.
        const auto until = Budget::Clock::now() + 400ms;
        const Index most = rule->periodTheorem() ? limits::periodSearch : Index{1} << 20;
        for (Index length = std::max(atLeast, Index{1} << 12);; length *= 2) {
            const PeriodReport report = findPeriod(rule, length, tables, job.budget);
            job.deliver([this, report] {
                pattern_ = report;
                emit patternChanged();
            });
            if ((report.period && report.period->proved()) || 2 * length > most ||
                Budget::Clock::now() > until)
                return;
        }
    });
}

}  // namespace nimscope::ui
