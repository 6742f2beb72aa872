#include "ui/views/examples/sheet_picture.h"

#include "core/patterns/example_columns.h"
#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"
#include "ui/views/base/state_sketch.h"
#include "ui/wording/numbers.h"
#include "ui/wording/patterns.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

using SheetColumn = SheetFrame::Column;

/// At most, so that columns stand still while the rows scroll.
Index charactersOf(const ExampleInputs::Extent& extent) {
    const auto digits = static_cast<Index>(
        std::max(std::to_string(extent.items.least).size(), std::to_string(extent.items.most).size()));
    const Index length = extent.length.most;
    if (isScalar(extent.kind)) return digits;
    if (holdsItems(extent.kind)) return std::max<Index>(length * (digits + 1) - 1, 2);
    if (extent.kind == FieldKind::Board) return length * (length + 1);
    return extent.kind == FieldKind::Graph ? 4 * length : length;
}

class SheetPainter {
public:
    SheetPainter(QPainter& painter, const SheetFrame& frame, const ExampleFeed::Shown& shown,
                 const Theme& theme)
        : painter_(painter), frame_(frame), sheet_(shown.sheet), source_(*shown.source), theme_(theme) {
        for (const ExampleInputs::Extent& extent : source_.inputs.extents())
            if (isScalar(extent.kind) || holdsItems(extent.kind))
                tallest_ = std::max({tallest_, extent.items.most, -extent.items.least});
    }

    void paintHeading(const SheetColumn& column, const std::optional<QPointF>& hover) const {
        const QRectF box = frame_.heading(column);
        const bool isHovered = hover && box.contains(*hover) && column.hasHeading();
        const bool isRemovable = isHovered && column.kind == SheetColumn::Kind::Formula;
        const bool sorts = column.hasHeading() && column.sortBy == sheet_.settings.sortBy &&
                           (!column.sortBy.empty() || sheet_.settings.descending);
        const auto values = sheet_.columns.find(column.sortBy);
        if (isHovered) fillRounded(painter_, box.adjusted(-6, 3, -6, -3), 6, theme_.panel);
        painter_.setFont(theme_.mono(13, sorts ? QFont::Bold : QFont::Normal));
        painter_.setPen(values != sheet_.columns.end() && values->second.fault && !values->second.hasAnyValue
                            ? theme_.problem
                            : theme_.muted);
        const QString arrow = sheet_.settings.descending ? u"↓"_s : u"↑"_s;
        write(box.adjusted(0, 0, isRemovable ? -14 : 0, 0), (sorts ? arrow : QString()) + column.title);
        if (isRemovable)
            drawTextAt(painter_, frame_.remover(column).center() - QPointF(2, 0), Qt::AlignHCenter, u"×"_s);
    }

    void paintRow(std::size_t place, const SheetMarks& marks) const {
        const ExampleSheet::Row row = sheet_.rows[place];
        const QRectF line = frame_.row(place);
        const State state{source_.inputs.shape(), std::string(sheet_.codeAt(row))};
        const std::vector<FieldValue> fields = state.fields();
        const auto miss = sheet_.missAt(row);
        if (marks.current == state.code)
            painter_.fillRect(line, theme_.selection);
        else if (miss)
            painter_.fillRect(line, withAlpha(theme_.problem, 0.1));
        else if (marks.hover && line.contains(*marks.hover))
            painter_.fillRect(line, theme_.panel);
        painter_.fillRect(QRectF(line.left(), line.bottom() - 1, line.width(), 1),
                          withAlpha(theme_.line, 0.7));
        for (const SheetColumn& column : frame_.columns) {
            const QRectF box(column.left, line.top(), column.width, line.height());
            painter_.setFont(theme_.mono(14));
            painter_.setPen(theme_.ink);
            switch (column.kind) {
            case SheetColumn::Kind::Sketch:
                paintSketch(painter_, box.adjusted(0, 5, -14, -6), state, tallest_, theme_);
                break;
            case SheetColumn::Kind::Field:
                write(box, textOf(state.shape->fields[column.index], fields[column.index]));
                break;
            case SheetColumn::Kind::Outcome: paintBadge(box, sheet_.answerAt(row).outcome); break;
            case SheetColumn::Kind::Number:
                write(box,
                      sheet_.answerAt(row).number ? wording::number(*sheet_.answerAt(row).number) : u"?"_s);
                break;
            case SheetColumn::Kind::Formula: write(box, textOf(sheet_.columns.at(column.sortBy), row)); break;
            case SheetColumn::Kind::Miss:
                painter_.setFont(theme_.font(13));
                painter_.setPen(theme_.problem);
                if (miss) {
                    const QString claim = wording::claim(*miss);
                    const QString whole = QCoreApplication::translate("Examples", "✕ says %1").arg(claim);
                    const bool fits = painter_.fontMetrics().horizontalAdvance(whole) + 8 <= box.width();
                    write(box, fits ? whole : u"✕ "_s + claim);
                }
                break;
            }
        }
    }

private:
    /// A column needs no brackets or quotes, except around nothing.
    static QString textOf(FieldKind kind, const FieldValue& value) {
        const QString text = QString::fromStdString(printField(kind, value));
        return isScalar(kind) || value.items.empty() ? text : text.sliced(1, text.size() - 2);
    }

    static QString textOf(const ExampleColumn& column, ExampleSheet::Row row) {
        const Index cell = ExampleSheet::cellAt(column, row);
        if (cell == ExampleColumn::blank) return {};
        if (column.isLetter) return wording::letter(static_cast<Outcome>(cell));
        if (column.isTruth) return cell == 1 ? u"✓"_s : u"·"_s;
        return wording::number(cell);
    }

    void write(const QRectF& box, const QString& text) const {
        drawTextAt(painter_, {box.left(), box.center().y()}, Qt::AlignLeft,
                   QFontMetricsF(painter_.font()).elidedText(text, Qt::ElideRight, box.width() - 6));
    }

    void paintBadge(const QRectF& box, Outcome outcome) const {
        const QRectF badge(box.left(), box.center().y() - theme_.px(12), theme_.px(26), theme_.px(24));
        const bool isPlain = outcome == Outcome::N;
        const QColor fill = isPlain ? theme_.canvas : fillOf(outcome, theme_);
        fillRounded(painter_, badge, 6, fill, isPlain ? QPen(theme_.faint) : QPen(Qt::NoPen));
        painter_.setFont(theme_.font(14, QFont::Bold));
        painter_.setPen(outcome == Outcome::P ? theme_.onCold : Theme::textOn(fill));
        drawTextAt(painter_, badge.center(), Qt::AlignHCenter, wording::letter(outcome));
    }

    QPainter& painter_;
    const SheetFrame& frame_;
    const ExampleSheet& sheet_;
    const ExampleFeed::Source& source_;
    const Theme& theme_;
    Index tallest_ = 1;
};

}  // namespace

SheetFrame::SheetFrame(const QRectF& area, const ExampleFeed::Shown& shown, std::size_t first,
                       const Theme& theme)
    : bounds(area), firstRow(first), rowHeight(theme.px(34)), rowsTop(area.top() + theme.px(22) + rowHeight) {
    const StateShape& shape = *shown.source->inputs.shape();
    const double character = QFontMetricsF(theme.mono(14)).horizontalAdvance(u'0');
    const auto add = [&](Column::Kind kind, std::size_t index, const std::string& title, std::string sortBy,
                         Index characters) {
        const QString text = QString::fromStdString(title);
        const Index widest = std::max<Index>(
            characters, std::min<Index>(text.size() + (kind == Column::Kind::Formula ? 2 : 1), 24));
        columns.push_back(
            {kind, index, text, std::move(sortBy), character * static_cast<double>(widest) + theme.px(16)});
    };
    add(Column::Kind::Sketch, 0, {}, {}, shape.isNumeric() ? 2 * std::ssize(shape.fields) : 9);
    for (std::size_t i = 0; i < shape.fields.size(); ++i)
        add(Column::Kind::Field, i, shape.names[i], isScalar(shape.fields[i]) ? shape.names[i] : "",
            charactersOf(shown.source->inputs.extents()[i]));
    add(Column::Kind::Outcome, 0, {}, std::string(SheetSettings::byOutcome), 3);
    if (!shown.sheet.settings.claim.empty()) add(Column::Kind::Miss, 0, {}, {}, 7);
    if (shown.source->hasNumbers()) add(Column::Kind::Number, 0, nameOfValue(shape), nameOfValue(shape), 4);
    for (std::size_t i = 0; const std::string& formula : shown.sheet.settings.columns)
        add(Column::Kind::Formula, i++, formula, formula, 4);

    // The widest columns give way first.
    const auto widthWith = [&](double most) {
        double total = 0;
        for (const Column& column : columns) total += std::min(column.width, most);
        return total;
    };
    double most = area.width();
    while (most > theme.px(30) && widthWith(most) > area.width() - theme.px(28)) most *= 0.96;
    double left = area.left() + theme.px(28);
    for (Column& column : columns) {
        column.width = std::min(column.width, most);
        column.left = std::exchange(left, left + column.width);
    }
}

QRectF SheetFrame::row(std::size_t place) const {
    return {bounds.left() + 20,
            rowsTop + (static_cast<double>(place) - static_cast<double>(firstRow)) * rowHeight,
            bounds.width() - 24, rowHeight};
}

const SheetFrame::Column* SheetFrame::headingAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return heading(column).contains(point); });
    return found == columns.end() || !found->hasHeading() ? nullptr : &*found;
}

std::optional<std::size_t> SheetFrame::rowAt(QPointF point) const {
    return point.y() < rowsTop
               ? std::nullopt
               : std::optional(firstRow + static_cast<std::size_t>((point.y() - rowsTop) / rowHeight));
}

void paintSheet(QPainter& painter, const SheetFrame& frame, const ExampleFeed::Shown& shown,
                const SheetMarks& marks, const Theme& theme) {
    const SheetPainter cells(painter, frame, shown, theme);
    painter.save();
    painter.setFont(theme.font(13));
    painter.setPen(theme.muted);
    drawTextAt(painter, frame.bounds.topLeft() + QPointF(20, theme.px(12)), Qt::AlignLeft, marks.summary);
    painter.setOpacity(marks.isStale ? 0.35 : 1);
    for (const SheetColumn& column : frame.columns) cells.paintHeading(column, marks.hover);
    painter.fillRect(QRectF(frame.bounds.left() + 20, frame.rowsTop - 1, frame.bounds.width() - 24, 1),
                     theme.faint);
    for (std::size_t place = frame.firstRow;
         place < std::min(shown.sheet.rows.size(), frame.firstRow + frame.pageRows() + 1); ++place)
        cells.paintRow(place, marks);
    painter.restore();
    if (const SheetColumn* column = marks.hover ? frame.headingAt(*marks.hover) : nullptr;
        column && column->title.size() > 8)
        drawCallout(painter, *marks.hover, frame.bounds, column->title, theme);
}

}  // namespace nimscope::ui
