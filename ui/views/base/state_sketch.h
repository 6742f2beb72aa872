#pragma once

#include "core/model/state.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace nimscope::ui {

/// A sketch shows no more items of a field, and no word or board with more cells.
inline constexpr Index mostSketched = 400;

/// The colour of a letter, in words and on boards.
QColor fillOfLetter(char letter, const StateShape& shape, const Theme& theme);
/// The columns and rows of a board, or of a word as one row.
QSizeF cellsOf(const FieldValue& letters);
/// A word or a board as coloured cells, as wide as `box`.
void sketchLetters(QPainter& painter, const QRectF& box, const StateShape& shape, const FieldValue& value,
                   const Theme& theme);

/// The size of the largest number in a state, and at least 1.
Index tallestOf(const State& state);
/// The fields side by side, from the left. A bar as high as `box` stands for `tallest`, or if that is 0, for
/// the state's own largest number.
void paintSketch(QPainter& painter, const QRectF& box, const State& state, Index tallest, const Theme& theme);

/// A state that is a game value, as large as fits.
void paintValueText(QPainter& painter, const QRectF& box, const State& value, double largestSize,
                    const Theme& theme);

}  // namespace nimscope::ui
