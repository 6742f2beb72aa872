#pragma once

#include <QVariantAnimation>

#include "ui/views/graph/graph_picture.h"

namespace nimscope::ui {

/// The two animations of the graph editor: vertices glide to a new layout, and what is cut off falls.
class GraphMotion : public QObject {
public:
    explicit GraphMotion(QWidget& canvas);

    /// Starts the vertices of `next` from where those of the same name stand in `before`.
    void glide(const GraphFrame& before, const GraphPicture& next);
    void drop(const GraphFrame& frame, EdgeId cut);
    void stopGliding() { gliding_.stop(); }

    void displace(GraphFrame& frame) const;
    void paintFalling(QPainter& painter, const Theme& theme) const;

private:
    QVariantAnimation gliding_;
    std::vector<std::optional<QPointF>> starts_;
    QVariantAnimation falling_;
    QPainterPath fallingEdges_;
    QList<QPointF> fallingVertices_;
    double radius_ = 0;
};

}  // namespace nimscope::ui
