#include "core/patterns/guessers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace nimscope {

namespace {

struct BitFunction {
    /// With @ for its argument.
    std::string_view text;
    Index least;
    Index (*of)(std::uint64_t);
};

constexpr std::array<BitFunction, 9> bitFunctions{{
    {"lowbit(@)", 0, [](std::uint64_t x) { return static_cast<Index>(x & (0 - x)); }},
    {"popcount(@)", 0, [](std::uint64_t x) -> Index { return std::popcount(x); }},
    {"ilog2(@)", 1, [](std::uint64_t x) { return static_cast<Index>(std::bit_width(x)) - 1; }},
    {"ilog2(lowbit(@))", 1, [](std::uint64_t x) -> Index { return std::countr_zero(x); }},
    {"popcount(@) % 2", 0, [](std::uint64_t x) -> Index { return std::popcount(x) % 2; }},
    {"ilog2(lowbit(@)) % 2", 1, [](std::uint64_t x) -> Index { return std::countr_zero(x) % 2; }},
    {"ilog2(@) % 2", 1, [](std::uint64_t x) { return (static_cast<Index>(std::bit_width(x)) - 1) % 2; }},
    {"ipow(2, ilog2(@))", 1, [](std::uint64_t x) { return static_cast<Index>(std::bit_floor(x)); }},
    {"isqrt(@)", 0, [](std::uint64_t x) { return *BigInt(x).isqrt().toIndex(); }},
}};

/// slope * n + factor * function(n + shift) + constant, with the last two fitted.
std::optional<Guess> fitForm(const Samples& samples, Index slope, const BitFunction& function, Index shift) {
    const Index first = std::max(samples.first, function.least - shift);
    const auto term = [&](Index n) { return function.of(n + shift); };
    const auto rest = [&](Index n) { return samples.at(n) - slope * n; };
    const Index anchor = fitEnd(samples) - 1;
    Index other = anchor;
    while (other > first && term(other) == term(anchor) && rest(other) == rest(anchor)) --other;
    if (other <= first || term(other) == term(anchor)) return std::nullopt;
    const Index factor = (rest(anchor) - rest(other)) / (term(anchor) - term(other));
    const Index constant = rest(anchor) - factor * term(anchor);
    const auto from =
        holdsFrom(first, samples.end, samples.first + std::clamp<Index>(samples.size() / 16, 2, 16),
                  [&](Index n) { return rest(n) == factor * term(n) + constant; });
    if (!from || factor == 0) return std::nullopt;
    std::string call(function.text);
    call.replace(call.find('@'), 1, sumText({{1, "n"}, {shift, ""}}));
    return Guess{Guess::Kind::ClosedForm, sumText({{slope, "n"}, {factor, call}, {constant, ""}}), *from};
}

}  // namespace

std::optional<Guess> guessClosedForm(const Samples& samples) {
    if (samples.size() < 2 * leastConfirming) return std::nullopt;
    for (const Index slope : {0, 1, 2, -1, 3, 4})
        for (const Index shift : {0, 1, -1, 2, -2})
            for (const BitFunction& function : bitFunctions)
                if (auto guess = fitForm(samples, slope, function, shift)) return guess;
    return std::nullopt;
}

Index QuadraticFactor::times(Index k) const {
    return *((BigInt(p) * k + (BigInt(d) * k * k).isqrt()) / q).toIndex();
}

std::string QuadraticFactor::text(const std::string& k) const {
    const std::string sum =
        sumText({{1, "isqrt(" + std::to_string(d) + " * " + k + " * " + k + ')'}, {p, k}});
    return q == 1 ? sum : grouped(sum) + " // " + std::to_string(q);
}

std::optional<QuadraticFactor> QuadraticFactor::fit(Index first, Index end, FunctionRef<Index(Index)> at) {
    const Index anchor = first + (end - first) * 2 / 3 - 1;
    if (end - first < leastConfirming || at(anchor) <= 0) return std::nullopt;
    const double slope = (static_cast<double>(at(anchor)) + 0.5) / static_cast<double>(anchor);
    for (Index d = 2; d <= 130; ++d) {
        const double root = std::sqrt(static_cast<double>(d));
        for (Index q = 1; q <= 2 && root != std::floor(root); ++q) {
            const QuadraticFactor factor{std::llround(slope * static_cast<double>(q) - root), d, q};
            if (std::abs(factor.p) <= 12 &&
                holdsFrom(first, end, first, [&](Index k) { return factor.times(k) == at(k); }))
                return factor;
        }
    }
    return std::nullopt;
}

std::optional<Guess> guessBeatty(const Samples& samples) {
    const auto factor =
        QuadraticFactor::fit(samples.first, samples.end, [&](Index n) { return samples.at(n); });
    if (!factor) return std::nullopt;
    return Guess{
        Guess::Kind::Beatty, factor->text("n"), samples.first, false, {factor->p, factor->d, factor->q}};
}

}  // namespace nimscope
