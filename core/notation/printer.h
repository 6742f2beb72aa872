#pragma once

#include <string>

#include "core/model/position.h"

namespace nimscope {

/// Text that parses back to the same position. Printing ends soon after `enough` bytes, so that the
/// start of a huge position is cheap; a result longer than `enough` may be incomplete.
std::string printPosition(const Position& position, std::size_t enough = std::string::npos);
/// The same with its numbers as printNumber() gives them, for people to read.
std::string printBriefly(const Position& position, std::size_t enough);

/// The digits, or for a long number near a power of ten, such as 10^18-16 or 3e20.
std::string printNumber(const BigInt& number);

/// Letters for a short row, else places.
std::string printCoins(const Coins& coins);
std::string printRule(const RuleSpec& spec);
std::string printArgument(const Argument& argument);

}  // namespace nimscope
