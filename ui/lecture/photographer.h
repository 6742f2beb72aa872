#pragma once

#include "ui/lecture/caption.h"
#include "ui/views/view.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace nimscope::ui {

/// A picture with its caption, ready for any painter.
struct Illustration {
    const View& view;
    Caption caption;
    Theme theme;

    /// Its natural size.
    QSizeF size() const;
    /// As large as fits `area`, on the theme's background.
    void paint(QPainter& painter, const QRectF& area) const;
};

/// Shows scenes in views that are on no screen, one after another, without holding up the window.
class Photographer : public QObject {
    Q_OBJECT

public:
    struct Order {
        SlidePtr slide;
        /// Of the picture and its caption together.
        QSize size;
        Theme theme;
        bool hidden = false;
        /// After this the picture is taken as it stands.
        std::chrono::milliseconds patience;
        std::function<void(const Illustration&)> use;
    };

    Photographer();
    void take(Order order);
    /// Drops the orders that have not been started.
    void clear() { orders_.resize(std::min<std::size_t>(orders_.size(), view_ ? 1 : 0)); }
    bool busy() const { return !orders_.empty(); }

private:
    void poll();
    void setUp(const Order& order);
    Caption captionOf(const Order& order) const;

    std::deque<Order> orders_;
    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<View> view_;
    QTimer timer_;
    QElapsedTimer waited_;
    int quiet_ = 0;
};

}  // namespace nimscope::ui
