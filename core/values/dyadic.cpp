#include "core/values/dyadic.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace nimscope {

Dyadic::Dyadic(BigInt numerator, Index exponent)
    : numerator_(std::move(numerator)), exponent_(numerator_ == 0 ? 0 : exponent) {
    if (const Index common = exponent_ > 0 ? std::min(exponent_, numerator_.trailingZeros()) : exponent_;
        common != 0) {
        numerator_ = numerator_.shifted(-common);
        exponent_ -= common;
    }
}

double Dyadic::toDouble() const {
    const Index dropped = std::max<Index>(0, exponent_ - 200);
    return std::ldexp(numerator_.shifted(-dropped).toDouble(), static_cast<int>(dropped - exponent_));
}

std::string Dyadic::toString() const {
    return exponent_ == 0 ? numerator_.toString()
                          : numerator_.toString() + '/' + BigInt(1).shifted(exponent_).toString();
}

Dyadic operator+(const Dyadic& x, const Dyadic& y) {
    if (x.numerator_ == 0 || y.numerator_ == 0) return x.numerator_ == 0 ? y : x;
    const Index exponent = std::max(x.exponent_, y.exponent_);
    return {x.numerator_.shifted(exponent - x.exponent_) + y.numerator_.shifted(exponent - y.exponent_),
            exponent};
}

std::strong_ordering operator<=>(const Dyadic& x, const Dyadic& y) {
    const Index exponent = std::max(x.exponent_, y.exponent_);
    return x.numerator_.shifted(exponent - x.exponent_) <=> y.numerator_.shifted(exponent - y.exponent_);
}

std::optional<Dyadic> simplestBetween(const std::optional<Bound>& low, const std::optional<Bound>& high) {
    const auto isAbove = [&](const Dyadic& x) {
        return !low || x > low->at || (low->included && x == low->at);
    };
    const auto isBelow = [&](const Dyadic& x) {
        return !high || x < high->at || (high->included && x == high->at);
    };
    if (low && high && (low->at > high->at || (low->at == high->at && !(low->included && high->included))))
        return std::nullopt;
    if (isAbove({}) && isBelow({})) return Dyadic();
    // From the bound nearer to 0, the first number of each fineness in turn.
    const bool positive = !isAbove({});
    const Dyadic near = positive ? low->at : -high->at;
    for (Index exponent = 0;; ++exponent) {
        const BigInt steps = Dyadic(near.numerator(), near.exponent() - exponent).floor();
        for (const BigInt& count : {steps, steps + 1})
            if (Dyadic x(positive ? count : -count, exponent); isAbove(x) && isBelow(x)) return x;
    }
}

Dyadic onBlueEdge(const Dyadic& above) {
    // (above + n) / 2^(n - 1), for the least n >= 1 that brings the sum over 1.
    const BigInt whole = above.floor();
    const BigInt n = above.numerator() > 0 ? 1 : (above.exponent() == 0 ? 2 : 1) - whole;
    const Dyadic sum = above + n;
    return {sum.numerator(), sum.exponent() + *n.toIndex() - 1};
}

Dyadic aboveBlueEdge(const Dyadic& worth) {
    const Index halvings = std::max<Index>(0, worth.exponent() + 1 - (worth.numerator() - 1).bitLength());
    return Dyadic(worth.numerator(), worth.exponent() - halvings) - BigInt(halvings + 1);
}

std::vector<bool> stalkOf(const Dyadic& number, std::size_t most) {
    const bool positive = number.numerator() > 0;
    const Dyadic size = positive ? number : -number;
    std::vector<bool> edges(
        (size.floor() + (size.exponent() > 0 ? 1 : 0)).clamped(0, static_cast<Index>(most)), positive);
    // After the first change of colour come the binary digits of the fraction, but for the last.
    for (Index bit = size.exponent(); bit > 0 && edges.size() < most; --bit)
        edges.push_back(bit < size.exponent() && size.numerator().bit(bit) ? positive : !positive);
    return edges;
}

}  // namespace nimscope
