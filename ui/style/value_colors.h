#pragma once

#include <QPainter>
#include <array>

#include "core/base/big_int.h"
#include "ui/style/theme.h"

namespace nimscope::ui {

/// The colours of the values from `least` to `largest`: a hue each if they are few, else a ramp of even
/// lightness steps. 0 is always the colour of P, and nothing is near amber or vermilion.
class ValueColors {
public:
    ValueColors(const Theme& theme, Index least, Index largest);

    QRgb operator()(Index value) const {
        if (value == 0) return cold_;
        return colors_[std::clamp(static_cast<Index>(static_cast<double>(value - least_) * step_), Index{0},
                                  Index{255})];
    }
    /// Paints a key that ends at `rightCenter`, and returns where it starts.
    double paintLegend(QPainter& painter, QPointF rightCenter, const Theme& theme) const;

private:
    bool hasHues() const { return largest_ <= 9; }

    Index least_;
    Index largest_;
    double step_ = 1;
    QRgb cold_;
    std::array<QRgb, 256> colors_{};
};

}  // namespace nimscope::ui
