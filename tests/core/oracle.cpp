#include "tests/core/oracle.h"

#include <algorithm>
#include <array>

#include "core/notation/catalogue.h"

namespace nimscope::testing {

// NOLINTNEXTLINE(misc-no-recursion): the definition, on small positions
Index Oracle::value(const Game& game, const Part& part) {
    const Position alone{{{game.rule, {part}}}};
    const std::string key = printPosition(alone);
    if (const auto known = values_.find(key); known != values_.end()) return known->second;
    std::set<Index> seen;
    for (const PositionMove& move : allMoves(alone)) {
        Index sum = 0;
        for (const Part& left : partsAfter(part, move.move)) sum ^= value(game, left);
        seen.insert(sum);
    }
    Index mex = 0;
    while (seen.contains(mex)) ++mex;
    return values_[key] = mex;
}

Index Oracle::value(const Position& position) {
    Index sum = 0;
    position.forEachPart(
        [&](PartIndex index) { sum ^= value(position.games[index.game], position.partAt(index)); });
    return sum;
}

std::vector<std::string> Oracle::winningMoves(const Position& position) {
    auto moves = allMoves(position);
    std::erase_if(moves, [&](const PositionMove& move) { return value(position.after(move)) != 0; });
    return results(position, moves);
}

std::vector<PositionMove> allMoves(const Position& position) {
    std::vector<PositionMove> moves;
    position.forEachPart([&](PartIndex index) {
        position.ruleAt(index).forEachMove(position.partAt(index), Side::Left, [&](const Move& move) {
            moves.push_back({index, move});
            return Flow::Continue;
        });
    });
    return moves;
}

std::vector<std::string> results(const Position& position, const std::vector<PositionMove>& moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const PositionMove& move : moves) texts.push_back(printPosition(position.after(move)));
    std::ranges::sort(texts);
    return texts;
}

RulePtr ruleOf(const std::string& text) { return parseRule(text).games[0].rule; }

Verdict solved(const std::string& text, std::size_t mostMoves) {
    TableStore store;
    Budget budget;
    return solve(parsePosition(text), mostMoves, store, budget);
}

std::string Dice::set() {
    constexpr std::array names{"squares", "primes", "fibonacci", "odd", "even", "powers(2)", "powers(3)"};
    std::string text;
    for (int items = roll(1, 4); items > 0; --items) {
        const int first = roll(1, 12);
        const int kind = roll(0, 11);
        text += kind == 0 ? names.at(roll(0, names.size() - 1)) : std::to_string(first);
        if (kind >= 1 && kind <= 4) text += "..";
        if (kind >= 2 && kind <= 4) text += number(first, first + 6);
        text += ',';
    }
    return text;
}

std::string Dice::edges(int vertices, int extraEdges) {
    std::string text;
    const auto add = [&](int from, int to) { text += ' ' + std::to_string(from) + '-' + std::to_string(to); };
    for (int child = 2; child <= vertices; ++child) add(roll(std::max(1, child - 4), child - 1), child);
    for (; extraEdges > 0; --extraEdges) {
        const int from = roll(1, vertices);
        add(from, roll(1, vertices));
    }
    return text;
}

std::string Dice::game(std::string_view name) {
    const CatalogueEntry& entry = *findEntry(name);
    const auto pair = [&](int least, int most) {
        const std::string first = number(least, most);
        return '(' + first + ',' + number(0, most) + ')';
    };
    std::string arguments;
    for (const Parameter& parameter : entry.parameters) {
        switch (parameter.kind) {
        case Parameter::Kind::Number: arguments += number(1, 5); break;
        case Parameter::Kind::Set: arguments += set(); break;
        case Parameter::Kind::Vectors:
            for (int moves = roll(1, 4); moves > 0; --moves) {
                arguments += roll(0, 3) == 0 ? "(0," + number(1, 3) + ')' : pair(1, 3);
                arguments += roll(0, 1) == 0 ? "* " : " ";
            }
        }
    }
    std::string state;
    switch (ruleOf(std::string(entry.example))->partKind()) {
    case PartKind::Heap:
        for (int parts = roll(1, 3); parts > 0; --parts) state += ' ' + number(0, 40);
        break;
    case PartKind::Pair:
        for (int parts = roll(1, 2); parts > 0; --parts) state += pair(0, 11);
        break;
    case PartKind::Graph:
        state = edges(roll(2, 7), 3);
        for (int grounds = roll(0, 2); grounds > 0; --grounds) arguments += number(1, 5) + ' ';
    }
    return std::string(name) + '(' + arguments + "):" + state;
}

}  // namespace nimscope::testing
