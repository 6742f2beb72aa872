#pragma once

#include <QString>

#include "core/model/position.h"

namespace nimscope::wording {

/// As a heading: "Heap of 22".
QString part(const Part& part);
/// As short as can be, for a list: "22".
QString shortPart(const Part& part);
/// As a heading: the one part, or how many there are.
QString position(const Position& position);
QString edge(const std::string& from, const std::string& to);

/// What to do: "Take 4".
QString move(const Position& position, const PositionMove& move);
/// What that leaves of the part: "18". Empty where that takes a picture.
QString moveResult(const PositionMove& move);
QString moveAndResult(const Position& position, const PositionMove& made);

}  // namespace nimscope::wording
