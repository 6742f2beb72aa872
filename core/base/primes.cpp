#include "core/base/primes.h"

#include <algorithm>
#include <bitset>
#include <utility>

namespace nimscope {
namespace {

/// Sieves the stretch of numbers that it is asked about, once that is cheaper than testing each.
class PrimeStretch {
public:
    /// For a number of at most 2^32.
    bool isPrime(Index number) {
        constexpr Index testsAsDearAsSieving = 1000;
        const Index first = number / size * size;
        if (std::exchange(first_, first) != first) asked_ = 0;
        if (++asked_ < testsAsDearAsSieving) return BigInt(number).isPrime();
        if (asked_ == testsAsDearAsSieving) sieve();
        return number == 2 || (number > 2 && number % 2 == 1 && !isComposite_[(number - first) / 2]);
    }

private:
    static constexpr Index size = 1 << 16;

    void sieve() {
        isComposite_.reset();
        for (Index factor = 3; factor * factor < first_ + size; factor += 2)
            for (Index multiple = (std::max(factor, (first_ + factor - 1) / factor) | 1) * factor;
                 multiple < first_ + size; multiple += 2 * factor)
                isComposite_[(multiple - first_) / 2] = true;
    }

    Index first_ = 0;
    Index asked_ = 0;
    /// Of the odd numbers.
    std::bitset<size / 2> isComposite_;
};

}  // namespace

BigInt primeFrom(BigInt from) {
    if (from >= 0 && from < Index{1} << 31) {
        static thread_local PrimeStretch stretch;
        Index number = *from.toIndex();
        while (!stretch.isPrime(number)) ++number;
        return number;
    }
    while (!from.isPrime()) from += 1;
    return from;
}

}  // namespace nimscope
