#include "core/tables/chunk.h"

#include "core/base/bytes.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace nimscope {

namespace {

Chunk::Values narrowed(std::span<const TableValue> values) {
    const TableValue bits = std::accumulate(values.begin(), values.end(), TableValue{0}, std::bit_or());
    if (bits <= 0xFF) return std::vector<std::uint8_t>(values.begin(), values.end());
    if (bits <= 0xFFFF) return std::vector<std::uint16_t>(values.begin(), values.end());
    return std::vector<std::uint32_t>(values.begin(), values.end());
}

}  // namespace

Chunk::Chunk(std::span<const TableValue> values) : Chunk(std::in_place, narrowed(values)) {}

Chunk::Chunk(std::in_place_t, Values values) : values_(std::move(values)) {
    visit([this](const auto& stored) {
        auto least = stored[0];
        auto largest = least;
        for (const auto value : stored) {
            least = std::min(least, value);
            largest = std::max(largest, value);
        }
        least_ = least;
        largest_ = largest;
    });
}

Chunk Chunk::followedBy(const Chunk& next) const {
    const auto join = []<class First, class Second>(const std::vector<First>& first,
                                                    const std::vector<Second>& second) {
        std::vector<std::conditional_t<(sizeof(First) > sizeof(Second)), First, Second>> both;
        both.reserve(first.size() + second.size());
        both.insert(both.end(), first.begin(), first.end());
        both.insert(both.end(), second.begin(), second.end());
        return Values(std::move(both));
    };
    return {std::in_place, std::visit(join, values_, next.values_)};
}

Index Chunk::bytes() const {
    return visit([](const auto& values) { return heldBytes(values); });
}

}  // namespace nimscope
