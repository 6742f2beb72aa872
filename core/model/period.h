#pragma once

#include "core/base/big_int.h"

namespace nimscope {

/// G(n + length) = G(n) + saltus for n >= preperiod; length and then preperiod are the least such.
struct Period {
    enum class Evidence {
        Observed,  ///< in the values computed, and no more
        Formula,
        Window,    ///< `reach` consecutive values recur, and no move takes more than `reach`
        GuySmith,  ///< the repeat is long enough for splits, and no move takes more than `reach`
    };

    BigInt preperiod;
    BigInt length;
    BigInt saltus;
    Evidence evidence = Evidence::Observed;
    Index reach = 0;

    bool proved() const { return evidence != Evidence::Observed; }
    /// The heap below preperiod + length that `heap` repeats.
    BigInt reduce(const BigInt& heap) const {
        return heap < preperiod ? heap : preperiod + (heap - preperiod) % length;
    }
    bool operator==(const Period&) const = default;
};

/// A theorem that turns a long enough repeat into a proof. The rule vouches for its conditions.
struct PeriodTheorem {
    Period::Evidence evidence = Period::Evidence::Window;
    BigInt reach;
};

}  // namespace nimscope
