#include "core/patterns/guessers.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace nimscope {

namespace {

/// Texts have @ and # for their arguments. A negative result stands for "not defined here".
struct Joint {
    std::string_view text;
    Index (*of)(Index, Index);
};

constexpr std::array<Joint, 11> joints{{
    {"xor(@, #)", [](Index x, Index y) { return x ^ y; }},
    {"@ + #", [](Index x, Index y) { return x + y; }},
    {"@ | #", [](Index x, Index y) { return x | y; }},
    {"@ & #", [](Index x, Index y) { return x & y; }},
    {"abs(@ - #)", [](Index x, Index y) { return std::abs(x - y); }},
    {"min(@, #)", [](Index x, Index y) { return std::min(x, y); }},
    {"max(@, #)", [](Index x, Index y) { return std::max(x, y); }},
    {"gcd(@, #)", [](Index x, Index y) { return std::gcd(x, y); }},
    {"@ * #", [](Index x, Index y) { return x * y; }},
    {"xor(lowbit(@), lowbit(#))", [](Index x, Index y) { return (x & -x) ^ (y & -y); }},
    {"min(lowbit(@), lowbit(#))", [](Index x, Index y) { return std::min(x & -x, y & -y); }},
}};

struct Finish {
    std::string_view text;
    Index (*of)(std::uint64_t);
};

template <int Modulus>
Index remainderBy(std::uint64_t x) {
    return static_cast<Index>(x % Modulus);
}

constexpr std::array<Finish, 14> finishes{{
    {"@", [](std::uint64_t x) { return static_cast<Index>(x); }},
    {"@ % 2", remainderBy<2>},
    {"@ % 3", remainderBy<3>},
    {"@ % 4", remainderBy<4>},
    {"@ % 5", remainderBy<5>},
    {"@ % 6", remainderBy<6>},
    {"@ % 7", remainderBy<7>},
    {"@ % 8", remainderBy<8>},
    {"lowbit(@)", [](std::uint64_t x) { return static_cast<Index>(x & (0 - x)); }},
    {"popcount(@)", [](std::uint64_t x) -> Index { return std::popcount(x); }},
    {"popcount(@) % 2", [](std::uint64_t x) -> Index { return std::popcount(x) % 2; }},
    {"ilog2(@)", [](std::uint64_t x) { return static_cast<Index>(std::bit_width(x)) - 1; }},
    {"ilog2(lowbit(@))", [](std::uint64_t x) -> Index { return x == 0 ? -1 : std::countr_zero(x); }},
    {"ilog2(lowbit(@ + 1))", [](std::uint64_t x) -> Index { return std::countr_one(x); }},
}};

std::string substituted(std::string text, char hole, const std::string& filling) {
    const std::size_t at = text.find(hole);
    const bool isWhole = (at == 0 || text[at - 1] == '(' || (at > 1 && text[at - 2] == ',')) &&
                         (at + 1 == text.size() || text[at + 1] == ')' || text[at + 1] == ',');
    return text.replace(at, 1, isWhole ? filling : grouped(filling));
}

/// The least bound on both coordinates from which `holds`, if it leaves out two rows and columns at most.
template <class Holds>
std::optional<Index> holdsOnGridFrom(const Samples& samples, const Holds& holds) {
    const Index latest = samples.first + 2;
    Index from = samples.first;
    for (Index a = samples.end - 1; a >= from; --a) {
        for (Index b = samples.endB - 1; b >= from && a >= from; --b) {
            if (!holds(a, b)) from = std::min(a, b) + 1;
            if (from > latest) return std::nullopt;
        }
    }
    return from;
}

/// No form has anything fitted, so every cell tests it.
std::optional<Guess> firstForm(const Samples& samples, Guess::Kind kind, Budget& budget) {
    for (const Index shift : {0, -1, 1}) {
        for (const Finish& finish : finishes) {
            for (const Joint& joint : joints) {
                budget.check();
                const auto from = holdsOnGridFrom(samples, [&](Index a, Index b) {
                    const Index number =
                        std::min(a, b) + shift < 0 ? -1 : finish.of(joint.of(a + shift, b + shift));
                    return number >= 0 && (kind == Guess::Kind::GridForm
                                               ? number == samples.at(a, b)
                                               : (number == 0) == samples.isCold(samples.at(a, b)));
                });
                if (!from) continue;
                const std::string inner =
                    substituted(substituted(std::string(joint.text), '@', sumText({{1, "a"}, {shift, ""}})),
                                '#', sumText({{1, "b"}, {shift, ""}}));
                return Guess{kind, substituted(std::string(finish.text), '@', inner), *from};
            }
        }
    }
    return std::nullopt;
}

bool isLargeEnough(const Samples& samples) {
    return std::min(samples.end, samples.endB) - samples.first >= 8;
}

/// Two games side by side.
std::optional<Guess> guessIndependent(const Samples& samples) {
    if (samples.first != 0 || holdsOnGridFrom(samples, [&](Index a, Index b) {
                                  return samples.at(a, b) == (samples.at(a, 0) ^ samples.at(0, b));
                              }) != 0)
        return std::nullopt;
    return Guess{Guess::Kind::GridForm, "xor(g(a, 0), g(0, b))"};
}

/// Wythoff's shape: the k-th P cell has a gap of k steps, and its smaller coordinate is floor(k factor).
std::optional<Guess> guessBeattyPairs(const Samples& samples) {
    const std::vector<Spot> cells = samples.coldCells();
    if (cells.size() < 2 || cells[1].b <= cells[1].a) return std::nullopt;
    const Index step = cells[1].b - cells[1].a;
    const auto factor = QuadraticFactor::fit(0, std::ssize(cells), [&](Index k) { return cells[k].a; });
    if (!factor ||
        holdsOnGridFrom(samples, [&](Index a, Index b) {
            return samples.isCold(samples.at(a, b)) ==
                   ((a - b) % step == 0 && std::min(a, b) == factor->times(std::abs(a - b) / step));
        }) != samples.first)
        return std::nullopt;
    const std::string k = step == 1 ? "abs(a - b)" : "(abs(a - b) // " + std::to_string(step) + ')';
    return Guess{Guess::Kind::ColdGridForm,
                 (step == 1 ? "" : "abs(a - b) % " + std::to_string(step) + " == 0 and ") +
                     "min(a, b) == " + factor->text(k),
                 samples.first};
}

}  // namespace

std::optional<Guess> guessGridForm(const Samples& samples, Budget& budget) {
    if (!isLargeEnough(samples)) return std::nullopt;
    auto guess = firstForm(samples, Guess::Kind::GridForm, budget);
    return guess ? guess : guessIndependent(samples);
}

std::optional<Guess> guessColdGridForm(const Samples& samples, Budget& budget) {
    if (!isLargeEnough(samples)) return std::nullopt;
    // A form that is never 0 would fit wherever P cells keep to the edges, and say nothing.
    if (holdsOnGridFrom(samples, [&](Index a, Index b) { return !samples.isCold(samples.at(a, b)); }))
        return std::nullopt;
    auto guess = firstForm(samples, Guess::Kind::ColdGridForm, budget);
    if (!guess) return guessBeattyPairs(samples);
    guess->formula = guess->formula == "xor(a, b)" ? "a == b" : grouped(guess->formula) + " == 0";
    return guess;
}

}  // namespace nimscope
