#include "core/base/big_int.h"

#include <gmpxx.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <stdexcept>

namespace nimscope {

struct BigInt::Wide {
    mpz_class value;
};

// GMP's own conversions take `long`, which has 32 bits on Windows; import and export are portable.
BigInt::Wide BigInt::widen() const {
    if (big_) return *big_;
    const auto bits = static_cast<std::uint64_t>(small_);
    const std::uint64_t magnitude = small_ < 0 ? 0 - bits : bits;
    Wide wide;
    mpz_import(wide.value.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
    if (small_ < 0) wide.value = -wide.value;
    return wide;
}

BigInt BigInt::narrow(Wide wide) {
    BigInt result;
    if (mpz_sizeinbase(wide.value.get_mpz_t(), 2) <= 64) {
        std::uint64_t magnitude = 0;
        mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, wide.value.get_mpz_t());
        const bool negative = wide.value < 0;
        result.small_ = static_cast<Index>(negative ? 0 - magnitude : magnitude);
        if ((result.small_ < 0) == negative) return result;
    }
    result.small_ = 0;
    result.big_ = std::make_shared<const Wide>(std::move(wide));
    return result;
}

BigInt BigInt::slow(char operation, const BigInt& x, const BigInt& y) {
    if ((operation == '/' || operation == '%') && y == 0) throw std::domain_error("division by zero");
    Wide result = x.widen();
    const Wide other = y.widen();
    auto* const left = result.value.get_mpz_t();
    const auto* const right = other.value.get_mpz_t();
    switch (operation) {
    case '+': mpz_add(left, left, right); break;
    case '-': mpz_sub(left, left, right); break;
    case '*': mpz_mul(left, left, right); break;
    case '/': mpz_fdiv_q(left, left, right); break;
    case '%': mpz_fdiv_r(left, left, right); break;
    default: mpz_xor(left, left, right); break;
    }
    return narrow(std::move(result));
}

int BigInt::slowCompare(const BigInt& x, const BigInt& y) {
    if (!y.big_) return sgn(x.big_->value);
    if (!x.big_) return -sgn(y.big_->value);
    return cmp(x.big_->value, y.big_->value);
}

BigInt BigInt::fromDecimal(std::string_view digits) {
    BigInt result;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), result.small_).ec == std::errc())
        return result;
    return narrow({mpz_class(std::string(digits), 10)});
}

std::string BigInt::toString() const { return big_ ? big_->value.get_str() : std::to_string(small_); }

Index BigInt::clamped(Index least, Index most) const {
    if (big_) return big_->value < 0 ? least : most;
    return std::clamp(small_, least, most);
}

double BigInt::toDouble() const {
    if (!big_) return static_cast<double>(small_);
    const bool overflows = mpz_sizeinbase(big_->value.get_mpz_t(), 2) > 1000;
    return overflows ? sgn(big_->value) * 1e301 : big_->value.get_d();
}

Index BigInt::bitLength() const {
    if (big_) return static_cast<Index>(mpz_sizeinbase(big_->value.get_mpz_t(), 2));
    return 64 - std::countl_zero(static_cast<std::uint64_t>(small_));
}

bool BigInt::bit(Index place) const {
    if (big_) return mpz_tstbit(big_->value.get_mpz_t(), static_cast<mp_bitcnt_t>(place)) != 0;
    return place < 63 && ((small_ >> place) & 1) != 0;
}

Index BigInt::popcount() const {
    return big_ ? static_cast<Index>(mpz_popcount(big_->value.get_mpz_t()))
                : std::popcount(static_cast<std::uint64_t>(small_));
}

Index BigInt::trailingZeros() const {
    return big_ ? static_cast<Index>(mpz_scan1(big_->value.get_mpz_t(), 0))
                : std::countr_zero(static_cast<std::uint64_t>(small_));
}

BigInt BigInt::shifted(Index places) const {
    if (places == 0) return *this;
    if (!big_ && places < 0) return small_ >> std::min<Index>(-places, 63);
    if (!big_ && places < 63) return *this * (Index{1} << places);
    Wide result = widen();
    (places < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp)(result.value.get_mpz_t(), result.value.get_mpz_t(),
                                                  static_cast<mp_bitcnt_t>(std::abs(places)));
    return narrow(std::move(result));
}

BigInt BigInt::isqrt() const { return narrow({sqrt(widen().value)}); }

BigInt BigInt::power(unsigned exponent) const {
    Wide result = widen();
    mpz_pow_ui(result.value.get_mpz_t(), result.value.get_mpz_t(), exponent);
    return narrow(std::move(result));
}

BigInt BigInt::nextPrime() const {
    Wide candidate = widen();
    while (mpz_probab_prime_p(candidate.value.get_mpz_t(), 15) == 0) ++candidate.value;
    return narrow(std::move(candidate));
}

std::size_t BigInt::hash() const {
    if (!big_) return static_cast<std::size_t>(small_);
    std::size_t seed = 0;
    const auto* const number = big_->value.get_mpz_t();
    for (std::size_t limb = 0; limb < mpz_size(number); ++limb)
        seed = mixHash(seed, mpz_getlimbn(number, static_cast<mp_size_t>(limb)));
    return seed;
}

}  // namespace nimscope
