#pragma once

#include "core/model/kernels.h"
#include "core/model/position.h"

namespace nimscope {

/// What a table is of: the single parts of a rule, under a convention. It holds Grundy values, misère
/// values, the steps of Every-SG, or places in partizanOutcomes.
struct Subject {
    Subject(RulePtr of, Convention under = Convention::Normal, bool onlyOutcomes = false)
        : rule(std::move(of)),
          convention(under),
          outcomesOnly(rule->given()
                           ? rule->given()->outcomesOnly
                           : onlyOutcomes && (under == Convention::Misere || under == Convention::Sj)) {}

    RulePtr rule;
    Convention convention;
    /// In place of misère values, 0 for P and 1 for N, which a search finds far sooner.
    bool outcomesOnly;

    Outcome outcomeOf(Index number) const {
        if (rule->isPartizan()) return partizanOutcomes[number];
        return (convention == Convention::Every ? number % 2 : number) == 0 ? Outcome::P : Outcome::N;
    }
    const SequenceFormula* formula() const {
        return convention == Convention::Normal ? rule->sequenceFormula() : nullptr;
    }
    std::optional<PeriodTheorem> periodTheorem() const;
    /// Whether each entry takes a search through whole positions, so that only a few dozen are in reach.
    bool needsSumSearch() const {
        return (convention == Convention::Misere || convention == Convention::Sj) && rule->splits();
    }
    /// Whether a SpotSearch finds the entries.
    bool isSearched() const {
        return rule->isSearched() && convention != Convention::Sj &&
               (convention != Convention::Misere || !rule->splits());
    }
    /// Whether each entry follows from earlier ones, so that a table is quicker than a search.
    bool runsBackward() const;

    bool operator==(const Subject& other) const {
        return rule->spec() == other.rule->spec() && convention == other.convention &&
               outcomesOnly == other.outcomesOnly;
    }
};

/// The rule's own kernel if it has one for this; else one that works from its moves.
std::unique_ptr<SequenceKernel> sequenceKernelOf(const Subject& subject);
std::unique_ptr<GridKernel> gridKernelOf(const Subject& subject);

}  // namespace nimscope
