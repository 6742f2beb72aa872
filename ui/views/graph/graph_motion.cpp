#include "ui/views/graph/graph_motion.h"

#include <QWidget>

#include "ui/style/drawing.h"

namespace nimscope::ui {
namespace {

constexpr std::size_t mostAnimated = 300;

}  // namespace

GraphMotion::GraphMotion(QWidget& canvas) {
    gliding_.setDuration(160);
    gliding_.setEasingCurve(QEasingCurve::OutCubic);
    falling_.setDuration(550);
    falling_.setEasingCurve(QEasingCurve::InQuad);
    for (QVariantAnimation* animation : {&gliding_, &falling_}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, &canvas, qOverload<>(&QWidget::update));
    }
}

void GraphMotion::glide(const GraphFrame& before, const GraphPicture& next) {
    gliding_.stop();
    const Graph& graph = *next.graph;
    if (std::max(graph.names.size(), before.points.size()) > mostAnimated) return;
    starts_.assign(graph.names.size(), std::nullopt);
    for (const Vertex vertex : next.layout.order) {
        const Vertex parent = next.layout.parent[vertex];
        if (const auto old = before.picture.graph->find(graph.names[vertex]))
            starts_[vertex] = before.points[*old];
        else if (parent != noVertex)
            starts_[vertex] = starts_[parent];
    }
    gliding_.start();
}

void GraphMotion::displace(GraphFrame& frame) const {
    if (gliding_.state() != QAbstractAnimation::Running || starts_.size() != frame.points.size()) return;
    const double left = 1 - gliding_.currentValue().toDouble();
    for (std::size_t vertex = 0; vertex < starts_.size(); ++vertex)
        if (starts_[vertex]) frame.points[vertex] += (*starts_[vertex] - frame.points[vertex]) * left;
}

void GraphMotion::drop(const GraphFrame& frame, EdgeId cut) {
    const auto falls = frame.picture.fallingWith(cut);
    const QRectF& bounds = frame.camera.bounds;
    fallingEdges_.clear();
    fallingVertices_.clear();
    radius_ = frame.camera.radius();
    std::size_t count = 0;
    for (EdgeId edge = 0; edge < frame.picture.graph->edges.size() && count < mostAnimated; ++edge) {
        const QLineF line = frame.chord(edge);
        const bool goes = edge == cut || falls[frame.picture.graph->edges[edge].from];
        if (!goes || !bounds.contains(line.p1()) || !bounds.contains(line.p2())) continue;
        fallingEdges_.addPath(frame.path(edge));
        ++count;
    }
    for (Vertex vertex = 0; vertex < falls.size() && std::cmp_less(fallingVertices_.size(), mostAnimated);
         ++vertex)
        if (falls[vertex] && bounds.contains(frame.points[vertex])) fallingVertices_ << frame.points[vertex];
    falling_.stop();
    falling_.start();
}

void GraphMotion::paintFalling(QPainter& painter, const Theme& theme) const {
    if (falling_.state() != QAbstractAnimation::Running) return;
    const double done = falling_.currentValue().toDouble();
    const QPointF pivot = fallingEdges_.boundingRect().center();
    painter.save();
    painter.setOpacity(0.8 * (1 - done));
    painter.translate(pivot + QPointF(0, theme.px(260) * done));
    painter.rotate(22 * done);
    painter.translate(-pivot);
    painter.strokePath(fallingEdges_, QPen(theme.edge, std::max(1.0, radius_ * 0.2)));
    for (const QPointF& center : fallingVertices_)
        drawDisc(painter, center, radius_, theme.canvas, QPen(theme.muted, radius_ / 11));
    painter.restore();
}

}  // namespace nimscope::ui
