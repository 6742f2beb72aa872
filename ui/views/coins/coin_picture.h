#pragma once

#include <QPainter>

#include "core/model/part.h"
#include "ui/style/theme.h"

namespace nimscope::ui {

struct Coin {
    /// In a row, b is 0.
    Pair place;
    bool heads = false;
    /// Of a head alone here.
    std::optional<BigInt> worth{};
    bool winning = false;
    bool option = false;
    bool chosen = false;
    bool turning = false;
};

/// Where coins lie: a board with (1,1) at its bottom left, or a row that wraps like text.
struct CoinFrame {
    /// `side` is 0 for a row.
    CoinFrame(const QRectF& area, int count, int side, const Theme& theme);

    bool isBoard;
    int columns;
    QSizeF cell;
    QPointF corner;

    QPointF center(int index) const;
    double radius() const { return cell.width() * 0.41; }
};

/// `phase` runs from 0 to 1 while coins turn; `cursor` is the coin that has the keyboard, or -1.
void paintCoins(QPainter& painter, const CoinFrame& frame, const std::vector<Coin>& coins, double phase,
                int cursor, const Theme& theme);

}  // namespace nimscope::ui
