#pragma once

#include <memory>

#include "core/engine/split_history.h"
#include "core/model/kernels.h"
#include "core/model/octal_code.h"

namespace nimscope {

/// For any code: it keeps, for each size, the values of all ways to split it.
std::unique_ptr<SequenceKernel> makeSplitSetKernel(OctalCode code);

}  // namespace nimscope
