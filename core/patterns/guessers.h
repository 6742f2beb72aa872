#pragma once

#include "core/patterns/guess.h"

#include <initializer_list>
#include <string_view>

namespace nimscope {

/// The families of guesses, and what they share. Each returns its simplest fit.

std::optional<Guess> guessPeriod(const Samples& samples);
std::optional<Guess> guessColdResidues(const Samples& samples);
std::optional<Guess> guessClosedForm(const Samples& samples);
std::optional<Guess> guessBeatty(const Samples& samples);
std::optional<Guess> guessSelfSimilar(const Samples& samples, Budget& budget);
std::optional<Guess> guessColdRecurrence(const Samples& samples);
std::optional<Guess> guessGridForm(const Samples& samples, Budget& budget);
std::optional<Guess> guessColdGridForm(const Samples& samples, Budget& budget);

/// Fewer values than this confirm nothing.
inline constexpr Index leastConfirming = 16;

/// The samples from this index on are kept back for the test.
inline Index fitEnd(const Samples& samples) { return samples.first + samples.size() * 2 / 3; }

/// The least index from which `holds` through `end`, if that is no later than `latest`.
template <class Holds>
std::optional<Index> holdsFrom(Index first, Index end, Index latest, const Holds& holds) {
    Index from = end;
    while (from > first && holds(from - 1)) --from;
    return from <= latest && from < end ? std::optional(from) : std::nullopt;
}

/// "2 * n - x + 1" from factors and terms. An empty term is the constant.
std::string sumText(std::initializer_list<std::pair<Index, std::string_view>> terms);
/// `text`, in brackets unless it is one name, number or call.
std::string grouped(const std::string& text);
std::string listText(std::span<const Index> numbers);

/// floor(k (p + sqrt d) / q), exactly.
struct QuadraticFactor {
    Index p = 0;
    Index d = 0;
    Index q = 1;

    Index times(Index k) const;
    std::string text(const std::string& k) const;
    /// The simplest irrational factor with times(k) = `at`(k) for all k in [first, end).
    static std::optional<QuadraticFactor> fit(Index first, Index end, FunctionRef<Index(Index)> at);
};

}  // namespace nimscope
