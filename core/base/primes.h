#pragma once

#include "core/base/big_int.h"

namespace nimscope {

/// The least prime that is not below `from`. A thread that goes through many in order gets them from a sieve.
BigInt primeFrom(BigInt from);

}  // namespace nimscope
