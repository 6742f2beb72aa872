// Highway 1.0, which Debian 12 has, calls this as it loads, to measure the clock for its own benchmarks. That
// is over half of the time for a short command, and we run none of them. Later versions do not call it.
#include <hwy/highway.h>

#include <cstdint>

#if HWY_MAJOR == 1 && HWY_MINOR == 0 && defined(__ELF__)
#include <hwy/nanobenchmark.h>

std::uint64_t hwy::platform::TimerResolution() { return 1; }
#endif
