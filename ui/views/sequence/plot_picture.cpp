#include "ui/views/sequence/plot_picture.h"

#include <QCoreApplication>
#include <cmath>

#include "ui/style/drawing.h"
#include "ui/views/base/legend.h"
#include "ui/views/sequence/density.h"
#include "ui/views/sequence/plot_moves.h"
#include "ui/wording/numbers.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {
namespace {

class PlotPainter {
    Q_DECLARE_TR_FUNCTIONS(PlotPainter)

public:
    PlotPainter(QPainter& painter, const PlotFrame& frame, const Sequence& sequence,
                const SequenceMarks& marks, const Theme& theme)
        : painter_(painter),
          frame_(frame),
          sequence_(sequence),
          theme_(theme),
          plot_(frame.plot),
          stems_(frame.heaps.scale >= std::max(theme.px(4), frame.plot.width() / 300)),
          counts_(marks.counts ? *marks.counts : noCounts_),
          heapsAColumn_(stems_ ? 1 : columnOf(theme.px(3) / frame.heaps.scale, marks.counts != nullptr)),
          first_(std::max(marks.first, frame.heaps.origin / heapsAColumn_ * heapsAColumn_)),
          end_(std::min(frame.lastHeap() + 1, sequence.knownEnd())),
          pointSize_(std::clamp(frame.heaps.scale * 0.62, theme.px(4), theme.px(13))) {
        if (marks.counts) end_ = counts_.reach(first_, end_, BlockCounts::fewHeaps);
        measureValues(marks);
        if (values_.least <= values_.largest / 2 || values_.least < 8) values_.least = 0;
        // Outcomes leave room above the highest, for the arrows.
        if (isOutcome(marks.measure))
            values_.largest = std::max<Index>(values_.largest, marks.isPartizan() ? 3 : 1) + 1;
        values_.largest = std::max(values_.largest, values_.least + 1);
        unit_ = std::max(1.0, plot_.height() - theme.px(below + above)) /
                static_cast<double>(values_.largest - values_.least);
    }

    void paintPeriod(const Period& period) const {
        const auto edge = [&](const BigInt& heap) {
            return std::clamp(plot_.left() + frame_.heaps.center(heap) - frame_.heaps.scale / 2, plot_.left(),
                              plot_.right());
        };
        const auto band = [&](const BigInt& from, const BigInt& to, const QColor& color) {
            const QRectF area(QPointF(edge(from), plot_.top()), QPointF(edge(to), plot_.bottom()));
            painter_.fillRect(area, color);
            return area;
        };
        const QColor tint = theme_.edge;
        const QRectF before = band(0, period.preperiod, withAlpha(theme_.faint, 0.17));
        const QRectF turn = band(period.preperiod, period.preperiod + period.length,
                                 withAlpha(tint, period.proved() ? 0.17 : 0.09));
        if (period.length.toDouble() * frame_.heaps.scale >= theme_.px(14)) {
            const BigInt turnsBefore =
                std::max(BigInt(1), (frame_.heaps.origin - period.preperiod) / period.length / 2 * 2);
            for (BigInt count = turnsBefore + turnsBefore % 2;
                 period.preperiod + count * period.length <= frame_.lastHeap(); count += 2)
                band(period.preperiod + count * period.length, period.preperiod + (count + 1) * period.length,
                     withAlpha(tint, 0.06));
        }
        painter_.setFont(theme_.font(12));
        painter_.setPen(theme_.muted);
        const QString early = tr("preperiod %1").arg(wording::number(period.preperiod));
        const double y = plot_.top() + theme_.px(11);
        if (painter_.fontMetrics().horizontalAdvance(early) + 8 < before.width())
            drawTextAt(painter_, {before.center().x(), y}, Qt::AlignHCenter, early);
        painter_.setFont(theme_.font(12, QFont::DemiBold));
        painter_.setPen(period.proved() ? theme_.proved : theme_.muted);
        const QString text = (period.proved() ? tr("period %1, proved") : tr("period %1, observed"))
                                 .arg(period.saltus == 0 ? wording::number(period.length)
                                                         : tr("%1 rising by %2")
                                                               .arg(wording::number(period.length),
                                                                    wording::number(period.saltus)));
        if (turn.left() < plot_.right())
            drawTextAt(painter_, {turn.left() + theme_.px(5), y}, Qt::AlignLeft, text);
    }

    void paintUnknown() const {
        if (end_ > frame_.lastHeap()) return;
        const double left = std::max(plot_.left(), plot_.left() + frame_.heaps.start(end_));
        painter_.fillRect(QRectF(QPointF(left, plot_.top()), plot_.bottomRight()),
                          QBrush(theme_.line, Qt::BDiagPattern));
    }

    void paintStems(const SequenceMarks& marks, ChartLayer::Content& chart) const {
        for (Index heap = first_; heap < end_; ++heap) {
            const Index value = sequence_.at(heap);
            painter_.fillRect(QRectF(std::floor(frame_.x(heap)), y(value), 1, y(values_.least) - y(value)),
                              withAlpha(theme_.faint, 0.6));
            (marks.isCold(value) ? chart.zeros : chart.others) << QPointF(
                static_cast<double>(heap - chart.x.origin), static_cast<double>(value - chart.y.origin));
        }
        for (const auto& option : marks.options)
            for (const Index heap : option)
                if (option.size() == 1 && heap >= first_ && heap < end_)
                    drawDisc(painter_, pointOf(heap), pointSize_ * 0.95, theme_.optionFill, theme_.option);
    }

    void paintDensity() const {
        if (first_ >= end_) return;
        Bins bins{first_, end_, heapsAColumn_, 0, leastRowShift_};
        while (std::ldexp(unit_, bins.rowShift) < theme_.px(2)) ++bins.rowShift;
        bins.firstValue = values_.least >> bins.rowShift << bins.rowShift;
        bins.rows = static_cast<int>(((values_.largest - bins.firstValue) >> bins.rowShift) + 1);
        const QImage image = densityImage(sequence_, counts_, bins, theme_);
        const double left = plot_.left() + frame_.heaps.start(first_);
        const double width = image.width() * static_cast<double>(heapsAColumn_) * frame_.heaps.scale;
        const double pitch = std::ldexp(unit_, bins.rowShift);
        const double thickness =
            pitch < theme_.px(6) ? pitch : std::min(pitch * 0.7, theme_.px(heapsAColumn_ < 4 ? 6 : 16));
        // Rows that touch are one image, or a vector file would show seams between them.
        if (thickness == pitch)
            return painter_.drawImage(
                QRectF(left, y(bins.firstValue) + unit_ / 2 - bins.rows * pitch, width, bins.rows * pitch),
                image);
        for (int row = 0; row < bins.rows; ++row) {
            const double middle = y(bins.firstValue) - row * pitch - (pitch - unit_) / 2;
            const double top = std::round(middle - thickness / 2);
            painter_.drawImage(QRectF(left, top, width, std::round(middle + thickness / 2) - top), image,
                               QRectF(0, bins.rows - 1 - row, image.width(), 1));
        }
    }

    /// Bands under the heaps where a formula or the pinned game disagrees.
    void paintMismatches(const SequenceMarks& marks) const {
        double painted = plot_.left() - 1;
        for (const Spot spot : marks.mismatchesIn(first_, end_)) {
            const double left = std::max(painted, std::floor(plot_.left() + frame_.heaps.start(spot.b)));
            const double right = std::ceil(plot_.left() + frame_.heaps.start(spot.b) +
                                           std::max(frame_.heaps.scale, theme_.px(2)));
            if (right <= left) continue;
            painter_.fillRect(QRectF(left, plot_.top(), right - left, plot_.height()),
                              withAlpha(theme_.problem, 0.13));
            painter_.fillRect(QRectF(left, plot_.bottom() - theme_.px(4), right - left, theme_.px(4)),
                              theme_.problem);
            painted = right;
        }
    }

    /// As diamonds, and far out as a sample of specks.
    void paintRival(const SequenceMarks& marks) const {
        const double reach = pointSize_ * 0.8;
        painter_.setPen(QPen(theme_.rival, theme_.px(1.5)));
        painter_.setBrush(Qt::NoBrush);
        forEachRivalPoint(marks, [&](Index heap, Index value) {
            const QPointF at(frame_.x(heap), y(value));
            if (stems_)
                painter_.drawPolygon(QPolygonF{at + QPointF(0, -reach), at + QPointF(reach, 0),
                                               at + QPointF(0, reach), at + QPointF(-reach, 0)});
            else
                painter_.fillRect(QRectF(at - QPointF(1, 1) * theme_.px(1.25), QSizeF(1, 1) * theme_.px(2.5)),
                                  theme_.rival);
        });
        if (!marks.rival) return;
        painter_.setFont(theme_.font(12, QFont::DemiBold));
        drawTextAt(painter_, {plot_.right() - theme_.px(6), plot_.top() + theme_.px(11)}, Qt::AlignRight,
                   tr("◇ the pinned game"));
    }

    /// Each as a green square, and a line at the last.
    void paintRare(const SparseSpace& space) const {
        const auto from = std::ranges::lower_bound(space.listed, std::pair<Index, Index>(first_, 0));
        const std::span inView(from,
                               std::lower_bound(from, space.listed.end(), std::pair<Index, Index>(end_, 0)));
        const double side = stems_ ? pointSize_ * 1.5 : theme_.px(4);
        for (std::size_t i = 0; i < inView.size(); i += inView.size() / 6000 + 1) {
            const QRectF square(frame_.x(inView[i].first) - side / 2, y(inView[i].second) - side / 2, side,
                                side);
            stems_ ? fillRounded(painter_, square, 1, Qt::transparent, QPen(theme_.edge, theme_.px(2)))
                   : painter_.fillRect(square, theme_.edge);
        }
        if (space.lastRare < first_ || space.lastRare >= end_) return;
        painter_.setPen(QPen(theme_.edge, theme_.px(1.5), Qt::DashLine));
        painter_.drawLine(
            QLineF(frame_.x(space.lastRare), plot_.top(), frame_.x(space.lastRare), plot_.bottom()));
    }

    /// It stands under the plot, where no arrow or label can cover it.
    void paintRareKey(const SparseSpace& space, QPointF left, double right) const {
        painter_.setFont(theme_.font(12, QFont::DemiBold));
        painter_.setPen(theme_.proved);
        const QString key = tr("□ Rare under the mask %1. Among %2 heaps, the last is %3.")
                                .arg(QString::fromStdString(space.mask()), wording::count(space.heaps),
                                     wording::count(space.lastRare));
        drawTextAt(painter_, left, Qt::AlignLeft,
                   painter_.fontMetrics().elidedText(key, Qt::ElideRight, qFloor(right - left.x())));
    }

    void paint(ChartLayer& chart, const SequenceMarks& marks) const {
        const Axis& heaps = frame_.heaps;
        const Ticks across = ticksFor(heaps.origin, frame_.lastHeap(), heaps.scale,
                                      theme_.px(heaps.scale > 28 ? 12 : 44), theme_.tickPx(7.5));
        Ticks up = ticksFor(values_.least, values_.largest, unit_, theme_.tickPx(26), 0);
        QString title =
            marks.measure == Measure::Steps ? tr("steps to the end") : tr("value G(%1)").arg(marks.axisOrN());
        if (isOutcome(marks.measure)) {
            up.ticks.clear();
            for (Index number = 0;
                 number < std::min<Index>(values_.largest, std::ssize(outcomesUnder(marks.measure)) - 1);
                 ++number)
                up.ticks.emplace_back(number, wording::letter(outcomeOf(marks.measure, number)));
            title = tr("outcome");
        }
        ChartLayer::Content content{frame_.bounds,
                                    plot_,
                                    {heaps.origin, heaps.fraction - 0.5,
                                     heaps.fraction - 0.5 + plot_.width() / heaps.scale, across.ticks},
                                    {values_.least, -theme_.px(below) / unit_,
                                     (plot_.height() - theme_.px(below)) / unit_, up.ticks}};
        content.pointSize = pointSize_;
        const auto clipped = [&](const auto& paintLayer) {
            painter_.save();
            painter_.setClipRect(plot_);
            paintLayer();
            painter_.restore();
        };
        clipped([&] {
            if (marks.period) paintPeriod(*marks.period);
            paintUnknown();
            paintMismatches(marks);
            if (stems_) paintStems(marks, content);
        });
        chart.paint(painter_, content, theme_);
        clipped([&] {
            if (!stems_) paintDensity();
            paintRival(marks);
            if (marks.sparse) paintRare(*marks.sparse);
            paintMoves(painter_, frame_,
                       {[this](Index heap) { return pointOf(heap); }, first_, end_, sequence_.knownEnd(),
                        pointSize_, stems_},
                       marks, theme_);
        });

        painter_.setFont(theme_.font(13));
        painter_.setPen(theme_.muted);
        const double top = plot_.top() - theme_.px(15);
        const double titleEnd =
            drawTextAt(painter_, {frame_.bounds.left() + theme_.px(20), top}, Qt::AlignLeft, up.title(title))
                .right();
        const double bottom = plot_.bottom() + theme_.tickPx(34);
        const QRectF axisTitle =
            drawTextAt(painter_, {plot_.right(), bottom}, Qt::AlignRight,
                       across.title(marks.axis.isEmpty() ? tr("heap size n") : marks.axis));
        if (marks.sparse)
            paintRareKey(*marks.sparse, {plot_.left(), bottom}, axisTitle.left() - theme_.px(12));
        painter_.setPen(theme_.muted);
        if (stems_ && !marks.isPartizan())
            return paintMoveLegend(painter_, {plot_.right(), top}, titleEnd, marks.selected.has_value(),
                                   theme_);
        painter_.setFont(theme_.font(12));
        if (stems_)
            drawTextAt(painter_, {plot_.right(), top}, Qt::AlignRight,
                       tr("winning moves: solid for Left, dashed for Right"));
        if (heapsAColumn_ > 1)
            drawTextAt(painter_, {plot_.right(), top}, Qt::AlignRight,
                       tr("Each column holds %1 heaps. A stronger colour means more of them.")
                           .arg(wording::count(heapsAColumn_)));
    }

private:
    static constexpr double below = 16;
    static constexpr double above = 40;

    /// Columns of whole blocks have no heaps left over to read.
    static Index columnOf(double heaps, bool isCounted) {
        const double unit = isCounted && heaps > BlockCounts::blockSize / 2.0 ? BlockCounts::blockSize : 1;
        return static_cast<Index>(std::ceil(heaps / unit) * unit);
    }

    void measureValues(const SequenceMarks& marks) {
        std::optional<Sequence::Extent> all;
        const auto include = [&](Sequence::Extent some) {
            all = {std::min(all.value_or(some).least, some.least),
                   std::max(all.value_or(some).largest, some.largest)};
        };
        counts_.forEach(
            first_, end_,
            [&](const BlockCounts::Block& block) {
                include(block.extent);
                leastRowShift_ = std::max(leastRowShift_, block.shift);
            },
            [&](Index from, Index to) { include(sequence_.extent(from, to)); });
        forEachRivalPoint(marks, [&](Index, Index value) { include({value, value}); });
        values_ = all.value_or(Sequence::Extent());
    }

    /// Far out, only a sample.
    void forEachRivalPoint(const SequenceMarks& marks,
                           FunctionRef<void(Index heap, Index value)> visit) const {
        const Index from = std::max(frame_.heaps.origin, marks.rivalFirst);
        const Index to = marks.rival ? std::min(frame_.lastHeap() + 1, marks.rival->knownEnd()) : 0;
        for (Index heap = from; heap < to; heap += ((to - from) / 6000) | 1)
            visit(heap, marks.rival->at(heap));
    }

    double y(Index value) const {
        return plot_.bottom() - theme_.px(below) - static_cast<double>(value - values_.least) * unit_;
    }
    QPointF pointOf(Index heap) const {
        return {frame_.x(heap), y(heap < sequence_.knownEnd() ? sequence_.at(heap) : 0)};
    }

    QPainter& painter_;
    const PlotFrame& frame_;
    const Sequence& sequence_;
    const Theme& theme_;
    QRectF plot_;
    bool stems_;
    BlockCounts noCounts_;
    const BlockCounts& counts_;
    int leastRowShift_ = 0;
    Index heapsAColumn_;
    Index first_;  // of the known heaps in view
    Index end_;
    double pointSize_;
    Sequence::Extent values_;
    double unit_ = 1;  // pixels a value
};

}  // namespace

void PlotFrame::setBounds(const QRectF& area, const Theme& theme) {
    bounds = area;
    plot = area.adjusted(theme.px(72), theme.px(30), -theme.px(26), -theme.tickPx(46));
    plot.setSize(plot.size().expandedTo({16, 16}));
}

void paintPlot(QPainter& painter, ChartLayer& chart, const PlotFrame& frame, const Sequence& sequence,
               const SequenceMarks& marks, const Theme& theme) {
    PlotPainter(painter, frame, sequence, marks, theme).paint(chart, marks);
}

}  // namespace nimscope::ui
