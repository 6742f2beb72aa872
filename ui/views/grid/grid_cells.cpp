#include "ui/views/grid/grid_cells.h"

#include <cmath>

#include "core/base/parallel.h"
#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"

namespace nimscope::ui {
namespace {

constexpr double leastMark = 4;  // pixels: a projector loses anything smaller

/// The colours span the values in view, so that zooming in brings out detail.
ValueColors colorsInView(const GridFrame& frame, const GridPicture& picture, Index endA, Index endB,
                         const Theme& theme) {
    TableValue least = ~TableValue{0};
    TableValue largest = 0;
    const bool near = frame.scale() >= leastMark;
    const Index step = near ? 1 : Tile::side;
    for (Index a = frame.a.origin / step * step; a < endA; a += step) {
        for (Index b = frame.b.origin / step * step; b < endB; b += step) {
            const Chunk& tile = picture.table->tile(a / Tile::side, b / Tile::side);
            least = std::min(least, near ? picture.table->at(a, b) : tile.least());
            largest = std::max(largest, near ? picture.table->at(a, b) : tile.largest());
        }
    }
    return {theme, std::min(least, largest), largest};
}

}  // namespace

GridCells::GridCells(QPainter& painter, const GridFrame& frame, const GridPicture& picture,
                     const Theme& theme)
    : painter_(painter),
      frame_(frame),
      picture_(picture),
      theme_(theme),
      endA_(std::min(frame.lastA() + 1, picture.side())),
      endB_(std::min(frame.lastB() + 1, picture.side())),
      colors_(colorsInView(frame, picture, endA_, endB_, theme)) {}

void GridCells::paintUnknown() const {
    if (frame_.lastA() < picture_.side() && frame_.lastB() < picture_.side()) return;
    painter_.fillRect(frame_.plot, theme_.panel);
    painter_.fillRect(frame_.plot, QBrush(theme_.line, Qt::BDiagPattern));
    if (showsTable())
        painter_.fillRect(frame_.block(frame_.a.origin, frame_.b.origin, endA_, endB_), theme_.canvas);
}

void GridCells::drawBlocks(const QImage& image, Index firstA, Index firstB, Index step) const {
    painter_.drawImage(
        frame_.block(firstA, firstB, firstA + image.width() * step, firstB + image.height() * step), image);
}

bool GridCells::hasOtherOutcomes() const {
    return picture_.subject->hasOutcomesOnly() && picture_.table && picture_.table->largest() > 1;
}

QRgb GridCells::heatOf(TableValue value) const {
    if (picture_.subject->hasOutcomesOnly()) {
        const Outcome outcome = picture_.subject->outcomeOf(value);
        return (outcome == Outcome::N ? theme_.canvas : fillOf(outcome, theme_)).rgb();
    }
    const QRgb color = colors_(value);
    if (!picture_.pickedValue) return color;
    if (value == picture_.pickedValue) return theme_.ink.rgb();
    const QRgb ground = theme_.canvas.rgb();  // three parts to one
    return ((color & 0xFCFCFC) / 4 + (ground & 0xFCFCFC) / 4 * 3) | 0xFF000000;
}

void GridCells::paintHeat() const {
    if (!showsTable() || frame_.scale() * static_cast<double>(picture_.side()) < 1) return;
    // An odd stride samples both parities, which many pieces alternate between.
    const Index step = static_cast<Index>(std::ceil(1 / frame_.scale())) | 1;
    const Index firstA = frame_.a.origin / step * step;
    const Index firstB = frame_.b.origin / step * step;
    const auto width = static_cast<int>((endA_ - firstA + step - 1) / step);
    const auto height = static_cast<int>((endB_ - firstB + step - 1) / step);
    std::vector<QRgb> palette(std::min<TableValue>(picture_.table->largest(), 1 << 16) + 1);
    for (TableValue value = 0; value < palette.size(); ++value) palette[value] = heatOf(value);
    QImage image(width, height, QImage::Format_RGB32);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    // Each sample of a large table waits for the memory, so the cores share them.
    constexpr Index band = 128;
    forEachInParallel((height + band - 1) / band, [&](Index number) {
        const Index bottom = number * band;
        picture_.table->forEachSample(firstA, firstB + bottom * step, width, std::min(band, height - bottom),
                                      step, [&](Index x, Index y, TableValue value) {
                                          pixels[(height - 1 - bottom - y) * width + x] =
                                              value < palette.size() ? palette[value] : heatOf(value);
                                      });
    });
    drawBlocks(image, firstA, firstB, step);
}

void GridCells::paintLines(const QColor& color) const {
    if (frame_.scale() < 7) return;
    const QRectF& plot = frame_.plot;
    for (Index a = frame_.a.origin; a <= frame_.lastA(); ++a)
        painter_.fillRect(QRectF(std::round(plot.left() + frame_.a.start(a)), plot.top(), 1, plot.height()),
                          color);
    for (Index b = frame_.b.origin; b <= frame_.lastB(); ++b)
        painter_.fillRect(
            QRectF(plot.left(), std::round(plot.bottom() - frame_.b.start(b)) - 1, plot.width(), 1), color);
}

void GridCells::paintMatches(const CellMask& mask, const QColor& color) const {
    if (!showsTable()) return;
    const double wanted = mask.isDense() ? 1 : theme_.px(leastMark) - 1;
    const int level = std::clamp(static_cast<int>(std::ceil(std::log2(wanted / frame_.scale()))), 0, 14);
    const Index firstA = frame_.a.origin >> level;
    const Index firstB = frame_.b.origin >> level;
    const auto width = static_cast<int>(((endA_ - 1) >> level) - firstA + 1);
    const auto height = static_cast<int>(((endB_ - 1) >> level) - firstB + 1);
    std::array<QRgb, 256> inks{};
    const double faintest = mask.isDense() ? 0.15 : 0.7;
    const double fullShare = level == 0 || mask.isDense() ? 255 : std::max<int>(1, mask.level(level).largest);
    for (int share = 1; share < 256; ++share)
        inks[share] =
            qPremultiply(withAlpha(color, std::lerp(faintest, 1.0, std::min(1.0, share / fullShare))).rgba());
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    if (level == 0) {
        picture_.table->forEachSample(
            firstA, firstB, width, height, 1, [&](Index x, Index y, TableValue value) {
                pixels[(height - 1 - y) * width + x] = inks[mask.matches(value) ? 255 : 0];
            });
    } else {
        const auto& blocks = mask.level(level);
        for (Index x = 0; x < width; ++x)
            for (Index y = 0; y < height; ++y)
                pixels[(height - 1 - y) * width + x] =
                    inks[blocks.shares[(firstA + x) * blocks.side + firstB + y]];
    }
    drawBlocks(image, firstA << level, firstB << level, Index{1} << level);
}

void GridCells::paintCold(bool overHeat) const {
    const auto size = overHeat ? std::nullopt : digitSize(frame_.scale(), 1, theme_);
    LabelBatch letters(painter_, theme_.font(size.value_or(1), QFont::Bold));
    if (const ColdCells* cold = picture_.subject->coldCells()) {
        const double side = std::max(frame_.scale(), theme_.px(leastMark));
        const auto most = static_cast<Index>(frame_.plot.width() + frame_.plot.height()) / 3;
        for (const Pair& cell :
             cold->within({frame_.a.origin, frame_.b.origin}, {frame_.lastA(), frame_.lastB()}, most)) {
            const QPointF center = frame_.center(cell);
            painter_.fillRect(QRectF(center.x() - side / 2, center.y() - side / 2, side, side), theme_.cold);
            if (size) letters.add(center, "P", theme_.onCold);
        }
        return;
    }
    if (!picture_.zeros ||
        (overHeat && (picture_.zeros->isDense() || picture_.subject->measure == Measure::Steps)))
        return;
    paintMatches(*picture_.zeros, theme_.cold);
    for (Index a = frame_.a.origin; size && a < endA_; ++a)
        for (Index b = frame_.b.origin; b < endB_; ++b)
            if (picture_.zeros->matches(picture_.table->at(a, b)))
                letters.add(frame_.center({a, b}), "P", theme_.onCold);
}

void GridCells::paintPicked() const {
    if (picture_.picked && !picture_.picked->isDense()) paintMatches(*picture_.picked, theme_.ink);
}

void GridCells::paintDigits() const {
    if (!showsTable() || !digitSize(frame_.scale(), 1, theme_)) return;
    TableValue largest = 0;
    for (Index a = frame_.a.origin; a < endA_; ++a)
        for (Index b = frame_.b.origin; b < endB_; ++b) largest = std::max(largest, picture_.table->at(a, b));
    const auto size = digitSize(frame_.scale(), std::to_string(largest).size(), theme_);
    if (!size) return;
    LabelBatch digits(painter_, theme_.font(*size * (*size > 14 ? 0.88 : 1), QFont::Medium));
    for (Index a = frame_.a.origin; a < endA_; ++a) {
        for (Index b = frame_.b.origin; b < endB_; ++b) {
            const TableValue value = picture_.table->at(a, b);
            if (picture_.subject->hasOutcomesOnly()) {
                if (const Outcome outcome = picture_.subject->outcomeOf(value);
                    outcome != Outcome::P && outcome != Outcome::N)
                    digits.add(frame_.center({a, b}), outcomeLetter(outcome),
                               outcome == Outcome::None ? theme_.faint : theme_.ink);
                continue;
            }
            const bool faded = picture_.pickedValue && value != picture_.pickedValue;
            digits.add(frame_.center({a, b}), std::to_string(value),
                       faded ? theme_.muted : Theme::textOn(QColor(heatOf(value))));
        }
    }
}

}  // namespace nimscope::ui
