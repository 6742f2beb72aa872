#include "core/engine/value_set.h"

#include <cstring>
#include <functional>

#include "core/engine/vector/loops.h"

namespace nimscope {

void ValueSet::add(const ValueSet& other) {
    reserve(other.words_.size());
    std::ranges::transform(other.words_, words_, words_.begin(), std::bit_or());
}

void ValueSet::addMoved(const ValueSet& other, TableValue shift, TableValue from) {
    static_assert(leastSpan == 64 * movedWords);
    reserve(std::max<std::size_t>(other.words_.size(), std::bit_ceil(shift / 64 + 1)));
    joinMoved(other.words_, shift, from / 64, words_);
}

TableValue ValueSet::mex(TableValue from) const {
    std::size_t word = from / 64;
    while (word < words_.size() && ~words_[word] == 0) ++word;
    return static_cast<TableValue>(64 * word + (word < words_.size() ? std::countr_one(words_[word]) : 0));
}

ValueSet ValueSet::ofFlags(std::span<const std::uint8_t> flags) {
    ValueSet set;
    set.words_.resize(flags.size() / 64);
    auto* const bytes = reinterpret_cast<std::uint8_t*>(set.words_.data());
    for (std::size_t byte = 0; byte < flags.size() / 8; ++byte) bytes[byte] = packedFlags(&flags[8 * byte]);
    return set;
}

}  // namespace nimscope
