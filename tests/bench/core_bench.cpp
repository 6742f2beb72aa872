#include <benchmark/benchmark.h>

#include "core/notation/catalogue.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "core/rules/graphs/graph_edits.h"
#include "core/solve/solve.h"
#include "core/solve/tabulate.h"

namespace nimscope {
namespace {

void wythoffValues(benchmark::State& state) {
    constexpr Index side = 4096;
    GridTable::SnapshotPtr table;
    while (state.KeepRunning()) {
        TableStore store;
        Budget budget;
        table = gridTable(parseRule("wythoff").games[0].rule, store)->cover(side, budget);
    }
    std::size_t checksum = 0;
    for (Index a = 0; a < side; ++a)
        for (Index b = 0; b < side; ++b) checksum = mixHash(checksum, table->at(a, b));
    state.SetLabel("target 1000 ms; checksum " + std::to_string(checksum % 1'000'000'007));
}
BENCHMARK(wythoffValues)->Name("solve/wythoff values 4096^2")->Unit(benchmark::kMillisecond)->Iterations(3);

/// From the text to the verdict, with every winning move listed.
void solveText(benchmark::State& state, const std::string& text, int targetMs) {
    Verdict verdict;
    while (state.KeepRunning()) {
        TableStore store;
        Budget budget;
        verdict = solve(parsePosition(text), limits::edges, store, budget);
    }
    if (!verdict.outcome) state.SkipWithError("no outcome");
    state.SetLabel("target " + std::to_string(targetMs) + " ms; " + std::to_string(verdict.moves.size()) +
                   " winning moves");
}

std::string textOf(Graph graph) {
    return printPosition({{{makeRule({"graph"}), {GraphPart(std::move(graph))}}}});
}

void tree(benchmark::State& state, TreeShape shape) {
    solveText(state, textOf(makeTree(shape, 1'000'001, 1)), 1000);
}

#define SOLVING(function, name, ...)           \
    BENCHMARK_CAPTURE(function, , __VA_ARGS__) \
        ->Name("solve/" name)                  \
        ->Unit(benchmark::kMillisecond)        \
        ->Iterations(3)

SOLVING(tree, "path of 10^6 edges", TreeShape::Path);
SOLVING(tree, "star of 10^6 edges", TreeShape::Star);
SOLVING(tree, "random tree of 10^6 edges", TreeShape::Random);

}  // namespace
}  // namespace nimscope
