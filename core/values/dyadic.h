#pragma once

#include "core/base/big_int.h"

#include <vector>

namespace nimscope {

/// A fraction whose denominator is a power of two, exact at any size.
class Dyadic {
public:
    Dyadic() = default;
    /// numerator / 2^exponent, for any exponent.
    Dyadic(BigInt numerator, Index exponent = 0);

    const BigInt& numerator() const { return numerator_; }
    /// Of the denominator, in lowest terms.
    Index exponent() const { return exponent_; }
    BigInt floor() const { return numerator_.shifted(-exponent_); }
    double toDouble() const;
    /// "3", "-7/2".
    std::string toString() const;

    friend Dyadic operator+(const Dyadic& x, const Dyadic& y);
    Dyadic operator-() const { return {-numerator_, exponent_}; }
    friend Dyadic operator-(const Dyadic& x, const Dyadic& y) { return x + -y; }
    friend std::strong_ordering operator<=>(const Dyadic& x, const Dyadic& y);
    bool operator==(const Dyadic&) const = default;

private:
    BigInt numerator_;
    Index exponent_ = 0;
};

/// One end of a range of numbers.
struct Bound {
    Dyadic at;
    bool included = false;
};

/// The number with the shortest stalk between the bounds; none if nothing lies there. A missing bound is no
/// bound.
std::optional<Dyadic> simplestBetween(const std::optional<Bound>& low, const std::optional<Bound>& high);

/// The value of a blue edge that carries `above`. It is positive, and grows with `above`.
Dyadic onBlueEdge(const Dyadic& above);
/// Its inverse, for a positive `worth`.
Dyadic aboveBlueEdge(const Dyadic& worth);

/// The stalk of `number` from the ground, true for blue, which is also its path down the tree of numbers.
/// It is cut short after `most` edges.
std::vector<bool> stalkOf(const Dyadic& number, std::size_t most);

}  // namespace nimscope
