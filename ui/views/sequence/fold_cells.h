#pragma once

#include "ui/document/view_settings.h"
#include "ui/style/value_colors.h"
#include "ui/views/sequence/plot_picture.h"

namespace nimscope::ui {

/// What each cell of a folded table shows through a lens: its colour and its text.
class FoldCells {
public:
    /// The heaps [first, end) are in view, and known.
    FoldCells(const Sequence& sequence, Index first, Index end, const FoldLens& lens,
              const SequenceMarks& marks, const Theme& theme);

    /// None for a cell that stays blank.
    std::optional<Index> number(Index heap) const;
    QRgb color(Index heap) const;
    std::string text(Index heap) const;
    void paintLegend(QPainter& painter, QPointF rightCenter) const;

private:
    bool isSigned() const { return lens_.lag > 0 || lens_.detrended; }
    Index level(Index heap) const;

    const Sequence& sequence_;
    const FoldLens& lens_;
    const SequenceMarks& marks_;
    const Theme& theme_;
    ValueColors colors_;
    /// The trend is floor(n rise / run).
    Index rise_ = 0;
    Index run_ = 1;
    Index reach_ = 1;  // of the signed numbers in view
};

}  // namespace nimscope::ui
