#include "core/model/amount_set.h"

#include <algorithm>
#include <utility>

#include "core/base/primes.h"

namespace nimscope {
namespace {

bool endsBefore(const Range& range, const BigInt& number) { return range.last && *range.last < number; }

std::vector<Range> merged(std::vector<Range> ranges) {
    std::ranges::sort(ranges, {}, &Range::first);
    std::vector<Range> result;
    for (Range& range : ranges) {
        if (result.empty() || endsBefore(result.back(), range.first - 1))
            result.push_back(std::move(range));
        else if (!range.last || endsBefore(result.back(), *range.last))
            result.back().last = range.last;
    }
    return result;
}

/// The first of the merged `ranges` that reaches `from`, cut to start no earlier.
std::optional<Range> firstFrom(const std::vector<Range>& ranges, const BigInt& from) {
    const auto found =
        std::ranges::partition_point(ranges, [&](const Range& range) { return endsBefore(range, from); });
    if (found == ranges.end()) return std::nullopt;
    return Range{std::max(found->first, from), found->last};
}

/// Both lists are merged, and the holes are bounded.
std::vector<Range> without(const std::vector<Range>& ranges, const std::vector<Range>& holes) {
    std::vector<Range> result;
    for (Range rest : ranges) {
        while (!endsBefore(rest, rest.first)) {
            const auto hole = firstFrom(holes, rest.first);
            if (!hole || endsBefore(rest, hole->first)) {
                result.push_back(rest);
                break;
            }
            if (hole->first > rest.first) result.push_back({rest.first, hole->first - 1});
            rest.first = *hole->last + 1;
        }
    }
    return result;
}

BigInt memberFrom(const Family& family, const BigInt& from) {
    BigInt member = 1;
    switch (family.kind) {
    case Family::Kind::Squares: member = (from - 1).isqrt() + 1; return member * member;
    case Family::Kind::Primes: return primeFrom(from);
    case Family::Kind::Odd: return from.bit(0) ? from : from + 1;
    case Family::Kind::Even: return from.bit(0) ? from + 1 : from;
    case Family::Kind::Fibonacci:
        for (BigInt next = 2; member < from;) member = std::exchange(next, next + member);
        break;
    case Family::Kind::Powers:
        while (member < from) member = member * family.base;
        break;
    }
    return member;
}

}  // namespace

AmountSet::AmountSet(std::vector<Range> ranges, std::vector<Family> families, std::vector<Range> exceptions)
    : families_(std::move(families)), exceptions_(merged(std::move(exceptions))) {
    std::sort(families_.begin(), families_.end());
    families_.erase(std::ranges::unique(families_).begin(), families_.end());
    const auto has = [&](Family::Kind kind) {
        return std::ranges::count(families_, kind, &Family::kind) > 0;
    };
    // No other families cover all large numbers between them, so gapFrom() always ends.
    if (has(Family::Kind::Odd) && has(Family::Kind::Even)) {
        ranges.push_back({1, std::nullopt});
        families_.clear();
    }
    ranges_ = without(merged(std::move(ranges)), exceptions_);
    if (families_.empty()) exceptions_.clear();
}

std::optional<BigInt> AmountSet::familyMemberFrom(BigInt from) const {
    if (families_.empty()) return std::nullopt;
    for (;;) {
        BigInt least = memberFrom(families_.front(), from);
        for (std::size_t i = 1; i < families_.size(); ++i)
            least = std::min(least, memberFrom(families_[i], from));
        const auto hole = firstFrom(exceptions_, least);
        if (!hole || hole->first > least) return least;
        from = *hole->last + 1;
    }
}

std::optional<Range> AmountSet::runFrom(const BigInt& from) const {
    auto range = firstFrom(ranges_, from);
    if (range && range->first == from) return range;
    const auto member = familyMemberFrom(from);
    if (member && (!range || *member < range->first)) return Range{*member, member};
    return range;
}

std::optional<Range> AmountSet::gapFrom(BigInt from) const {
    for (;;) {
        const auto run = runFrom(from);
        if (!run) return Range{from, std::nullopt};
        if (run->first > from) return Range{from, run->first - 1};
        if (!run->last) return std::nullopt;
        from = *run->last + 1;
    }
}

bool AmountSet::contains(const BigInt& amount) const {
    const auto run = runFrom(amount);
    return run && run->first == amount;
}

AmountSet AmountSet::toggled(const BigInt& amount) const {
    const Range single{amount, amount};
    const bool inFamily = AmountSet({}, families_).contains(amount);
    auto ranges = ranges_;
    auto exceptions = without(exceptions_, {single});
    if (contains(amount)) {
        ranges = without(ranges, {single});
        if (inFamily) exceptions.push_back(single);
    } else if (!inFamily) {
        ranges.push_back(single);
    }
    return AmountSet(std::move(ranges), families_, std::move(exceptions));
}

}  // namespace nimscope
