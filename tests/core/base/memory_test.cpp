#include "core/notation/parser.h"
#include "core/solve/solve.h"

#include <gtest/gtest.h>

#include <fstream>

// Sanitizers and emulators have allocators of their own, and only Linux tells a process its size like this.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !IS_EMULATED

#include <sys/resource.h>

namespace nimscope::testing {

namespace {

Index statusBytes(const std::string& field) {
    std::ifstream status("/proc/self/status");
    Index kilobytes = 0;
    for (std::string word; status >> word && word != field;) {
    }
    status >> kilobytes;
    return kilobytes << 10;
}

/// Exits with 0 if the search ends at the limit, and has not passed it.
void searchWithin(Index limit, const std::string& text) {
    const Position position = parsePosition(text);
    TableStore store;
    Budget budget;
    budget.memoryBytes = limit;
    const Index before = statusBytes("VmHWM:");
    const Verdict verdict = solve(position, 0, store, budget);
    std::exit(verdict.limit == Limit{Limit::Kind::Memory, limit} && statusBytes("VmHWM:") - before <= limit
                  ? 0
                  : 1);
}

TEST(MemoryDeathTest, SearchesKeepWithinTheirLimit) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    std::string complete = "graph:";
    for (int u = 1; u <= 8; ++u)
        for (int v = 1; v < u; ++v)
            complete += ' ' + std::to_string(v) + '-' + std::to_string(u) + (u + v == 9 ? 'r' : 'b');
    for (const std::string& text :
         {complete, std::string("sj kayles: 300"), std::string("misere nim: 7000 7001 + kayles: 5")})
        for (const Index megabytes : {20, 36})
            EXPECT_EXIT(searchWithin(megabytes << 20, text), ::testing::ExitedWithCode(0), "")
                << text << megabytes;
}

void squareUntilMemoryEnds() {
    const auto most = static_cast<rlim_t>(statusBytes("VmSize:") + (Index{20} << 20));
    const rlimit limit{most, most};
    setrlimit(RLIMIT_AS, &limit);
    try {
        for (BigInt number = 3;;) number = number * number;
    } catch (const std::bad_alloc&) {
        std::exit(BigInt(7).power(99) % 7 == 0 ? 0 : 1);
    }
}

TEST(MemoryDeathTest, ABigNumberThatFindsNoMemoryThrows) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(squareUntilMemoryEnds(), ::testing::ExitedWithCode(0), "");
}

}  // namespace

}  // namespace nimscope::testing

#endif
