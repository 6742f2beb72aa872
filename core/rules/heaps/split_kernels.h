#pragma once

#include <memory>

#include "core/model/kernels.h"
#include "core/model/octal_code.h"

namespace nimscope {

/// Whether a split may leave two heaps of one size. Grundy's game forbids it.
enum class Halves { Allowed, Forbidden };

/// The rare and common method, for a finite code that leaves at most two heaps.
std::unique_ptr<SequenceKernel> makeSparseKernel(OctalCode code, Halves halves);

/// For any code: it keeps, for each size, the values of all ways to split it.
std::unique_ptr<SequenceKernel> makeSplitSetKernel(OctalCode code);

}  // namespace nimscope
