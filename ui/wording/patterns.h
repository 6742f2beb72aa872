#pragma once

#include "core/patterns/check.h"
#include "core/patterns/guess.h"

#include <QString>

namespace nimscope::wording {

/// What the guess says, in a line or a few.
QString guess(const Guess& guess, const Samples& samples);
/// "Proved", or "Observed up to 4,096".
QString evidence(const Guess& guess, const Samples& samples);
QString slopes(const std::vector<double>& slopes);

/// "n = 5" or "(3, 5)".
QString spot(Spot spot, bool onGrid);
/// A number, or P or N.
QString claim(const Claim& claim);
/// The first of `numbers`, and how many there are if that is more.
QString someOf(std::span<const Index> numbers, std::size_t most);

}  // namespace nimscope::wording
