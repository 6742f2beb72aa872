#pragma once

#include "core/notation/catalogue.h"
#include "core/notation/number_reader.h"

namespace nimscope {

/// Reads what stands between a rule's brackets.
class ArgumentReader {
public:
    ArgumentReader(Scanner& in, NumberReader& numbers) : in_(in), numbers_(numbers) {}

    Argument read(const Parameter& parameter);

private:
    BigInt readAtLeast(std::string_view name, Index least);
    AmountSet readSet();
    Range readRange();
    Family readFamily();
    Piece readPiece();
    OctalCode readCode();
    CoinSpec readCoinRule();

    Scanner& in_;
    NumberReader& numbers_;
};

/// Reads the name of a rule of the catalogue.
const CatalogueEntry& readRuleName(Scanner& in);

/// Skips separators, and then steps over the `)` that must follow.
void readClosing(Scanner& in);

}  // namespace nimscope
