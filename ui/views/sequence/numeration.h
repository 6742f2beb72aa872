#pragma once

#include "ui/document/view_settings.h"

namespace nimscope::ui {

/// The digits of `n`. Zeckendorf's stand for 1, 2, 3, 5, 8 and so on, with no two ones side by side.
std::string numeral(Index n, Numeration numeration);

}  // namespace nimscope::ui
