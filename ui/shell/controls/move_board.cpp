#include "ui/shell/controls/move_board.h"

#include <QHBoxLayout>
#include <QKeyEvent>

#include "core/rules/grids/piece.h"
#include "ui/style/drawing.h"
#include "ui/widgets/widgets.h"

namespace nimscope::ui {
namespace {

constexpr int squares = 5;
constexpr int squareSide = 21;

QPoint vectorAt(QPointF point) {
    return {squares - 1 - static_cast<int>(point.x() / squareSide), static_cast<int>(point.y() / squareSide)};
}

bool isOnBoard(QPoint vector) { return QRect(0, 0, squares, squares).contains(vector); }

}  // namespace

MoveBoard::MoveBoard(Workspace& space, std::size_t index)
    : ArgumentControl(space, index),
      board_(new Canvas(space, QStringLiteral("moveBoard"), tr("Moves of the piece"))) {
    board_->setFixedSize(squares * squareSide, squares * squareSide);
    board_->setCursor(Qt::PointingHandCursor);
    board_->onPaint = [this](QPainter& painter) { paint(painter); };
    board_->onKey = [this](const QKeyEvent& event) { return handleKey(event); };
    connect(board_, &Canvas::clicked, this, [this](QPointF point) { cycle(vectorAt(point)); });
    connect(board_, &Canvas::hovered, board_, qOverload<>(&QWidget::update));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(board_);
    layout->addWidget(
        makeLabel(tr("Click a square:\nonce for a step,\ntwice for a slide,\nagain to clear."), "muted", 13));
}

void MoveBoard::showScene() {
    piece_ = argument<Piece>();
    board_->update();
}

QRectF MoveBoard::square(QPoint vector) {
    return QRectF((squares - 1 - vector.x()) * squareSide, vector.y() * squareSide, squareSide, squareSide)
        .adjusted(1, 1, -1, -1);
}

void MoveBoard::paint(QPainter& painter) const {
    const Theme& theme = workspace().theme();
    for (int a = 0; a < squares; ++a)
        for (int b = 0; b < squares; ++b) fillRounded(painter, square({a, b}), 3, theme.panel, theme.line);
    const QPointF piece = square({0, 0}).center();
    QList<QLineF> slides;
    for (const PieceMove& move : piece_) {
        const QPoint vector(static_cast<int>(move.vector.a.clamped(0, squares)),
                            static_cast<int>(move.vector.b.clamped(0, squares)));
        if (!isOnBoard(vector)) continue;
        QPoint last = vector;
        while (move.slides && isOnBoard(last + vector))
            fillRounded(painter, square(last += vector), 3, theme.optionFill);
        fillRounded(painter, square(vector), 3, theme.option);
        if (move.slides) slides << QLineF(piece, square(last).center());
    }
    for (QLineF slide : slides) {
        slide.setLength(slide.length() + 6);
        drawArrow(painter, slide, 1.5, theme.ink);
    }
    drawDisc(painter, piece, squareSide * 0.3, theme.ink);
    const auto hover = board_->hoverPoint();
    if (hover || board_->hasFocus())
        fillRounded(painter, square(hover ? vectorAt(*hover) : cursor_), 3, Qt::transparent,
                    QPen(theme.ink, 1.5));
}

void MoveBoard::cycle(QPoint vector) {
    if (vector.isNull() || !isOnBoard(vector)) return;
    cursor_ = vector;
    Piece piece = piece_;
    const Pair wanted{vector.x(), vector.y()};
    const auto move = std::ranges::find(piece, wanted, &PieceMove::vector);
    if (move == piece.end())
        piece.push_back({wanted, false});
    else if (!move->slides || piece.size() == 1)
        move->slides = !move->slides;  // the last move stays: a piece needs one
    else
        piece.erase(move);
    choose(tidyPiece(std::move(piece)));
}

bool MoveBoard::handleKey(const QKeyEvent& event) {
    const int key = event.key();
    const QPoint step((key == Qt::Key_Left) - (key == Qt::Key_Right),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Space || key == Qt::Key_Return)
        cycle(cursor_);
    else if (step.isNull())
        return false;
    else if (isOnBoard(cursor_ + step))
        cursor_ += step;
    board_->update();
    return true;
}

}  // namespace nimscope::ui
