#include "core/tables/chunk.h"

#include "core/base/bytes.h"

#include <algorithm>

namespace nimscope {

Chunk::Chunk(std::span<const TableValue> values) {
    TableValue least = least_;
    TableValue largest = 0;
    for (const TableValue value : values) {
        least = std::min(least, value);
        largest = std::max(largest, value);
    }
    least_ = least;
    largest_ = largest;
    if (largest <= 0xFF)
        values_.emplace<0>(values.begin(), values.end());
    else if (largest <= 0xFFFF)
        values_.emplace<1>(values.begin(), values.end());
    else
        values_.emplace<2>(values.begin(), values.end());
}

Index Chunk::bytes() const {
    return visit([](const auto& values) { return heldBytes(values); });
}

}  // namespace nimscope
