#include "ui/views/graph/graph_camera.h"

#include <algorithm>

namespace nimscope::ui {
namespace {

constexpr double roomy = 170;

}  // namespace

void GraphCamera::fit(const QRectF& extent, const Theme& theme) {
    unit_ = theme.scale;
    wide_ = extent.width() > 0;
    const double ground = theme.px(70);
    const QSizeF room = (bounds.size() - QSizeF(theme.px(150), ground + theme.px(64))).expandedTo({20, 20});
    const double across = std::min(theme.px(150), room.width() / std::max(extent.width(), 0.01));
    const double highest = across < theme.px(24) ? room.height() : theme.px(135);
    fitted_ = {across, std::min(highest, room.height() / std::max(extent.bottom(), 0.01))};
    zoom_ = 1;
    rescale();
    origin_ = {bounds.center().x() - extent.center().x() * across,
               hanging ? bounds.top() + ground : bounds.bottom() - ground};
}

void GraphCamera::rescale() {
    // A direction that has room enough stops growing while the other goes on.
    const auto zoomed = [&](double fitted) {
        return std::min(fitted * zoom_, std::max(fitted, roomy * unit_));
    };
    scale_ = {zoomed(fitted_.width()), zoomed(fitted_.height())};
    radius_ = std::min({22 * unit_, scale_.height() * 0.27, wide_ ? scale_.width() * 0.4 : 22 * unit_});
}

void GraphCamera::zoom(QPointF anchor, double factor) {
    const QPointF held = toLayout(anchor);
    zoom_ = std::clamp(zoom_ * factor, 0.3,
                       std::max(1.0, roomy * unit_ / std::min(fitted_.width(), fitted_.height())));
    rescale();
    origin_ += anchor - toScreen(held);
}

bool GraphCamera::shows(const QRectF& extent) const {
    const QRectF inner = bounds.adjusted(radius_, radius_, -radius_, -radius_);
    return inner.contains(toScreen(extent.topLeft())) && inner.contains(toScreen(extent.bottomRight()));
}

}  // namespace nimscope::ui
