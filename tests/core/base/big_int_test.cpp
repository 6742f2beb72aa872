#include "core/base/big_int.h"

#include <gtest/gtest.h>

namespace nimscope {
namespace {

TEST(BigInt, CrossesTheWordBoundaryBothWays) {
    const BigInt top = std::numeric_limits<Index>::max();
    const BigInt bottom = std::numeric_limits<Index>::min();
    EXPECT_EQ((top + 1).toString(), "9223372036854775808");
    EXPECT_EQ((bottom - 1).toString(), "-9223372036854775809");
    EXPECT_EQ((top + 1 - 1).toIndex(), top.toIndex());
    EXPECT_EQ((-(top + 1)).toIndex(), bottom.toIndex());
    EXPECT_TRUE(-bottom == top + 1);
    EXPECT_TRUE(bottom - 1 < bottom && top < top + 1 && bottom - 1 < top + 1);
    EXPECT_EQ(BigInt(~std::uint64_t{0}).toString(), "18446744073709551615");
    EXPECT_EQ((top * top / top).toIndex(), top.toIndex());
    EXPECT_EQ(((top * 4) ^ (top * 4 + 1)).toIndex(), 1);
}

TEST(BigInt, DividesTowardMinusInfinity) {
    EXPECT_EQ((BigInt(-7) / 2).toIndex(), -4);
    EXPECT_EQ((BigInt(-7) % 2).toIndex(), 1);
    EXPECT_EQ(ceilDiv(7, 2).toIndex(), 4);
    EXPECT_EQ(ceilDiv(-7, 2).toIndex(), -3);
}

TEST(BigInt, TakesExactRoots) {
    const BigInt root = BigInt(10).power(500) + 7;
    EXPECT_TRUE((root * root).isqrt() == root);
    EXPECT_TRUE((root * root - 1).isqrt() == root - 1);
}

}  // namespace
}  // namespace nimscope
