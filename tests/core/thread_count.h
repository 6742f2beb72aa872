#pragma once

#include <cstdlib>

namespace nimscope::testing {

/// Sets the number of threads for as long as it lives, as a user does.
class ThreadCount {
public:
    explicit ThreadCount(const char* count) { set(count); }
    ~ThreadCount() { set(""); }
    ThreadCount(const ThreadCount&) = delete;
    ThreadCount& operator=(const ThreadCount&) = delete;

private:
    static void set(const char* count) {
#ifdef _WIN32
        _putenv_s("NIMSCOPE_THREADS", count);
#else
        *count != 0 ? setenv("NIMSCOPE_THREADS", count, 1) : unsetenv("NIMSCOPE_THREADS");
#endif
    }
};

}  // namespace nimscope::testing
