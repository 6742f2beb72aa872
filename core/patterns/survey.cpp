#include "core/patterns/survey.h"

#include "core/base/parallel.h"
#include "core/notation/catalogue.h"
#include "core/notation/number_reader.h"
#include "core/notation/printer.h"
#include "core/notation/scanner.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <mutex>
#include <numeric>

namespace nimscope {

namespace {

PeriodFacts factsOf(const std::optional<Period>& period, Index largest, Index computed) {
    if (!period) return {PeriodFacts::Status::None, {}, {}, {}, largest, computed};
    return {period->proved() ? PeriodFacts::Status::Proved : PeriodFacts::Status::Observed,
            period->preperiod,
            period->length,
            period->saltus,
            largest,
            computed};
}

/// A window of values that recurs proves a period. Small games need nothing else, and a table's
/// bookkeeping would cost more than their values.
std::optional<PeriodFacts> surveyByWindow(const Subject& subject, Index reach, Index length, Budget& budget) {
    const auto kernel = sequenceKernelOf(subject);
    std::vector<TableValue> values;
    std::string bytes;
    for (Index size = std::min(length, 4 * reach + 16);; size = std::min(length, size + size / 2)) {
        budget.tick();
        while (std::ssize(values) < size) kernel->produce(size - std::ssize(values), values, budget);
        const std::size_t known = bytes.size();
        bytes.resize(values.size());
        TableValue allBits = 0;
        for (std::size_t n = known; n < values.size(); ++n) {
            bytes[n] = static_cast<char>(values[n]);
            allBits |= values[n];
        }
        if (allBits > 0xFF) return std::nullopt;
        const std::size_t start = bytes.size() - reach;
        const std::boyer_moore_searcher window(bytes.end() - reach, bytes.end());
        const auto find = [&](Index from) {
            return window(bytes.begin() + from, bytes.end()).first - bytes.begin();
        };
        if (Index from = find(0); from < static_cast<Index>(start)) {
            const Index period = find(from + 1) - from;
            while (from > 0 && bytes[from - 1] == bytes[from - 1 + period]) --from;
            return factsOf(Period{from, period, 0, Period::Evidence::Window},
                           std::ranges::max(std::span(values).first(from + period)), std::ssize(values));
        }
        if (size == length) return std::nullopt;
    }
}

}  // namespace

PeriodFacts surveyMember(const Subject& subject, Index length, Budget& budget) {
    constexpr Index longestWindow = 1 << 12;
    if (const auto theorem = subject.periodTheorem(); theorem && !subject.formula() &&
                                                      theorem->evidence == Period::Evidence::Window &&
                                                      theorem->reach < std::min(length, longestWindow))
        if (auto facts = surveyByWindow(subject, *theorem->reach.toIndex(), length, budget))
            return std::move(*facts);
    TableStore store;
    const auto [period, computed] = findPeriod(subject, length, store, budget);
    const Index first = subject.rule->firstIndex();
    const Index end = std::max(
        first + 1, computed > 0 ? computed : (period->preperiod + period->length).clamped(1, length));
    return factsOf(period, sequenceThrough(subject, end - 1, store, budget).extent(first, end).largest, end);
}

std::string factsAsCsv(const PeriodFacts& facts) {
    std::string text = "none,,,";
    if (facts.status != PeriodFacts::Status::None)
        text = (facts.status == PeriodFacts::Status::Proved ? "proved," : "observed,") +
               facts.preperiod.toString() + ',' + facts.period.toString() + ',' + facts.saltus.toString();
    return text + ',' + std::to_string(facts.largest) + ',' + std::to_string(facts.computed) + '\n';
}

FamilyAxis FamilyAxis::read(std::string_view text) {
    Scanner in(text);
    NumberReader numbers(in);
    in.skipSpaces();
    const std::string name(in.takeWord());
    if (in.skipSpaces(); name.empty() || !in.accept("=")) throw InputError(Fault::ExpectedRange, {});
    in.skipSpaces();
    const BigInt first = numbers.read(Fault::ExpectedRange);
    in.skipSpaces();
    const bool isRange = in.accept("..");
    in.skipSpaces();
    const BigInt last = isRange ? numbers.read(Fault::ExpectedRange) : first;
    if (in.skipSeparators(); !in.atEnd() || last < first || last > limits::coordinate)
        throw InputError(Fault::ExpectedRange, {});
    return {name, *first.toIndex(), *(last - first + 1).toIndex()};
}

std::string memberText(std::string_view family, std::span<const std::string> names,
                       std::span<const Index> numbers, std::vector<bool>& used) {
    used.resize(names.size());
    const auto filled = [&](std::string_view word, std::string_view given) {
        const auto name = std::ranges::find(names, word);
        if (name == names.end()) return std::string(given);
        used[name - names.begin()] = true;
        return std::to_string(numbers[name - names.begin()]);
    };
    std::string text;
    bool inCode = false;
    for (Scanner in(family); !in.atEnd();) {
        const std::size_t begin = in.place();
        const bool isName = Scanner::isLetter(in.peek()) && in.peek(-1) != '"';
        std::string word(1, in.peek());
        if (inCode || !isName)
            in.advance();
        else
            word = in.takeWord();
        // Digits side by side would make 2a into 21.
        if (isName && !inCode && begin > 0 && Scanner::isDigit(in.peek(-1 - std::ssize(word))) &&
            std::ranges::count(names, word) > 0)
            in.failSince(begin, Fault::MissingTimes, {word});
        // In `script(NAME, k=k)`, only the second k is a number.
        text += isName && in.peek() != '=' ? filled(word, in.givenSince(begin))
                                           : std::string(in.givenSince(begin));
        inCode = inCode || word == "octal";
    }
    return text;
}

Atlas Atlas::ofSubtraction(int c) {
    Atlas atlas{{}, c - 1, c - 1, {Index{64} * c, 1 << 22}, {{"a", 1, c - 1}, {"b", 1, c - 1}}};
    for (int a = 1; a < c; ++a)
        for (int b = a + 1; b < c; ++b)
            atlas.members.push_back({{"subtract", {AmountSet({{a, a}, {b, b}, {c, c}})}}, a - 1, b - 1});
    return atlas;
}

Atlas Atlas::ofOctalCodes() {
    Atlas atlas{{}, 32, 16, {1 << 9, 1 << 12, 1 << 14, 1 << 16}};
    for (int code = 0; code < 512; ++code) {
        const auto digit = [&](int place) { return static_cast<std::uint8_t>(code >> (9 - 3 * place) & 7); };
        const OctalCode tidy = OctalCode{{0, digit(1), digit(2), digit(3)}}.tidied();
        atlas.members.push_back({{"octal", {tidy}},
                                 digit(1) % 4 * 8 + digit(3),
                                 digit(1) / 4 * 8 + digit(2),
                                 printArgument(tidy.standardForm())});
    }
    return atlas;
}

void surveyAtlas(const Atlas& atlas, Budget& budget,
                 FunctionRef<void(std::size_t, const PeriodFacts&)> found) {
    std::vector<std::size_t> open(atlas.members.size());
    std::iota(open.begin(), open.end(), std::size_t{0});
    std::mutex mutex;
    for (const Index depth : atlas.depths) {
        const std::vector<std::size_t> searched = std::exchange(open, {});
        forEachInParallel(std::ssize(searched), budget, [&](Index item, Budget& own) {
            const PeriodFacts facts = surveyMember(
                {makeRule(atlas.members[searched[item]].spec), atlas.convention, true}, depth, own);
            const std::scoped_lock lock(mutex);
            found(searched[item], facts);
            if (facts.status != PeriodFacts::Status::Proved) open.push_back(searched[item]);
        });
    }
}

}  // namespace nimscope
