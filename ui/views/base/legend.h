#pragma once

#include <QPainter>

#include "core/base/big_int.h"
#include "ui/style/theme.h"

#include <span>

namespace nimscope::ui {

/// The key to P, and to options and winning moves if `hasMoves`. It ends at `rightCenter`, and says less
/// where it would reach `leftEnd`.
void paintMoveLegend(QPainter& painter, QPointF rightCenter, double leftEnd, bool hasMoves,
                     const Theme& theme);

/// The key to a grid in which the cells of one value stand out.
void paintPickedLegend(QPainter& painter, QPointF rightCenter, Index value, const Theme& theme);

/// The key to the three kinds of edge.
void paintEdgeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

/// The key to the four outcomes of a partizan game.
void paintOutcomeLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

/// The letters of the outcomes that `counts`, which is by Outcome, has any of.
void paintLetterLegend(QPainter& painter, QPointF rightCenter, std::span<const Index> counts,
                       const Theme& theme);

}  // namespace nimscope::ui
