#include "ui/style/value_colors.h"

#include "ui/style/drawing.h"
#include "ui/wording/numbers.h"

namespace nimscope::ui {

ValueColors::ValueColors(const Theme& theme, Index least, Index largest)
    : least_(std::max<Index>(least, 1)), largest_(largest), cold_(theme.cold.rgb()) {
    if (hasHues()) {
        constexpr std::array<QRgb, 9> hues{0xBFE5CB, 0xD3C4F0, 0xF5B8D4, 0x4FAE8A, 0x7E62BD,
                                           0xC9D66B, 0xB5487F, 0x8E99A6, 0x2F5E46};
        least_ = 1;
        for (std::size_t i = 0; i < hues.size(); ++i)
            colors_[i] = blend(QColor(hues[i]), theme.canvas, theme.isDark ? 0.14 : 0).rgb();
        return;
    }
    constexpr std::array<QRgb, 5> stops{0xEAF6DC, 0x9BD3A5, 0x7C9A9C, 0x7A5399, 0x3A1650};
    step_ = 255.0 / static_cast<double>(std::max<Index>(largest_ - least_, 1));
    for (std::size_t i = 0; i < colors_.size(); ++i) {
        const double place = static_cast<double>(theme.isDark ? 255 - i : i) / 256 * (stops.size() - 1);
        const auto stop = static_cast<std::size_t>(place);
        colors_[i] =
            blend(QColor(stops[stop]), QColor(stops[stop + 1]), place - static_cast<double>(stop)).rgb();
    }
}

double ValueColors::paintLegend(QPainter& painter, QPointF rightCenter, const Theme& theme) const {
    const double side = theme.px(17);
    double x = rightCenter.x();
    const auto boxOf = [&](double width) {
        return QRectF(x -= width, rightCenter.y() - side / 2, width, side);
    };
    const auto label = [&](Index value) {
        painter.setPen(theme.muted);
        x = drawTextAt(painter, {x - theme.px(5), rightCenter.y()}, Qt::AlignRight, wording::number(value))
                .left() -
            theme.px(5);
    };
    painter.setFont(theme.font(12));
    if (!hasHues()) {
        label(largest_);
        const QImage ramp(reinterpret_cast<const uchar*>(colors_.data()), 256, 1, QImage::Format_RGB32);
        painter.drawImage(boxOf(theme.px(110)).adjusted(0, 3, 0, -3), ramp);
        label(least_);
    }
    for (Index value = hasHues() ? largest_ : 0; value >= 0; --value) {
        const QRectF box = boxOf(side + 2).adjusted(1, 0, -1, 0);
        const QColor color((*this)(value));
        fillRounded(painter, box, 3, color);
        painter.setPen(Theme::textOn(color));
        painter.drawText(box, Qt::AlignCenter, QString::number(value));
    }
    return x;
}

}  // namespace nimscope::ui
