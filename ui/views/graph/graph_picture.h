#pragma once

#include <QPainterPath>
#include <map>

#include "core/base/nimber.h"
#include "core/rules/graphs/fusion.h"
#include "core/solve/game_graph.h"
#include "ui/layout/graph_layout.h"
#include "ui/views/graph/compass.h"
#include "ui/views/graph/graph_camera.h"

namespace nimscope::ui {

struct BoardCard {
    std::vector<State> boards;
    /// Where the sides have different moves.
    std::optional<Side> mover;
};

/// What is known of each vertex of a graph of arcs.
struct ArcFacts {
    std::vector<Outcome> outcomes;
    std::vector<std::optional<std::uint32_t>> values;
    QStringList captions;
    /// Empty unless each position is drawn as its boards, side by side.
    std::vector<BoardCard> cards{};
    /// The columns and rows of the largest card.
    QSizeF cardCells{};
};

ArcFacts factsOf(const Graph& arcs, Budget& budget);
ArcFacts factsOf(const GameGraph& game);

/// A graph with all that is drawn of it. It is made off the UI thread.
struct GraphPicture {
    GraphPicture(std::shared_ptr<const Graph> shown, const Pins& pins,
                 std::optional<ArcFacts> facts = std::nullopt);

    std::shared_ptr<const Graph> graph;
    /// None if the edges are not arcs.
    std::optional<ArcFacts> arcs;
    Fusion fusion;
    GraphLayout layout;
    /// By vertex, if an edge is blue or red: the game value of all that it carries, where that has one.
    std::vector<std::string> carried;
    /// Of a script, whose graph has no ground and no values, and from which nothing falls.
    bool isPlain = false;

    bool isColoured() const { return !carried.empty(); }

    /// The vertex that hangs by `edge` alone; noVertex for an edge on a cycle, or a fallen one.
    Vertex carriedBy(EdgeId edge) const;
    /// For each vertex, whether cutting `edge` makes it fall.
    std::vector<bool> fallingWith(EdgeId edge) const;
};

/// A picture as a camera sees it, perhaps with vertices moved by a drag or an animation.
struct GraphFrame {
    GraphFrame(const GraphPicture& shown, const GraphCamera& view);

    const GraphPicture& picture;
    const GraphCamera& camera;
    std::vector<QPointF> points;

    QLineF chord(EdgeId edge) const {
        return {points[picture.graph->edges[edge].from], points[picture.graph->edges[edge].to]};
    }
    QPainterPath path(EdgeId edge) const;
    /// The side of a cell on a card; 0 where positions are discs.
    double cardCell() const;
    bool showsCards() const { return cardCell() > 0; }
    /// The disc or the card of a vertex lies within this.
    QRectF boxOf(Vertex vertex) const;
    /// noVertex and noEdge where there is none.
    Vertex vertexAt(QPointF point, Vertex except = noVertex) const;
    EdgeId edgeAt(QPointF point) const;
    /// The small button beside a vertex that grows an edge.
    QPointF budOf(Vertex vertex) const;
    static constexpr double budRadius = 9;
    /// A unit vector from a vertex to where its name is out of the way of its edges.
    QPointF towardName(Vertex vertex) const;

private:
    QPointF toward(double angle) const;
    void placeLoops();

    // These are of the picture at rest, so that nothing jumps about while vertices move.
    Compass compass_;
    std::map<Vertex, std::vector<double>> petals_;  // the directions of a vertex's first loops
};

struct GraphMarks {
    std::vector<EdgeId> winning;
    Vertex selected = noVertex;
    Vertex hovered = noVertex;
    /// A vertex that shows its bud.
    Vertex budding = noVertex;
    EdgeId hoveredEdge = noEdge;
    /// By vertex, or empty: what would fall.
    std::vector<bool> faded;
    /// The edge that a drag would make.
    std::optional<QLineF> sketch;
    std::vector<Vertex> tokens;
    /// By vertex, or empty: the positions that a proof has not reached yet.
    std::vector<bool> unlabelled;
    /// False where the picture's outcomes are those of normal play, and the scene's convention is another.
    bool showsOutcomes = true;
    struct Travel {
        std::size_t token = 0;
        Vertex from = 0;
        double phase = 1;
    };
    std::optional<Travel> travel;
};

/// The arcs, positions and tokens of a picture that has them; paintGraph() calls it.
void paintArcs(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks,
               const ViewSettings& settings, const Theme& theme);
void paintGraph(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks,
                const ViewSettings& settings, const Theme& theme);

}  // namespace nimscope::ui
