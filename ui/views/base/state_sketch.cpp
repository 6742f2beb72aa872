#include "ui/views/base/state_sketch.h"

#include "core/model/state_graph.h"
#include "ui/style/drawing.h"
#include "ui/style/value_colors.h"
#include "ui/views/base/miniature.h"

namespace nimscope::ui {

namespace {

void sketchBars(QPainter& painter, const QRectF& box, std::span<const Index> items, Index tallest,
                const QColor& color) {
    items = items.first(std::min<std::size_t>(items.size(), mostSketched));
    if (items.empty()) return;
    const double pitch = box.width() / static_cast<double>(items.size());
    const bool isSigned = std::ranges::min(items) < 0;
    const double floor = isSigned ? box.center().y() : box.bottom();
    for (double left = box.left(); const Index item : items) {
        const double height =
            std::clamp(static_cast<double>(item) / static_cast<double>(tallest), -1.0, 1.0) *
            (floor - box.top());
        const QRectF bar = QRectF(left, floor, pitch * 0.8,
                                  item == 0 ? -1 : -std::copysign(std::max(std::abs(height), 2.0), height))
                               .normalized();
        fillRounded(painter, bar, std::min(2.0, pitch / 5), item == 0 ? withAlpha(color, 0.4) : color);
        left += pitch;
    }
}

/// It hangs from its root, as it does in its own picture.
void sketchGraph(QPainter& painter, const QRectF& box, const FieldValue& edges, const Theme& theme) {
    painter.save();
    painter.translate(0, box.top() + box.bottom());
    painter.scale(1, -1);
    paintSmallGraph(painter, box, graphOfField(edges), noVertex, theme);
    painter.restore();
}

double sketchWidth(FieldKind kind, const FieldValue& value, double height) {
    if (kind == FieldKind::Graph) return 64;
    if (kind == FieldKind::Board)
        return static_cast<double>(value.columns()) *
               std::min(14.0, height / static_cast<double>(std::max<Index>(value.rows, 1)));
    return 12.0 * static_cast<double>(std::min<Index>(std::ssize(value.items), mostSketched));
}

}  // namespace

QColor fillOfLetter(char letter, const StateShape& shape, const Theme& theme) {
    if (const std::size_t side = shape.sides.find(letter); side != std::string::npos)
        return side == 0 ? theme.left : theme.right;
    if (shape.spelling.gap != 0)
        return letter == shape.spelling.gap ? theme.canvas : blend(theme.muted, theme.canvas, 0.35);
    if (std::string_view("._ ?").find(letter) != std::string_view::npos) return theme.line;
    if (letter == '#') return theme.muted;
    // Neighbours in the alphabet differ in lightness too.
    constexpr std::array<Index, 9> hues{1, 5, 3, 4, 2, 7, 6, 9, 8};
    const std::size_t place =
        shape.letters.empty() ? static_cast<std::size_t>(letter) : shape.letters.find(letter);
    return {ValueColors(theme, 1, 9)(hues[place % hues.size()])};
}

QSizeF cellsOf(const FieldValue& letters) {
    const Index rows = std::max<Index>(letters.rows, 1);
    const Index columns = std::ssize(letters.items) / rows;
    return {static_cast<double>(columns), static_cast<double>(rows)};
}

void sketchLetters(QPainter& painter, const QRectF& box, const StateShape& shape, const FieldValue& value,
                   const Theme& theme) {
    if (value.items.empty() || std::ssize(value.items) > mostSketched) return;
    const QSizeF cells = cellsOf(value);
    const auto columns = static_cast<Index>(cells.width());
    const double width = box.width() / cells.width();
    const double height =
        std::min(value.rows > 0 ? width : std::max(width, 16.0), box.height() / cells.height());
    const double top = box.center().y() - height * cells.height() / 2;
    for (Index i = 0; i < std::ssize(value.items); ++i) {
        if (value.items[i] == shape.spelling.gap) continue;
        const Index row = i / columns;
        const QRectF cell(box.left() + static_cast<double>(i % columns) * width,
                          top + static_cast<double>(row) * height, width * 0.88, height * 0.88);
        fillRounded(painter, cell, width / 6, fillOfLetter(static_cast<char>(value.items[i]), shape, theme));
    }
}

Index tallestOf(const State& state) {
    Index tallest = 1;
    for (std::size_t i = 0; const FieldValue& field : state.fields())
        if (const FieldKind kind = state.shape->fields[i++]; isScalar(kind) || holdsItems(kind))
            for (const Index item : field.items) tallest = std::max(tallest, std::abs(item));
    return tallest;
}

void paintSketch(QPainter& painter, const QRectF& box, const State& state, Index tallest,
                 const Theme& theme) {
    const StateShape& shape = *state.shape;
    if (!shape.spelling.hasCells) return paintValueText(painter, box, state, 17, theme);
    const std::vector<FieldValue> fields = state.fields();
    const double gap = shape.isNumeric() ? 0 : 7;
    if (tallest == 0) tallest = tallestOf(state);
    double total = -gap;
    for (std::size_t i = 0; i < fields.size(); ++i)
        total += sketchWidth(shape.fields[i], fields[i], box.height()) + gap;
    const double shrink = std::min(1.0, box.width() / std::max(total, 1.0));
    QRectF room = box;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const FieldKind kind = shape.fields[i];
        room.setWidth(sketchWidth(kind, fields[i], box.height()) * shrink);
        if (kind == FieldKind::Graph && std::ssize(fields[i].items) <= mostSketched)
            sketchGraph(painter, room, fields[i], theme);
        else if (holdsLetters(kind))
            sketchLetters(painter, room, shape, fields[i], theme);
        else if (kind != FieldKind::Graph)
            sketchBars(
                painter, room, fields[i].items, tallest,
                isScalar(kind) && !shape.isNumeric() ? theme.faint : blend(theme.ink, theme.muted, 0.5));
        room.moveLeft(room.right() + gap * shrink);
    }
}

void paintValueText(QPainter& painter, const QRectF& box, const State& value, double largestSize,
                    const Theme& theme) {
    const QString text = QString::fromStdString(value.print()).left(2000);
    const double width = QFontMetricsF(theme.mono(largestSize)).horizontalAdvance(text);
    painter.setFont(theme.mono(std::clamp(largestSize * box.width() / (width + 4), 11.0, largestSize)));
    painter.setPen(theme.ink);
    drawTextAt(painter, box.center(), Qt::AlignHCenter,
               QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width()));
}

}  // namespace nimscope::ui
