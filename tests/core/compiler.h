#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include <unistd.h>
#include <optional>

namespace nimscope::testing {

/// There is none under an emulator.
inline constexpr bool hasCompiler = IS_EMULATED == 0;

/// What `program` prints for `input`. None unless it is C++11 with no warning, and exits with 0. It is built
/// for 32 bits, as on an old judge, wherever the compiler can do that.
inline std::optional<std::string> outputOf(const std::string& program, const std::string& input) {
    const std::string path =
        (std::filesystem::temp_directory_path() / ("nimscope-cpp-" + std::to_string(getpid()))).string();
    std::ofstream(path + ".cpp") << program;
    std::ofstream(path + ".in") << input;
    const std::string build =
        JUDGE_COMPILER " -std=c++11 -pedantic -Wall -Werror -o " + path + ".exe " + path + ".cpp";
    const bool passes =
        std::system((build + " && " + path + ".exe < " + path + ".in > " + path + ".out").c_str()) == 0;
    std::ifstream printed(path + ".out");
    const std::string output(std::istreambuf_iterator<char>{printed}, {});
    printed.close();  // Windows removes no open file
    for (const char* suffix : {".exe", ".cpp", ".in", ".out"}) std::filesystem::remove(path + suffix);
    return passes ? std::optional(output) : std::nullopt;
}

inline bool compilesAndPasses(const std::string& program) { return outputOf(program, "").has_value(); }

}  // namespace nimscope::testing
