#pragma once

#include "core/model/kernels.h"

#include <functional>
#include <memory>

namespace nimscope {

/// A subtraction game with any amounts, on all cores. `allows` is asked of 0, 1, 2 and so on, in order.
std::unique_ptr<SequenceKernel> makeScatteredKernel(std::function<bool(Index)> allows);

}  // namespace nimscope
