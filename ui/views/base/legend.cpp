#include "ui/views/base/legend.h"

#include <QCoreApplication>

#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

namespace {

/// Writes a legend from right to left.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    Legend(QPainter& painter, QPointF rightCenter, const Theme& theme)
        : painter_(painter), at_(rightCenter), theme_(theme) {}

    bool holds(const QStringList& texts, double leftEnd) const {
        double left = at_.x();
        for (const QString& text : texts)
            left -= QFontMetricsF(theme_.font(12)).horizontalAdvance(text) + theme_.px(33);
        return left >= leftEnd;
    }

    /// Writes `text`, and returns the place for its sample.
    QRectF add(const QString& text, double width = 12) {
        painter_.setFont(theme_.font(12));
        painter_.setPen(theme_.muted);
        const double left = drawTextAt(painter_, at_, Qt::AlignRight, text).left() - theme_.px(5 + width);
        at_.setX(left - theme_.px(16));
        return {left, at_.y() - theme_.px(6), theme_.px(width), theme_.px(12)};
    }

private:
    QPainter& painter_;
    QPointF at_;
    const Theme& theme_;
};

}  // namespace

void paintPickedLegend(QPainter& painter, QPointF rightCenter, Index value, const Theme& theme) {
    fillRounded(painter, Legend(painter, rightCenter, theme).add(Legend::tr("cells of value %1").arg(value)),
                2, theme.ink);
}

void paintEdgeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme) {
    Legend legend(painter, rightCenter, theme);
    for (const auto& [colour, text] : {std::pair(Colour::Green, Legend::tr("either cuts")),
                                       {Colour::Red, Legend::tr("Right cuts")},
                                       {Colour::Blue, Legend::tr("Left cuts")}}) {
        const QRectF sample = legend.add(text, 30);
        painter.setPen(penOf(colour, theme.px(4), theme));
        painter.drawLine(QPointF(sample.left(), rightCenter.y()), QPointF(sample.right(), rightCenter.y()));
    }
}

void paintOutcomeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme) {
    Legend legend(painter, rightCenter, theme);
    for (const auto& [outcome, text] : {std::pair(Outcome::N, Legend::tr("N: first player wins")),
                                        {Outcome::R, Legend::tr("R: Right wins")},
                                        {Outcome::L, Legend::tr("L: Left wins")},
                                        {Outcome::P, Legend::tr("P: second player wins")}})
        fillRounded(painter, legend.add(text), 2, fillOf(outcome, theme));
}

void paintLetterLegend(QPainter& painter, QPointF rightCenter, std::span<const Index> counts,
                       const Theme& theme) {
    Legend legend(painter, rightCenter, theme);
    for (std::size_t i = counts.size(); i-- > 0;)
        if (const auto outcome = static_cast<Outcome>(i); counts[i] > 0)
            fillRounded(painter, legend.add(wording::letter(outcome)), 2, fillOf(outcome, theme));
}

void paintMoveLegend(QPainter& painter, QPointF rightCenter, double leftEnd, bool hasMoves,
                     const Theme& theme) {
    Legend legend(painter, rightCenter, theme);
    const QString cold = Legend::tr("P: second player wins");
    const QString letter = wording::letter(Outcome::P);
    const QString winning = Legend::tr("winning move");
    const QString option = Legend::tr("option");
    if (hasMoves && legend.holds({winning, option, letter}, leftEnd)) {
        const QRectF arrow = legend.add(winning);
        drawArrow(painter, {arrow.left() - theme.px(4), rightCenter.y(), arrow.right(), rightCenter.y()},
                  theme.px(2), theme.winning);
        fillRounded(painter, legend.add(option), 2, theme.optionFill, theme.option);
    }
    if (legend.holds({letter}, leftEnd))
        fillRounded(painter, legend.add(legend.holds({cold}, leftEnd) ? cold : letter), 2, theme.cold);
}

}  // namespace nimscope::ui
