#pragma once

#include <QRectF>

#include "ui/style/theme.h"

namespace nimscope::ui {

/// Maps layout units to pixels. The two directions have their own scales, so that both a star of 10^5
/// leaves and a path of 10^5 levels fill the picture.
class GraphCamera {
public:
    QRectF bounds;
    bool hanging = false;

    /// Shows all of `extent`.
    void fit(const QRectF& extent, const Theme& theme);
    void zoom(QPointF anchor, double factor);
    void pan(QPointF shift) { origin_ += shift; }

    QPointF toScreen(QPointF point) const {
        return origin_ + QPointF(point.x() * scale_.width(), point.y() * rise());
    }
    QPointF toLayout(QPointF pixel) const {
        return {(pixel.x() - origin_.x()) / scale_.width(), (pixel.y() - origin_.y()) / rise()};
    }
    /// Pixels from one level to the next: negative when the graph grows up.
    double rise() const { return hanging ? scale_.height() : -scale_.height(); }
    /// Pixels from one leaf to the next.
    double spacing() const { return scale_.width(); }
    /// The radius of a vertex.
    double radius() const { return radius_; }
    bool shows(const QRectF& extent) const;

private:
    void rescale();

    QPointF origin_;
    QSizeF fitted_{1, 1};
    QSizeF scale_{1, 1};
    double zoom_ = 1;
    double unit_ = 1;
    double radius_ = 1;
    bool wide_ = false;  // whether vertices stand side by side
};

}  // namespace nimscope::ui
