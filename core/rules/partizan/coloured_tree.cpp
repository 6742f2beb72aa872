#include "core/rules/partizan/coloured_tree.h"

#include <map>
#include <utility>

namespace nimscope {

namespace {

Dyadic forSide(bool left, const Dyadic& number) { return left ? number : -number; }

/// An edge that carries a game: either side may move in that game, or cut the edge if it is theirs.
class Stacker {
public:
    explicit Stacker(GameStore& store) : store_(store) {}

    // NOLINTNEXTLINE(misc-no-recursion): the depth is bounded as the store's is.
    GameId onEdge(Colour colour, GameId above, Index depth = 0) {
        const auto* plain = store_.plainForm(above);
        const bool blue = colour == Colour::Blue;
        if (plain && colour != Colour::Green && plain->second.isZero())
            return store_.number(forSide(blue, onBlueEdge(forSide(blue, plain->first))));
        if (plain && colour == Colour::Green && plain->first == Dyadic())
            return store_.number({}, Nimber(plain->second.number() + 1));
        const std::uint64_t key = std::uint64_t{above} * 3 + static_cast<std::uint64_t>(colour);
        if (const GameId known = memo_.find(key); known != WordMemo::absent) return known;
        if (depth == limits::gameDepth) throw OutOfReach({Limit::Kind::GameDepth, limits::gameDepth});
        std::array<GameStore::Options, 2> options;
        for (const Side side : {Side::Left, Side::Right}) {
            auto& own = options[side == Side::Left ? 0 : 1];
            own.assign(mayCut(side, colour) ? 1 : 0, GameStore::zero);
            for (const GameId option : store_.options(above, side))
                own.push_back(onEdge(colour, option, depth + 1));
        }
        const GameId game = store_.make(std::move(options[0]), std::move(options[1]));
        memo_.insert(key, game);
        return game;
    }

private:
    GameStore& store_;
    WordMemo memo_;
};

}  // namespace

ColouredTree::ColouredTree(std::vector<Edge> edges)
    : edges_(std::move(edges)), heaviest_(edges_.size() + 1, noVertex) {
    std::vector<std::uint32_t> sizes(heaviest_.size(), 1);
    for (std::size_t edge = edges_.size(); edge-- > 0;) {
        const Vertex parent = edges_[edge].from;
        sizes[parent] += sizes[edge + 1];
        if (heaviest_[parent] == noVertex || sizes[edge + 1] > sizes[heaviest_[parent]])
            heaviest_[parent] = static_cast<Vertex>(edge + 1);
    }
}

Dyadic ColouredTree::number(Budget& budget, FunctionRef<void(Vertex, const Dyadic&)> visit) {
    std::vector<Dyadic> heavyWorths(heaviest_.size());
    lightWorths_.assign(heaviest_.size(), {});
    lightSums_.assign(heaviest_.size(), {});
    for (auto vertex = static_cast<Vertex>(edges_.size());; --vertex) {
        budget.tick();
        const Dyadic sum = std::exchange(heavyWorths[vertex], {}) + lightSums_[vertex];
        visit(vertex, sum);
        if (vertex == 0) return whole_ = sum;
        const Edge& edge = edges_[vertex - 1];
        const bool blue = edge.colour == Colour::Blue;
        const Dyadic worth = forSide(blue, onBlueEdge(forSide(blue, sum)));
        if (heaviest_[edge.from] == vertex)
            heavyWorths[edge.from] = worth;
        else
            lightSums_[edge.from] = lightSums_[edge.from] + (lightWorths_[vertex] = worth);
    }
}

std::vector<EdgeId> ColouredTree::cutsReaching(Side side, const Bound& bound, Budget& budget) const {
    // All numbers here are as `side` sees them. What a vertex must be worth passes up through each edge,
    // until an edge's colour alone settles it for everything above.
    enum class Above : std::uint8_t { Open, AllWin, NoneWins };
    struct Need {
        Dyadic now;
        Dyadic least;
    };
    const bool left = side == Side::Left;
    std::vector<Above> above(heaviest_.size(), Above::Open);
    std::vector<std::uint32_t> childrenLeft(heaviest_.size());
    for (const Edge& edge : edges_) ++childrenLeft[edge.from];
    std::map<Vertex, Need> needs{{0, {forSide(left, whole_), forSide(left, bound.at)}}};
    std::vector<EdgeId> cuts;
    for (EdgeId id = 0; id < edges_.size(); ++id) {
        budget.tick();
        const Vertex parent = edges_[id].from;
        const bool own = mayCut(side, edges_[id].colour);
        above[id + 1] = above[parent];
        if (above[parent] != Above::Open) {
            cuts.resize(cuts.size() + (own && above[parent] == Above::AllWin ? 1 : 0), id);
            continue;
        }
        const Need& need = needs.at(parent);
        const Dyadic worth = heaviest_[parent] == id + 1 ? need.now - forSide(left, lightSums_[parent])
                                                         : forSide(left, lightWorths_[id + 1]);
        const Dyadic least = need.least - need.now + worth;
        if (own && (least.numerator() < 0 || (bound.included && least.numerator() == 0))) cuts.push_back(id);
        if (own ? least.numerator() <= 0 : least.numerator() >= 0)
            above[id + 1] = own ? Above::AllWin : Above::NoneWins;
        else if (childrenLeft[id + 1] > 0)
            needs[id + 1] = {forSide(own, aboveBlueEdge(forSide(own, worth))),
                             forSide(own, aboveBlueEdge(forSide(own, least)))};
        if (--childrenLeft[parent] == 0) needs.erase(parent);
    }
    return cuts;
}

std::vector<GameId> ColouredTree::values(GameStore& store, EdgeId cut) const {
    Stacker stacker(store);
    std::vector<GameId> sums(heaviest_.size(), GameStore::zero);
    for (auto id = static_cast<EdgeId>(edges_.size()); id-- > 0;) {
        store.step();
        if (id != cut)
            sums[edges_[id].from] =
                store.sum(sums[edges_[id].from], stacker.onEdge(edges_[id].colour, sums[id + 1]));
    }
    return sums;
}

}  // namespace nimscope
