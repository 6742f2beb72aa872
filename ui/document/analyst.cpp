#include "ui/document/analyst.h"

#include "core/solve/solve.h"

namespace nimscope::ui {

using namespace std::chrono_literals;

namespace {

void listLegalMoves(const Position& position, Analysis& analysis) {
    constexpr std::size_t most = 240;
    const std::size_t mostEach =
        std::max<std::size_t>(most / std::max<std::size_t>(position.partCount(), 1), 8);
    try {
        position.forEachPart([&](PartIndex index) {
            if (position.play().movesInEveryPart && position.ruleAt(index).hasMove(position.partAt(index)))
                ++analysis.liveParts;
            const std::size_t end = std::min(most, analysis.legal.size() + mostEach);
            if (analysis.moreLegal && analysis.legal.size() == most) return;
            const Flow flow = position.ruleAt(index).forEachMove(position.partAt(index), position.mover,
                                                                 [&](const Move& move) {
                                                                     if (analysis.legal.size() == end)
                                                                         return Flow::Stop;
                                                                     analysis.legal.push_back({index, move});
                                                                     return Flow::Continue;
                                                                 });
            analysis.moreLegal = analysis.moreLegal || flow == Flow::Stop;
        });
    } catch (const OutOfReach& reached) {
        // Asking a faulty script again would only take as long again.
        if (reached.limit.source) analysis.verdict.limit = reached.limit;
        analysis.moreLegal = true;
    }
}

void addBestLine(const Position& position, Analysis& analysis, TableStore& tables, Budget& budget) {
    constexpr std::size_t most = 12;
    budget.tablesMayGrow = true;
    budget.limitTime(1s);
    try {
        analysis.lineEnds = findBestLine(position, most, analysis.line, tables, budget);
    } catch (const OutOfReach& reached) {
        if (reached.limit.kind == Limit::Kind::Stopped) throw;  // else the line is shorter, and still best
    }
}

/// Publishes each time that more is known. The last verdict is never one that waits for a table.
void analyse(const Position& position, PartIndex focus, TableStore& tables, Job& job,
             FunctionRef<void(const Analysis&)> publish) {
    Analysis found;
    listLegalMoves(position, found);
    if (found.verdict.limit) {
        found.verdict = unknownVerdict(position, *found.verdict.limit);
        return publish(found);
    }
    const auto solveWithin = [&](Budget& budget) {
        found.verdict = solve(position, Analyst::mostMoves, tables, budget);
        found.study = studyPart(position, focus, found.verdict, tables, budget);
    };
    if (std::ranges::any_of(position.games,
                            [](const Game& game) { return game.rule->sequence().hasSieve(); }))
        job.whileWaiting([&] {
            // Who wins is known long before the value.
            if (found.verdict.outcome) return;
            Budget atOnce;
            atOnce.tablesMayGrow = false;
            solveWithin(atOnce);
            if (found.verdict.outcome) publish(found);
        });
    // Formulas answer at once, even where the value has to wait for a table.
    for (const bool mayWait : {false, true}) {
        job.budget.tablesMayGrow = mayWait;
        solveWithin(job.budget);
        publish(found);
        if (found.verdict.limit != Limit{Limit::Kind::NotComputedYet}) break;
    }
    job.budget.tablesMayGrow = false;
    job.budget.limitTime(1s);
    found.mex = mexWindow(position, focus, found.verdict, tables, job.budget);
    if (found.verdict.outcome && position.ruleAt(focus).isScript())
        addBestLine(position, found, tables, job.budget);
    if (found.mex || !found.line.empty()) publish(found);
}

}  // namespace

Analyst::Analyst(TableStore& tables, Activity& activity)
    : tables_(tables),
      verdictWorker_(activity, Worker::OnResume::Rerun),
      patternWorker_(activity, Worker::OnResume::Rerun) {
    // Any view's work may be the one to find it. The call is queued, as workers start in the middle of an
    // edit.
    connect(&activity, &Activity::changed, this, &Analyst::withdrawIfFickle, Qt::QueuedConnection);
}

void Analyst::follow(const Scene& scene, const Subject& table) {
    const Scene before = std::exchange(scene_, scene);
    if (before.position != scene.position || before.focus != scene.focus) {
        analysis_.reset();
        startVerdict();
    }
    if (std::exchange(table_, table) != table) {
        pattern_.reset();
        sparse_.reset();
        startPattern(0);
    }
}

void Analyst::startVerdict() {
    verdictWorker_.start(
        [this, &tables = tables_, position = scene_.position, focus = scene_.focus](Job& job) {
            job.ifFailing([this](const Limit& limit) { showUnknown(limit); });
            analyse(*position, focus, tables, job, [&](const Analysis& found) {
                job.deliver([this, shared = std::make_shared<const Analysis>(found)] {
                    analysis_ = shared;
                    emit changed();
                });
            });
        });
}

void Analyst::showUnknown(const Limit& limit) {
    analysis_ = std::make_shared<const Analysis>(Analysis{unknownVerdict(*scene_.position, limit), {}});
    emit changed();
}

void Analyst::withdrawIfFickle() {
    if (!analysis_ || (analysis_->verdict.limit && analysis_->verdict.limit->source)) return;
    if (const auto fault = ficklenessOf(*scene_.position)) showUnknown(*fault);
}

void Analyst::reconsiderPattern(Index computed) {
    if (patternWorker_.busy())
        computedMeanwhile_ = computed;
    else if (pattern_ && !pattern_->isProved() && computed > pattern_->computed)
        startPattern(computed);
}

void Analyst::startPattern(Index atLeast) {
    computedMeanwhile_ = 0;
    const bool searched = table_->convention != Convention::Normal &&
                          !table_->rule->traits().zeroReachesOne && !table_->periodTheorem();
    if (table_->rule->partKind() != PartKind::Heap || searched) return patternWorker_.cancel();
    patternWorker_.start([this, &tables = tables_, subject = *table_, atLeast](Job& job) {
        // Nobody asked for this search, so it ends after a moment; zooming out takes it further.
        const auto until = Budget::Clock::now() + 400ms;
        Index most =
            std::max(subject.periodTheorem().value_or(PeriodTheorem{.search = 0}).search, Index{1} << 20);
        if (subject.rule->isScript())  // each doubling can take four times as long
            most = 1 << 11;
        for (Index length = std::max(atLeast, Index{1} << 8);;
             length = static_cast<Index>(std::bit_floor(2 * static_cast<std::uint64_t>(length)))) {
            const PeriodReport report = findPeriod(subject, length, tables, job.budget);
            const bool last = report.isProved() || 2 * length > most || Budget::Clock::now() > until;
            if (length < 1 << 12 && !last) continue;  // a few values show too many false periods
            auto sparse = sparseSpaceOf(subject, sequenceSoFar(subject, tables), report.computed, job.budget);
            job.deliver([this, report, last,
                         space = sparse ? std::make_shared<const SparseSpace>(std::move(*sparse)) : nullptr] {
                pattern_ = report;
                sparse_ = space;
                emit patternChanged();
                if (last && computedMeanwhile_ > report.computed && !report.isProved())
                    startPattern(computedMeanwhile_);
            });
            if (last) return;
        }
    });
}

}  // namespace nimscope::ui
