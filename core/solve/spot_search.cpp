#include "core/solve/spot_search.h"

#include <algorithm>
#include <thread>

namespace nimscope {

SpotSearch::SpotSearch(RulePtr rule, Convention convention, bool outcomesOnly)
    : rule_(std::move(rule)),
      source_(rule_->moveSource()),
      outcomesOnly_(outcomesOnly),
      tally_(convention),
      ofNothing_(tally_.take()) {}

inline TableValue SpotSearch::get(Spot spot) const {
    if (spot.a < std::ssize(near_) && spot.b < std::ssize(near_[spot.a]) && near_[spot.a][spot.b] != unknown)
        return near_[spot.a][spot.b];
    return getFar(spot);
}

TableValue SpotSearch::getFar(Spot spot) const {
    const auto found = far_.find(spot);
    return found == far_.end() ? unknown : found->second;
}

void SpotSearch::set(Spot spot, TableValue value) {
    // A row grows only by what is near its end, so that a few far positions cost no array.
    const Index length = spot.a < std::ssize(near_) ? std::ssize(near_[spot.a]) : 0;
    if (spot.a >= limits::gridSide || spot.b > length + limits::gridSide) {
        far_[spot] = value;
        return;
    }
    near_.resize(std::max<Index>(std::ssize(near_), spot.a + 1));
    if (spot.b >= length) {
        nearCells_ += spot.b + 1 - length;
        near_[spot.a].resize(spot.b + 1, unknown);
    }
    near_[spot.a][spot.b] = value;
    if (!far_.empty()) far_.erase(spot);
}

std::optional<TableValue> SpotSearch::known(Spot spot) const {
    const TableValue value = get(spot);
    return value < onPath ? std::optional(value) : std::nullopt;
}

void SpotSearch::failOnPath(SourceFault::Kind kind, Spot from, Spot to) const {
    constexpr std::ptrdiff_t mostShown = 6;
    const bool isPair = rule_->partKind() == PartKind::Pair;
    SourceFault fault{kind};
    fault.source = rule_->attached()->attachment->name;
    auto frame = std::ranges::find(path_, from, &Frame::spot);
    const auto end = path_.end() - frame <= mostShown ? path_.end() : frame + 1;
    fault.detail = std::to_string(path_.end() - frame);
    for (; frame != end; ++frame) fault.at.push_back(frame->spot.place(isPair));
    fault.at.push_back(to.place(isPair));
    failSource(std::move(fault));
}

void SpotSearch::enter(Spot spot, Budget& budget) {
    budget.tick();
    budget.requireMemory(bytes(), path_.empty() ? limits::memoryBytes : 2 * limits::searchBytes);
    if (std::ssize(path_) == limits::scriptChain)
        failOnPath(SourceFault::Kind::EndlessChain, path_.front().spot, spot);
    const Frame frame = path_.emplace_back(Frame{spot, moves_.size(), waiting_.size()});
    set(spot, onPath);
    source_->list(spot, moves_, budget);
    for (const Spot left : std::span(moves_).subspan(frame.firstMove)) {
        const TableValue value = left == MoveSource::endOfMove ? 0 : get(left);
        if (value == onPath) failOnPath(SourceFault::Kind::Cycle, left, left);
        if (value == unknown) waiting_.push_back(left);
    }
    // The farthest is searched first: that keeps the path short, whichever way the game runs.
    std::ranges::sort(std::span(waiting_).subspan(frame.firstWaiting), {},
                      [&](Spot left) { return std::abs(left.a - spot.a) + std::abs(left.b - spot.b); });
}

void SpotSearch::finish() {
    const Frame frame = path_.back();
    std::optional<TableValue> sum;
    for (const Spot left : std::span(moves_).subspan(frame.firstMove)) {
        if (left == MoveSource::endOfMove)
            tally_.add(std::exchange(sum, std::nullopt).value_or(ofNothing_));
        else
            sum = tally_.join(sum.value_or(0), get(left));
    }
    set(frame.spot, outcomesOnly_ ? std::min(tally_.take(), 1U) : tally_.take());
    moves_.resize(frame.firstMove);
    path_.pop_back();
}

TableValue SpotSearch::value(Spot spot, Budget& budget) {
    try {
        if (get(spot) == unknown) enter(spot, budget);
        while (!path_.empty()) {
            if (waiting_.size() == path_.back().firstWaiting) {
                finish();
                continue;
            }
            const Spot next = waiting_.back();
            waiting_.pop_back();
            if (get(next) == unknown) enter(next, budget);
        }
    } catch (...) {
        for (const Frame& frame : std::exchange(path_, {})) set(frame.spot, unknown);
        moves_ = std::vector<Spot>();
        waiting_ = std::vector<Spot>();
        throw;
    }
    return get(spot);
}

void SpotSearch::produce(Index, std::vector<TableValue>& values, Budget& budget) {
    values.push_back(value({0, nextHeap_}, budget));
    ++nextHeap_;
}

void SpotSearch::fill(Tile& tile, Budget& budget) {
    for (Index a = tile.a; a < tile.a + Tile::side; ++a)
        for (Index b = tile.b; b < tile.b + Tile::side; ++b) tile.set(a, b, value({a, b}, budget));
}

Index SpotSearch::bytes() const {
    constexpr std::size_t bytesAFarSpot = 56;
    return 4 * nearCells_ +
           static_cast<Index>(bytesAFarSpot * far_.size() + sizeof(Spot) * (moves_.size() + waiting_.size()));
}

TableValue SharedSearch::value(Spot spot, Budget& budget) {
    std::unique_lock lock(mutex_, std::try_to_lock);
    while (!lock) {
        if (!budget.tablesMayGrow) throw OutOfReach({Limit::Kind::NotComputedYet});
        budget.check();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        static_cast<void>(lock.try_lock());
    }
    if (const auto value = search_.known(spot)) return *value;
    if (!budget.tablesMayGrow) throw OutOfReach({Limit::Kind::NotComputedYet});
    try {
        const TableValue value = search_.value(spot, budget);
        setBytes(search_.bytes());
        return value;
    } catch (const OutOfReach&) {
        setBytes(search_.bytes());
        throw;
    }
}

}  // namespace nimscope
