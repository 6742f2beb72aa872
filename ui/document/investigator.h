#pragma once

#include "core/patterns/check.h"
#include "core/patterns/guess.h"
#include "ui/document/scene.h"
#include "ui/document/worker.h"

namespace nimscope::ui {

/// What the values of one subject suggest.
struct Findings {
    Samples samples;
    std::vector<Guess> guesses{};
    std::vector<double> slopes{};
    std::vector<Spot> coldCells{};
};

/// How a formula, or the pinned game, fares against the scene's.
struct Trial {
    static constexpr std::size_t mostMismatches = 200'000;

    CheckReport report{};
    /// The mismatches' places, ascending.
    std::vector<Spot> spots{};
    std::optional<Limit> limit{};
    /// The two games are proved to agree for ever.
    bool provedSame = false;
};

/// Keeps the guesses, the check of the user's formula and the comparison up to date with the scene.
class Investigator : public QObject {
    Q_OBJECT

public:
    Investigator(TableStore& tables, Activity& activity);

    void follow(const Scene& scene);
    /// Guesses are made only while someone looks at them.
    void setGuessing(bool guessing);
    /// Looks at several times as many values.
    void deepen();

    /// Each is null until known, and always belongs to the scene last followed.
    const std::shared_ptr<const Findings>& findings() const { return findings_; }
    const std::shared_ptr<const Trial>& check() const { return check_; }
    const std::shared_ptr<const Trial>& comparison() const { return comparison_; }
    bool isGuessing() const { return guessWorker_.busy(); }
    /// The scene's pinned game, if it is another of the same shape.
    std::optional<Subject> rival() const;
    /// What the picture lights up: the formula's mismatches, or else the differences from the pinned game.
    std::shared_ptr<const Trial> lit() const { return scene_.view.formula.empty() ? comparison_ : check_; }

signals:
    void findingsChanged();
    void trialsChanged();

private:
    bool hasTable() const {
        return (scene_.rule()->hasSequence() || scene_.rule()->hasGrid()) && !scene_.rule()->isPartizan();
    }
    Index lastChecked() const;
    void startGuesses();
    void startCheck();
    void startComparison();

    TableStore& tables_;
    Scene scene_;
    bool guessing_ = false;
    Index leastLast_ = 0;
    std::shared_ptr<const Findings> findings_;
    std::shared_ptr<const Trial> check_;
    std::shared_ptr<const Trial> comparison_;
    Worker guessWorker_;
    Worker checkWorker_;
    Worker compareWorker_;
};

}  // namespace nimscope::ui
