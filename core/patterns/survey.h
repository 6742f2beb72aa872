#pragma once

#include "core/solve/tabulate.h"

namespace nimscope {

/// What a survey learns of one member of a family.
struct PeriodFacts {
    enum class Status { None, Observed, Proved };
    Status status = Status::None;
    BigInt preperiod{};
    BigInt period{};
    BigInt saltus{};
    /// Among the values computed.
    Index largest = 0;
    /// 0 until the member has been searched.
    Index computed = 0;
};

/// Searches at most `length` values, and keeps no table. Throws OutOfReach.
PeriodFacts surveyMember(const Subject& subject, Index length, Budget& budget);

/// `family` with a number in place of each of `names`, which within an octal code are single letters.
/// `used` learns which names were found.
std::string memberText(std::string_view family, std::span<const std::string> names,
                       std::span<const Index> numbers, std::vector<bool>& used);

/// A family laid out as a map.
struct Atlas {
    struct Member {
        RuleSpec spec;
        int column = 0;
        int row = 0;
    };
    std::vector<Member> members;
    int columns = 0;
    int rows = 0;
    /// How many values each pass searches.
    std::vector<Index> depths;

    /// subtract(a, b, c) for all a < b < c, at column a - 1 and row b - 1.
    static Atlas ofSubtraction(int c);
    /// The codes 0.xyz, at column 8 (x mod 4) + z and row 8 (x div 4) + y.
    static Atlas ofOctalCodes();
};

/// Surveys the members shallowly, and those still unproved deeper, on all cores. `found` is called from any
/// thread, one call at a time. Throws OutOfReach.
void surveyAtlas(const Atlas& atlas, Budget& budget,
                 FunctionRef<void(std::size_t, const PeriodFacts&)> found);

}  // namespace nimscope
