#include "core/notation/number_reader.h"

#include "core/base/limits.h"

namespace nimscope {
namespace {

constexpr Index bitsOf(Index digits) { return digits * 3322 / 1000; }

}  // namespace

std::optional<std::string_view> NumberReader::acceptPlain(Dash dash) {
    begin_ = in_.place();
    std::ptrdiff_t length = 0;
    while (length < 18 && Scanner::isDigit(in_.peek(length))) ++length;
    std::ptrdiff_t ahead = length;
    while (Scanner::isSpace(in_.peek(ahead))) ++ahead;
    const char next = in_.peek(ahead);
    const bool ends = next == '\0' || next == ',' || next == ')' || (next == '-' && dash == Dash::Edge) ||
                      (ahead > length && Scanner::isDigit(next));
    if (!ends || length == 0 || (length > 1 && in_.peek() == '0')) return std::nullopt;
    in_.advance(length);
    countBits(bitsOf(length));
    return in_.plainSince(begin_);
}

std::optional<std::pair<std::string_view, std::string_view>> NumberReader::acceptPlainEdge() {
    const std::size_t begin = in_.place();
    const Index bitsBefore = bitsSoFar_;
    const auto from = acceptPlain(Dash::Edge);
    if (const auto to = from && in_.accept("-") ? acceptPlain(Dash::Edge) : std::nullopt)
        return std::pair(*from, *to);
    in_.moveTo(begin);
    bitsSoFar_ = bitsBefore;
    return std::nullopt;
}

/// A short text such as 9^9999 repeated must not fill the memory.
void NumberReader::countBits(Index bits) {
    bitsSoFar_ += bits;
    if (bitsSoFar_ > bitsOf(limits::digitsInAll))
        in_.failSince(begin_, Fault::TooManyDigitsInAll, {std::to_string(limits::digitsInAll)});
}

BigInt NumberReader::read(Fault ifMissing, Dash dash) {
    if (const auto digits = acceptPlain(dash)) return BigInt::fromDigits(*digits);
    if (in_.peek() == '-' && Scanner::isDigit(in_.peek(1))) {
        in_.advance();
        in_.takeDigits();
        in_.failSince(begin_, Fault::NegativeNumber);
    }
    if (!Scanner::isDigit(in_.peek())) in_.failHere(ifMissing);
    BigInt sum = sumFrom(product(), dash);
    if (sum < 0)
        in_.failSince(begin_, dash == Dash::MinusInSet ? Fault::DashForRange : Fault::NegativeNumber);
    return sum;
}

BigInt NumberReader::readSigned() {
    begin_ = in_.place();
    const bool isNegative = in_.accept("-");
    if (!Scanner::isDigit(in_.peek())) in_.failHere(Fault::ExpectedNumber);
    return sumFrom(isNegative ? -product() : product(), Dash::Minus);
}

BigInt NumberReader::sumFrom(BigInt sum, Dash dash) {
    for (;;) {
        if (acceptOperator("+", false))
            sum += product();
        else if (dash != Dash::Edge && acceptOperator("-", true))
            sum -= product();
        else
            break;
    }
    requireFits(abs(sum));
    countBits(abs(sum).bitLength());
    return sum;
}

/// In `5 -3` the sign belongs to the 3, so a minus needs spaces on both sides or on none.
bool NumberReader::acceptOperator(std::string_view sign, bool spacesMustMatch) {
    const std::size_t start = in_.place();
    in_.skipSpaces();
    const bool spaceBefore = in_.place() > start;
    if (in_.accept(sign)) {
        const bool spaceAfter = Scanner::isSpace(in_.peek());
        in_.skipSpaces();
        if (Scanner::isDigit(in_.peek()) && (!spacesMustMatch || spaceBefore == spaceAfter)) return true;
    }
    in_.moveTo(start);
    return false;
}

BigInt NumberReader::product() {
    BigInt result = tower();
    while (acceptOperator("*", true)) requireFits(result = result * tower());
    return result;
}

BigInt NumberReader::tower() {
    BigInt base = literal();
    if (!acceptOperator("^", false)) return base;
    std::vector<BigInt> floors{base};
    do floors.push_back(literal());
    while (acceptOperator("^", false));
    BigInt result = floors.back();
    for (std::size_t i = floors.size() - 1; i-- > 0;) result = raised(floors[i], result);
    return result;
}

BigInt NumberReader::literal() {
    std::string digits(in_.takeDigits());
    BigInt shift;
    if (in_.peek() == '.' && Scanner::isDigit(in_.peek(1))) {
        in_.advance();
        const std::string_view fraction = in_.takeDigits();
        digits += fraction;
        shift -= fraction.size();
    }
    if (std::ssize(digits) > limits::digits) failTooLong();
    if (in_.peek() == 'e' && Scanner::isDigit(in_.peek(in_.peek(1) == '+' ? 2 : 1))) {
        in_.advance(in_.peek(1) == '+' ? 2 : 1);
        const std::string_view exponent = in_.takeDigits();
        if (std::ssize(exponent) > limits::digits) failTooLong();
        shift += BigInt::fromDigits(exponent);
    }
    if (shift < 0) in_.failSince(begin_, Fault::FractionalNumber);
    return shift == 0 ? BigInt::fromDigits(digits) : BigInt::fromDigits(digits) * raised(10, shift);
}

BigInt NumberReader::raised(const BigInt& base, const BigInt& exponent) const {
    if (base <= 1) return exponent == 0 ? 1 : base;
    if (exponent * (base.bitLength() - 1) > bitsOf(limits::digits)) failTooLong();
    return base.power(static_cast<unsigned>(*exponent.toIndex()));
}

void NumberReader::requireFits(const BigInt& number) const {
    if (number.bitLength() >= bitsOf(limits::digits - 1) && std::ssize(number.toString()) > limits::digits)
        failTooLong();
}

void NumberReader::failTooLong() const {
    in_.failSince(begin_, Fault::TooManyDigits, {std::to_string(limits::digits)});
}

BigInt parseNumber(std::string_view text) {
    Scanner in(text);
    in.skipSpaces();
    BigInt number = NumberReader(in).read();
    in.skipSeparators();
    if (!in.atEnd()) in.failHere(Fault::ExpectedEnd, {in.nextToken()});
    return number;
}

std::vector<BigInt> parseNumbers(std::string_view text) {
    Scanner in(text);
    NumberReader reader(in);
    std::vector<BigInt> numbers;
    for (in.skipSeparators(); !in.atEnd(); in.skipSeparators())
        if (!in.accept("(") && !in.accept(")")) numbers.push_back(reader.read());
    return numbers;
}

}  // namespace nimscope
