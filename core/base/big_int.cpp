#include "core/base/big_int.h"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

namespace nimscope {

struct BigInt::Wide {
    mpz_class value;

    mpz_srcptr limbs() const { return value.get_mpz_t(); }
};

namespace {

// GMP's own allocator aborts the program when memory runs out.
void* resizeLimbs(void* block, std::size_t, std::size_t size) {
    void* const moved = std::realloc(block, size);
    if (!moved) throw std::bad_alloc();
    return moved;
}

void* allocateLimbs(std::size_t size) { return resizeLimbs(nullptr, 0, size); }

[[maybe_unused]] const bool allocatorThrows =
    (mp_set_memory_functions(allocateLimbs, resizeLimbs, nullptr), true);

}  // namespace

/// GMP leaves its result half built when the allocator throws, so nothing owns that until it is whole.
template <class Fill>
BigInt BigInt::made(const Fill& fill) {
    mpz_t result;
    mpz_init(result);
    fill(result);
    Wide wide;
    mpz_swap(wide.value.get_mpz_t(), result);
    mpz_clear(result);

    BigInt number;
    if (mpz_sizeinbase(wide.value.get_mpz_t(), 2) <= 64) {
        std::uint64_t magnitude = 0;
        mpz_export(&magnitude, nullptr, 1, sizeof magnitude, 0, 0, wide.value.get_mpz_t());
        const bool negative = wide.value < 0;
        number.small_ = static_cast<Index>(negative ? 0 - magnitude : magnitude);
        if ((number.small_ < 0) == negative) return number;
    }
    number.small_ = 0;
    number.big_ = std::make_shared<const Wide>(std::move(wide));
    return number;
}

// GMP's own conversions take `long`, which has 32 bits on Windows; import and export are portable.
std::shared_ptr<const BigInt::Wide> BigInt::widen() const {
    if (big_) return big_;
    const auto bits = static_cast<std::uint64_t>(small_);
    const std::uint64_t magnitude = small_ < 0 ? 0 - bits : bits;
    auto wide = std::make_shared<Wide>();
    mpz_import(wide->value.get_mpz_t(), 1, 1, sizeof magnitude, 0, 0, &magnitude);
    if (small_ < 0) wide->value = -wide->value;
    return wide;
}

BigInt BigInt::slow(char operation, const BigInt& x, const BigInt& y) {
    if ((operation == '/' || operation == '%') && y == 0) throw std::domain_error("division by zero");
    const auto apply = [operation] {
        switch (operation) {
        case '+': return mpz_add;
        case '-': return mpz_sub;
        case '*': return mpz_mul;
        case '/': return mpz_fdiv_q;
        case '%': return mpz_fdiv_r;
        case '&': return mpz_and;
        case '|': return mpz_ior;
        case '^': return mpz_xor;
        default: return mpz_gcd;
        }
    }();
    return made([&](mpz_ptr result) { apply(result, x.widen()->limbs(), y.widen()->limbs()); });
}

int BigInt::slowCompare(const BigInt& x, const BigInt& y) {
    if (!y.big_) return sgn(x.big_->value);
    if (!x.big_) return -sgn(y.big_->value);
    return cmp(x.big_->value, y.big_->value);
}

BigInt BigInt::fromDigits(std::string_view digits, int base) {
    Index small = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), small, base).ec == std::errc())
        return small;
    return made([&](mpz_ptr result) { mpz_set_str(result, std::string(digits).c_str(), base); });
}

std::string BigInt::toString(int base) const {
    if (big_) return big_->value.get_str(base);
    std::array<char, 66> text{};
    std::to_chars(text.data(), text.data() + text.size() - 1, small_, base);
    return text.data();
}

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
    const auto shift = places < 0 ? mpz_fdiv_q_2exp : mpz_mul_2exp;
    return made(
        [&](mpz_ptr result) { shift(result, widen()->limbs(), static_cast<mp_bitcnt_t>(std::abs(places))); });
}

BigInt BigInt::isqrt() const {
    if (!big_ && small_ < Index{1} << 52) return static_cast<Index>(std::sqrt(static_cast<double>(small_)));
    return made([&](mpz_ptr result) { mpz_sqrt(result, widen()->limbs()); });
}

BigInt BigInt::power(unsigned exponent) const {
    return made([&](mpz_ptr result) { mpz_pow_ui(result, widen()->limbs(), exponent); });
}

bool BigInt::isPrime() const { return *this > 1 && mpz_probab_prime_p(widen()->limbs(), 15) != 0; }

std::size_t BigInt::hash() const {
    if (!big_) return static_cast<std::size_t>(small_);
    std::size_t seed = 0;
    const auto* const number = big_->value.get_mpz_t();
    for (std::size_t limb = 0; limb < mpz_size(number); ++limb)
        seed = mixHash(seed, mpz_getlimbn(number, static_cast<mp_size_t>(limb)));
    return seed;
}

}  // namespace nimscope
