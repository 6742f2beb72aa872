#include "core/import/import.h"
#include "core/notation/catalogue.h"
#include "core/notation/field_reader.h"
#include "core/notation/parser.h"
#include "core/notation/state_reader.h"
#include "core/rules/partizan/partizan_rules.h"

// Puts imported data under a rule.
namespace nimscope {

namespace {

std::vector<std::string> verticesNamed(std::string_view text, const Graph& graph) {
    std::vector<std::string> names;
    try {
        Scanner in(text);
        NumberReader numbers(in);
        for (in.skipSeparators(); !in.atEnd(); in.skipSeparators())
            names.push_back(StateReader(in, numbers).readVertex(Fault::ExpectedVertex));
    } catch (const InputError&) {
        throw InputError(Fault::NoSuchGround, {}, {shortened(text)});
    }
    for (const std::string& name : names)
        if (!graph.find(name)) throw InputError(Fault::NoSuchGround, {}, {shortened(name)});
    return names;
}

std::vector<Part> partsOfGraph(const Graph& graph, PartKind kind, std::vector<std::string> ground) {
    if (ground.empty()) ground = {graph.names[graph.ground[0]]};
    GraphBuilder builder;
    for (const Edge& edge : graph.edges)
        builder.addEdge(graph.names[edge.from], graph.names[edge.to],
                        kind == PartKind::Token ? Colour::Green : edge.colour);
    return kind == PartKind::Token ? tokensOn(std::move(builder), ground)
                                   : std::vector<Part>{GraphPart(std::move(builder).finish(ground))};
}

/// Numbers, or the edges of a graph, as the input of a script. The notation knows what its fields allow.
std::vector<Part> partsOfScript(const ImportedCase& imported, const Rule& rule) {
    if (const auto* input = std::get_if<State>(&imported.data); input && *input->shape == *rule.inputShape())
        return {State{rule.inputShape(), input->code}};
    std::string text;
    if (const auto* numbers = std::get_if<std::vector<BigInt>>(&imported.data))
        for (const BigInt& number : *numbers) text += number.toString() + ' ';
    if (const auto* graph = std::get_if<Graph>(&imported.data))
        for (const Edge& edge : graph->edges)
            text += graph->names[edge.from] + '-' + graph->names[edge.to] + ' ';
    if (std::ranges::any_of(rule.inputShape()->fields, holdsLetters)) text.clear();
    text = "start(" + text + ')';
    Scanner in(text);
    NumberReader numbers(in);
    try {
        return {FieldReader(in, numbers, rule.traits()).read()};
    } catch (const InputError& error) {
        throw InputError(error.fault, {}, error.arguments);
    }
}

std::vector<Part> partsOfNumbers(const std::vector<BigInt>& numbers, const Rule& rule) {
    if (rule.partKind() == PartKind::Row) return {rule.admit(numbers.empty() ? Row{{0}} : Row{numbers})};
    const bool inPairs = rule.partKind() == PartKind::Pair && !findEntry(rule.spec().name)->hasOpenings;
    if (inPairs && numbers.size() % 2 != 0) throw InputError(Fault::HalfAPair, {});
    std::vector<Part> parts;
    for (std::size_t i = 0; i < numbers.size(); i += inPairs ? 2 : 1) {
        if (rule.partKind() == PartKind::Heap)
            parts.emplace_back(Heap{numbers[i]});
        else
            parts.emplace_back(
                Pair{numbers[i], inPairs ? numbers[i + 1] : std::max(BigInt(0), numbers[i] - 1)});
    }
    return parts;
}

}  // namespace

ShapePtr importedFieldsOf(const Rule& rule) {
    return rule.partKind() == PartKind::State && rule.inputShape()->spelling.isFree ? rule.inputShape()
                                                                                    : nullptr;
}

ImportOptions suitedTo(const Rule& rule, ImportOptions options) {
    const PartKind kind = rule.partKind();
    options.directed = kind == PartKind::Token;
    if (ShapePtr fields = importedFieldsOf(rule)) options.inputs = std::move(fields);
    if (options.kind) return options;
    options.kind = kind == PartKind::Coins || kind == PartKind::Board ? ImportKind::Coins : ImportKind::Heaps;
    if (kind == PartKind::Graph || kind == PartKind::Token ||
        (kind == PartKind::State && rule.inputShape()->fields[0] == FieldKind::Graph))
        options.kind = rule.traits().isOfStalks ? ImportKind::Stalks : ImportKind::Graph;
    return options;
}

std::string_view usualRuleFor(const ImportedCase& imported) {
    return std::array{
        "graph", "nim", "turtles", "tartan(twins,twins)", "stalk", "nim"}[imported.data.index()];
}

Position positionOf(const ImportedCase& imported, const Position& rule, std::string_view ground) {
    Position position{
        {{rule.games[0].rule, {}}}, rule.convention, rule.takesTurns() ? rule.mover : Side::Left};
    Game& game = position.games[0];
    const PartKind kind = game.rule->partKind();
    const auto* graph = std::get_if<Graph>(&imported.data);
    const auto* numbers = std::get_if<std::vector<BigInt>>(&imported.data);
    if (importedFieldsOf(*game.rule) &&
        (game.rule->attached() || std::holds_alternative<State>(imported.data)))
        game.parts = partsOfScript(imported, *game.rule);
    else if (graph && !game.rule->traits().isOfStalks && (kind == PartKind::Graph || kind == PartKind::Token))
        game.parts = partsOfGraph(*graph, kind, verticesNamed(ground, *graph));
    else if (numbers && game.rule->traits().hasMoves &&
             (kind == PartKind::Heap || kind == PartKind::Pair || kind == PartKind::Row))
        game.parts = partsOfNumbers(*numbers, *game.rule);
    else if (const auto* coins = std::get_if<Coins>(&imported.data); coins && kind == PartKind::Coins)
        game.parts = {*coins};
    else if (const auto* board = std::get_if<Board>(&imported.data); board && kind == PartKind::Board)
        game.parts = {*board};
    else if (const auto* stalks = std::get_if<Stalks>(&imported.data);
             stalks && game.rule->traits().isOfStalks)
        for (const std::vector<Colour>& colours : *stalks)
            game.parts.emplace_back(GraphPart(stalkGraph(colours)));
    else
        throw InputError(Fault::UnfitRule, {}, {game.rule->spec().name, std::string(usualRuleFor(imported))});
    if (const auto fault = conventionFault(position)) throw InputError(*fault, {});
    return position;
}

}  // namespace nimscope
