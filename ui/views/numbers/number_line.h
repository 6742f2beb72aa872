#pragma once

#include "core/solve/partizan_verdict.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace nimscope::ui {

/// Left's and Right's options on a number line, under the tree of surreal numbers with the path to the value.
void paintNumberLine(QPainter& painter, const QRectF& area, const PartizanVerdict& verdict,
                     const Theme& theme);

}  // namespace nimscope::ui
