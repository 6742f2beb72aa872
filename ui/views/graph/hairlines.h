#pragma once

#include <QImage>
#include <QPainter>
#include <vector>

namespace nimscope::ui {

/// Very many thin lines. Those that fall on the same pixels are drawn once, so a frame costs about as
/// much as it has pixels, however many edges there are.
class Hairlines {
public:
    explicit Hairlines(const QRectF& bounds);

    /// Later lines cover earlier ones.
    void add(const QLineF& line, QRgb color);
    void paint(QPainter& painter) const { painter.drawImage(bounds_.topLeft(), image_); }

private:
    QRectF bounds_;
    QImage image_;
    QRgb* pixels_;
    std::vector<std::uint64_t> drawn_;  // recent lines, by hash
    std::int64_t ink_ = 0;              // pixels set so far
};

}  // namespace nimscope::ui
