#include "core/patterns/check.h"

#include <algorithm>
#include <numeric>

namespace nimscope {

namespace {

bool lacks(const Subject& subject, Spot spot) {
    const Given* given = subject.rule->given();
    return given && subject.rule->hasGrid() && !given->hasCell(spot.a, spot.b);
}

Index clippedLast(const Subject& subject, Index last) {
    return subject.rule->given() ? std::min(last, usualLast(subject)) : last;
}

/// `claimAt` may decline a spot.
CheckReport check(const Subject& subject, CheckRange range, TrueValues& truth, Budget& budget,
                  FunctionRef<std::optional<Claim>(Spot)> claimAt) {
    CheckReport report;
    const auto visit = [&](Spot spot) {
        budget.tick();
        const auto claimed = report.mismatches.size() == range.mostMismatches || lacks(subject, spot)
                                 ? std::nullopt
                                 : claimAt(spot);
        if (!claimed) return;
        const Index number = truth.at(spot);
        const Claim actual = std::holds_alternative<bool>(*claimed)
                                 ? Claim(subject.outcomeOf(number) == Outcome::P)
                                 : Claim(number);
        if (actual != *claimed) report.mismatches.push_back({spot, *claimed, actual});
    };
    const Index first = std::max(range.from, subject.rule->firstIndex());
    const bool isGrid = subject.rule->hasGrid();
    try {
        for (Index far = first;
             far <= clippedLast(subject, range.last) && report.mismatches.size() < range.mostMismatches;
             report.last = far++) {
            for (Index a = first; isGrid && a < far; ++a) visit({a, far});
            for (Index b = isGrid ? first : far; b <= far; ++b) visit({isGrid ? far : 0, b});
        }
    } catch (const OutOfReach& reached) {
        if (report.mismatches.empty() || reached.limit.kind == Limit::Kind::Stopped) throw;
    }
    return report;
}

}  // namespace

CheckReport checkFormula(const Subject& subject, std::string_view formula, CheckRange range,
                         TableStore& store, Budget& budget) {
    Formula compiled(formula, subject.rule->hasGrid(),
                     subject.rule->isSearched() ? subject.rule->attached() : nullptr);
    TrueValues truth(subject, store, budget);
    const auto g = [&](Spot spot) { return truth.at(spot); };
    return check(subject, range, truth, budget, [&](Spot spot) { return compiled.at(spot, g, budget); });
}

CheckReport compareGames(const Subject& subject, const Subject& other, CheckRange range, TableStore& store,
                         Budget& budget) {
    TrueValues truth(subject, store, budget);
    TrueValues claims(other, store, budget);
    const bool byOutcome =
        subject.outcomesOnly || other.outcomesOnly || subject.convention != other.convention;
    range.from = std::max(range.from, other.rule->firstIndex());
    range.last = clippedLast(other, range.last);
    return check(subject, range, truth, budget, [&](Spot spot) -> std::optional<Claim> {
        if (lacks(other, spot)) return std::nullopt;
        return byOutcome ? Claim(other.outcomeOf(claims.at(spot)) == Outcome::P) : Claim(claims.at(spot));
    });
}

std::optional<BigInt> lastDecidingIndex(const Sequence& one, const Sequence& other) {
    const auto first = one.provedPeriod();
    const auto second = other.provedPeriod();
    if (!first || !second || first->saltus != 0 || second->saltus != 0) return std::nullopt;
    // Fine and Wilf: two periodic sequences that agree for the sum of their periods are the same.
    return std::max(first->preperiod, second->preperiod) + first->length + second->length;
}

}  // namespace nimscope
