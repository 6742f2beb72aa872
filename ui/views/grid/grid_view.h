#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "ui/views/base/canvas.h"
#include "ui/views/base/view.h"
#include "ui/views/grid/grid_picture.h"
#include "ui/widgets/number_slider.h"

namespace nimscope::ui {

/// The map of a game on pairs.
class GridView : public View {
    Q_OBJECT

public:
    explicit GridView(Workspace& workspace);

    QString hint() const override;
    void showScene() override;
    void showAnalysis() override;
    void rest() override;
    void zoom(double steps) override { zoomAt(zoomAnchor(), steps); }
    void resetCamera() override;
    void openCamera() override;
    void reveal(Spot spot) override;

    const GridFrame& frame() const { return frame_; }
    const GridPicture& picture() const { return picture_; }

private:
    /// What the picture was last asked to hold.
    struct Request {
        Subject subject;
        Index side = 0;
        std::optional<Index> pickedValue;
    };
    struct Hover {
        Pair cell;
        std::optional<Analysis> analysis{};
    };

    void makeTools();
    void paint(QPainter& painter) const;
    GridMarks marks() const;
    void requestPicture();
    void cameraMoved();
    const ColdCells* cold() const { return scene().subject().coldCells(); }
    /// The cells below this can be shown.
    Index worldSide() const;
    const Pair* reachableToken() const;
    QPointF zoomAnchor() const;
    void zoomAt(QPointF point, double steps);
    Axis axisOver(Index cells) const;
    void showUpTo(Index cells);
    Pair cellNear(QPointF point) const;
    void updateHover();
    void select(const Pair& cell);
    bool isOnToken(QPointF point) const;
    void dragToken(QPointF point);
    void dropToken();
    void goTo();
    bool handleKey(const QKeyEvent& event);

    Canvas* canvas_;
    QPushButton* outcomes_ = nullptr;
    QPushButton* values_ = nullptr;
    QPushButton* rays_ = nullptr;
    QPushButton* pick_ = nullptr;
    NumberSlider* pickedValue_ = nullptr;
    NumberSlider* extent_ = nullptr;
    QLineEdit* goTo_ = nullptr;

    GridFrame frame_;
    bool framed_ = false;  // whether the user has set the camera, so that resizing must leave it
    std::optional<Pair> lastToken_;
    std::optional<Index> lastSpan_;
    Pair movedFrom_;
    bool holdsToken_ = false;
    /// In play, where the token is held: only putting it down is a move.
    std::optional<Pair> lifted_;
    GridPicture picture_;
    std::optional<Request> request_;
    std::optional<Hover> hover_;
    Worker pictureWorker_;
    Worker hoverWorker_;
};

}  // namespace nimscope::ui
