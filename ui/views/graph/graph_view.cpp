#include "ui/views/graph/graph_view.h"

#include <QVBoxLayout>

#include "ui/style/drawing.h"
#include "ui/wording/numbers.h"

namespace nimscope::ui {

GraphView::GraphView(Workspace& workspace)
    : View(workspace),
      canvas_(new Canvas(workspace, QStringLiteral("graph"), tr("Graph editor"))),
      tools_(workspace),
      motion_(*canvas_),
      worker_(workspace.activity()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(canvas_);
    setFocusProxy(canvas_);
    for (QWidget* tool : tools_.widgets()) addTool(tool);
    camera_.bounds = canvas_->rect();

    canvas_->onPaint = [this](QPainter& painter) { paint(painter); };
    canvas_->onKey = [this](const QKeyEvent& event) { return handleKey(event); };
    canvas_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(canvas_, &Canvas::customContextMenuRequested, this, &GraphView::showMenu);
    connect(canvas_, &Canvas::hovered, this, &GraphView::updateHover);
    connect(canvas_, &Canvas::clicked, this, &GraphView::click);
    connect(canvas_, &Canvas::doubleClicked, this, [this](QPointF point) {
        if (!isCurrent() || tools_.cutting()) return;
        if (const Vertex vertex = frame().vertexAt(point); vertex != noVertex) editor().grow(vertex);
    });
    connect(canvas_, &Canvas::dragStarted, this, &GraphView::startDrag);
    connect(canvas_, &Canvas::dragged, this, &GraphView::continueDrag);
    connect(canvas_, &Canvas::dragEnded, this, &GraphView::endDrag);
    connect(canvas_, &Canvas::wheeled, this, &GraphView::zoomAt);
    connect(canvas_, &Canvas::resized, this, [this] {
        camera_.bounds = canvas_->rect();
        if (!framed_) resetCamera();
    });
    connect(&tools_, &GraphTools::tidied, this, &GraphView::resetCamera);
    connect(&tools_, &GraphTools::modeChanged, this, [this] {
        attaching_.clear();
        updateHover();
        emit hintChanged();
    });
    connect(&workspace, &Workspace::moving, this, [this](const PositionMove& move) {
        if (isCurrent() && move.where == scene().focus) motion_.drop(frame(), std::get<Cut>(move.move).edge);
    });
}

QString GraphView::hint() const {
    if (!attaching_.empty())
        return tr("Choose the new parent of %1: click it, or go there and press Enter · Esc cancels")
            .arg(wording::name(attaching_));
    if (tools_.cutting())
        return tr("Click an edge to cut it, or go to a vertex and press X · Ctrl+Z takes it back");
    return tr(
        "Click or drag a vertex’s + to grow · drop a vertex on another to re-attach · right-click for more");
}

bool GraphView::isCurrent() const {
    const auto* part = scene().part<GraphPart>();
    return picture_ && part && picture_->graph == part->graph;
}

Vertex GraphView::selection() const {
    return selected_.empty() ? noVertex : picture_->graph->find(selected_).value_or(noVertex);
}

void GraphView::select(const std::string& name) {
    selected_ = name;
    canvas_->update();
}

void GraphView::showScene() {
    tools_.showScene();
    if (std::exchange(camera_.hanging, scene().view.hanging) != camera_.hanging) resetCamera();
    const auto graph = scene().part<GraphPart>()->graph;
    const auto found = scene().pins.find(scene().focus.game);
    const Pins pins = found == scene().pins.end() ? Pins() : found->second;
    canvas_->update();
    if (graph == requestedGraph_ && pins == requestedPins_) return;
    requestedGraph_ = graph;
    requestedPins_ = pins;
    attaching_.clear();
    worker_.start([this, graph, pins](Job& job) {
        job.deliver([this, next = std::make_shared<const GraphPicture>(graph, pins),
                     pinned = pins.graph != nullptr] { showPicture(next, pinned); });
    });
}

void GraphView::showPicture(std::shared_ptr<const GraphPicture> next, bool pinned) {
    if (picture_) motion_.glide(movingFrame(), *next);
    const auto sizeOf = [](const GraphPicture& picture) { return picture.graph->names.size() + 8; };
    const bool unlike =
        !picture_ ||
        (!pinned && (sizeOf(*next) > 2 * sizeOf(*picture_) || 2 * sizeOf(*next) < sizeOf(*picture_)));
    picture_ = std::move(next);
    drag_.reset();
    hovered_ = noVertex;
    if (unlike || (!framed_ && (!pinned || !camera_.shows(picture_->layout.extent)))) resetCamera();
    updateHover();
}

void GraphView::rest() {
    worker_.cancel();
    picture_.reset();
    requestedGraph_.reset();
    selected_.clear();
    drag_.reset();
}

void GraphView::resetCamera() {
    framed_ = false;
    if (picture_) camera_.fit(picture_->layout.extent, theme());
    canvas_->update();
}

void GraphView::zoom(double steps) {
    const Vertex vertex = picture_ ? selection() : noVertex;
    zoomAt(vertex == noVertex ? camera_.bounds.center() : camera_.toScreen(picture_->layout.points[vertex]),
           steps);
}

void GraphView::zoomAt(QPointF point, double steps) {
    camera_.zoom(point, std::pow(camera_.radius() < 1 ? 1.6 : 1.25, steps));
    framed_ = true;
    motion_.stopGliding();
    updateHover();
}

GraphFrame GraphView::movingFrame() const {
    GraphFrame moved = frame();
    motion_.displace(moved);
    if (drag_ && drag_->kind == Drag::Kind::Move) {
        const QPointF shift = dragShift();
        for (std::size_t vertex = 0; vertex < moved.points.size(); ++vertex)
            if (drag_->moving[vertex])
                moved.points[vertex] = camera_.toScreen(picture_->layout.points[vertex] + shift);
    }
    return moved;
}

void GraphView::paint(QPainter& painter) const {
    if (!picture_) return;
    const GraphFrame shown = movingFrame();
    GraphMarks marks;
    if (const Analysis* analysis = workspace().analysis(); analysis && isCurrent())
        for (const Move& move : analysis->study.winning) marks.winning.push_back(std::get<Cut>(move).edge);
    marks.selected = selection();
    marks.hovered = drag_ ? drag_->target : hovered_;
    if (!drag_ && attaching_.empty()) marks.budding = hovered_;
    marks.hoveredEdge = hoveredEdge_;
    if (hoveredEdge_ != noEdge) marks.faded = picture_->fallingWith(hoveredEdge_);
    if (drag_ && drag_->kind == Drag::Kind::Sprout)
        marks.sketch = QLineF(shown.points[drag_->vertex], drag_->point);
    if (const auto branch = attaching_.empty() ? std::nullopt : picture_->graph->find(attaching_)) {
        marks.faded = picture_->layout.subtree(*branch);
        const Vertex target = hovered_ != noVertex ? hovered_ : marks.selected;
        if (target != noVertex) marks.sketch = QLineF(shown.points[*branch], shown.points[target]);
    }
    paintGraph(painter, shown, marks, scene().view, theme());
    motion_.paintFalling(painter, theme());

    // Where vertices are too small to show their values, the one under the mouse tells its own.
    if (hovered_ != noVertex && camera_.radius() < 13 && scene().view.showsValues &&
        picture_->fusion.stands(hovered_))
        drawCallout(painter, shown.points[hovered_], camera_.bounds,
                    tr("vertex %1  ·  value %2")
                        .arg(wording::name(picture_->graph->names[hovered_]))
                        .arg(picture_->fusion.valueAt(hovered_)),
                    theme());
}

}  // namespace nimscope::ui
