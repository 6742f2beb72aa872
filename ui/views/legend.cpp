#include "ui/views/legend.h"

#include <QCoreApplication>

#include "ui/style/drawing.h"

namespace nimscope::ui {

void paintMoveLegend(QPainter& painter, QPointF rightCenter, const Theme& theme) {
    const double side = theme.px(12);
    double x = rightCenter.x();
    const auto swatchFor = [&](const QString& text) {
        painter.setFont(theme.font(12));
        painter.setPen(theme.muted);
        const double left =
            drawTextAt(painter, {x, rightCenter.y()}, Qt::AlignRight, text).left() - theme.px(5) - side;
        x = left - theme.px(16);
        return QRectF(left, rightCenter.y() - side / 2, side, side);
    };
    const QRectF arrow = swatchFor(QCoreApplication::translate("Legend", "winning move"));
    drawArrow(painter, {arrow.left() - theme.px(4), rightCenter.y(), arrow.right(), rightCenter.y()},
              theme.px(2), theme.winning);
    fillRounded(painter, swatchFor(QCoreApplication::translate("Legend", "option")), 2, theme.optionFill,
                theme.option);
    fillRounded(painter, swatchFor(QCoreApplication::translate("Legend", "P: second player wins")), 2,
                theme.cold);
}

}  // namespace nimscope::ui
