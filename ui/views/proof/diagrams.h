#pragma once

#include "core/model/part.h"
#include "ui/style/theme.h"

#include <QPainter>
#include <QRectF>

namespace nimscope::ui {

/// The plain pictures on which proofs are drawn.

struct DiagramCell {
    enum class Look { Blank, Cold, Hot, Option, Shadow };
    Look look = Look::Blank;
    QString text{};
    bool ringed = false;
};

/// Numbered cells from 0, which wrap like text.
struct Strip {
    struct Arrow {
        Index from = 0;
        Index to = 0;
        bool winning = false;
    };
    /// Marks the cells [first, end) from below.
    struct Band {
        Index first = 0;
        Index end = 0;
        bool second = false;
    };
    std::vector<DiagramCell> cells;
    std::vector<Arrow> arrows{};
    std::vector<Band> bands{};
    /// What the numbers under the cells are.
    QString axis{};
    /// A line of arithmetic under the picture.
    QString footer{};

    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    std::optional<Part> pick(QPointF point, const QRectF& area) const;
};

/// Cells from (0, 0) at the bottom left.
struct Lattice {
    Lattice(Index columns, Index rows) : width(columns), height(rows), cells(columns * rows) {}
    DiagramCell& at(Index a, Index b) { return cells[a * height + b]; }
    bool has(Index a, Index b) const { return a < width && b < height; }

    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    std::optional<Part> pick(QPointF point, const QRectF& area) const;

    Index width;
    Index height;
    std::vector<DiagramCell> cells;
    std::vector<std::pair<QPoint, QPoint>> arrows;
    std::vector<double> slopes;
    /// Lines of arithmetic beside the picture.
    QStringList notes;
};

}  // namespace nimscope::ui
