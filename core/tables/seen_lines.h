#pragma once

#include "core/base/bytes.h"
#include "core/tables/value_bits.h"

namespace nimscope {

/// The values seen on the lines of a grid. A family is the lines of one direction.
struct SeenLines {
    std::vector<std::vector<ValueBits>> families;

    void makeRoom(std::span<const Index> counts) {
        families.resize(counts.size());
        for (std::size_t i = 0; i < counts.size(); ++i)
            if (std::ssize(families[i]) < counts[i]) families[i].resize(counts[i]);
    }

    Index bytes() const {
        Index total = 0;
        for (const auto& family : families) {
            total += heldBytes(family);
            for (const ValueBits& line : family) total += line.bytes();
        }
        return total;
    }
};

}  // namespace nimscope
