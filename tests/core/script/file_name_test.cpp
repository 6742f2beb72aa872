#include <gtest/gtest.h>
#include <filesystem>
#include <random>

#include "core/base/on_exit.h"
#include "core/notation/printer.h"
#include "core/solve/tabulate.h"
#include "tests/core/script/scripts.h"

namespace nimscope::testing {
namespace {

/// The core names files in UTF-8, whatever the system's own code page is.
std::filesystem::path pathOf(const std::string& name) { return std::u8string(name.begin(), name.end()); }

const auto readFromDisk = [](const std::string& name, AttachmentKind kind) {
    std::ifstream file(std::filesystem::temp_directory_path() / pathOf(name), std::ios::binary);
    const std::string content(std::istreambuf_iterator<char>{file}, {});
    return std::make_shared<const Attachment>(kind == AttachmentKind::Script
                                                  ? readScript(name, content, Budget())
                                                  : readValueTable(name, content, {}, Budget()));
};

TEST(FileNames, MayBeChineseAndHoldTheSystemsSeparator) {
    // In GBK, which Chinese Windows uses, the second byte of 運 is a backslash.
    const std::string folder = "第一讲 博弈運" + std::to_string(std::random_device()());
    const std::string separator(1, static_cast<char>(std::filesystem::path::preferred_separator));
    const std::filesystem::path place = std::filesystem::temp_directory_path() / pathOf(folder);
    std::filesystem::create_directory(place);
    const OnExit tidy([&] { std::filesystem::remove_all(place); });
    std::ofstream(place / u8"取石子.lua")
        << "-- 每次取一到三颗\nfunction moves(n) for k = 1, math.min(n, 3) do move(n - k) end end";
    std::ofstream(place / u8"有错.lua") << "function moves(n)\nmove(n - 1)\nend";
    std::ofstream(place / u8"打表.txt") << "0 1 2 0 1 2 0";
    const auto named = [&](const char* name) { return "(\"" + folder + separator + name + "\")"; };

    const Position game = parsePosition("script" + named("取石子.lua") + ": 10", readFromDisk);
    EXPECT_EQ(verdictOf(game).value, Nimber(2));
    EXPECT_EQ(printPosition(game), "script" + named("取石子.lua") + ": 10");
    const SourceFault fault =
        faultOf([&] { verdictOf(parsePosition("script" + named("有错.lua") + ": 3", readFromDisk)); });
    EXPECT_EQ(fault.source, folder + separator + "有错.lua");
    EXPECT_EQ(fault.line, 2);
    TableStore store;
    Budget budget;
    EXPECT_EQ(
        sequenceThrough(parseRule("table" + named("打表.txt"), readFromDisk).games[0].rule, 5, store, budget)
            .at(5),
        2);
}

}  // namespace

}  // namespace nimscope::testing
