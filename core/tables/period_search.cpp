#include "core/tables/period_search.h"

#include <array>
#include <cstring>

#include "core/tables/period_proofs.h"

namespace nimscope {
namespace {

constexpr Index pollEvery = 1 << 16;

/// The least shift in [1, mostShift] at which the last `window` of `length` items stood before.
/// A rolling hash only nominates shifts: each is compared item by item.
template <std::invocable<Index> ItemAt>
std::optional<Index> leastRecurrence(const ItemAt& at, Index length, Index window, Index mostShift,
                                     Budget& budget) {
    constexpr std::uint64_t base = 0x9E3779B97F4A7C15ULL;
    const Index start = length - window;
    std::uint64_t wanted = 0;
    std::uint64_t leaving = 1;
    for (Index n = length - 1; n >= start; --n) {
        if (n % pollEvery == 0) budget.check();
        wanted = wanted * base + at(n);
        leaving *= base;
    }
    std::uint64_t hash = wanted;
    for (Index shift = 1; shift <= mostShift; ++shift) {
        if (shift % pollEvery == 0) budget.check();
        hash = hash * base + at(start - shift) - leaving * at(length - shift);
        if (hash != wanted) continue;
        budget.check();
        Index n = start;
        while (n < length && at(n) == at(n - shift)) ++n;
        if (n == length) return shift;
    }
    return std::nullopt;
}

/// Whether `items` end at any of the `Count` places from `first`. It has no branch, so that it becomes vector
/// code.
template <Index Count, class Value, std::size_t Size>
bool endsAmong(const Value* first, const std::array<Value, Size>& items) {
    Value least = 1;
    for (Index place = 0; place < Count; ++place) {
        Value difference = 0;
        for (std::size_t i = 0; i < Size; ++i)
            difference |= static_cast<Value>((first + 1 - Size)[place + i] ^ items[i]);
        least = std::min(least, difference);
    }
    return least == 0;
}

/// The last place from `least` to `place` at which `items` may end; if there is none, one below `least`.
template <class Value, std::size_t Size>
Index lastEnd(const std::vector<Value>& stored, Index least, Index place,
              const std::array<Value, Size>& items) {
    constexpr Index stretch = 256;
    constexpr Index size = Size;
    for (; place >= std::max(least, size); --place) {
        while (place % stretch == 0 && place >= least + stretch + size &&
               !endsAmong<stretch>(&stored[place + 1 - stretch], items))
            place -= stretch;
        if (std::memcmp(&stored[place + 1 - size], items.data(), sizeof items) == 0) break;
    }
    return place;
}

/// The same for values. It compares a few at each shift, which is enough to refute nearly all; if it is not,
/// the hash takes over.
std::optional<Index> leastRecurrence(const SequenceSnapshot& values, Index length, Index window,
                                     Index mostShift, Budget& budget) {
    constexpr Index few = 8;

    const auto at = [&](Index n) { return std::uint64_t{values[n]}; };
    if (window < few) return leastRecurrence(at, length, window, mostShift, budget);
    Index compared = 0;
    // Where values nearly repeat, one odd value refutes most shifts. It is one of the two that last differed.
    std::array<Index, 2> flaws{};
    const auto recursAt = [&](Index shift) {
        const auto differsAt = [&](Index n) {
            return n >= length - window && n < length && values[n] != values[n - shift];
        };
        for (const Index flaw : flaws)
            if (differsAt(flaw) || differsAt(flaw + shift)) return false;
        Index n = length - 1;
        while (n >= length - window && values[n] == values[n - shift]) --n;
        compared += length - n;
        flaws = {n, n - shift};
        return n < length - window;
    };
    std::optional<Index> found;
    for (Index end = length - 1; end >= length - mostShift && !found && compared <= length;) {
        budget.check();
        const Index start = (end - 1) / SequenceSnapshot::chunkSize * SequenceSnapshot::chunkSize;
        const Index least = std::max<Index>(0, length - 1 - mostShift - start);
        values.chunks[start / SequenceSnapshot::chunkSize]->visit(
            [&]<class Value>(const std::vector<Value>& stored) {
                std::array<Value, few> last{};
                for (Index i = 0; i < few; ++i) last[i] = static_cast<Value>(values[length - few + i]);
                for (Index place = end - 1 - start; (place = lastEnd(stored, least, place, last)) >= least;
                     --place) {
                    if (const Index shift = length - 1 - start - place; recursAt(shift)) found = shift;
                    if (found || compared > length) return;
                }
            });
        end = start;
    }
    return found || compared <= length ? found : leastRecurrence(at, length, window, mostShift, budget);
}

/// Goes back from `from`, where the period is known to hold, to the first heap where it does.
Index preperiodOf(const SequenceSnapshot& values, Index from, Index period, Index saltus) {
    while (from > 0 && values[from - 1 + period] == values[from - 1] + saltus) --from;
    return from;
}

/// The shortest repeat, perhaps with a saltus, of the last quarter of the values, if a proof carries it on.
std::optional<Period> proveRepeat(const SequenceSnapshot& values, Index length, const PeriodTheorem& theorem,
                                  Budget& budget) {
    if (length < 16) return std::nullopt;
    const auto rise = [&](Index n) { return std::uint64_t{values[n + 1]} - values[n]; };
    const auto shift = leastRecurrence(rise, length - 1, length / 4, length / 2, budget);
    if (!shift) return std::nullopt;
    const Index saltus = Index{values[length - 1]} - values[length - 1 - *shift];
    Period repeat{preperiodOf(values, length - 1 - *shift, *shift, saltus), *shift, saltus};
    const auto evidence = proofOfRepeat(values, length, repeat, theorem, budget);
    if (!evidence) return std::nullopt;
    repeat.evidence = *evidence;
    repeat.reach = evidence == Period::Evidence::RisingWindow ? *theorem.reach.toIndex() : length;
    return repeat;
}

}  // namespace

std::optional<Period> leastFormOf(const SequenceSnapshot& values, const Period& period) {
    if (period.preperiod + 2 * period.length >= values.length) return std::nullopt;
    const Index from = *period.preperiod.toIndex();
    const Index whole = *period.length.toIndex();
    for (Index length = 1;; ++length) {
        if (whole % length != 0) continue;
        const Index saltus = Index{values[from + length]} - values[from];
        if (preperiodOf(values, from + whole, length, saltus) > from) continue;
        return Period{preperiodOf(values, from, length, saltus), length, saltus, period.evidence,
                      period.reach};
    }
}

std::optional<Period> provePeriod(const SequenceSnapshot& values, Index length, const PeriodTheorem& theorem,
                                  Budget& budget) {
    const bool isBounded =
        theorem.evidence == Period::Evidence::Window || theorem.evidence == Period::Evidence::GuySmith;
    if (!isBounded || (theorem.reach >= length && !theorem.takes.empty()))
        return proveRepeat(values, length, theorem, budget);
    if (theorem.reach >= length) return std::nullopt;
    const Index reach = *theorem.reach.toIndex();
    // Guy and Smith need G(n + p) = G(n) for e <= n < 2e + p + reach, with e >= 1. For any p, the latest
    // e that these values allow has e + p = (length - reach) / 2, so the window is the same for all p.
    const bool splits = theorem.evidence == Period::Evidence::GuySmith;
    const Index start = splits ? (length - reach) / 2 : length - reach;
    const auto period = leastRecurrence(values, length, length - start, splits ? start - 1 : start, budget);
    if (!period) return std::nullopt;
    return Period{preperiodOf(values, start - *period, *period, 0), *period, 0, theorem.evidence, reach};
}

std::optional<Index> lengthToProve(const SequenceSnapshot& values, Index length, const PeriodTheorem& theorem,
                                   Budget& budget) {
    if (theorem.evidence != Period::Evidence::GuySmith || length < 1024) return std::nullopt;
    const auto period = leastRecurrence(values, length, length / 8, length / 8, budget);
    if (!period) return std::nullopt;
    return 2 * (std::max<Index>(1, preperiodOf(values, length - length / 8 - *period, *period, 0)) +
                *period) +
           *theorem.reach.toIndex();
}

std::optional<Period> observePeriod(FunctionRef<Index(Index)> at, Index length, Budget& budget) {
    constexpr Index leastConfirming = 16;
    if (length <= leastConfirming) return std::nullopt;
    const auto rise = [&](Index n) { return static_cast<std::uint64_t>(at(n + 1) - at(n)); };
    const auto period = leastRecurrence(rise, length - 1, length * 5 / 12 - 1, length / 3, budget);
    if (!period) return std::nullopt;
    Index from = length - 1 - *period;
    const Index saltus = at(length - 1) - at(from);
    while (from > 0 && at(from - 1 + *period) == at(from - 1) + saltus) --from;
    // What grows like a logarithm stays level for a long time, so a level run must start earlier.
    const Index latest = *period == 1 && saltus == 0
                             ? std::max<Index>(length / 16, 2)
                             : std::max(length / 4, *period <= length / 8 ? length / 2 - *period : 0);
    if (saltus < 0 || from > latest || length - from - *period < leastConfirming) return std::nullopt;
    return Period{from, *period, saltus};
}

}  // namespace nimscope
