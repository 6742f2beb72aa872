#pragma once

#include "ui/views/canvas.h"
#include "ui/views/graph/graph_editor.h"
#include "ui/views/graph/graph_motion.h"
#include "ui/views/graph/graph_tools.h"
#include "ui/views/view.h"

namespace nimscope::ui {

/// The editor of trees and graphs.
class GraphView : public View {
    Q_OBJECT

public:
    /// The part in focus, to be edited; or all the positions that can be reached, to be looked at.
    enum class Source { Part, GameGraph };

    GraphView(Workspace& workspace, Source source);

    QString hint() const override;
    void showScene() override;
    void showAnalysis() override { canvas_->update(); }
    void rest() override;
    void zoom(double steps) override;
    void resetCamera() override;

    /// Where everything stands once all motion has ended. There must be a picture.
    GraphFrame frame() const { return {*picture_, camera_}; }

private:
    struct Drag {
        enum class Kind { Pan, Move, Sprout };
        Kind kind = Kind::Pan;
        Vertex vertex = noVertex;
        QPointF start{};
        QPointF point{};
        std::vector<bool> moving{};
        /// The vertex that a drop would attach to.
        Vertex target = noVertex;
    };

    /// Whether the picture shows the scene's graph, so that it can be edited.
    bool isEditable() const;
    void requestPart();
    void requestGameGraph();
    void stepReduction(int direction);
    void addMoveMarks(GraphMarks& marks) const;
    void addWinningCuts(GraphMarks& marks, const Analysis& analysis) const;
    /// Makes the move of the game graph that leads to `vertex`.
    void moveTo(Vertex vertex);
    GraphEditor editor() const { return {workspace(), picture_, tools_.brush().value_or(Colour::Green)}; }
    Vertex selection() const;
    void select(const std::string& name);
    void showPicture(std::shared_ptr<const GraphPicture> next, bool pinned);
    GraphFrame movingFrame() const;
    QPointF dragShift() const;
    void paint(QPainter& painter) const;

    void updateHover();
    bool isOnBud(QPointF point) const;
    void click(QPointF point);
    void startDrag(QPointF point);
    void continueDrag(QPointF point, QPointF shift);
    void endDrag();
    void zoomAt(QPointF point, double steps);
    void showMenu(QPoint point);
    bool handleKey(const QKeyEvent& event);
    Vertex neighbour(Vertex from, int key) const;
    void removeSelection();
    void chooseBrush(Colour colour);
    void handleArrow(int key, bool shifted, Vertex vertex);
    /// The next vertex chosen becomes the selection's parent, or with `joining` gets an edge from it.
    void startAttaching(bool joining);
    void finishAttaching(Vertex target);

    Source source_;
    Canvas* canvas_;
    GraphTools tools_;
    GraphMotion motion_;
    GraphCamera camera_;
    bool framed_ = false;  // whether the user has set the camera
    std::shared_ptr<const GraphPicture> picture_;
    std::shared_ptr<const Graph> requestedGraph_;
    Pins requestedPins_;
    std::shared_ptr<const Position> exploredPosition_;
    std::vector<std::pair<PositionMove, Vertex>> firstMoves_;
    /// The pictures before the one shown, while stepping through a reduction.
    std::vector<std::pair<std::shared_ptr<const GraphPicture>, QString>> reduction_;
    GraphMarks::Travel travel_;
    /// By name, which outlasts edits.
    std::string selected_;
    std::string attaching_;
    bool joining_ = false;
    Vertex hovered_ = noVertex;
    EdgeId hoveredEdge_ = noEdge;
    std::optional<Drag> drag_;
    Worker worker_;
};

}  // namespace nimscope::ui
