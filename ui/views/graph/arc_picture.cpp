#include <QCoreApplication>
#include <QtMath>

#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"
#include "ui/views/base/legend.h"
#include "ui/views/base/state_sketch.h"
#include "ui/views/graph/graph_picture.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {
namespace {

void paintArc(QPainter& painter, const GraphFrame& frame, EdgeId arc, const QPen& pen) {
    const QPainterPath path = frame.path(arc);
    const double length = path.length();
    if (length < 1 || length > 1e5) return;
    double clear = frame.camera.radius() + 2;
    if (frame.showsCards()) {
        const QRectF card = frame.boxOf(frame.picture.graph->edges[arc].to);
        const double angle = qDegreesToRadians(path.angleAtPercent(1));
        clear = 1 + 0.5 / std::max(std::abs(std::cos(angle)) / card.width(),
                                   std::abs(std::sin(angle)) / card.height());
    } else if (length < 2 * clear) {
        return;
    }
    const double head = std::min(pen.widthF() * 2.2 + 6, frame.camera.radius() + 2);
    const auto back = [&](double distance) {
        return path.pointAtPercent(path.percentAtLength(std::max(0.0, length - distance)));
    };
    painter.strokePath(path, pen);
    drawArrowHead(painter, {back(clear + head), back(clear)}, head, pen.color());
}

void paintArcLines(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks, bool showsWinning,
                   const Theme& theme) {
    const Graph& graph = *frame.picture.graph;
    const bool crowded = graph.edges.size() > 80;
    std::vector<bool> occupied(graph.names.size());
    for (const Vertex vertex : marks.tokens) occupied[vertex] = true;
    for (const bool fromToken : {false, true}) {
        const QPen pen(fromToken ? theme.option : withAlpha(theme.faint, crowded ? 0.5 : 1),
                       theme.px(fromToken ? 2.2 : 1.3));
        for (EdgeId arc = 0; arc < graph.edges.size(); ++arc)
            if (occupied[graph.edges[arc].from] == fromToken) paintArc(painter, frame, arc, pen);
    }
    if (marks.hoveredEdge != noEdge)
        paintArc(painter, frame, marks.hoveredEdge, QPen(theme.ink, theme.px(3)));
    for (const EdgeId arc : showsWinning ? marks.winning : std::vector<EdgeId>())
        paintArc(painter, frame, arc, QPen(theme.winning, theme.px(3.5)));
}

/// As far as the next vertex on the right, where there are few enough to look.
double roomBeside(const GraphFrame& frame, Vertex vertex) {
    if (frame.points.size() > 400) return frame.camera.spacing();
    const QPointF center = frame.points[vertex];
    double room = frame.camera.bounds.right() - center.x() + frame.camera.radius();
    for (const QPointF other : frame.points)
        if (other.x() > center.x() && std::abs(other.y() - center.y()) < frame.camera.radius() + 8)
            room = std::min(room, other.x() - center.x());
    return room;
}

/// A disc with the outcome and the value of a vertex.
void paintDisc(QPainter& painter, QPointF center, double radius, const ArcFacts& facts, Vertex vertex,
               bool labelled, bool withOutcome, const Theme& theme) {
    const bool cold = labelled && withOutcome && facts.outcomes[vertex] == Outcome::P;
    const bool drawn = labelled && withOutcome && facts.outcomes[vertex] == Outcome::D;
    const QColor warm = drawn ? theme.line : theme.canvas;
    drawDisc(painter, center, radius, cold ? theme.cold : warm,
             cold ? QPen(Qt::NoPen)
                  : QPen(theme.ink, std::max(1.0, radius / 12), drawn ? Qt::DotLine : Qt::SolidLine));
    QString text = withOutcome ? wording::letter(facts.outcomes[vertex]) : QString();
    if (facts.values[vertex]) text += QString::number(*facts.values[vertex]);
    if (const auto size = digitSize(radius * 1.8, std::max<qsizetype>(text.size(), 1), theme);
        size && labelled) {
        painter.setFont(theme.font(*size * 0.85, QFont::DemiBold));
        painter.setPen(cold ? theme.onCold : theme.ink);
        drawTextAt(painter, center, Qt::AlignHCenter, text);
    }
}

/// Its edge tells who moves, in the styles of the two sides.
void paintCard(QPainter& painter, const QRectF& box, double cell, const BoardCard& card, bool isCold,
               const Theme& theme) {
    const double width = std::clamp(cell / 5, 1.0, theme.px(2));
    fillRounded(painter, box, cell / 2, isCold ? blend(theme.cold, theme.canvas, 0.7) : theme.canvas,
                card.mover ? penOf(card.mover == Side::Left ? Colour::Blue : Colour::Red, width, theme)
                           : QPen(theme.muted, width));
    QPointF corner = box.topLeft() + QPointF(cell, cell) * 0.56;
    for (const State& board : card.boards) {
        const FieldValue letters = board.fields()[0];
        sketchLetters(painter, {corner, cellsOf(letters) * cell}, *board.shape, letters, theme);
        corner.rx() += (cellsOf(letters).width() + 1) * cell;
    }
}

void paintPosition(QPainter& painter, const GraphFrame& frame, Vertex vertex, bool labelled, bool withOutcome,
                   const Theme& theme) {
    const ArcFacts& facts = *frame.picture.arcs;
    if (const double cell = frame.cardCell(); cell > 0) {
        const QRectF box = frame.boxOf(vertex);
        paintCard(painter, box, cell, facts.cards[vertex],
                  labelled && withOutcome && facts.outcomes[vertex] == Outcome::P, theme);
        const double badge = std::min(frame.camera.radius() * 0.7, theme.px(13));
        if (labelled && badge >= theme.px(7))
            paintDisc(painter, box.bottomLeft() + QPointF(-0.2, 0.1) * badge, badge, facts, vertex, labelled,
                      withOutcome, theme);
        return;
    }
    const QPointF center = frame.points[vertex];
    const double radius = frame.camera.radius();
    paintDisc(painter, center, radius, facts, vertex, labelled, withOutcome, theme);
    if (radius < theme.px(7)) return;
    painter.setFont(theme.font(12));
    const QString caption =
        QFontMetricsF(painter.font())
            .elidedText(facts.captions[vertex], Qt::ElideRight, roomBeside(frame, vertex) - 2 * radius - 8);
    const QPointF place = center + QPointF(radius + theme.px(5), 0);
    fillRounded(painter, drawTextAt(painter, place, Qt::AlignLeft, caption).adjusted(-2, 0, 2, 0), 3,
                theme.canvas);
    painter.setPen(theme.muted);
    drawTextAt(painter, place, Qt::AlignLeft, caption);
}

}  // namespace

void paintArcs(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks,
               const ViewSettings& settings, const Theme& theme) {
    const double radius = frame.camera.radius();
    paintArcLines(painter, frame, marks, settings.showsWinning, theme);
    for (Vertex vertex = 0; vertex < frame.points.size(); ++vertex)
        if (frame.camera.bounds.contains(frame.points[vertex]))
            paintPosition(painter, frame, vertex,
                          settings.showsValues && (marks.unlabelled.empty() || !marks.unlabelled[vertex]),
                          marks.showsOutcomes, theme);
    std::map<Vertex, int> stacked;
    for (std::size_t i = 0; i < std::min<std::size_t>(marks.tokens.size(), 500); ++i) {
        const Vertex vertex = marks.tokens[i];
        QPointF place = frame.points[vertex];
        if (marks.travel && marks.travel->token == i)
            place += (frame.points[marks.travel->from] - place) * (1 - marks.travel->phase);
        const double size = std::max(radius * 0.42, theme.px(4));
        const QPointF corner = frame.showsCards() ? frame.boxOf(vertex).topRight() - frame.points[vertex]
                                                  : QPointF(0.75, -0.85) * radius;
        drawDisc(painter, place + corner + QPointF(size * stacked[vertex]++, 0), size, theme.ink,
                 QPen(theme.canvas, 1.5));
    }
    if (frame.showsCards() && frame.picture.arcs->cards[0].mover) {
        painter.setFont(theme.font(12));
        painter.setPen(theme.muted);
        drawTextAt(painter, frame.camera.bounds.bottomLeft() + QPointF(theme.px(20), -theme.px(14)),
                   Qt::AlignLeft,
                   QCoreApplication::translate(
                       "GraphPainter",
                       "Left moves on a board with a solid edge, and Right on one with a dashed edge."));
    }
    if (settings.showsValues && marks.showsOutcomes)
        paintMoveLegend(painter, frame.camera.bounds.topRight() + QPointF(-theme.px(22), theme.px(12)),
                        frame.camera.bounds.left(), true, theme);
}

}  // namespace nimscope::ui
