#include "core/engine/plain_split_kernel.h"
#include "core/engine/split_engine.h"
#include "core/notation/parser.h"
#include "core/patterns/census.h"
#include "core/solve/tabulate.h"
#include "ui/cache/table_folder.h"

#include <benchmark/benchmark.h>
#include <QTemporaryDir>
#include <thread>

namespace nimscope {

namespace {

RulePtr named(const std::string& rule) { return parseRule(rule).games[0].rule; }

std::string checksumOf(const Sequence& sequence, Index count) {
    std::size_t checksum = 0;
    sequence.forEachBlock(0, count, [&](std::span<const Index> block) {
        for (const Index value : block) checksum = mixHash(checksum, value);
    });
    return "checksum " + std::to_string(checksum % 1'000'000'007);
}

void tableOf(benchmark::State& state, const std::string& rule, Index count, const std::string& target) {
    Sequence sequence;
    while (state.KeepRunning()) {
        TableStore store;
        Budget budget;
        sequence = sequenceThrough(named(rule), count - 1, store, budget);
    }
    state.SetLabel(target + checksumOf(sequence, count));
}

void plainTableOf(benchmark::State& state, const std::string& rule, Index count) {
    Sequence sequence;
    while (state.KeepRunning()) {
        Budget budget;
        sequence =
            Sequence(SequenceTable(
                         [&] {
                             return makePlainSplitKernel(
                                 {std::get<OctalCode>(named(rule)->spec().arguments[0]), Halves::Allowed});
                         },
                         std::nullopt)
                         .cover(count, budget));
    }
    state.SetLabel(checksumOf(sequence, count));
}

void unprovedTableOf(benchmark::State& state, const std::string& rule, Index count) {
    Budget budget;
    SequenceTable table([&] { return named(rule)->sequence().sequenceKernel(); }, std::nullopt);
    while (state.KeepRunning()) table.cover(count, budget);
    state.SetLabel("target 4000 ms; " + checksumOf(Sequence(table.snapshot()), count));
}

void proofOf(benchmark::State& state, const std::string& rule, const std::string& target) {
    PeriodReport report;
    while (state.KeepRunning()) {
        TableStore store;
        Budget budget;
        report = findPeriod(named(rule), 1 << 25, store, budget);
    }
    state.SetLabel(target + (report.period && report.period->proved()
                                 ? "period " + report.period->length.toString() + " from " +
                                       report.period->preperiod.toString()
                                 : "not proved"));
}

void outcomesOf(benchmark::State& state, const std::string& rule, Index count, const std::string& target) {
    TableStore store;
    Budget budget;
    const Subject subject = Subject(named(rule)).sieved();
    while (state.KeepRunning()) sequenceThrough(subject, count - 1, store, budget);
    state.SetLabel(target + std::to_string(takeCensus(subject, 0, count - 1, 2, store, budget).cold) +
                   " P heaps");
}

/// For a table of heaps or of pairs.
double secondsFor(const RulePtr& rule, Index size, const std::shared_ptr<TableArchive>& archive = nullptr) {
    TableStore store;
    store.setArchive(archive);
    Budget budget;
    const auto began = Budget::Clock::now();
    if (rule->hasGrid())
        gridTable(rule, store)->cover(size, budget);
    else
        sequenceThrough(rule, size - 1, store, budget);
    return std::chrono::duration<double>(Budget::Clock::now() - began).count();
}

void twoThreads(benchmark::State& state, const std::string& rule, Index size) {
    while (state.KeepRunning()) {
        for (const char* threads : {"1", "2"}) {
            qputenv("NIMSCOPE_THREADS", threads);
            state.counters[std::string("seconds_on_") + threads] = secondsFor(named(rule), size);
        }
        qunsetenv("NIMSCOPE_THREADS");
    }
    state.counters["gain"] = state.counters["seconds_on_1"] / state.counters["seconds_on_2"];
    state.SetLabel("target 1.7");
}

/// The table is computed, and then read and taken a thousandth further.
void goingOn(benchmark::State& state, const std::string& rule, Index size) {
    // A quick machine would otherwise find some of these tables not worth keeping.
    struct EagerFolder : ui::TableFolder {
        using TableFolder::TableFolder;
        Budget::Clock::duration leastWork() const override { return std::chrono::milliseconds(500); }
    };
    const QTemporaryDir path;
    const auto folder = std::make_shared<EagerFolder>(path.path());
    while (state.KeepRunning()) {
        const double computing = state.counters["seconds"] = secondsFor(named(rule), size, folder);
        state.counters["gain_to_read"] = computing / secondsFor(named(rule), size, folder);
        state.counters["gain_to_go_on"] = computing / secondsFor(named(rule), size + size / 1000, folder);
    }
    state.SetLabel("target 10");
}

/// From setting the flag until the call has ended, at the worst of several moments.
void stopping(benchmark::State& state) {
    std::chrono::duration<double, std::milli> slowest{};
    while (state.KeepRunning()) {
        for (const char* rule : {"grundy", "officers", "treblecross", "octal(0.354)", "subtract(squares)",
                                 "octal(0.3F)", "wythoff"}) {
            TableStore store;
            for (const int wait : {30, 170, 410}) {
                Budget budget;
                const auto stop = std::make_shared<std::atomic<bool>>();
                std::thread worker([&] {
                    const StopScope scope(stop);
                    try {
                        if (named(rule)->hasGrid())
                            gridTable(named(rule), store)->cover(limits::gridSide, budget);
                        else
                            sequenceThrough(named(rule), 1 << 26, store, budget);
                    } catch (const OutOfReach& reached) {
                        benchmark::DoNotOptimize(reached);
                    }
                });
                std::this_thread::sleep_for(std::chrono::milliseconds(wait));
                const auto asked = Budget::Clock::now();
                *stop = true;
                worker.join();
                slowest = std::max<decltype(slowest)>(slowest, Budget::Clock::now() - asked);
            }
        }
    }
    state.counters["worst_ms"] = slowest.count();
    state.SetLabel("target 50 ms");
}
BENCHMARK(stopping)->Name("engine/a stop")->Unit(benchmark::kMillisecond)->Iterations(1);

#define ONCE(function, name, ...)              \
    BENCHMARK_CAPTURE(function, , __VA_ARGS__) \
        ->Name("engine/" name)                 \
        ->Unit(benchmark::kMillisecond)        \
        ->Iterations(1)                        \
        ->UseRealTime()
ONCE(plainTableOf, "0.6 to 2^17, plain", "octal(0.6)", 1 << 17);
ONCE(tableOf, "0.6 to 2^17, tuned", "octal(0.6)", 1 << 17, "");
ONCE(plainTableOf, "0.007 to 2^17, plain", "octal(0.007)", 1 << 17);
ONCE(tableOf, "0.007 to 2^17, tuned", "octal(0.007)", 1 << 17, "");
ONCE(tableOf, "grundy to 10^6", "grundy", 1'000'000, "");
ONCE(tableOf, "grundy to 10^7", "grundy", 10'000'000, "target 15 times that; ");
ONCE(tableOf, "squares to 10^6", "subtract(squares)", 1'000'000, "target 300 ms; ");
ONCE(tableOf, "squares to 10^7", "subtract(squares)", 10'000'000, "target 10000 ms; ");
ONCE(outcomesOf, "outcomes of squares to 10^7", "subtract(squares)", 10'000'001, "target 500 ms; ");
ONCE(outcomesOf, "outcomes of primes to 2·10^6", "subtract(primes)", 2'000'000, "");
ONCE(tableOf, "0.3F to 20,000", "octal(0.3F)", 20'001, "target 4000 ms; ");
ONCE(unprovedTableOf, "0.[6] to 20,000, with no use of its period", "octal(0.[6])", 20'001);
ONCE(unprovedTableOf, "0.[F00] to 20,000, with no use of its period", "octal(0.[F00])", 20'001);
ONCE(twoThreads, "two threads/0.6 to 2^22", "octal(0.6)", 1 << 22);
ONCE(twoThreads, "two threads/0.034 to 2^24", "octal(0.034)", 1 << 24);
ONCE(twoThreads, "two threads/0.161 to 2^25", "octal(0.161)", 1 << 25);
ONCE(twoThreads, "two threads/0.007 to 2^19", "octal(0.007)", 1 << 19);
ONCE(twoThreads, "two threads/0.064 to 2^19", "octal(0.064)", 1 << 19);
ONCE(twoThreads, "two threads/0.106 to 2^27", "octal(0.106)", 1 << 27);
ONCE(twoThreads, "two threads/0.454 to 2^27", "octal(0.454)", 1 << 27);
ONCE(twoThreads, "two threads/grundy to 2^24", "grundy", 1 << 24);
ONCE(twoThreads, "two threads/squares to 2^22", "subtract(squares)", 1 << 22);
ONCE(twoThreads, "two threads/primes to 2^20", "subtract(primes)", 1 << 20);
ONCE(twoThreads, "two threads/wythoff to 16,384", "wythoff", 16'384);
ONCE(twoThreads, "two threads/wythoff(3) to 12,000", "wythoff(3)", 12'000);
ONCE(twoThreads, "two threads/a piece to 8,192", "piece((1,0)* (0,1)* (1,2)*)", 8192);
ONCE(twoThreads, "two threads/0.3F to 30,000", "octal(0.3F)", 30'000);
ONCE(goingOn, "kept/grundy to 2^24", "grundy", 1 << 24);
ONCE(goingOn, "kept/0.106 to 2.5·10^8", "octal(0.106)", 250'000'000);
ONCE(goingOn, "kept/squares to 2^22", "subtract(squares)", 1 << 22);
ONCE(goingOn, "kept/a piece to 16,000", "piece((1,0)* (0,1)* (1,2)*)", 16'000);
ONCE(goingOn, "kept/wythoff to 16,000", "wythoff", 16'000);
ONCE(goingOn, "kept/0.3F to 40,000", "octal(0.3F)", 40'000);
ONCE(proofOf, "period of 0.376", "octal(0.376)", "target 2000 ms; ");
ONCE(proofOf, "period of 0.354", "octal(0.354)", "target 3000 ms; ");

}  // namespace

}  // namespace nimscope
