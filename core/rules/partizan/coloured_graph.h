#pragma once

#include "core/rules/partizan/coloured_tree.h"

#include <memory>

namespace nimscope {

/// A graph of blue, red and green edges, as the sum of the pieces that meet only at the ground. The blue-red
/// trees among them are valued in linear time, and a piece with cycles by search. Calls throw OutOfReach.
class ColouredGraph {
public:
    ColouredGraph(const Graph& graph, GameStore& store, Budget& budget);
    ~ColouredGraph();
    ColouredGraph(const ColouredGraph&) = delete;
    ColouredGraph& operator=(const ColouredGraph&) = delete;

    GameId value() const { return value_; }
    /// The value once `edge`, which stands, is cut.
    GameId valueAfter(EdgeId edge);
    /// The cuts of `side` that leave it at least as well off as `goal`, ascending.
    std::vector<EdgeId> cutsReaching(Side side, GameId goal);

private:
    struct Piece;
    GameId pieceAfter(Piece& piece, EdgeId edge);

    GameStore& store_;
    Budget& budget_;
    std::vector<Piece> pieces_;
    GameId value_ = GameStore::zero;
};

/// For each vertex that stands on a single edge or on the ground, the value of all that it carries, briefly;
/// empty for the others, and for those out of reach.
std::vector<std::string> carriedValues(const Graph& graph, Budget& budget);

}  // namespace nimscope
