#include "core/model/position.h"

#include <iterator>

namespace nimscope {

std::size_t Position::partCount() const {
    std::size_t count = 0;
    for (const Game& game : games) count += game.parts.size();
    return count;
}

Position Position::withParts(PartIndex index, std::vector<Part> parts) const {
    Position result = *this;
    auto& all = result.games[index.game].parts;
    const auto place =
        has(index) ? all.erase(all.begin() + static_cast<std::ptrdiff_t>(index.part)) : all.end();
    all.insert(place, std::make_move_iterator(parts.begin()), std::make_move_iterator(parts.end()));
    return result;
}

Position Position::after(const PositionMove& move) const {
    return withParts(move.where, partsAfter(partAt(move.where), move.move));
}

}  // namespace nimscope
