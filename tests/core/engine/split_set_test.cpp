#include <set>

#include "core/engine/split_set_kernel.h"
#include "tests/core/engine/kernel_runs.h"

namespace nimscope::testing {
namespace {

/// Every way to leave up to three heaps.
std::vector<TableValue> plainValuesOf(const OctalCode& code, Index count) {
    std::vector<TableValue> values;
    std::vector<std::array<std::set<TableValue>, 4>> ways(count);
    for (Index heap = 0; heap < count; ++heap) {
        for (Index one = 1; 2 * one <= heap; ++one) {
            ways[heap][2].insert(values[one] ^ values[heap - one]);
            for (Index two = one; one + 2 * two <= heap; ++two)
                ways[heap][3].insert(values[one] ^ values[two] ^ values[heap - one - two]);
        }
        if (heap == 0) ways[0][0] = {0};
        std::set<TableValue> seen;
        for (Index take = 0; take <= heap; ++take)
            for (int heaps = 0; heaps <= 3; ++heaps)
                if (code.allows(take, heaps))
                    seen.insert(ways[heap - take][heaps].begin(), ways[heap - take][heaps].end());
        TableValue mex = 0;
        while (seen.contains(mex)) ++mex;
        values.push_back(mex);
        if (heap > 0) ways[heap][1] = {mex};
    }
    return values;
}

TEST(HexAndRepeatingCodes, AgreeWithTheDefinition) {
    Dice dice(8);
    const auto digits = [&](int least) {
        std::string text;
        for (int count = dice.roll(least, 3); count > 0; --count)
            text += std::string_view("00123456789ABCDEF")[dice.roll(0, 16)];
        return text;
    };
    for (int round = 0; round < 40; ++round) {
        std::string text = round % 5 == 0 ? "C." : "0.";
        text.append(round % 2 == 0 ? digits(1) : digits(0).append("[").append(digits(1)).append("]"));
        const Index count = round < 4 ? 420 : 150;
        EXPECT_EQ(valuesOf(*makeSplitSetKernel(codeOf(text)), count, dice),
                  plainValuesOf(codeOf(text), count))
            << text;
    }
}

/// As plainValuesOf(), but three heaps are one heap and a split of the rest, so it gets much further.
std::vector<TableValue> summedValuesOf(const OctalCode& code, Index count) {
    std::vector<TableValue> values;
    std::vector<std::array<std::vector<TableValue>, 4>> ways(count);  // by rest, and by heaps left
    ways[0][0] = {0};
    const auto addWays = [&](Index heap, int heaps) {
        std::vector<std::uint8_t> seen(4096);
        for (Index first = 1; heaps * first <= heap; ++first)
            for (const TableValue rest : ways[heap - first][heaps - 1])
                if (std::exchange(seen[values[first] ^ rest], 1) == 0)
                    ways[heap][heaps].push_back(values[first] ^ rest);
    };
    for (Index heap = 0; heap < count; ++heap) {
        for (const int heaps : {2, 3}) addWays(heap, heaps);
        std::vector<bool> seen(4097);
        for (Index take = 0; take <= heap; ++take)
            for (int heaps = 0; heaps <= 3; ++heaps)
                if (code.allows(take, heaps))
                    for (const TableValue value : ways[heap - take][heaps]) seen[value] = true;
        values.push_back(static_cast<TableValue>(std::find(seen.begin(), seen.end(), false) - seen.begin()));
        if (heap > 0) ways[heap][1] = {values.back()};
    }
    return values;
}

/// Far enough for threads to share the work, and for values to fill several vectors.
TEST(HexAndRepeatingCodes, AgreeWithPlainSumsOnEachTargetAndThreadCount) {
    constexpr Index count = 1800;
    Dice dice(3);
    for (const char* text : {"0.9", "0.3F7", "C.0A", "0.1[6]"}) {
        const auto plain = summedValuesOf(codeOf(text), count);
        onEachTargetAndThreadCount(
            [&] { EXPECT_TRUE(valuesOf(*makeSplitSetKernel(codeOf(text)), count, dice) == plain) << text; });
    }
}

TEST(HexAndRepeatingCodes, KeepToAKnownSaltusFarOut) {
    Dice dice(1);
    const auto values = valuesOf(*makeSplitSetKernel(codeOf("0.3F")), 3000, dice);
    for (TableValue heap = 0; heap < values.size(); ++heap) ASSERT_EQ(values[heap], heap / 6 * 3 + heap % 3);
}

}  // namespace
}  // namespace nimscope::testing
