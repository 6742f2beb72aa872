#pragma once

#include "core/patterns/guess.h"

namespace nimscope {

/// Values and guesses as text for other programs.
enum class Listing { Cpp, Csv, Outcomes, CommaList };

/// Hands the text of the values [first, end) to `write`, piece by piece.
void listValues(const Subject& subject, const Sequence& sequence, Index first, Index end, Listing listing,
                FunctionRef<void(std::string_view)> write);
std::string listSamples(const Samples& samples, Listing listing);

/// A C++ function, with the helpers that it needs, that is right on all the samples: what the guess does
/// not cover comes from a table. None if that table would be too long.
std::optional<std::string> cppFunction(const Guess& guess, const Samples& samples);

}  // namespace nimscope
