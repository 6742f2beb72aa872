#pragma once

#include <QPainter>

#include "ui/style/theme.h"

namespace nimscope::ui {

/// The key to P, options and winning moves, ending at `rightCenter`.
void paintMoveLegend(QPainter& painter, QPointF rightCenter, const Theme& theme);

}  // namespace nimscope::ui
