#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

/// libFuzzer's entry. NIMSCOPE_READER names the reader.
// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const reader = std::getenv("NIMSCOPE_READER");
    nimscope::ui::testing::exerciseReader(reader ? reader : "notation",
                                          {reinterpret_cast<const char*>(data), size});
    return 0;
}
