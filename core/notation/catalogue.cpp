#include "core/notation/catalogue.h"

#include <algorithm>
#include <array>

#include "core/rules/graphs/edge_deletion.h"
#include "core/rules/grids/piece.h"
#include "core/rules/grids/wythoff.h"
#include "core/rules/heaps/subtraction.h"

namespace nimscope {
namespace {

using Kind = Parameter::Kind;
using Sense = Amounts::Sense;
using Spec = const RuleSpec&;

const BigInt& numberOf(Spec spec) { return std::get<BigInt>(spec.arguments[0]); }
const AmountSet& setOf(Spec spec) { return std::get<AmountSet>(spec.arguments[0]); }

RulePtr takeUpTo(Spec spec, std::optional<BigInt> most) {
    return makeSubtraction(spec, {AmountSet({{1, std::move(most)}}), Sense::Members});
}

}  // namespace

std::span<const CatalogueEntry> catalogue() {
    static const std::vector<CatalogueEntry> entries{
        {"nim", {}, "nim", "3 4 5", [](Spec spec) { return takeUpTo(spec, std::nullopt); }},
        {"bash",
         {{Kind::Number, "m"}},
         "bash(3)",
         "21",
         [](Spec spec) { return takeUpTo(spec, numberOf(spec)); }},
        {"subtract",
         {{Kind::Set}},
         "subtract(2,4,7)",
         "22",
         [](Spec spec) { return makeSubtraction(spec, {setOf(spec), Sense::Members}); }},
        {"allbut",
         {{Kind::Set}},
         "allbut(2,3,7)",
         "22",
         [](Spec spec) { return makeSubtraction(spec, {setOf(spec), Sense::AllBut}); }},
        {"wythoff",
         {{Kind::Number, "r", 1, 10, 1}},
         "wythoff",
         "15 11",
         [](Spec spec) { return makeWythoff(spec, numberOf(spec)); }},
        {"piece",
         {{Kind::Vectors}},
         "piece((1,0)* (0,1)* (1,2))",
         "15 11",
         [](Spec spec) { return makePiece(spec, std::get<Piece>(spec.arguments[0])); }},
        {"graph",
         {},
         "graph",
         "1-2 1-3 2-4 2-5 4-6 4-7 5-8 3-9 9-10 9-11 11-12 6-13 3-14",
         [](Spec spec) { return makeEdgeDeletion(spec); },
         "tree"},
    };
    return entries;
}

const CatalogueEntry* findEntry(std::string_view name) {
    const auto entries = catalogue();
    const auto found = std::ranges::find_if(
        entries, [&](const auto& entry) { return entry.name == name || entry.alias == name; });
    return name.empty() || found == entries.end() ? nullptr : &*found;
}

RulePtr makeRule(const RuleSpec& spec) { return findEntry(spec.name)->make(spec); }

std::span<const FamilyName> familyNames() {
    using enum Family::Kind;
    static constexpr std::array<FamilyName, 6> names{{{"squares", Squares},
                                                      {"primes", Primes},
                                                      {"fibonacci", Fibonacci},
                                                      {"odd", Odd},
                                                      {"even", Even},
                                                      {"powers", Powers}}};
    return names;
}

}  // namespace nimscope
