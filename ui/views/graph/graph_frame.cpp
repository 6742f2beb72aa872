#include <cmath>
#include <numbers>

#include "ui/views/graph/graph_picture.h"

namespace nimscope::ui {
namespace {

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
}

QPainterPath GraphFrame::path(EdgeId edge) const {
    const QLineF line = chord(edge);
    const double bend = picture.layout.bends[edge];
    const double radius = std::max(camera.radius(), 6.0);
    const double up = camera.hanging ? 1 : -1;
    QPainterPath path(line.p1());
    if (picture.graph->edges[edge].from == picture.graph->edges[edge].to) {
        // Loops are petals around the vertex, and start a wider ring when one is full.
        constexpr std::array angles{90.0, 160.0, 20.0};
        const auto index = static_cast<std::size_t>(bend);
        const std::size_t ring = index / angles.size();
        const double reach = radius * (5.6 + 2.4 * static_cast<double>(ring));
        const auto toward = [&](double turn) {
            const double angle = (angles[index % angles.size()] + turn) * std::numbers::pi / 180;
            return line.p1() + QPointF(std::cos(angle), up * std::sin(angle)) * reach;
        };
        path.cubicTo(toward(-36), toward(36), line.p1());
    } else if (bend != 0 && line.length() > 0) {
        const QPointF across = QPointF(-line.dy(), line.dx()) / line.length() * up;
        path.quadTo(line.center() + across * bend * radius * 3.2, line.p2());
    } else {
        path.lineTo(line.p2());
    }
    return path;
}

Vertex GraphFrame::vertexAt(QPointF point, Vertex except) const {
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
