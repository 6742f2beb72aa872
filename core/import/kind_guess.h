#pragma once

#include "core/import/counts.h"

namespace nimscope {

/// What a text most likely holds, by its shape and its header alone.
ImportKind guessKind(const Sheet& sheet);

}  // namespace nimscope
