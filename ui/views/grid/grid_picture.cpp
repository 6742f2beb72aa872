#include "ui/views/grid/grid_picture.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <cmath>

#include "ui/style/drawing.h"
#include "ui/views/base/legend.h"
#include "ui/views/grid/grid_cells.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {
namespace {

class GridPainter {
    Q_DECLARE_TR_FUNCTIONS(GridPainter)

public:
    GridPainter(QPainter& painter, const GridFrame& frame, const Theme& theme)
        : painter_(painter), frame_(frame), theme_(theme) {}

    void paintOptions(const std::vector<CellRun>& runs, bool overHeat) const {
        const bool byCell = frame_.scale() >= 6 && runs.size() <= 64;
        const double side = std::max(frame_.scale(), theme_.px(4));
        for (const CellRun& run : runs) {
            const auto [first, last] = inView(run);
            const auto center = [&](const BigInt& i) { return frame_.center(run.at(i)); };
            if (first > last) continue;
            if (!byCell && last - first > 32) {
                const QColor color =
                    overHeat || frame_.scale() < 6 ? withAlpha(theme_.option, 0.6) : theme_.optionFill;
                painter_.setPen(
                    QPen(color, overHeat ? theme_.px(3) : side * 0.8, Qt::SolidLine, Qt::SquareCap));
                painter_.drawLine(center(first), center(last));
                continue;
            }
            painter_.setPen(QPen(theme_.option, std::min(theme_.px(2.5), side / 4), Qt::SolidLine,
                                 Qt::SquareCap, Qt::MiterJoin));
            painter_.setBrush(Qt::NoBrush);
            for (BigInt i = first; i <= last; i += 1) {
                const QRectF cell(center(i) - QPointF(side, side) / 2, QSizeF(side, side));
                if (overHeat)
                    painter_.drawRect(cell.adjusted(2, 1, -1, -2));
                else
                    painter_.fillRect(cell, frame_.scale() < 6 ? theme_.option : theme_.optionFill);
            }
        }
    }

    void coverOutside(const Domain& domain) const {
        QPainterPath outside;
        outside.addRect(frame_.plot);
        outside.addRect(frame_.block(domain.first, domain.first, domain.endA, domain.endB) & frame_.plot);
        painter_.fillPath(outside, theme_.panel);
        painter_.fillPath(outside, QBrush(theme_.line, Qt::BDiagPattern));
    }

    void paintMismatches(std::span<const Spot> spots) const {
        for (const auto [a, b] : spots)
            if (const QRectF cell = frame_.block(a, b, a + 1, b + 1); cell.intersects(frame_.plot))
                drawMismatch(painter_, cell, theme_);
    }

    void paintRay(const Ray& ray) const {
        constexpr Index precision = 1 << 20;
        const double slope = slopeOf(ray);
        const double cellsUp =
            ((frame_.a.origin * ray.rise - frame_.b.origin * ray.run) * precision / ray.run).toDouble() /
            precision;
        const QPointF start =
            frame_.center({frame_.a.origin, frame_.b.origin}) - QPointF(0, cellsUp * frame_.scale());
        const QPointF along(1, -slope);
        const QPointF before = frame_.a.origin == 0 ? start : start - along * frame_.scale();
        const auto line =
            clipLine({before, start + along * (frame_.plot.width() + frame_.scale())}, frame_.plot);
        if (!line) return;
        painter_.setPen(QPen(theme_.coldText, theme_.px(1.2), Qt::DashLine));
        painter_.drawLine(*line);
    }

    /// Under the cells, where it covers none.
    void paintRayKey(const std::vector<Ray>& rays) const {
        QStringList slopes;
        for (const Ray& ray : rays) {
            const QString golden = slopeOf(ray) > 1 ? QStringLiteral("φ") : QStringLiteral("1/φ");
            slopes << (ray.golden ? golden : QString::number(slopeOf(ray), 'g', 4));
        }
        if (slopes.isEmpty()) return;
        const QPointF start(frame_.plot.left(), frame_.plot.bottom() + theme_.tickPx(32));
        painter_.setPen(QPen(theme_.coldText, theme_.px(1.2), Qt::DashLine));
        painter_.drawLine(start, start + QPointF(theme_.px(24), 0));
        painter_.setFont(theme_.font(14, QFont::Medium));
        drawTextAt(painter_, start + QPointF(theme_.px(30), 0), Qt::AlignLeft,
                   slopes.size() == 1 ? tr("slope %1").arg(slopes[0])
                                      : tr("slopes %1 and %2").arg(slopes.front(), slopes.back()));
    }

    void paintMarks(const GridMarks& marks, bool overHeat) const {
        const double radius = std::clamp(frame_.scale() * 0.28, theme_.px(5), theme_.px(16));
        const QRectF reach = frame_.plot.adjusted(-80, -80, 80, 80);
        for (const Pair& target : marks.winning) {
            const auto clipped = clipLine({frame_.center(*marks.from), frame_.center(target)}, reach);
            if (!clipped || clipped->length() < 2 * radius) continue;
            const double trim = std::min(frame_.scale() * 0.3, radius) / clipped->length();
            drawArrow(painter_, {clipped->pointAt(trim), clipped->pointAt(1 - trim)}, theme_.px(3),
                      theme_.winning);
        }
        const auto outline = [&](const Pair& cell, double width) {
            const double half = std::max(frame_.scale() / 2, radius);
            const QPointF center = frame_.center(cell);
            if (reach.contains(center))
                fillRounded(painter_, {center - QPointF(half, half), center + QPointF(half, half)}, 3,
                            Qt::transparent, QPen(theme_.ink, theme_.px(width)));
        };
        if (marks.from && marks.from != marks.token) outline(*marks.from, 1.5);
        if (!marks.token || !reach.contains(frame_.center(*marks.token))) return;
        if (marks.travel && reach.contains(frame_.center(marks.travel->first))) {
            drawDisc(painter_,
                     QLineF(frame_.center(marks.travel->first), frame_.center(*marks.token))
                         .pointAt(marks.travel->second),
                     radius, theme_.ink);
            return;
        }
        // A token would hide the cell's digits.
        if (overHeat && frame_.scale() >= 16)
            outline(*marks.token, 3.5);
        else
            drawDisc(painter_, frame_.center(*marks.token), radius, theme_.ink,
                     QPen(theme_.canvas, theme_.px(1.5)));
    }

    /// Returns where the upper title ends.
    double paintAxes(const Rule& rule) const {
        const auto [nameA, nameB] = wording::coordinates(rule);
        const QRectF& plot = frame_.plot;
        const Ticks across = ticksFor(frame_.a.origin, frame_.lastA(), frame_.scale(),
                                      theme_.px(frame_.scale() > 16 ? 9 : 36), theme_.tickPx(7.5));
        const Ticks up = ticksFor(frame_.b.origin, frame_.lastB(), frame_.scale(),
                                  theme_.tickPx(frame_.scale() > 16 ? 18 : 44), 0);
        painter_.setFont(theme_.tickFont());
        painter_.setPen(theme_.muted);
        for (const auto& [at, label] : across.ticks) {
            const double x = plot.left() + frame_.a.center(at);
            if (x < plot.left() - 1 || x > plot.right()) continue;
            drawTextAt(painter_, {x, plot.bottom() + theme_.px(14)}, Qt::AlignHCenter, label);
            if (frame_.scale() < 16)
                painter_.fillRect(QRectF(x, plot.bottom(), 1, theme_.px(4)), theme_.faint);
        }
        for (const auto& [at, label] : up.ticks) {
            const double y = plot.bottom() - frame_.b.center(at);
            if (y < plot.top() + 4 || y > plot.bottom() + 1) continue;
            drawTextAt(painter_, {plot.left() - theme_.px(8), y}, Qt::AlignRight, label);
            if (frame_.scale() < 16)
                painter_.fillRect(QRectF(plot.left() - theme_.px(4), y, theme_.px(4), 1), theme_.faint);
        }
        painter_.setFont(theme_.font(13));
        drawTextAt(painter_, {plot.right(), plot.bottom() + theme_.tickPx(32)}, Qt::AlignRight,
                   across.title(nameA));
        return drawTextAt(painter_, {frame_.bounds.left() + theme_.px(20), plot.top() - theme_.px(15)},
                          Qt::AlignLeft, up.title(nameB))
            .right();
    }

private:
    static double slopeOf(const Ray& ray) {
        return (ray.rise * BigInt(10).power(30) / ray.run).toDouble() / 1e30;
    }

    /// The first and the last place in `run` whose cell is in view.
    std::pair<BigInt, BigInt> inView(const CellRun& run) const {
        BigInt first = 0;
        BigInt last = run.count - 1;
        const auto narrow = [&](const BigInt& start, const BigInt& step, Index low, Index high) {
            if (step == 0) {
                if (start < low || start > high) last = -1;
                return;
            }
            first = std::max(first, ceilDiv(step > 0 ? low - start : start - high, abs(step)));
            last = std::min(last, (step > 0 ? high - start : start - low) / abs(step));
        };
        narrow(run.first.a, run.step.a, frame_.a.origin, frame_.lastA());
        narrow(run.first.b, run.step.b, frame_.b.origin, frame_.lastB());
        return {first, last};
    }

    QPainter& painter_;
    const GridFrame& frame_;
    const Theme& theme_;
};

}  // namespace

void GridFrame::setBounds(const QRectF& area, const Theme& theme) {
    bounds = area;
    plot = area.adjusted(theme.tickPx(64), theme.px(30), -theme.px(22), -theme.tickPx(44));
    plot.setSize(plot.size().expandedTo({16, 16}));
}

QRectF GridFrame::block(Index firstA, Index firstB, Index endA, Index endB) const {
    return {QPointF(plot.left() + a.start(firstA), plot.bottom() - b.start(endB)),
            QPointF(plot.left() + a.start(endA), plot.bottom() - b.start(firstB))};
}

bool showsHeat(const ViewSettings& settings, const Subject& subject) {
    return settings.heatMap && settings.showsValues && !subject.hasOutcomesOnly();
}

void paintGrid(QPainter& painter, const GridFrame& frame, const GridPicture& picture, const GridMarks& marks,
               const ViewSettings& settings, const Theme& theme) {
    if (!picture.subject) return;
    const GridPainter layers(painter, frame, theme);
    const GridCells cells(painter, frame, picture, theme);
    const ColdCells* cold = picture.subject->coldCells();
    const bool heat = showsHeat(settings, *picture.subject);
    painter.save();
    painter.setClipRect(frame.plot);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (heat || !cold) cells.paintUnknown();
    const bool fillsCells = heat || (settings.showsValues && cells.hasOtherOutcomes());
    if (fillsCells) cells.paintHeat();
    if (!heat) layers.paintOptions(marks.options, false);
    cells.paintLines(heat ? withAlpha(theme.canvas, 0.6) : withAlpha(theme.line, 0.8));
    painter.setRenderHint(QPainter::Antialiasing);
    if (cold && settings.rays && settings.showsValues)
        for (const Ray& ray : cold->rays()) layers.paintRay(ray);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (heat && picture.pickedValue)
        cells.paintPicked();
    else if (settings.showsValues)
        cells.paintCold(heat);
    if (heat) layers.paintOptions(marks.options, true);
    if (fillsCells) cells.paintDigits();
    if (picture.subject->domain().isFinite()) layers.coverOutside(picture.subject->domain());
    layers.paintMismatches(marks.mismatches);
    painter.setRenderHint(QPainter::Antialiasing);
    layers.paintMarks(marks, heat);
    painter.restore();

    fillRounded(painter, frame.plot.adjusted(-0.5, -0.5, 0.5, 0.5), 0, Qt::transparent, theme.line);
    const double titleEnd = layers.paintAxes(*picture.subject->rule);
    if (cold && settings.rays && settings.showsValues) layers.paintRayKey(cold->rays());
    const QPointF legendEnd(frame.plot.right(), frame.plot.top() - theme.px(15));
    if (heat && picture.pickedValue)
        paintPickedLegend(painter, legendEnd, *picture.pickedValue, theme);
    else if (heat)
        cells.colors().paintLegend(painter, legendEnd, theme);
    else if (settings.showsValues)
        paintMoveLegend(painter, legendEnd, titleEnd, marks.from.has_value(), theme);
}

}  // namespace nimscope::ui
