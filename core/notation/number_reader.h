#pragma once

#include <optional>

#include "core/base/big_int.h"
#include "core/notation/scanner.h"

namespace nimscope {

/// Reads whole numbers, with the arithmetic that the notation allows in them.
class NumberReader {
public:
    /// What a `-` after a number is.
    enum class Dash { Minus, MinusInSet, Edge };

    explicit NumberReader(Scanner& in) : in_(in) {}

    /// Fails with `ifMissing` where no number starts at the cursor.
    BigInt read(Fault ifMissing = Fault::ExpectedNumber, Dash dash = Dash::Minus);
    /// The same, but it may be negative.
    BigInt readSigned();

    /// The digits of a number that is written as it would be printed, if such a one is next. Long lists are
    /// mostly of these, and need no arithmetic.
    std::optional<std::string_view> acceptPlain(Dash dash);
    /// The same for the two ends of an edge with no colour. It takes both or neither.
    std::optional<std::pair<std::string_view, std::string_view>> acceptPlainEdge();

private:
    void countBits(Index bits);
    /// Adds the terms that follow to the first, which has been read.
    BigInt sumFrom(BigInt sum, Dash dash);
    BigInt product();
    BigInt tower();
    BigInt literal();
    BigInt raised(const BigInt& base, const BigInt& exponent) const;
    bool acceptOperator(std::string_view sign, bool spacesMustMatch);
    void requireFits(const BigInt& number) const;
    [[noreturn]] void failTooLong() const;

    Scanner& in_;
    std::size_t begin_ = 0;
    Index bitsSoFar_ = 0;
};

/// A text that holds one number and nothing else. Throws InputError.
BigInt parseNumber(std::string_view text);
/// Numbers apart by spaces or commas, perhaps in brackets. Throws InputError.
std::vector<BigInt> parseNumbers(std::string_view text);

}  // namespace nimscope
