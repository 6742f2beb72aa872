#pragma once

#include "ui/document/view_settings.h"
#include "ui/views/sequence/plot_picture.h"

namespace nimscope::ui {

/// Which heaps a folded table shows: `width` of them a row, from row `topRow`.
struct FoldFrame {
    QRectF bounds;
    QRectF area;  ///< for the cells
    Index width = 20;
    Index topRow = 0;
    QSizeF cell;
    FoldLens lens;

    void layOut(const QRectF& newBounds, const Theme& theme);
    Index rows() const { return std::max<Index>(1, static_cast<Index>(area.height() / cell.height())); }
    Index firstHeap() const { return topRow * width; }
    Index endHeap() const { return std::min((topRow + rows()) * width, limits::coordinate + 1); }
    double right() const { return area.left() + static_cast<double>(width) * cell.width(); }
    QRectF box(Index heap) const;
    std::optional<Index> heapAt(QPointF point) const;
};

/// The values as a coloured table, in which a period that divides the width stands up as stripes.
void paintFold(QPainter& painter, const FoldFrame& frame, const Sequence& sequence,
               const SequenceMarks& marks, const Theme& theme);

}  // namespace nimscope::ui
