#pragma once

#include <optional>
#include <vector>

#include "core/base/big_int.h"

namespace nimscope {

/// The numbers first..last; with no last, every number from first on.
struct Range {
    BigInt first;
    std::optional<BigInt> last;

    bool operator==(const Range&) const = default;
};

/// An infinite set that has a name.
struct Family {
    enum class Kind { Squares, Primes, Fibonacci, Odd, Even, Powers };
    Kind kind = Kind::Squares;
    BigInt base{};  ///< of Powers, at least 2

    auto operator<=>(const Family&) const = default;
};

/// A set of positive numbers. Ranges stay ranges, so `1..10^9` is as small as `1`.
class AmountSet {
public:
    AmountSet() = default;
    /// The union of `ranges` and `families`, less the bounded ranges in `exceptions`. Order and repeats
    /// make no difference.
    explicit AmountSet(std::vector<Range> ranges, std::vector<Family> families = {},
                       std::vector<Range> exceptions = {});

    const std::vector<Range>& ranges() const { return ranges_; }
    const std::vector<Family>& families() const { return families_; }
    /// What is taken out of the families.
    const std::vector<Range>& exceptions() const { return exceptions_; }

    bool empty() const { return ranges_.empty() && families_.empty(); }
    bool contains(const BigInt& amount) const;
    /// Consecutive members, from the least one that is not below `from`. The run need not be the longest.
    std::optional<Range> runFrom(const BigInt& from) const;
    /// The same for the positive numbers that are not members.
    std::optional<Range> gapFrom(BigInt from) const;
    /// This set with `amount` added, or taken out if it is a member.
    AmountSet toggled(const BigInt& amount) const;

    bool operator==(const AmountSet&) const = default;

private:
    std::optional<BigInt> familyMemberFrom(BigInt from) const;

    std::vector<Range> ranges_;  // ascending, and no two touch
    std::vector<Family> families_;
    std::vector<Range> exceptions_;  // as ranges_, and clear of them
};

}  // namespace nimscope
