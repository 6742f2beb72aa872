#include "ui/document/investigator.h"

#include <algorithm>

namespace nimscope::ui {

using namespace std::chrono_literals;

namespace {

std::shared_ptr<const Trial> runTrial(FunctionRef<void(Trial&)> fill) {
    Trial trial;
    try {
        fill(trial);
    } catch (const OutOfReach& reached) {
        if (reached.limit.kind == Limit::Kind::Stopped) throw;
        trial.limit = reached.limit;
    }
    for (const Mismatch& mismatch : trial.report.mismatches) trial.spots.push_back(mismatch.spot);
    std::ranges::sort(trial.spots);
    return std::make_shared<const Trial>(std::move(trial));
}

/// The values before a script's fault are still worth a look. The flag says that there was one.
std::pair<Samples, bool> samplesUpToFault(const Subject& subject, Index last, TableStore& tables,
                                          Budget& budget) {
    try {
        return {takeSamples(subject, last, tables, budget), false};
    } catch (const OutOfReach& reached) {
        const Index known = subject.rule->hasGrid() ? gridTable(subject, tables)->snapshot()->side()
                                                    : sequenceSoFar(subject, tables).knownEnd();
        if (!reached.limit.source || known < 2) throw;
        return {takeSamples(subject, known - 1, tables, budget), true};
    }
}

/// Whether guesses have seen all the values that nobody need ask for.
bool isEnough(const Subject& subject, Index last, Budget::Clock::duration spent) {
    return last >= (subject.rule->hasGrid() ? 511 : 1 << 16) ||
           spent > (last >= usualLast(subject) ? 150ms : 2s);
}

/// Looks further for a moment while two games agree.
void compareInto(Trial& trial, const Subject& subject, const Subject& rival, Index last, TableStore& tables,
                 Budget& budget) {
    const auto until = Budget::Clock::now() + 300ms;
    for (const bool isGrid = subject.rule->hasGrid();; last *= 2) {
        trial.report = compareGames(subject, rival, {0, last, Trial::mostMismatches}, tables, budget);
        if (!trial.report.mismatches.empty() || isGrid) return;
        const auto deciding = lastDecidingIndex(sequenceSoFar(subject, tables), sequenceSoFar(rival, tables));
        trial.provedSame = deciding && *deciding <= last;
        if (trial.provedSame || trial.report.last < last || Budget::Clock::now() > until || last > 1 << 20 ||
            subject.needsSumSearch() || rival.needsSumSearch())
            return;
    }
}

}  // namespace

Investigator::Investigator(TableStore& tables, Activity& activity)
    : tables_(tables), guessWorker_(activity), checkWorker_(activity), compareWorker_(activity) {
    connect(&activity, &Activity::resumed, this, [this] {
        startGuesses();
        startCheck();
        startComparison();
    });
}

void Investigator::follow(const Scene& scene) {
    const Scene before = std::exchange(scene_, scene);
    const bool anew = !before.position || before.subject() != scene.subject();
    if (anew) {
        leastLast_ = 0;
        findings_.reset();
        startGuesses();
    }
    if (anew || before.view.formula != scene.view.formula ||
        before.view.formulaFrom != scene.view.formulaFrom) {
        check_.reset();
        startCheck();
    }
    if (anew || before.view.pinned != scene.view.pinned) {
        comparison_.reset();
        startComparison();
    }
}

void Investigator::setGuessing(bool guessing) {
    if (std::exchange(guessing_, guessing) != guessing && (!guessing || !findings_)) startGuesses();
}

void Investigator::deepen() {
    leastLast_ =
        (lastChecked() + 1) * (scene_.rule()->hasGrid() || scene_.subject().needsSumSearch() ? 2 : 8) - 1;
    startGuesses();
    emit findingsChanged();
}

std::optional<Subject> Investigator::rival() const {
    const auto& pinned = scene_.view.pinned;
    const bool fits = pinned && hasTable() && pinned->rule->hasGrid() == scene_.rule()->hasGrid() &&
                      *pinned != scene_.subject();
    return fits ? pinned : std::nullopt;
}

Index Investigator::lastChecked() const {
    return findings_ ? std::max(findings_->samples.end, findings_->samples.endB) - 1
                     : usualLast(scene_.subject());
}

void Investigator::startGuesses() {
    if (!guessing_ || !hasTable()) return guessWorker_.cancel();
    guessWorker_.start([this, &tables = tables_, subject = scene_.subject(), least = leastLast_](Job& job) {
        const auto started = Budget::Clock::now();
        const bool isGrid = subject.rule->hasGrid();
        const Index usual = usualLast(subject);
        const bool isFixed = subject.rule->given() || subject.needsSumSearch();
        for (Index last = std::max(least, isFixed || isGrid ? usual : 512);;
             last = isGrid ? 2 * last + 1 : 2 * last) {
            const auto [samples, failed] = samplesUpToFault(subject, last, tables, job.budget);
            Findings found{samples};
            const auto spent = Budget::Clock::now() - started;
            const bool isLast = failed || least > 0 || isFixed || isEnough(subject, last, spent);
            if (!isLast && spent < 20ms) continue;
            found.guesses = guessFormulas(found.samples, job.budget);
            if (isGrid) {
                found.slopes = guessSlopes(found.samples);
                found.coldCells = found.samples.coldCells();
            }
            job.deliver([this, isLast, shared = std::make_shared<const Findings>(std::move(found))] {
                findings_ = shared;
                if (isLast) {
                    startCheck();
                    startComparison();
                }
                emit findingsChanged();
            });
            if (isLast) return;
        }
    });
}

void Investigator::startCheck() {
    if (scene_.view.formula.empty() || !hasTable()) return checkWorker_.cancel();
    const Index from = scene_.view.formulaFrom;
    const CheckRange range{from, from > lastChecked() / 2 ? from + lastChecked() : lastChecked(),
                           Trial::mostMismatches};
    checkWorker_.start([this, &tables = tables_, subject = scene_.subject(), formula = scene_.view.formula,
                        range](Job& job) {
        job.deliver([this, trial = runTrial([&](Trial& made) {
                               made.report = checkFormula(subject, formula, range, tables, job.budget);
                           })] {
            check_ = trial;
            emit trialsChanged();
        });
    });
}

void Investigator::startComparison() {
    if (!rival()) return compareWorker_.cancel();
    const Index last =
        rival()->needsSumSearch() ? std::min(lastChecked(), usualLast(*rival())) : lastChecked();
    compareWorker_.start(
        [this, &tables = tables_, subject = scene_.subject(), other = *rival(), last](Job& job) {
            job.deliver([this, trial = runTrial([&](Trial& made) {
                                   compareInto(made, subject, other, last, tables, job.budget);
                               })] {
                comparison_ = trial;
                emit trialsChanged();
            });
        });
}

}  // namespace nimscope::ui
