#include "core/import/import.h"
#include "core/import/text_file.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "tests/core/oracle.h"

#include <gtest/gtest.h>

namespace nimscope::testing {

namespace {

std::string withLines(std::string text) {
    for (std::size_t at = 0; (at = text.find(" / ", at)) != std::string::npos;) text.replace(at, 3, "\n");
    return text;
}

Import imported(const std::string& text, const ImportOptions& options = {}) {
    Budget budget;
    return readImport(text, options, budget);
}

std::string positionsIn(const std::string& text, const ImportOptions& options = {}) {
    std::string all;
    for (const ImportedCase& some : imported(withLines(text), options).cases)
        all += (all.empty() ? "" : " / ") + printPosition(positionOf(some, parseRule(usualRuleFor(some))));
    return all;
}

const std::vector<std::pair<std::string, std::string>>& samples() {
    static const std::vector<std::pair<std::string, std::string>> all{
        {"5 / 1 2 / 2 3 / 2 4 / 4 5", "graph: 1-2 2-3 2-4 4-5"},
        {"4 4 / 1 2 / 2 3 / 2 4 / 3 4", "graph: 1-2 2-3 2-4 3-4"},
        {"2 / 3 / 1 2 / 2 3 / 3 / 1 2 / 1 3", "graph: 1-2 2-3 / graph: 1-2 1-3"},
        {"1 / 3 / 1 2 / 2 3", "graph: 1-2 2-3"},
        {"3 2 / 1 2 / 2 3 / 2 2 / 1 2 / 1 2 / 0 0", "graph: 1-2 2-3 / graph: 1-2 1-2"},
        {"0 1 / 1 2 / 0 3", "graph: 0-1 1-2 0-3"},
        {"1 0 / 2 0 / 3 0", "graph: 1-0 2-0 3-0"},
        {"1 2 blue / 2 3 r", "graph: 1-2b 2-3r"},
        {"3 / 5 7 9 / 0", "nim: 5 7 9"},
        {"2 / 3 / 1 2 3 / 2 / 4 4", "nim: 1 2 3 / nim: 4 4"},
        {"2 2 5", "nim: 2 2 5"},
        {"1 / 2 / 3 / 4", "nim: 1 2 3 4"},
        {"3 4 5 / 1 2 3", "nim: 3 4 5 / nim: 1 2 3"},
        {"2 / 2 5 12 / 3 2 4 7", "nim: 5 12 / nim: 2 4 7"},
        {"2 45 45 / 3 3 6 9", "nim: 45 45 / nim: 3 6 9"},
        {"2 / 23 2 / 4 3", "nim: 23 2 / nim: 4 3"},
        {"2 1 / 8 4 / 4 7", "nim: 2 1 / nim: 8 4 / nim: 4 7"},
        {"2 / 2 / 1 1 / 2 / 1 0", "nim: 1 1 / nim: 1 0"},
        {"5 / 10110", "turtles: HTHH"},
        {"htthh", "turtles: HTTHH"},
        {"HHH / TTH", "tartan(twins,twins): (1,1) (1,2) (1,3) (2,3)"},
        {"2 3 / HHH / TTH", "tartan(twins,twins): (1,1) (1,2) (1,3) (2,3)"},
    };
    return all;
}

TEST(Import, ReadsWhatJudgesAndProgramsPrint) {
    for (const auto& [text, positions] : samples()) EXPECT_EQ(positionsIn(text), positions) << text;
    for (const char* text :
         {"[[0,1],[1,2],[0,3]]", "from,to / 0,1 / 1,2 / 0,3", "n = 4, edges = [[0,1],[1,2],[0,3]]",
          "0-1 1-2 0-3", "``` / 0 1 / 1.00e+00 2.00e+00 / 0 3 / ```", "0 -> 1 / 1 -> 2 / 0 -> 3",
          ",source,target,weight / 0,0,1,7 / 1,1,2,7 / 2,0,3,7"})
        EXPECT_EQ(positionsIn(text), "graph: 0-1 1-2 0-3") << text;
    EXPECT_EQ(positionsIn("（1，2）、（2，3）"), "graph: 1-2 2-3");
    EXPECT_EQ(positionsIn("from,to / a,b / b,c"), "graph: a-b b-c");
    EXPECT_EQ(positionsIn("hub 2 / 2 3"), "graph: hub-2 2-3");
    EXPECT_EQ(positionsIn("\"1,234\" 5.0 1E+18 10^9+7"), "nim: 1234 5 1000000000000000000 1000000007");
    for (const char* table :
         {"n,value / 0,0 / 1,1 / 2,0 / 3,1", "LWWLWW", "0 1 2 0 1 2 0 1 2 0 1 2 0 1 2 0 1"})
        EXPECT_EQ(imported(withLines(table)).kind, ImportKind::Table) << table;
}

TEST(Import, ReadsLabelledLinesAndIndentedJson) {
    EXPECT_EQ(positionsIn("Example 1: / Input: piles = [1,2,3] / Output: false"), "nim: 1 2 3");
    EXPECT_EQ(positionsIn("Case #1: 3 4 5 / Case #2: 1 1"), "nim: 3 4 5 / nim: 1 1");
    EXPECT_EQ(positionsIn("Input: n = 3, edges = [[0,1],[1,2]]"), "graph: 0-1 1-2");
    EXPECT_EQ(positionsIn("Sample 1: 3 heaps / 4 5 6"), "nim: 4 5 6");
    EXPECT_EQ(positionsIn("[ / [ / 2, / 1 / ], / [ / 1, / 2 / ] / ]"), "graph: 2-1 1-2");
    EXPECT_EQ(positionsIn("[ / 2, / 4, / 5 / ]"), "nim: 2 4 5");
    EXPECT_EQ(positionsIn("{ / 1, 2, / 2, 3, / }"), "graph: 1-2 2-3");
}

TEST(Import, ReadsTheColumnsOfSpreadsheets) {
    EXPECT_EQ(positionsIn("parent,child / 3,1 / 3,2"), "graph(3): 3-1 3-2");
    EXPECT_EQ(positionsIn("from,to / 3,1 / 3,2"), "graph: 3-1 3-2");
    for (const char* text :
         {"pile,stones / A,3 / B,4 / C,5 / Total,12", "pile\tstones\tnote / 1\t3\tx / 2\t4\ty / 3\t5\tz"})
        EXPECT_EQ(positionsIn(text), "nim: 3 4 5") << text;
    EXPECT_EQ(positionsIn("Piles of stones / 3 4 5"), "nim: 3 4 5");
    EXPECT_EQ(positionsIn("A,3 / B,4", {ImportKind::Heaps}), "nim: 3 4");
    EXPECT_EQ(positionsIn("1,234\t5,678\t12"), "nim: 1234 5678 12");
    EXPECT_EQ(positionsIn("1,234 / 234,567"), "graph: 1-234 234-567");
    EXPECT_EQ(decodeText(std::string("\x37\x68\n\0"
                                     "3\0"
                                     " \0"
                                     "4\0",
                                     10)),
              "样\n3 4");
}

TEST(Import, ReadsBoardsOfBitsAndEmptyCases) {
    for (const char* text : {"2 3 / 1 0 1 / 0 0 1", "2 3 / 101 / 001"})
        EXPECT_EQ(positionsIn(text, {ImportKind::Coins}), "tartan(twins,twins): (1,1) (1,3) (2,3)") << text;
    EXPECT_EQ(positionsIn("0 / 1 / 0 / 4 / 0 1 2 3", {ImportKind::Coins}),
              "turtles: T / turtles: H / turtles: HHHH");
    EXPECT_EQ(positionsIn("0 / 1 / 5 / 0"), "nim: 0 1 5 0");
}

TEST(Import, SaysWhereEdgesAreNotWhatTheySeem) {
    EXPECT_EQ(imported(withLines("4 3 / 1 2 5 / 2 3 1 / 2 4 7")).error.value().fault, Fault::NotAnEdge);
    EXPECT_TRUE(imported(withLines("5 / 1 2 / 2 3 / 3 1 / 4 5"), {ImportKind::Tree}).isNoTree);
    EXPECT_FALSE(imported(withLines("3 / 1 2 / 2 3"), {ImportKind::Tree}).isNoTree);
}

TEST(Import, GivesTheSameHoweverTheTextWasSaved) {
    const auto respelled = [](const std::string& text, std::string_view space, std::string_view lineEnd,
                              std::string_view quote) {
        std::string saved(quote);
        for (const char c : text)
            saved += c != ' ' && c != '\n'
                         ? std::string(1, c)
                         : std::string(quote).append(c == ' ' ? space : lineEnd).append(quote);
        return saved.append(quote);
    };
    for (const auto& [sample, positions] : samples()) {
        const std::string text = withLines(sample);
        std::string wide = "\xFF\xFE";
        for (const char c : text) wide.append(1, c).append(1, '\0');
        for (const std::string& bytes :
             {"\xEF\xBB\xBF" + respelled(text, "\t", "\r\n", ""), respelled(text, ";", ";;\n\n", "\""),
              "Sample Input 1\n\n" + text, "\xD1\xF9\xC0\xFD 1\r\n" + text, "# made by hand\n" + text,
              text + "\nSample Output\nAlice wins\n1", wide})
            EXPECT_EQ(positionsIn(decodeText(bytes).value()), positions) << bytes;
    }
}

TEST(Import, NamesTheLineThatIsWrong) {
    const std::vector<std::tuple<std::string, ImportKind, Fault, std::string>> cases{
        {"7 / 1 2 / 2 3", ImportKind::Tree, Fault::TreeCountMismatch, "7"},
        {"3 / 2 / 1 2", ImportKind::Tree, Fault::CaseCountMismatch, "3"},
        {"3 / 1 2 / 2 9", ImportKind::Tree, Fault::VertexBeyondCount, "2 9"},
        {"1 2 / 2 3 9", ImportKind::Graph, Fault::NotAnEdge, "2 3 9"},
        {"[[0,1,5],[1,2,7]]", ImportKind::Graph, Fault::NotAnEdge, "[[0,1,5],[1,2,7]]"},
        {"1 2 / 2 -3", ImportKind::Graph, Fault::NegativeNumber, "2 -3"},
        {"3 / 5 7 / 0", ImportKind::Heaps, Fault::CountMismatch, "3"},
        {"1,000 5", ImportKind::Heaps, Fault::AmbiguousComma, "1,000 5"},
        {"3 4.5", ImportKind::Heaps, Fault::FractionalNumber, "3 4.5"},
        {"size / NaN / 7", ImportKind::Heaps, Fault::ExpectedNumber, "NaN"},
        {"from,to / #REF!,1 / 1,2", ImportKind::Graph, Fault::ExpectedVertex, "#REF!,1"},
        {"1.23457E+17", ImportKind::Heaps, Fault::RoundedNumber, "1.23457E+17"},
        {"HHH / THX", ImportKind::Coins, Fault::NotACoin, "THX"},
        {"words alone", ImportKind::Heaps, Fault::NothingToImport, "words alone"},
    };
    for (const auto& [sample, kind, fault, line] : cases) {
        const std::string text = withLines(sample);
        const auto error = imported(text, {kind}).error;
        ASSERT_TRUE(error) << sample;
        EXPECT_EQ(error->fault, fault) << sample;
        EXPECT_EQ(text.substr(error->span.begin, error->span.end - error->span.begin), line);
    }
    EXPECT_TRUE(imported(withLines("4 5 / 1 2 / 2 3 / 2 4 / 3 4")).doubt);
    EXPECT_FALSE(imported(withLines("1 2 / 2 3 / 2 4 / 3 4")).doubt);
}

TEST(Import, FollowsTheUsersChoices) {
    EXPECT_EQ(imported("2 2 5").readings, (std::vector<Reading>{{Counts::None}, {Counts::Inline}}));
    EXPECT_EQ(positionsIn("2 2 5", {.reading = Reading{Counts::Inline}}), "nim: 2 5");
    EXPECT_EQ(positionsIn("9 9 / 1 2 / 2 3", {.hasHeader = true}), "graph: 1-2 2-3");
    EXPECT_EQ(positionsIn("3 2 / 2 1 / 2 3 / 3 3", {.kind = ImportKind::Heaps}),
              "nim: 3 2 / nim: 2 1 / nim: 2 3 / nim: 3 3");
    EXPECT_EQ(positionsIn("4 3 / 1 2 / 2 3 / 3 4", {.reading = Reading{Counts::Root}}),
              "graph(3): 1-2 2-3 3-4");
    EXPECT_EQ(positionsIn("2 / 0 3", {ImportKind::Coins}), "turtles: HTTH");
    EXPECT_EQ(positionsIn("1 3", {.kind = ImportKind::Coins, .numberedFrom = 0}), "turtles: THTH");
    EXPECT_EQ(positionsIn("1 0 1", {ImportKind::Coins}), "turtles: HTH");
    const ImportedCase edges = imported("1-2 2-3").cases.at(0);
    EXPECT_EQ(printPosition(positionOf(edges, parseRule("misere graph"), "3")), "misere graph(3): 1-2 2-3");
    EXPECT_THROW(positionOf(edges, parseRule("graph"), "9"), InputError);
    EXPECT_THROW(positionOf(edges, parseRule("nim")), InputError);
    EXPECT_EQ(printPosition(positionOf(imported("3 5").cases.at(0), parseRule("wythoff"))), "wythoff: 3 5");
}

}  // namespace

}  // namespace nimscope::testing
