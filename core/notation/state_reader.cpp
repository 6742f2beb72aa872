#include "core/notation/state_reader.h"

#include <algorithm>

#include "core/notation/catalogue.h"
#include "core/notation/field_reader.h"
#include "core/rules/partizan/partizan_rules.h"

namespace nimscope {

namespace {

Index wordsOfOnePart(const Rule& rule) {
    const bool isPair = rule.partKind() == PartKind::Pair && !findEntry(rule.spec().name)->hasOpenings;
    return isPair || rule.partKind() == PartKind::Board ? 2 : 1;
}

}  // namespace

std::vector<Part> StateReader::read(const Rule& rule, const std::vector<std::string>& vertices) {
    in_.skipSpaces();
    if (rule.traits().isOfStalks) {
        if (!vertices.empty()) in_.failSince(0, Fault::TooManyArguments, {"stalk: BRB"});
        return readStalks();
    }
    const std::size_t begin = in_.place();
    const bool none = acceptNone();
    if (rule.partKind() == PartKind::State || (rule.isScript() && in_.rest().starts_with("start")))
        return none ? std::vector<Part>() : readStates(rule);
    requireRoomAhead(wordsOfOnePart(rule));
    std::vector<Part> parts;
    switch (rule.partKind()) {
    case PartKind::Heap:
        for (BigInt& size : none ? std::vector<BigInt>() : readSizes())
            parts.emplace_back(Heap{std::move(size)});
        break;
    case PartKind::Pair:
        for (Pair& pair : none ? std::vector<Pair>() : readPairs(0, findEntry(rule.spec().name)->hasOpenings))
            parts.emplace_back(std::move(pair));
        break;
    case PartKind::Row: return {admitted(rule, none ? Row{{0}} : Row{readSizes()}, begin)};
    case PartKind::Coins: return {none ? Coins() : readCoins()};
    case PartKind::Board: return {none ? Board() : readBoard()};
    case PartKind::Graph: return {GraphPart((none ? GraphBuilder() : readEdges(false)).finish(vertices))};
    case PartKind::Token: return tokensOn(none ? GraphBuilder() : readEdges(true), vertices);
    case PartKind::State: break;
    }
    return parts;
}

std::vector<Part> StateReader::readStates(const Rule& rule) {
    std::vector<Part> states;
    do {
        requireRoom(states.size(), limits::parts);
        if (!states.empty() && rule.traits().standsAlone) in_.failHere(Fault::NoSumsOfScript);
        states.push_back(rule.partOf(FieldReader(in_, numbers_, rule.traits()).read()));
    } while (!atStateEnd());
    return states;
}

Row StateReader::admitted(const Rule& rule, Row row, std::size_t begin) {
    try {
        return rule.admit(std::move(row));
    } catch (const InputError& error) {
        in_.failSince(begin, error.fault, error.arguments);
    }
}

bool StateReader::atStateEnd() {
    in_.skipSeparators();
    return in_.atEnd() || in_.peek() == '+';
}

bool StateReader::acceptNone() {
    const std::size_t begin = in_.place();
    if (in_.acceptWord("none") && atStateEnd()) return true;
    in_.moveTo(begin);
    return false;
}

void StateReader::requireRoom(std::size_t count, Index limit) {
    if (static_cast<Index>(count) >= limit) in_.failHere(Fault::TooManyItems, {std::to_string(limit)});
}

void StateReader::requireRoomAhead(Index wordsAnItem) {
    static_assert(limits::parts == limits::edges);
    if (std::ssize(in_.rest()) < 2 * limits::parts) return;  // each item has a character and a separator
    // An item starts after a separator, unless a sign joins it to the last.
    Index words = 0;
    bool parted = true;
    bool joined = false;
    for (char last = ' '; const char c : in_.rest()) {
        if (last == '+' && Scanner::isLetter(c)) break;  // the next game
        last = Scanner::isSpace(c) ? last : c;
        const bool isWord = Scanner::isDigit(c) || Scanner::isLetter(c);
        words += isWord && parted && !joined ? 1 : 0;
        parted = c == ' ' || c == '\n' || c == ',' || c == '(' || c == ')';
        joined = parted ? joined : !isWord;
    }
    requireRoom(std::max<Index>(words - 1, 0) / wordsAnItem, limits::parts);
}

std::vector<BigInt> StateReader::readSizes() {
    std::vector<BigInt> heaps;
    const bool bracketed = in_.accept("(");
    in_.skipSpaces();
    do {
        requireRoom(heaps.size(), limits::parts);
        heaps.push_back(numbers_.read(Fault::ExpectedHeap));
    } while (!atStateEnd() && !(bracketed && in_.peek() == ')'));
    if (bracketed && !in_.accept(")")) in_.failHere(Fault::ExpectedClosing);
    return heaps;
}

std::vector<Pair> StateReader::readPairs(Index least, bool hasOpenings) {
    std::vector<Pair> pairs;
    do {
        requireRoom(pairs.size(), limits::parts);
        const std::size_t begin = in_.place();
        const bool bracketed = in_.accept("(");
        in_.skipSpaces();
        Pair pair{numbers_.read(Fault::ExpectedPair), 0};
        if (hasOpenings && !bracketed) {
            pairs.push_back({pair.a, std::max(BigInt(0), pair.a - 1)});
            continue;
        }
        if (atStateEnd() || in_.peek() == '(' || in_.peek() == ')') in_.failSince(begin, Fault::HalfAPair);
        pair.b = numbers_.read(Fault::ExpectedPair);
        in_.skipSeparators();
        if (bracketed && !in_.accept(")")) in_.failHere(Fault::ExpectedClosing);
        if (std::min(pair.a, pair.b) < least) in_.failSince(begin, Fault::PlaceZero);
        pairs.push_back(std::move(pair));
    } while (!atStateEnd());
    return pairs;
}

Board StateReader::readBoard() {
    Board board{readPairs(1, false)};
    std::sort(board.heads.begin(), board.heads.end());
    board.heads.erase(std::ranges::unique(board.heads).begin(), board.heads.end());
    return board;
}

Coins StateReader::readCoins() {
    std::vector<Coins::Run> runs;
    const bool letters = Scanner::isLetter(in_.peek());
    Index place = 0;
    do {
        requireRoom(runs.size(), limits::parts);
        const std::size_t begin = in_.place();
        if (letters) {
            ++place;
            if (in_.accept("h"))
                runs.push_back({place, place});
            else if (!in_.accept("t"))
                in_.failHere(Fault::NotACoin);
            continue;
        }
        const BigInt first = numbers_.read(Fault::ExpectedCoins);
        runs.push_back({first, in_.accept("..") ? numbers_.read() : first});
        if (first == 0) in_.failSince(begin, Fault::PlaceZero);
        if (runs.back().last < first) in_.failSince(begin, Fault::BackwardRange);
    } while (!atStateEnd());
    return Coins::ofRuns(std::move(runs));
}

std::string StateReader::readVertex(Fault ifMissing) {
    if (Scanner::isLetter(in_.peek())) return std::string(in_.takeWord());
    const std::size_t begin = in_.place();
    const BigInt number = numbers_.read(ifMissing, NumberReader::Dash::Edge);
    if (Scanner::isLetter(in_.peek())) {
        in_.takeWord();
        in_.failSince(begin, Fault::BadVertexName);
    }
    return number.toString();
}

std::optional<Colour> StateReader::acceptColour() {
    const std::size_t colour = colourLetters.find(in_.peek());
    if (colour == std::string_view::npos) return std::nullopt;
    in_.advance();
    return static_cast<Colour>(colour);
}

std::vector<Part> StateReader::readStalks() {
    std::vector<Part> stalks;
    std::size_t edges = 0;
    do {
        requireRoom(stalks.size(), limits::stalks);
        std::vector<Colour> colours;
        for (bool more = !in_.acceptWord("none"); more; more = Scanner::isLetter(in_.peek())) {
            requireRoom(edges++, limits::edges);
            const auto colour = acceptColour();
            if (!colour) in_.failHere(Fault::NotAColour);
            colours.push_back(*colour);
        }
        stalks.emplace_back(GraphPart(stalkGraph(colours)));
    } while (!atStateEnd());
    return stalks;
}

std::pair<std::string, Colour> StateReader::readColouredEnd() {
    const auto atWordEnd = [&] { return !Scanner::isLetter(in_.peek()) && !Scanner::isDigit(in_.peek()); };
    const std::size_t begin = in_.place();
    const bool isWord = Scanner::isLetter(in_.peek());
    std::string name = isWord ? std::string(in_.takeWord())
                              : numbers_.read(Fault::ExpectedVertex, NumberReader::Dash::Edge).toString();
    const bool slashed = in_.accept("/");
    if (!slashed && atWordEnd()) return {std::move(name), Colour::Green};
    const auto colour = acceptColour();
    if (colour && atWordEnd()) return {std::move(name), *colour};
    in_.takeWord();
    in_.failSince(begin, Fault::NotAColour);
}

GraphBuilder StateReader::readEdges(bool arcs) {
    const Fault expected = arcs ? Fault::ExpectedArc : Fault::ExpectedEdge;
    GraphBuilder builder;
    const std::string_view rest = in_.rest();
    builder.reserve(
        std::min<Index>(std::ranges::count(rest.substr(0, rest.find('+')), arcs ? '>' : '-'), limits::edges));
    do {
        requireRoom(builder.edgeCount(), limits::edges);
        const std::size_t begin = in_.place();
        if (const auto ends = arcs ? std::nullopt : numbers_.acceptPlainEdge()) {
            builder.addEdge(ends->first, ends->second);
            continue;
        }
        const std::string from = readVertex(expected);
        in_.skipSpaces();
        if (arcs ? !in_.accept(">") && !in_.accept("->") : !in_.accept("-")) in_.failSince(begin, expected);
        in_.skipSpaces();
        const auto [to, colour] =
            arcs ? std::pair(readVertex(Fault::ExpectedVertex), Colour::Green) : readColouredEnd();
        builder.addEdge(from, to, colour);
    } while (!atStateEnd());
    return builder;
}

}  // namespace nimscope
