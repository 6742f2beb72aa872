#include "core/rules/graphs/cuts.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nimscope {
namespace {

/// Composes maps x -> (x xor c) + 1 on numbers of a fixed width, each in O(width). An output bit is
/// the input bit, flipped or not by the bits below it, so the whole map is a binary tree of flips.
class ChainMap {
public:
    explicit ChainMap(std::size_t largest) : flips_(2 * std::bit_ceil(largest + 1)) {}

    /// For each j, the value of a chain that carries blobs[0], then blobs[1], up to blobs[j - 1].
    std::vector<std::uint32_t> chainValues(const std::vector<std::uint32_t>& blobs, Budget& budget) {
        std::vector<std::uint32_t> values(blobs.size() + 1);
        for (std::size_t j = blobs.size(); j > 0; --j) {
            budget.tick();
            values[j] = inputOf(0);
            mask_ ^= blobs[j - 1];
            increment();
        }
        for (std::size_t j = 1; j < values.size(); ++j) values[j] = outputOf(values[j]);
        for (const std::uint32_t node : touched_) flips_[node] = 0;
        touched_.clear();
        mask_ = 0;
        return values;
    }

private:
    /// The flip of the bit `bit`, under the input bits `low` below it.
    std::uint32_t flip(std::uint32_t bit, std::uint32_t low) const {
        return (flips_[bit | low] * bit) ^ (mask_ & bit);
    }

    std::uint32_t outputOf(std::uint32_t input) const {
        std::uint32_t output = input;
        for (std::uint32_t bit = 1; bit < flips_.size(); bit *= 2) output ^= flip(bit, input & (bit - 1));
        return output;
    }
    std::uint32_t inputOf(std::uint32_t output) const {
        std::uint32_t input = 0;
        for (std::uint32_t bit = 1; bit < flips_.size(); bit *= 2) input |= (output & bit) ^ flip(bit, input);
        return input;
    }
    /// Adding 1 flips a bit exactly where all the bits below it were 1.
    void increment() {
        const std::uint32_t allOnes = inputOf(~std::uint32_t{0});
        for (std::uint32_t bit = 1; bit < flips_.size(); bit *= 2) {
            const std::uint32_t node = bit | (allOnes & (bit - 1));
            if (flips_[node] == 0) touched_.push_back(node);
            flips_[node] ^= 1;
        }
    }

    std::vector<std::uint8_t> flips_;
    std::vector<std::uint32_t> touched_;
    std::uint32_t mask_ = 0;
};

constexpr Index unreachable = -1;

/// Cutting an edge on a cycle turns into bridges exactly the edges that lie on the same cycles. Those
/// form a ring, with a fused blob between each two, and the cut opens the ring into two chains.
class RingCuts {
public:
    RingCuts(const Fusion& fusion, const std::vector<Index>& wanted, std::vector<EdgeId>& cuts,
             Budget& budget)
        : fusion_(fusion), wanted_(wanted), cuts_(cuts), budget_(budget), chains_(fusion.standingEdges()) {}

    void find() {
        // Two tree edges are in one ring iff as many chords pass them, and the same one ends soonest.
        const std::vector<std::uint32_t> chordOf = nearestChords();
        const auto ringOf = [&](Vertex v) { return std::pair(chordOf[v], fusion_.nodes[v].bypasses); };
        std::vector<Vertex> lowerEnds;
        std::ranges::copy_if(fusion_.order, std::back_inserter(lowerEnds),
                             [&](Vertex v) { return fusion_.nodes[v].bypasses > 0; });
        std::ranges::stable_sort(lowerEnds, {}, ringOf);

        std::vector<bool> inRing(fusion_.chords.size());
        for (auto first = lowerEnds.begin(); first != lowerEnds.end();) {
            const auto end =
                std::find_if(first, lowerEnds.end(), [&](Vertex v) { return ringOf(v) != ringOf(*first); });
            std::vector<EdgeId> edges;
            std::vector<std::uint32_t> blobs;
            for (auto vertex = first; vertex != end; ++vertex) {
                edges.push_back(fusion_.nodes[*vertex].parentEdge);
                const std::uint32_t beyond = vertex + 1 == end ? 0 : fusion_.nodes[vertex[1]].value;
                blobs.push_back(fusion_.nodes[*vertex].value ^ beyond ^ 1);
            }
            if (fusion_.nodes[*first].bypasses == 1) {
                edges.push_back(fusion_.chords[chordOf[*first]].edge);
                inRing[chordOf[*first]] = true;
            } else {
                blobs.pop_back();  // several chords hold the last blob to the ring's foot
            }
            open(*first, edges, std::move(blobs));
            first = end;
        }
        for (std::size_t i = 0; i < inRing.size(); ++i)
            if (!inRing[i]) open(fusion_.chords[i].lower, {fusion_.chords[i].edge}, {});
    }

private:
    /// For each vertex, of the chords that pass the edge to its parent, the one whose upper end is nearest.
    std::vector<std::uint32_t> nearestChords() const {
        const auto& nodes = fusion_.nodes;
        std::vector<std::uint32_t> byUpperEnd(fusion_.chords.size());
        std::iota(byUpperEnd.begin(), byUpperEnd.end(), 0U);
        std::ranges::stable_sort(byUpperEnd, std::greater(),
                                 [&](auto i) { return nodes[fusion_.chords[i].upper].rank; });
        std::vector<Vertex> skip(nodes.size());  // union-find: the nearest ancestor that has no chord yet
        std::iota(skip.begin(), skip.end(), Vertex{0});
        const auto unmarked = [&](Vertex vertex) {
            while (skip[vertex] != vertex) vertex = skip[vertex] = skip[skip[vertex]];
            return vertex;
        };
        std::vector<std::uint32_t> chordOf(nodes.size());
        for (const std::uint32_t i : byUpperEnd) {
            const Fusion::Chord& chord = fusion_.chords[i];
            for (Vertex v = unmarked(chord.lower); nodes[v].rank > nodes[chord.upper].rank; v = unmarked(v)) {
                chordOf[v] = i;
                skip[v] = nodes[v].parent;
            }
        }
        return chordOf;
    }

    /// Tries each cut of the ring edges[0], blobs[0], edges[1] and so on, which is fused with `vertex`.
    void open(Vertex vertex, const std::vector<EdgeId>& edges, std::vector<std::uint32_t> blobs) {
        const Vertex top = fusion_.nodes[vertex].top;
        if (wanted_[top] == unreachable) return;
        std::uint32_t foot = fusion_.nodes[top].value ^ (edges.size() % 2 == 0 ? 0 : 1);
        for (const std::uint32_t blob : blobs) foot ^= blob;
        const auto forward = chains_.chainValues(blobs, budget_);
        std::ranges::reverse(blobs);
        const auto backward = chains_.chainValues(blobs, budget_);
        for (std::size_t i = 0; i < edges.size(); ++i)
            if ((foot ^ forward[i] ^ backward[blobs.size() - i]) == wanted_[top]) cuts_.push_back(edges[i]);
    }

    const Fusion& fusion_;
    const std::vector<Index>& wanted_;
    std::vector<EdgeId>& cuts_;
    Budget& budget_;
    ChainMap chains_;
};

}  // namespace

std::vector<EdgeId> cutsToValue(const Fusion& fusion, Index wanted, Budget& budget) {
    std::vector<EdgeId> cuts;
    // The wanted value is passed down over each bridge, to the top of the next fused piece.
    std::vector<Index> wantedAt(fusion.nodes.size(), unreachable);
    wantedAt[fusion.order.front()] = wanted;
    for (const Vertex vertex : fusion.order) {
        const Fusion::Node& node = fusion.nodes[vertex];
        if (node.parent == noVertex || node.bypasses > 0) continue;
        const Vertex foot = fusion.nodes[node.parent].top;
        if (wantedAt[foot] == unreachable) continue;
        const Index branch = wantedAt[foot] ^ fusion.nodes[foot].value ^ (node.value + 1);
        if (branch == 0)
            cuts.push_back(node.parentEdge);
        else
            wantedAt[vertex] = branch - 1;
    }
    if (!fusion.chords.empty()) RingCuts(fusion, wantedAt, cuts, budget).find();
    std::ranges::sort(cuts);
    return cuts;
}

}  // namespace nimscope
