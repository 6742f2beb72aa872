#include "core/notation/state_reader.h"

namespace nimscope {

std::vector<Part> StateReader::read(const Rule& rule, const std::vector<std::string>& vertices) {
    in_.skipSpaces();
    switch (rule.partKind()) {
    case PartKind::Heap: return acceptNone() ? std::vector<Part>() : readHeaps();
    case PartKind::Pair: return acceptNone() ? std::vector<Part>() : readPairs();
    case PartKind::Graph: break;
    }
    return {GraphPart(readGraph(vertices))};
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

std::vector<Part> StateReader::readHeaps() {
    std::vector<Part> heaps;
    const bool bracketed = in_.accept("(");
    in_.skipSpaces();
    do {
        requireRoom(heaps.size(), limits::parts);
        heaps.emplace_back(Heap{numbers_.read(Fault::ExpectedHeap)});
    } while (!atStateEnd() && !(bracketed && in_.peek() == ')'));
    if (bracketed && !in_.accept(")")) in_.failHere(Fault::ExpectedClosing);
    return heaps;
}

std::vector<Part> StateReader::readPairs() {
    std::vector<Part> pairs;
    do {
        requireRoom(pairs.size(), limits::parts);
        const std::size_t begin = in_.place();
        const bool bracketed = in_.accept("(");
        in_.skipSpaces();
        Pair pair{numbers_.read(Fault::ExpectedPair), 0};
        if (atStateEnd() || in_.peek() == '(' || in_.peek() == ')') in_.failSince(begin, Fault::HalfAPair);
        pair.b = numbers_.read(Fault::ExpectedPair);
        in_.skipSeparators();
        if (bracketed && !in_.accept(")")) in_.failHere(Fault::ExpectedClosing);
        pairs.emplace_back(std::move(pair));
    } while (!atStateEnd());
    return pairs;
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

Graph StateReader::readGraph(const std::vector<std::string>& ground) {
    GraphBuilder builder;
    if (acceptNone()) return std::move(builder).finish(ground);
    do {
        requireRoom(builder.edgeCount(), limits::edges);
        const std::size_t begin = in_.place();
        const std::string from = readVertex(Fault::ExpectedEdge);
        in_.skipSpaces();
        if (!in_.accept("-")) in_.failSince(begin, Fault::ExpectedEdge);
        in_.skipSpaces();
        builder.addEdge(from, readVertex(Fault::ExpectedVertex));
    } while (!atStateEnd());
    return std::move(builder).finish(ground);
}

}  // namespace nimscope
