#pragma once

#include "core/model/position.h"
#include "core/tables/sequence.h"
#include "ui/views/sequence/chart_layer.h"

namespace nimscope::ui {

/// What is marked on a sequence, in the plot and in the folded table alike.
struct SequenceMarks {
    std::optional<Index> selected;
    std::optional<Index> hovered;
    /// The heaps that each move leaves.
    std::vector<std::vector<Index>> options;
    std::vector<std::vector<Index>> winning;
    std::optional<Period> period;
    /// Under misère and SJ play the numbers are 0 for P and 1 for N; under Every-SG they are steps.
    Convention convention = Convention::Normal;

    bool showsOutcomes() const { return convention == Convention::Misere || convention == Convention::Sj; }
    bool isCold(Index number) const { return (convention == Convention::Every ? number % 2 : number) == 0; }
};

/// Which heaps a rectangle shows.
struct PlotFrame {
    QRectF bounds;
    QRectF plot;
    Axis heaps;

    void setBounds(const QRectF& area, const Theme& theme);
    Index lastHeap() const { return heaps.cellAt(plot.width() - 0.01); }
    double x(Index heap) const { return plot.left() + heaps.center(heap); }
    Index heapAt(QPointF point) const { return heaps.cellAt(point.x() - plot.left()); }
};

/// Stems while single heaps can be told apart, and a density picture beyond.
void paintPlot(QPainter& painter, ChartLayer& chart, const PlotFrame& frame, const Sequence& sequence,
               const SequenceMarks& marks, const Theme& theme);

}  // namespace nimscope::ui
