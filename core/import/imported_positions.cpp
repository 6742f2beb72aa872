#include "core/import/import.h"
#include "core/notation/catalogue.h"
#include "core/notation/state_reader.h"

// Puts imported data under a rule.
namespace nimscope {

namespace {

std::vector<std::string> verticesNamed(std::string_view text, const Graph& graph, Span place) {
    std::vector<std::string> names;
    try {
        Scanner in(text);
        NumberReader numbers(in);
        for (in.skipSeparators(); !in.atEnd(); in.skipSeparators())
            names.push_back(StateReader(in, numbers).readVertex(Fault::ExpectedVertex));
    } catch (const InputError&) {
        throw InputError(Fault::NoSuchGround, place, {shortened(text)});
    }
    for (const std::string& name : names)
        if (!graph.find(name)) throw InputError(Fault::NoSuchGround, place, {shortened(name)});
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

std::vector<Part> partsOfNumbers(const std::vector<BigInt>& numbers, const Rule& rule, Span place) {
    if (rule.partKind() == PartKind::Row) return {numbers.empty() ? Row{{0}} : Row{numbers}};
    const bool inPairs = rule.partKind() == PartKind::Pair && !findEntry(rule.spec().name)->hasOpenings;
    if (inPairs && numbers.size() % 2 != 0) throw InputError(Fault::HalfAPair, place);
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

ImportKind kindFor(const Rule& rule) {
    if (rule.partKind() == PartKind::Graph || rule.partKind() == PartKind::Token) return ImportKind::Graph;
    return rule.partKind() == PartKind::Coins || rule.partKind() == PartKind::Board ? ImportKind::Coins
                                                                                    : ImportKind::Heaps;
}

std::string_view usualRuleFor(const ImportedCase& imported) {
    return std::array{"graph", "nim", "turtles", "tartan(twins,twins)"}[imported.data.index()];
}

Position positionOf(const ImportedCase& imported, const Position& rule, std::string_view ground) {
    Position position{{{rule.games[0].rule, {}}}, rule.convention};
    Game& game = position.games[0];
    const PartKind kind = game.rule->partKind();
    const auto* graph = std::get_if<Graph>(&imported.data);
    const auto* numbers = std::get_if<std::vector<BigInt>>(&imported.data);
    if (graph && !game.rule->isPartizan() && (kind == PartKind::Graph || kind == PartKind::Token))
        game.parts = partsOfGraph(*graph, kind, verticesNamed(ground, *graph, imported.place));
    else if (numbers && !game.rule->given() &&
             (kind == PartKind::Heap || kind == PartKind::Pair || kind == PartKind::Row))
        game.parts = partsOfNumbers(*numbers, *game.rule, imported.place);
    else if (const auto* coins = std::get_if<Coins>(&imported.data); coins && kind == PartKind::Coins)
        game.parts = {*coins};
    else if (const auto* board = std::get_if<Board>(&imported.data); board && kind == PartKind::Board)
        game.parts = {*board};
    else
        throw InputError(Fault::UnfitRule, imported.place,
                         {game.rule->spec().name, std::string(usualRuleFor(imported))});
    if (position.convention != Convention::Normal && position.isPartizan())
        throw InputError(Fault::PartizanConvention, imported.place);
    return position;
}

}  // namespace nimscope
