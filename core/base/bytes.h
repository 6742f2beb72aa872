#pragma once

#include "core/base/big_int.h"

#include <vector>

namespace nimscope {

/// The memory that these hold, in use or not, as a budget counts it.
template <class... Items>
Index heldBytes(const std::vector<Items>&... vectors) {
    return ((static_cast<Index>(vectors.capacity()) * Index{sizeof(Items)}) + ...);
}

}  // namespace nimscope
