#include "ui/views/sequence/fold_picture.h"

#include <cmath>

#include "ui/style/drawing.h"
#include "ui/style/value_colors.h"
#include "ui/wording/numbers.h"

namespace nimscope::ui {
namespace {

void paintCells(QPainter& painter, const FoldFrame& frame, const Sequence& sequence, Index end,
                const SequenceMarks& marks, const ValueColors& colors, const Theme& theme) {
    // Numbers too long for a cell are left out, and do not take the short ones with them.
    std::size_t longest = 1;
    for (Index heap = frame.firstHeap(); heap < end; ++heap)
        if (const auto length = std::to_string(sequence.at(heap)).size();
            digitSize(frame.cell.width() - 1, length, theme))
            longest = std::max(longest, length);
    const auto size = digitSize(frame.cell.width() - 1, longest, theme);
    LabelBatch digits(painter, theme.font(size ? std::min(*size, 16.0) : 1, QFont::DemiBold));
    for (Index heap = frame.firstHeap(); heap < end; ++heap) {
        const Index value = sequence.at(heap);
        const QColor color(colors(marks.isCold(value) ? 0 : value));
        const std::string text =
            marks.showsOutcomes() ? std::string(1, value == 0 ? 'P' : 'N') : std::to_string(value);
        const QRectF box = frame.box(heap);
        if (frame.cell.width() >= 24)
            fillRounded(painter, box.adjusted(1, 1, -1, -1), 4, color);
        else
            painter.fillRect(box.toRect().adjusted(0, 0, -1, -1), color);
        if (size && text.size() <= longest) digits.add(box.center(), text, Theme::textOn(color));
    }
}

/// Cells narrower than a pixel are sampled, the same columns in every row.
void paintPixels(QPainter& painter, const FoldFrame& frame, const Sequence& sequence, Index end,
                 const ValueColors& colors) {
    const Index columns = std::min(frame.width, static_cast<Index>(frame.area.width()));
    QImage image(static_cast<int>(columns), static_cast<int>(frame.rows()),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    std::vector<Index> values;
    for (int row = 0; row < image.height() && frame.firstHeap() + row * frame.width < end; ++row) {
        const Index first = frame.firstHeap() + row * frame.width;
        values.resize(std::min(frame.width, end - first));
        sequence.read(first, values);
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        for (Index x = 0; x < columns && x * frame.width / columns < std::ssize(values); ++x)
            pixels[x] = colors(values[x * frame.width / columns]);
    }
    painter.drawImage(QRectF(frame.area.topLeft(),
                             QPointF(frame.right(), frame.area.top() + image.height() * frame.cell.height())),
                      image);
}

void paintRowLabels(QPainter& painter, const FoldFrame& frame, const Theme& theme) {
    const bool far = frame.endHeap() > 99'999'999;
    const Index base = far ? frame.firstHeap() : 0;
    const auto every = static_cast<Index>(std::ceil(theme.px(17) / frame.cell.height()));
    painter.setFont(theme.font(12));
    painter.setPen(theme.muted);
    for (Index heap = frame.firstHeap(); heap < frame.endHeap(); heap += every * frame.width) {
        const QString label = far ? QStringLiteral("+%1").arg(heap - base) : QString::number(heap);
        drawTextAt(painter, {frame.area.left() - theme.px(8), frame.box(heap).center().y()}, Qt::AlignRight,
                   label);
    }
    if (far)
        drawTextAt(painter, {frame.bounds.left() + theme.px(20), frame.area.top() - theme.px(13)},
                   Qt::AlignLeft, QStringLiteral("n = %1 + …").arg(wording::number(base)));
}

}  // namespace

void FoldFrame::layOut(const QRectF& newBounds, const Theme& theme) {
    bounds = newBounds;
    area = bounds.adjusted(theme.px(72), theme.px(26), -theme.px(26), -theme.px(6));
    area.setSize(area.size().expandedTo({16, 16}));
    const double side = std::min(theme.px(40), area.width() / static_cast<double>(width));
    cell = {side, std::clamp(std::floor(side), theme.px(3), theme.px(34))};
    topRow = std::clamp<Index>(topRow, 0, limits::coordinate / width);
}

QRectF FoldFrame::box(Index heap) const {
    const Index row = heap / width - topRow;
    return {area.topLeft() + QPointF(static_cast<double>(heap % width) * cell.width(),
                                     static_cast<double>(row) * cell.height()),
            cell};
}

std::optional<Index> FoldFrame::heapAt(QPointF point) const {
    if (!area.contains(point)) return std::nullopt;
    const auto column = static_cast<Index>((point.x() - area.left()) / cell.width());
    const Index heap =
        firstHeap() + static_cast<Index>((point.y() - area.top()) / cell.height()) * width + column;
    return column < width && heap < endHeap() ? std::optional(heap) : std::nullopt;
}

void paintFold(QPainter& painter, const FoldFrame& frame, const Sequence& sequence,
               const SequenceMarks& marks, const Theme& theme) {
    const Index end = std::min(frame.endHeap(), sequence.knownEnd());
    const QRectF table(
        frame.area.topLeft(),
        QPointF(frame.right(), frame.area.top() + static_cast<double>(frame.rows()) * frame.cell.height()));
    if (end < frame.endHeap()) painter.fillRect(table, QBrush(theme.line, Qt::BDiagPattern));
    if (frame.firstHeap() < end) {
        const auto [least, largest] = sequence.extent(frame.firstHeap(), end);
        const ValueColors colors(theme, least, largest);
        if (frame.cell.width() >= 10)
            paintCells(painter, frame, sequence, end, marks, colors, theme);
        else
            paintPixels(painter, frame, sequence, end, colors);
        if (marks.convention == Convention::Normal)
            colors.paintLegend(painter, {frame.area.right(), frame.area.top() - theme.px(13)}, theme);
    }
    paintRowLabels(painter, frame, theme);

    const auto outline = [&](Index heap, const QColor& color, double width) {
        if (heap < frame.firstHeap() || heap >= frame.endHeap()) return;
        const double grow = frame.cell.width() < 10 ? 2 : -0.5;
        fillRounded(painter, frame.box(heap).adjusted(-grow, -grow, grow, grow), 4, Qt::transparent,
                    QPen(color, theme.px(width)));
    };
    const auto outlineAll = [&](const auto& moves, const QColor& color, double width) {
        for (const auto& move : moves)
            if (move.size() == 1) outline(move[0], color, width);  // half of a split is no option by itself
    };
    if (frame.cell.width() >= 10) {
        outlineAll(marks.options, theme.option, 2);
        outlineAll(marks.winning, theme.winning, 3);
    }
    if (marks.hovered) outline(*marks.hovered, theme.muted, 1.5);
    if (marks.selected) outline(*marks.selected, theme.ink, 3);
    const QPointF handle(table.right() + theme.px(13), table.center().y());
    for (const double reach : {-9, 9})
        drawArrow(painter, {handle, handle + QPointF(theme.px(reach), 0)}, theme.px(1.5), theme.muted);
}

}  // namespace nimscope::ui
