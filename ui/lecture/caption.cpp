#include "ui/lecture/caption.h"

#include "core/notation/printer.h"
#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"
#include "ui/wording/rules.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>

namespace nimscope::ui {

namespace {

constexpr double captionMargin = 20;
constexpr double headerHeight = 40;
constexpr double captionSize = 17;

double textHeight(const QString& text, double width, const QFont& font) {
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e4), Qt::TextWordWrap, text).height();
}

}  // namespace

Caption Caption::of(const Workspace& workspace, const Slide& slide) {
    const Scene& scene = workspace.scene();
    const std::string text = printBriefly(*scene.position, 200);
    Caption caption{slide.title.shown(),
                    text.size() > 44 ? wording::position(*scene.position) : QString::fromStdString(text)};
    caption.text =
        slide.notes.shown().isEmpty() ? wording::rules(*scene.position, scene.focus) : slide.notes.shown();
    const Analysis* analysis = workspace.analysis();
    if (!workspace.reveals() || !analysis || scene.rule()->given() || workspace.picture() == Picture::Atlas ||
        workspace.match())
        return caption;
    caption.outcome = analysis->verdict.outcomeClass();
    caption.verdict = wording::winner(caption.outcome);
    const Verdict& verdict = analysis->verdict;
    QString value = verdict.value ? wording::number(verdict.value->number(), 12) : QString();
    if (verdict.partizan && verdict.partizan->value)
        value = wording::gameValue(verdict.partizan->value->text, 16);
    if (!value.isEmpty() && !value.endsWith(u'…'))
        caption.verdict = QCoreApplication::translate("Caption", "%1, value %2").arg(caption.verdict, value);
    return caption;
}

void Caption::follow(const View& view) {
    const bool showsOther = !view.positionShown().isEmpty() && view.positionShown() != position;
    if (showsOther) position = view.positionShown();
    if (showsOther || view.step() + 1 < view.steps()) {
        outcome.reset();
        verdict.clear();
    }
}

QString Caption::whole() const { return QStringList{title, position, verdict, text}.join(u'\n'); }

double Caption::height(double width, const Theme& theme) const {
    return headerHeight + textHeight(text, width - 2 * captionMargin, theme.font(captionSize)) + 10;
}

void Caption::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 1)), theme.line);
    const double y = area.top() + headerHeight / 2 + 2;
    double right = area.right() - captionMargin;
    painter.setFont(theme.font(15, QFont::DemiBold));
    painter.setPen(outcome == Outcome::P ? theme.coldText : theme.ink);
    right = drawTextAt(painter, {right, y}, Qt::AlignRight, verdict).left() - 8;
    if (outcome) {
        const QRectF badge(right - 24, y - 12, 24, 24);
        fillRounded(painter, badge, 6, outcome == Outcome::P ? theme.cold : inkOf(*outcome, theme));
        painter.setPen(outcome == Outcome::P ? theme.onCold : theme.canvas);
        drawTextAt(painter, badge.center(), Qt::AlignHCenter, wording::letter(outcome));
        right = badge.left() - 12;
    }
    double left = area.left() + captionMargin;
    for (const bool isTitle : {true, false}) {
        painter.setFont(isTitle ? theme.font(18, QFont::Bold) : theme.mono(14));
        painter.setPen(isTitle ? theme.ink : theme.muted);
        const QString shown = QFontMetricsF(painter.font())
                                  .elidedText(isTitle ? title : position, Qt::ElideRight, right - left);
        left = drawTextAt(painter, {left, y}, Qt::AlignLeft, shown).right() + (shown.isEmpty() ? 0 : 16);
    }
    const QRectF body = area.adjusted(captionMargin, headerHeight, -captionMargin, -4);
    double size = captionSize;
    while (size > 12 && textHeight(text, body.width(), theme.font(size)) > body.height()) size -= 1;
    painter.setFont(theme.font(size));
    painter.setPen(theme.ink);
    painter.drawText(body, Qt::TextWordWrap, text);
}

}  // namespace nimscope::ui
