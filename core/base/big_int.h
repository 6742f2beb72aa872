#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <memory>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>

namespace nimscope {

/// A heap size, coordinate, count or value that is known to fit a machine word.
/// It is not `long`, so that code which mixes the two fails on Linux as it would on macOS.
using Index = long long;

/// An exact integer of any size. It costs no allocation until it outgrows 64 bits; then GMP holds it.
/// Division and remainder round toward minus infinity. Bits are those of two's complement, with no last.
/// Where memory runs out it throws std::bad_alloc.
class BigInt {
public:
    BigInt() = default;
    template <std::integral T>
    BigInt(T value) : small_(static_cast<Index>(value)) {
        if constexpr (std::unsigned_integral<T> && sizeof(T) == sizeof(Index))
            if (small_ < 0) *this = BigInt(static_cast<Index>(value / 2)) * 2 + static_cast<Index>(value % 2);
    }

    /// `digits` holds at least one digit of `base`, and perhaps a minus sign first.
    static BigInt fromDigits(std::string_view digits, int base = 10);
    std::string toString(int base = 10) const;
    std::optional<Index> toIndex() const { return big_ ? std::nullopt : std::optional(small_); }
    /// The nearest number in [least, most].
    Index clamped(Index least, Index most) const;
    double toDouble() const;

    // The bit functions, the root and the prime search take numbers that are not negative.
    Index bitLength() const;
    bool bit(Index place) const;
    Index popcount() const;
    /// Of any number but 0.
    Index trailingZeros() const;
    /// Times 2^places, rounded down; both may be negative.
    BigInt shifted(Index places) const;
    static BigInt powerOfTwo(Index exponent) {
        return exponent < 63 ? Index{1} << exponent : BigInt(2).power(static_cast<unsigned>(exponent));
    }
    BigInt isqrt() const;
    BigInt power(unsigned exponent) const;
    /// Exact below 2^64.
    bool isPrime() const;
    std::size_t hash() const;

    friend BigInt operator+(const BigInt& x, const BigInt& y) {
        Index sum = 0;
        return x.big_ || y.big_ || __builtin_add_overflow(x.small_, y.small_, &sum) ? slow('+', x, y) : sum;
    }
    friend BigInt operator-(const BigInt& x, const BigInt& y) {
        Index rest = 0;
        return x.big_ || y.big_ || __builtin_sub_overflow(x.small_, y.small_, &rest) ? slow('-', x, y) : rest;
    }
    friend BigInt operator*(const BigInt& x, const BigInt& y) {
        Index all = 0;
        return x.big_ || y.big_ || __builtin_mul_overflow(x.small_, y.small_, &all) ? slow('*', x, y) : all;
    }
    friend BigInt operator/(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ || x.small_ < 0 || y.small_ <= 0 ? slow('/', x, y) : x.small_ / y.small_;
    }
    friend BigInt operator%(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ || x.small_ < 0 || y.small_ <= 0 ? slow('%', x, y) : x.small_ % y.small_;
    }
    friend BigInt operator^(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ ? slow('^', x, y) : x.small_ ^ y.small_;
    }
    friend BigInt operator&(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ ? slow('&', x, y) : x.small_ & y.small_;
    }
    friend BigInt operator|(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ ? slow('|', x, y) : x.small_ | y.small_;
    }
    friend BigInt gcd(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ || x.small_ < 0 || y.small_ < 0 ? slow('g', x, y)
                                                                : std::gcd(x.small_, y.small_);
    }
    BigInt operator-() const { return 0 - *this; }
    BigInt& operator+=(const BigInt& other) { return *this = *this + other; }
    BigInt& operator-=(const BigInt& other) { return *this = *this - other; }

    friend std::strong_ordering operator<=>(const BigInt& x, const BigInt& y) {
        return x.big_ || y.big_ ? slowCompare(x, y) <=> 0 : x.small_ <=> y.small_;
    }
    friend bool operator==(const BigInt& x, const BigInt& y) { return std::is_eq(x <=> y); }

private:
    struct Wide;
    static BigInt slow(char operation, const BigInt& x, const BigInt& y);
    static int slowCompare(const BigInt& x, const BigInt& y);
    template <class Fill>
    static BigInt made(const Fill& fill);
    std::shared_ptr<const Wide> widen() const;

    Index small_ = 0;
    std::shared_ptr<const Wide> big_;  // set exactly when the number does not fit small_
};

inline BigInt abs(const BigInt& x) { return x < 0 ? -x : x; }
/// x / y rounded up, for y > 0.
inline BigInt ceilDiv(const BigInt& x, const BigInt& y) { return (x + y - 1) / y; }

inline std::size_t mixHash(std::size_t seed, std::size_t value) {
    const std::uint64_t mixed = (seed ^ value) * 0x9E3779B97F4A7C15ULL;
    return (mixed ^ (mixed >> 32)) + 1;
}

}  // namespace nimscope
