#include "ui/views/graph/hairlines.h"

#include "core/base/big_int.h"
#include "ui/style/drawing.h"

namespace nimscope::ui {

Hairlines::Hairlines(const QRectF& bounds)
    : bounds_(bounds),
      image_(bounds.size().toSize() + QSize(1, 1), QImage::Format_ARGB32_Premultiplied),
      pixels_(reinterpret_cast<QRgb*>(image_.bits())),
      drawn_(1 << 15) {
    image_.fill(Qt::transparent);
}

void Hairlines::add(const QLineF& line, QRgb color) {
    const auto clipped = clipLine(line, bounds_);
    if (!clipped) return;
    const auto pixelOf = [&](QPointF point) {
        return QPoint(std::clamp(static_cast<int>(point.x() - bounds_.left()), 0, image_.width() - 1),
                      std::clamp(static_cast<int>(point.y() - bounds_.top()), 0, image_.height() - 1));
    };
    const QPoint from = pixelOf(clipped->p1());
    const QPoint to = pixelOf(clipped->p2());
    const int steps = std::max({std::abs(to.x() - from.x()), std::abs(to.y() - from.y()), 1});
    // Once the picture has been inked several times over, long lines that are merely near each other merge
    // too.
    const int coarse = steps < 32 ? 0 : static_cast<int>(std::min<std::int64_t>(ink_ >> 21, 8));
    std::uint64_t key = color;
    for (const int coordinate : {from.x(), from.y(), to.x(), to.y()})
        key = mixHash(key, static_cast<std::size_t>(coordinate >> coarse));
    if (std::exchange(drawn_[key % drawn_.size()], key) == key) return;

    ink_ += steps;
    constexpr std::int64_t one = 1 << 16;
    const std::int64_t stepX = (to.x() - from.x()) * one / steps;
    const std::int64_t stepY = (to.y() - from.y()) * one / steps;
    std::int64_t x = from.x() * one + one / 2;
    std::int64_t y = from.y() * one + one / 2;
    const int width = image_.width();
    for (int i = 0; i <= steps; ++i, x += stepX, y += stepY) pixels_[(y >> 16) * width + (x >> 16)] = color;
}

}  // namespace nimscope::ui
