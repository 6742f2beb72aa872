#pragma once

#include "core/model/attachment.h"

namespace nimscope {

/// Reads what a brute force printed: a list or a rectangle of values, or of W and L, or of P and N. Lines
/// may start with their own index, and a title may stand above. Its settings are `from`, the first index;
/// `wins`, where all values are 0 or 1; and `list`, which reads a rectangle as one list.
/// Throws OutOfReach. O(length).
Attachment readValueTable(std::string name, std::string text);

/// A list of values that starts at index `first`.
Attachment tableOfValues(std::string name, Index first, std::span<const Index> values, bool outcomesOnly);

}  // namespace nimscope
