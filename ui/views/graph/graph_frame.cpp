#include <QtMath>
#include <cmath>

#include "ui/views/graph/graph_picture.h"

namespace nimscope::ui {
namespace {

/// Loops are petals around their vertex, and start a wider ring when one is full.
constexpr std::array crowdedPetals{90.0, 160.0, 20.0};

double squaredDistance(QPointF point, const QLineF& line) {
    const QPointF reach = line.p2() - line.p1();
    const double length = QPointF::dotProduct(reach, reach);
    const double along =
        length == 0 ? 0 : std::clamp(QPointF::dotProduct(point - line.p1(), reach) / length, 0.0, 1.0);
    const QPointF gap = point - line.p1() - reach * along;
    return QPointF::dotProduct(gap, gap);
}

}  // namespace

GraphPicture::GraphPicture(std::shared_ptr<const Graph> shown, const Pins& pins,
                           std::optional<ArcFacts> facts)
    : graph(std::move(shown)),
      arcs(std::move(facts)),
      fusion(*graph),
      layout(arcs ? layOutArcs(*graph, pins) : layOutGraph(*graph, pins)) {}

Vertex GraphPicture::carriedBy(EdgeId edge) const {
    if (arcs) return noVertex;
    for (const Vertex end : {graph->edges[edge].from, graph->edges[edge].to})
        if (fusion.nodes[end].parentEdge == edge && fusion.nodes[end].bypasses == 0) return end;
    return noVertex;
}

std::vector<bool> GraphPicture::fallingWith(EdgeId edge) const { return layout.subtree(carriedBy(edge)); }

GraphFrame::GraphFrame(const GraphPicture& shown, const GraphCamera& view)
    : picture(shown), camera(view), points(shown.layout.points) {
    for (QPointF& point : points) point = camera.toScreen(point);
    const auto& edges = picture.graph->edges;
    if (edges.size() > 1000 || points.size() > 2000) return;
    compass_ = Compass(points.size());
    for (EdgeId edge = 0; edge < edges.size(); ++edge) {
        if (edges[edge].from == edges[edge].to) continue;
        const QPainterPath curve = path(edge);
        const auto leave = [&](Vertex vertex, int next) {
            const double angle = QLineF(points[vertex], curve.elementAt(next)).angle();
            compass_.take(vertex, camera.hanging ? -angle : angle);
        };
        if (curve.elementCount() < 2) continue;
        leave(edges[edge].from, 1);
        leave(edges[edge].to, curve.elementCount() - 2);
    }
    placeLoops();
}

void GraphFrame::placeLoops() {
    static constexpr std::array choices{90.0, 120.0, 60.0, 150.0, 30.0, 180.0, 0.0, 210.0, 330.0};
    for (const Edge& edge : picture.graph->edges) {
        if (edge.from != edge.to || petals_[edge.from].size() == crowdedPetals.size()) continue;
        if (picture.arcs) compass_.take(edge.from, 0);  // its caption
        const bool grounded = !picture.arcs && picture.layout.points[edge.from].y() == 0;
        const auto aboveSoil = std::span(choices).first(grounded ? 5 : choices.size());
        const double angle = compass_.freeDirection(edge.from, aboveSoil, 45);
        petals_[edge.from].push_back(angle);
        for (const double side : {-18, 18}) compass_.take(edge.from, angle + side);
    }
}

QPointF GraphFrame::toward(double angle) const {
    const double radians = qDegreesToRadians(angle);
    return {std::cos(radians), (camera.hanging ? 1 : -1) * std::sin(radians)};
}

QPointF GraphFrame::towardName(Vertex vertex) const {
    static constexpr std::array choices{0.0, 180.0, 320.0, 40.0, 220.0, 140.0};
    return toward(compass_.freeDirection(vertex, choices, 25));
}

QPainterPath GraphFrame::path(EdgeId edge) const {
    const QLineF line = chord(edge);
    const double bend = picture.layout.bends[edge];
    const double radius = std::max(camera.radius(), 6.0);
    const double up = camera.hanging ? 1 : -1;
    QPainterPath path(line.p1());
    if (picture.graph->edges[edge].from == picture.graph->edges[edge].to) {
        const auto index = static_cast<std::size_t>(bend);
        const std::size_t ring = index / crowdedPetals.size();
        const std::size_t petal = index % crowdedPetals.size();
        const auto placed = petals_.find(picture.graph->edges[edge].from);
        const double angle = placed == petals_.end() ? crowdedPetals[petal] : placed->second[petal];
        const double reach = radius * (5.6 + 2.4 * static_cast<double>(ring));
        path.cubicTo(line.p1() + toward(angle - 36) * reach, line.p1() + toward(angle + 36) * reach,
                     line.p1());
    } else if (bend != 0 && line.length() > 0) {
        const QPointF across = QPointF(-line.dy(), line.dx()) / line.length() * up;
        path.quadTo(line.center() + across * bend * radius * 3.2, line.p2());
    } else {
        path.lineTo(line.p2());
    }
    return path;
}

double GraphFrame::cardCell() const {
    if (!picture.arcs || picture.arcs->cards.empty()) return 0;
    const QSizeF cells = picture.arcs->cardCells + QSizeF(1, 1);  // with a margin
    const double cell = std::min({arcSpacing * 0.88 * camera.spacing() / cells.width(),
                                  0.62 * std::abs(camera.rise()) / cells.height(), camera.radius()});
    return cell >= 2 ? cell : 0;
}

QRectF GraphFrame::boxOf(Vertex vertex) const {
    const double cell = cardCell();
    const QSizeF size =
        cell > 0 ? (picture.arcs->cardCells + QSizeF(1, 1)) * cell : QSizeF(2, 2) * camera.radius();
    return {points[vertex] - QPointF(size.width(), size.height()) / 2, size};
}

Vertex GraphFrame::vertexAt(QPointF point, Vertex except) const {
    for (Vertex vertex = 0; showsCards() && vertex < points.size(); ++vertex)
        if (vertex != except && boxOf(vertex).contains(point)) return vertex;
    Vertex nearest = noVertex;
    double least = std::pow(std::max(camera.radius() + 2, 5.0), 2);
    for (Vertex vertex = 0; vertex < points.size(); ++vertex) {
        const QPointF gap = points[vertex] - point;
        if (const double distance = QPointF::dotProduct(gap, gap); distance < least && vertex != except) {
            least = distance;
            nearest = vertex;
        }
    }
    return nearest;
}

EdgeId GraphFrame::edgeAt(QPointF point) const {
    EdgeId nearest = noEdge;
    double least = std::pow(std::clamp(camera.radius() * 0.6, 5.0, 12.0), 2);
    for (EdgeId edge = 0; edge < picture.graph->edges.size(); ++edge) {
        const auto consider = [&](const QLineF& line) {
            if (const double distance = squaredDistance(point, line); distance < least) {
                least = distance;
                nearest = edge;
            }
        };
        const Edge& ends = picture.graph->edges[edge];
        if (picture.layout.bends[edge] == 0 && ends.from != ends.to) {
            consider(chord(edge));
        } else if (const QPainterPath curve = path(edge);
                   curve.controlPointRect().adjusted(-12, -12, 12, 12).contains(point)) {
            for (const QPolygonF& corners : curve.toSubpathPolygons())
                for (qsizetype i = 1; i < corners.size(); ++i) consider({corners[i - 1], corners[i]});
        }
    }
    return nearest;
}

QPointF GraphFrame::budOf(Vertex vertex) const {
    return points[vertex] + QPointF(-0.7, camera.hanging ? 0.7 : -0.7) * (camera.radius() + budRadius + 1);
}

}  // namespace nimscope::ui
