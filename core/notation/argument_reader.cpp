#include "core/notation/argument_reader.h"

#include "core/rules/grids/piece.h"

namespace nimscope {

void readClosing(Scanner& in) {
    in.skipSeparators();
    if (!in.accept(")")) in.failHere(Fault::ExpectedClosing);
}

Argument ArgumentReader::read(const Parameter& parameter) {
    in_.skipSeparators();
    switch (parameter.kind) {
    case Parameter::Kind::Set: return readSet();
    case Parameter::Kind::Vectors: return readPiece();
    case Parameter::Kind::Number: break;
    }
    return readAtLeast(parameter.name, parameter.least);
}

BigInt ArgumentReader::readAtLeast(std::string_view name, Index least) {
    const std::size_t begin = in_.place();
    BigInt number = numbers_.read();
    if (number < least)
        in_.failSince(begin, Fault::NumberTooSmall, {std::string(name), std::to_string(least)});
    return number;
}

AmountSet ArgumentReader::readSet() {
    const std::size_t begin = in_.place();
    std::vector<Range> ranges;
    std::vector<Family> families;
    std::vector<Range> exceptions;
    bool excepting = false;
    int depth = 0;  // as in subtract({1,3,4})
    for (Index items = 0;; in_.skipSeparators()) {
        const std::size_t item = in_.place();
        if (++items > limits::setItems) in_.failHere(Fault::TooManyItems, {std::to_string(limits::setItems)});
        if (in_.accept("(")) {
            ++depth;
        } else if (depth > 0 && in_.accept(")")) {
            --depth;
        } else if (!excepting && in_.acceptWord("except")) {
            excepting = true;
        } else if (Scanner::isLetter(in_.peek())) {
            families.push_back(readFamily());
            if (excepting) in_.failSince(item, Fault::EndlessException);
        } else if (Scanner::isDigit(in_.peek()) || in_.peek() == '-' || in_.peek() == '.') {
            (excepting ? exceptions : ranges).push_back(readRange());
            if (excepting && !exceptions.back().last) in_.failSince(item, Fault::EndlessException);
        } else {
            break;
        }
    }
    AmountSet set(std::move(ranges), std::move(families), std::move(exceptions));
    if (set.empty()) in_.failSince(begin, Fault::EmptySet);
    if (std::ssize(set.families()) > limits::setNames)
        in_.failSince(begin, Fault::TooManyItems, {std::to_string(limits::setNames)});
    return set;
}

Range ArgumentReader::readRange() {
    const std::size_t begin = in_.place();
    const BigInt first = numbers_.read(Fault::ExpectedNumber, NumberReader::Dash::MinusInSet);
    if (first == 0) in_.failSince(begin, Fault::ZeroAmount);
    in_.skipSpaces();
    if (!in_.accept("..")) return {first, first};
    in_.accept(".");
    // Commas and spaces are alike, so `1.. 5` is two items; but `1 .. 5` is plainly one.
    if (Scanner::isSpace(in_.peek(-3))) in_.skipSpaces();
    if (!Scanner::isDigit(in_.peek())) return {first, std::nullopt};
    const BigInt last = numbers_.read();
    if (last < first) in_.failSince(begin, Fault::BackwardRange);
    return {first, last};
}

Family ArgumentReader::readFamily() {
    const std::size_t begin = in_.place();
    const std::string_view word = in_.takeWord();
    std::vector<std::string_view> known;
    for (const auto& [name, kind] : familyNames()) {
        known.push_back(name);
        if (name != word) continue;
        if (kind != Family::Kind::Powers) return {kind};
        in_.skipSpaces();
        if (!in_.accept("(")) in_.failSince(begin, Fault::ExpectedArguments, {"powers(2)"});
        in_.skipSpaces();
        BigInt base = readAtLeast("powers", 2);
        readClosing(in_);
        return {kind, std::move(base)};
    }
    const std::string nearest = nearestName(word, known);
    in_.failSince(begin, nearest.empty() ? Fault::UnknownSetName : Fault::MisspelledSetName,
                  {shortened(word), nearest});
}

Piece ArgumentReader::readPiece() {
    std::vector<PieceMove> moves;
    do {
        const std::size_t begin = in_.place();
        if (std::ssize(moves) == limits::pieceVectors)
            in_.failHere(Fault::TooManyItems, {std::to_string(limits::pieceVectors)});
        if (!in_.accept("(")) in_.failHere(Fault::ExpectedVector);
        PieceMove& move = moves.emplace_back();
        for (BigInt* coordinate : {&move.vector.a, &move.vector.b}) {
            in_.skipSeparators();
            *coordinate = numbers_.read(Fault::ExpectedVector);
        }
        readClosing(in_);
        if (move.vector == Pair{}) in_.failSince(begin, Fault::ZeroVector);
        in_.skipSpaces();
        move.slides = in_.accept("*");
        in_.skipSeparators();
    } while (in_.peek() != ')' && !in_.atEnd());
    return tidyPiece(std::move(moves));
}

}  // namespace nimscope
