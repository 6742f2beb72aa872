#include "core/base/primes.h"

#include <gtest/gtest.h>

namespace nimscope::testing {
namespace {

TEST(Primes, AreTheSameFromTheSieveAsFromTests) {
    // The first stretch comes twice, so that its smallest numbers are sieved too.
    const Index last = Index{1} << 31;
    for (const auto& [first, end] : {std::pair<Index, Index>(0, 9000),
                                     {0, 200'000},
                                     {99'990'000, 100'090'000},
                                     {last - 9000, last + 900}})
        for (Index number = first; number < end; ++number)
            ASSERT_EQ(primeFrom(number) == number, BigInt(number).isPrime()) << number;
    EXPECT_EQ(primeFrom(370'262), 370'373);
}

}  // namespace
}  // namespace nimscope::testing
