#include "core/notation/printer.h"

#include <algorithm>

#include "core/notation/catalogue.h"

namespace nimscope {
namespace {

void append(std::string& list, std::string_view separator, std::string_view item) {
    if (!list.empty()) list += separator;
    list += item;
}

std::string printPair(const Pair& pair) { return '(' + pair.a.toString() + ',' + pair.b.toString() + ')'; }

std::string printRanges(const std::vector<Range>& ranges) {
    std::string text;
    for (const auto& [first, last] : ranges) {
        append(text, ",", first.toString());
        if (last == first) continue;
        text += last == first + 1 ? "," : "..";
        if (last) text += last->toString();
    }
    return text;
}

std::string printSet(const AmountSet& set) {
    std::string text = printRanges(set.ranges());
    for (const Family& family : set.families()) {
        append(text, ",", std::ranges::find(familyNames(), family.kind, &FamilyName::kind)->name);
        if (family.kind == Family::Kind::Powers) text += '(' + family.base.toString() + ')';
    }
    if (!set.exceptions().empty()) text += " except " + printRanges(set.exceptions());
    return text;
}

std::string printPiece(const Piece& piece) {
    std::string text;
    for (const PieceMove& move : piece) append(text, " ", printPair(move.vector) + (move.slides ? "*" : ""));
    return text;
}

void printGraph(std::string& text, const Graph& graph, std::size_t enough) {
    const bool implied = graph.edges.empty() ? graph.names == std::vector<std::string>{"1"}
                                             : graph.ground == std::vector{graph.defaultGround()};
    if (!implied) {
        std::string ground;
        for (const Vertex vertex : graph.ground) append(ground, ",", graph.names[vertex]);
        text += '(' + ground + ')';
    }
    text += graph.edges.empty() ? ": none" : ":";
    for (const Edge& edge : graph.edges) {
        if (text.size() > enough) break;
        text.append(" ").append(graph.names[edge.from]).append("-").append(graph.names[edge.to]);
    }
}

void printGame(std::string& text, const Game& game, std::size_t enough) {
    text += printRule(game.rule->spec());
    if (game.rule->partKind() == PartKind::Graph)
        return printGraph(text, *std::get<GraphPart>(game.parts[0]).graph, enough);
    text += game.parts.empty() ? ": none" : ":";
    for (const Part& part : game.parts) {
        if (text.size() > enough) break;
        text += ' ';
        if (const auto* heap = std::get_if<Heap>(&part))
            text += heap->size.toString();
        else if (const auto& pair = std::get<Pair>(part); game.parts.size() > 1)
            text += printPair(pair);
        else
            text += pair.a.toString() + ' ' + pair.b.toString();
    }
}

}  // namespace

std::string printArgument(const Argument& argument) {
    return std::visit(Overloaded{
                          [](const BigInt& number) { return number.toString(); },
                          [](const AmountSet& set) { return printSet(set); },
                          [](const Piece& piece) { return printPiece(piece); },
                      },
                      argument);
}

std::string printRule(const RuleSpec& spec) {
    const CatalogueEntry* entry = findEntry(spec.name);
    std::string arguments;
    for (std::size_t i = 0; i < spec.arguments.size(); ++i) {
        const auto implied = entry->parameters[i].implied;
        if (!implied || spec.arguments[i] != Argument(BigInt(*implied)))
            append(arguments, ",", printArgument(spec.arguments[i]));
    }
    return arguments.empty() ? spec.name : spec.name + '(' + arguments + ')';
}

std::string printPosition(const Position& position, std::size_t enough) {
    std::string text;
    for (const Game& game : position.games) {
        if (text.size() > enough) break;
        if (!text.empty()) text += " + ";
        printGame(text, game, enough);
    }
    return text;
}

}  // namespace nimscope
