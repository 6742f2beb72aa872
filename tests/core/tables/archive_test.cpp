#include <gtest/gtest.h>

#include "core/solve/bands.h"
#include "core/solve/slices.h"
#include "core/solve/tabulate.h"
#include "tests/core/oracle.h"
#include "tests/core/tables/shelf_archive.h"

namespace nimscope::testing {
namespace {

/// The first `size` values, or for a grid that many a side.
std::vector<Index> firstValues(const Subject& subject, Index size, TableStore& store) {
    Budget budget;
    const bool isGrid = subject.rule->hasGrid();
    std::vector<Index> values(isGrid ? size * size : size);
    if (isGrid)
        gridTable(subject, store)
            ->cover(size, budget)
            ->forEachSample(0, 0, size, size, 1,
                            [&](Index a, Index b, TableValue value) { values[a * size + b] = value; });
    else
        sequenceThrough(subject, size - 1, store, budget).read(0, values);
    return values;
}

/// One for each kind of kernel, with a size.
std::vector<std::pair<Subject, Index>> keptSubjects() {
    const RulePtr wythoff = ruleOf("wythoff");
    return {{ruleOf("octal(0.6)"), 40'000},
            {ruleOf("octal(0.106)"), 200'000},
            {ruleOf("octal(0.007)"), 6000},
            {ruleOf("octal(0.3F)"), 900},
            {ruleOf("subtract(21,31,69,79,100)"), 200'000},
            {ruleOf("subtract(3,1000,90001)"), 200'000},
            {ruleOf("subtract(squares)"), 80'000},
            {Subject(ruleOf("subtract(squares)")).sieved(), 200'000},
            {ruleOf("subtract(7..400,3001..3900,20000..21000)"), 30'000},
            {ruleOf("subtract(odd,5000..9000)"), 20'000},
            {ruleOf("turn(2,3)"), 300},
            {ruleOf("run(squares,7..12,900..)"), 2000},
            {ruleOf("partizan(squares|primes)"), 9000},
            {{ruleOf("subtract(squares)"), Convention::Every}, 1500},
            {{ruleOf("subtract(squares)"), Convention::Misere}, 1500},
            {sliceThrough(wythoff, {wythoff->stateOf(Pair{40, 0}), {1}}), 3000},
            {wythoff, 400},
            {ruleOf("wythoff(3)"), 200},
            {ruleOf("piece((1,0)* (0,2)* (1,2))"), 200},
            {ruleOf("takeaway(2)"), 200},
            {ruleOf("euclid"), 200},
            {{ruleOf("wythoff(2)"), Convention::Misere}, 200},
            {{ruleOf("takeaway(2)"), Convention::Misere}, 200},
            {{ruleOf("piece((1,2) (2,1))"), Convention::Every}, 130}};
}

TEST(KeptTables, GoOnFromWhereTheyWereSavedOrShed) {
    for (const auto& [subject, size] : keptSubjects()) {
        SCOPED_TRACE(printRule(subject.rule->spec()));
        TableStore plain;
        const auto expected = firstValues(subject, size, plain);
        const auto archive = std::make_shared<ShelfArchive>();
        for (const Index part : {size / 3, size * 2 / 3}) {
            TableStore store(0);
            store.setArchive(archive);
            firstValues(subject, part, store);
            if (part == size / 3) continue;
            store.trim(std::array{subject.rule->spec()});
            EXPECT_TRUE(firstValues(subject, size, store) == expected);
        }
        EXPECT_GT(archive->loads, 0);
    }
}

TEST(KeptTables, TakeOverWhatAnotherProgramHasAddedMeanwhile) {
    for (const auto& [subject, size] : keptSubjects()) {
        SCOPED_TRACE(printRule(subject.rule->spec()));
        const auto archive = std::make_shared<ShelfArchive>();
        std::array<TableStore, 3> stores;
        stores[0].setArchive(archive);
        stores[1].setArchive(archive);
        firstValues(subject, size / 4, stores[0]);
        firstValues(subject, size * 3 / 4, stores[1]);
        EXPECT_TRUE(firstValues(subject, size, stores[0]) == firstValues(subject, size, stores[2]));
    }
}

TEST(KeptTables, ComeBackWithTheirProofAndWithNoWork) {
    const auto archive = std::make_shared<ShelfArchive>();
    std::vector<std::optional<Period>> periods;
    for (int run = 0; run < 2; ++run) {
        TableStore store;
        store.setArchive(archive);
        Budget budget;
        EXPECT_EQ(sequenceTable(ruleOf("kayles"), store)->recalled(budget)->period.has_value(), run == 1);
        periods.push_back(findPeriod(ruleOf("kayles"), 1000, store, budget).period);
    }
    EXPECT_EQ(periods[0], periods[1]);
    EXPECT_EQ(periods[1]->length, 12);
}

TEST(KeptTables, AreWholeOnceTheirStoreRestsOrEnds) {
    const auto archive = std::make_shared<ShelfArchive>();
    {
        TableStore store;
        store.setArchive(archive);
        firstValues(ruleOf("wythoff(2)"), 640, store);
        store.trim({});
        EXPECT_EQ(archive->shelf.at(0).second.chunks.size(), 55U);
        firstValues(ruleOf("wythoff(2)"), 641, store);
    }
    EXPECT_EQ(archive->shelf.at(0).second.chunks.size(), 66U);
}

TEST(KeptTables, AreDroppedIfTheyDisagreeWithTheEngine) {
    const auto archive = std::make_shared<ShelfArchive>();
    TableStore store;
    store.setArchive(archive);
    firstValues(ruleOf("grundy"), 500, store);
    archive->shelf.at(0).second.chunks = {std::make_shared<const Chunk>(std::vector<TableValue>(9000, 1))};
    TableStore plain;
    EXPECT_TRUE(firstValues(ruleOf("grundy"), 5000, store) == firstValues(ruleOf("grundy"), 5000, plain));
}

TEST(TableStore, KeepsToItsBudgetAtRestButForWhatIsShown) {
    constexpr Index budgetBytes = 3 << 20;
    constexpr Index size = 2'000'000;
    TableStore store(budgetBytes);
    Budget budget;
    const RulePtr shown = ruleOf("octal(0.376)");
    const RulePtr other = ruleOf("octal(0.354)");
    for (const RulePtr& rule : {shown, other}) sequenceThrough(rule, size, store, budget);
    EXPECT_GT(store.bytes(), 2 * budgetBytes);
    store.trim(std::array{shown->spec()});
    EXPECT_LE(store.bytes(), budgetBytes);
    EXPECT_GT(sequenceSoFar(shown, store).knownEnd(), size);
    EXPECT_EQ(sequenceSoFar(other, store).knownEnd(), 0);
}

}  // namespace

}  // namespace nimscope::testing
