#pragma once

#include <QPainter>

#include "ui/style/theme.h"

namespace nimscope::ui {

/// The key to P, options and winning moves, ending at `rightCenter`.
void paintMoveLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

/// The key to the three kinds of edge.
void paintEdgeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

/// The key to the four outcomes of a partizan game.
void paintOutcomeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

}  // namespace nimscope::ui
