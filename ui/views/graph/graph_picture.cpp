#include "ui/views/graph/graph_picture.h"

#include <QCoreApplication>

#include "ui/style/drawing.h"
#include "ui/style/side_styles.h"
#include "ui/views/base/legend.h"
#include "ui/views/graph/hairlines.h"
#include "ui/wording/numbers.h"

namespace nimscope::ui {
namespace {

class GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(GraphPainter)

public:
    GraphPainter(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks,
                 const ViewSettings& settings, const Theme& theme)
        : painter_(painter),
          frame_(frame),
          picture_(frame.picture),
          graph_(*picture_.graph),
          marks_(marks),
          settings_(settings),
          theme_(theme),
          radius_(frame.camera.radius()),
          reach_(frame.camera.bounds.adjusted(-5 * radius_, -5 * radius_, 5 * radius_, 5 * radius_)),
          wins_(graph_.edges.size()) {
        if (settings.showsWinning)
            for (const EdgeId edge : marks.winning) wins_[edge] = true;
    }

    void paint() const {
        if (!picture_.arcs && !picture_.isPlain) paintGround();
        constexpr std::size_t mostStyled = 400;
        std::vector<EdgeId> edges;
        for (EdgeId edge = 0; edge < graph_.edges.size() && edges.size() <= mostStyled; ++edge)
            if (clipLine(frame_.chord(edge), reach_)) edges.push_back(edge);
        if (picture_.arcs && graph_.edges.size() <= 4000)
            paintArcs(painter_, frame_, marks_, settings_, theme_);
        else if (picture_.arcs || edges.size() > mostStyled || radius_ < 1.5)
            paintHairlines();
        else
            paintEdges(edges);
        if (marks_.sketch) {
            painter_.setPen(QPen(theme_.edge, theme_.px(3), Qt::DashLine, Qt::RoundCap));
            painter_.drawLine(*marks_.sketch);
        }
        if (radius_ >= 2.5 && !picture_.arcs) paintVertices();
        if (picture_.isColoured())
            paintEdgeLegend(painter_,
                            frame_.camera.bounds.topRight() + QPointF(-theme_.px(20), theme_.px(16)), theme_);
        paintPointers();
    }

private:
    bool isFaint(Vertex vertex) const {
        return !picture_.isPlain &&
               ((!marks_.faded.empty() && marks_.faded[vertex]) || !picture_.fusion.stands(vertex));
    }
    bool isFaintEdge(EdgeId edge) const {
        return edge != marks_.hoveredEdge &&
               (isFaint(graph_.edges[edge].from) || isFaint(graph_.edges[edge].to));
    }
    QColor shade(const QColor& color, bool faint) const {
        return faint ? blend(color, theme_.canvas, 0.75) : color;
    }

    void paintGround() const {
        const QRectF& bounds = frame_.camera.bounds;
        const double level = frame_.camera.toScreen({}).y();
        const bool hanging = frame_.camera.hanging;
        const double y = std::clamp(level, bounds.top() - 40, bounds.bottom() + 40);
        painter_.fillRect(QRectF(QPointF(bounds.left(), hanging ? bounds.top() - 40 : y),
                                 QPointF(bounds.right(), hanging ? y : bounds.bottom() + 40)),
                          theme_.groundFill);
        const QColor soil = blend(theme_.edge, theme_.muted, 0.5);
        painter_.fillRect(QRectF(bounds.left(), y - theme_.px(1.5), bounds.width(), theme_.px(3)), soil);
        painter_.setPen(soil);
        painter_.setFont(theme_.font(14));
        if (y == level && isOnScreen(painter_))
            drawTextAt(painter_, {bounds.right() - theme_.px(20), y + theme_.px(hanging ? -20 : 20)},
                       Qt::AlignRight, hanging ? tr("root") : tr("ground"));
    }

    void paintHairlines() const {
        Hairlines lines(frame_.camera.bounds);
        const std::array plain{theme_.edge.rgb(), theme_.left.rgb(), theme_.right.rgb()};
        const QRgb faint = shade(theme_.edge, true).rgb();
        std::vector<EdgeId> winning;
        for (EdgeId edge = 0; edge < graph_.edges.size(); ++edge) {
            if (wins_[edge])
                winning.push_back(edge);
            else
                lines.add(
                    frame_.chord(edge),
                    isFaintEdge(edge) ? faint : plain[static_cast<std::size_t>(graph_.edges[edge].colour)]);
        }
        const bool few = winning.size() <= 100;
        if (!few)
            for (const EdgeId edge : winning) lines.add(frame_.chord(edge), theme_.winning.rgb());
        lines.paint(painter_);
        const auto stress = [&](EdgeId edge, const QColor& color) {
            const auto line = clipLine(frame_.chord(edge), reach_);
            if (!line) return;
            painter_.setPen(QPen(color, theme_.px(3), Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(*line);
            if (line->length() < theme_.px(12))
                drawDisc(painter_, line->center(), theme_.px(8), Qt::transparent, QPen(color, theme_.px(2)));
        };
        if (few)
            for (const EdgeId edge : winning) stress(edge, theme_.winning);
        if (marks_.hoveredEdge != noEdge) stress(marks_.hoveredEdge, theme_.option);
    }

    void paintEdges(const std::vector<EdgeId>& edges) const {
        const double width = std::clamp(radius_ * 0.2, theme_.px(1), theme_.px(4.5));
        const bool labelled = settings_.showsValues && !picture_.isPlain && radius_ >= theme_.px(15);
        const double type = std::max(radius_ * 0.6, std::min(radius_ * 0.85, theme_.px(theme_.tickType)));
        LabelBatch worths(painter_, theme_.font(type / theme_.scale, QFont::Medium));
        for (const EdgeId edge : edges) {
            QPainterPath path = frame_.path(edge);
            const QPointF middle =
                path.elementCount() == 2 ? frame_.chord(edge).center() : path.pointAtPercent(0.5);
            if (const auto line = clipLine(frame_.chord(edge), reach_); path.elementCount() == 2) {
                path.setElementPositionAt(0, line->x1(), line->y1());
                path.setElementPositionAt(1, line->x2(), line->y2());
            }
            const bool faint = isFaintEdge(edge);
            const QColor color = shade(wins_[edge] ? theme_.winning : theme_.edge, faint);
            if (edge == marks_.hoveredEdge)
                painter_.strokePath(path, QPen(withAlpha(theme_.option, 0.55), width * 2 + theme_.px(8),
                                               Qt::SolidLine, Qt::RoundCap));
            const bool fallen = !picture_.isPlain && !picture_.fusion.stands(graph_.edges[edge].from);
            if (picture_.isColoured() && !fallen) {
                paintColoured(edge, path, width);
                continue;
            }
            painter_.strokePath(
                path, QPen(fallen ? theme_.faint : color, wins_[edge] ? width * 1.5 + theme_.px(2) : width,
                           fallen ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
            const bool cramped = path.elementCount() == 2 && frame_.chord(edge).length() < 3.3 * radius_;
            if (!labelled || fallen || cramped || !reach_.contains(middle)) continue;
            const Vertex carried = picture_.carriedBy(edge);
            const std::string worth =
                std::to_string(carried == noVertex ? 1 : picture_.fusion.nodes[carried].value + 1);
            const QPointF half(type * (0.5 + 0.32 * static_cast<double>(worth.size())), type * 0.8);
            fillRounded(painter_, {middle - half, middle + half}, half.y(), theme_.canvas,
                        wins_[edge] ? QPen(color, theme_.px(2)) : QPen(theme_.line));
            worths.add(middle, worth, wins_[edge] ? color : shade(theme_.muted, faint));
        }
    }

    /// A winning cut keeps its colour, and gets a halo.
    void paintColoured(EdgeId edge, const QPainterPath& path, double width) const {
        const bool faint = isFaintEdge(edge);
        if (wins_[edge])
            painter_.strokePath(path, QPen(withAlpha(theme_.winning, faint ? 0.08 : 0.3),
                                           width * 3 + theme_.px(6), Qt::SolidLine, Qt::FlatCap));
        QPen pen = penOf(graph_.edges[edge].colour, width * 1.35, theme_);
        pen.setColor(shade(pen.color(), faint));
        painter_.strokePath(path, pen);
    }

    QFont carriedFont() const { return theme_.font(radius_ / theme_.scale * 0.75, QFont::DemiBold); }

    /// Half the width of the pill with a vertex's game value. None where there is no value, or no room.
    std::optional<double> halfPill(Vertex vertex) const {
        if (!settings_.showsValues || radius_ < theme_.px(9) || picture_.carried[vertex].empty())
            return std::nullopt;
        const double width =
            QFontMetricsF(carriedFont()).horizontalAdvance(QString::fromStdString(picture_.carried[vertex])) +
            radius_ * 0.7;
        if (width > std::max(frame_.camera.spacing(), 3 * radius_)) return std::nullopt;
        return std::max(radius_ * 0.75, width / 2);
    }

    double halfWidth(Vertex vertex) const {
        return picture_.isColoured() ? halfPill(vertex).value_or(radius_ * 0.5) : radius_;
    }

    void paintCarried(const std::vector<Vertex>& vertices) const {
        painter_.setFont(carriedFont());
        for (const Vertex vertex : vertices) {
            const QPointF center = frame_.points[vertex];
            const QColor ink = shade(theme_.ink, isFaint(vertex));
            const auto pill = halfPill(vertex);
            if (!pill) {
                drawDisc(painter_, center, radius_ * 0.4, theme_.canvas,
                         QPen(ink, std::max(1.0, radius_ / 11)));
                continue;
            }
            const QPointF half(*pill, radius_ * 0.75);
            fillRounded(painter_, {center - half, center + half}, half.y(), theme_.canvas,
                        QPen(ink, std::max(1.0, radius_ / 14)));
            painter_.setPen(ink);
            drawTextAt(painter_, center, Qt::AlignHCenter, QString::fromStdString(picture_.carried[vertex]));
        }
    }

    void paintVertices() const {
        std::vector<Vertex> vertices;
        std::size_t digits = 1;
        for (Vertex vertex = 0; vertex < graph_.names.size(); ++vertex) {
            if (!reach_.contains(frame_.points[vertex])) continue;
            vertices.push_back(vertex);
            if (picture_.fusion.stands(vertex))
                digits = std::max(digits, std::to_string(picture_.fusion.valueAt(vertex)).size());
        }
        if (vertices.size() > 1500) return;
        if (picture_.isPlain) return paintNumbered(vertices);
        if (picture_.isColoured())
            paintCarried(vertices);
        else
            paintValues(vertices, digits);
        if (frame_.camera.spacing() >= 2 * radius_ + theme_.px(26) && radius_ >= theme_.px(9))
            paintNames(vertices);
    }

    void paintValues(const std::vector<Vertex>& vertices, std::size_t digits) const {
        const auto size = settings_.showsValues ? digitSize(radius_ * 1.9, digits, theme_) : std::nullopt;
        LabelBatch values(painter_, theme_.font(size.value_or(1), QFont::DemiBold));
        for (const Vertex vertex : vertices) {
            const bool valued = settings_.showsValues && picture_.fusion.stands(vertex);
            const bool cold = valued && picture_.fusion.valueAt(vertex) == 0;
            const bool faint = isFaint(vertex);
            const QPointF center = frame_.points[vertex];
            const QColor ink = shade(theme_.ink, faint);
            drawDisc(painter_, center, settings_.showsValues ? radius_ : radius_ * 0.6,
                     cold ? shade(theme_.cold, faint) : theme_.canvas,
                     cold ? QPen(Qt::NoPen) : QPen(ink, std::max(1.0, radius_ / 11)));
            if (valued && size)
                values.add(center, std::to_string(picture_.fusion.valueAt(vertex)),
                           cold ? theme_.onCold : ink);
        }
    }

    void paintNumbered(const std::vector<Vertex>& vertices) const {
        std::size_t digits = 1;
        for (const Vertex vertex : vertices) digits = std::max(digits, graph_.names[vertex].size());
        const auto size = digitSize(radius_ * 1.9, digits, theme_);
        LabelBatch names(painter_, theme_.font(size.value_or(1), QFont::DemiBold));
        for (const Vertex vertex : vertices) {
            drawDisc(painter_, frame_.points[vertex], radius_, theme_.canvas,
                     QPen(theme_.ink, std::max(1.0, radius_ / 11)));
            if (size) names.add(frame_.points[vertex], graph_.names[vertex], theme_.ink);
        }
    }

    void paintNames(const std::vector<Vertex>& vertices) const {
        painter_.setFont(theme_.tickFont());
        for (const Vertex vertex : vertices) {
            const std::string& name = graph_.names[vertex];
            const bool grounded = picture_.layout.points[vertex].y() == 0;
            const QPointF side = grounded ? QPointF(1, 0) : frame_.towardName(vertex);
            const double intoSoil = grounded ? std::copysign(radius_ * 0.7, -frame_.camera.rise()) : 0;
            const QPointF place =
                frame_.points[vertex] + QPointF(side.x() * (halfWidth(vertex) + theme_.px(8)),
                                                side.y() * (radius_ + theme_.px(12)) + intoSoil);
            const Qt::AlignmentFlag from = side.x() > 0 ? Qt::AlignLeft : Qt::AlignRight;
            const QString text = (isNumberName(name) ? QStringLiteral("#") : QString()) + wording::name(name);
            if (!grounded)
                fillRounded(painter_, drawTextAt(painter_, place, from, text).adjusted(-1, 1, 1, -1), 3,
                            theme_.canvas);
            painter_.setPen(shade(theme_.muted, isFaint(vertex)));
            drawTextAt(painter_, place, from, text);
        }
    }

    void paintPointers() const {
        const auto ring = [&](Vertex vertex, const QColor& color) {
            if (vertex == noVertex || !reach_.contains(frame_.points[vertex])) return;
            const QSizeF own = frame_.boxOf(vertex).size() / 2;
            const QPointF half = QPointF(std::max(own.width(), halfWidth(vertex)), own.height()) +
                                 QPointF(1, 1) * theme_.px(4.5);
            fillRounded(painter_, {frame_.points[vertex] - half, frame_.points[vertex] + half},
                        frame_.showsCards() ? frame_.cardCell() : half.y(), Qt::transparent,
                        QPen(color, theme_.px(2.5)));
        };
        ring(marks_.hovered, theme_.faint);
        ring(marks_.selected, theme_.ink);
        if (marks_.budding == noVertex) return;
        const QPointF bud = frame_.budOf(marks_.budding);
        drawDisc(painter_, bud, GraphFrame::budRadius, theme_.edge, QPen(theme_.canvas, 1.5));
        painter_.setPen(QPen(theme_.canvas, 2, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(bud - QPointF(4, 0), bud + QPointF(4, 0));
        painter_.drawLine(bud - QPointF(0, 4), bud + QPointF(0, 4));
    }

    QPainter& painter_;
    const GraphFrame& frame_;
    const GraphPicture& picture_;
    const Graph& graph_;
    const GraphMarks& marks_;
    const ViewSettings& settings_;
    const Theme& theme_;
    double radius_;
    QRectF reach_;  // whatever lies outside cannot show
    std::vector<bool> wins_;
};

}  // namespace

void paintGraph(QPainter& painter, const GraphFrame& frame, const GraphMarks& marks,
                const ViewSettings& settings, const Theme& theme) {
    painter.save();
    painter.setClipRect(frame.camera.bounds);
    GraphPainter(painter, frame, marks, settings, theme).paint();
    painter.restore();
}

}  // namespace nimscope::ui
