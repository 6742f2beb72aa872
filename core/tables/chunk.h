#pragma once

#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "core/model/kernels.h"

namespace nimscope {

/// Immutable values, each in as few of 8, 16 or 32 bits as the largest needs.
class Chunk {
public:
    /// At least one value.
    explicit Chunk(std::span<const TableValue> values);
    using Values =
        std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>>;
    static Chunk of(Values values) { return {std::in_place, std::move(values)}; }

    TableValue operator[](Index offset) const {
        if (const auto* narrow = std::get_if<0>(&values_)) return (*narrow)[offset];
        if (const auto* medium = std::get_if<1>(&values_)) return (*medium)[offset];
        return (*std::get_if<2>(&values_))[offset];
    }
    /// Calls `use` with the values as a vector of their own type, for loops that must not branch on it.
    template <class Use>
    decltype(auto) visit(const Use& use) const {
        return std::visit(use, values_);
    }

    TableValue least() const { return least_; }
    TableValue largest() const { return largest_; }
    Index size() const {
        return visit([](const auto& values) { return std::ssize(values); });
    }
    std::vector<TableValue> widened() const {
        return visit(
            [](const auto& values) { return std::vector<TableValue>(values.begin(), values.end()); });
    }
    Chunk followedBy(const Chunk& next) const;
    Index bytes() const;

private:
    Chunk(std::in_place_t, Values values);

    Values values_;
    TableValue least_ = ~TableValue{0};
    TableValue largest_ = 0;
};

using ChunkPtr = std::shared_ptr<const Chunk>;

}  // namespace nimscope
