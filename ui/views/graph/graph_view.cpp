#include "ui/views/graph/graph_view.h"

#include "core/rules/graphs/reduction.h"
#include "core/rules/partizan/coloured_graph.h"
#include "core/solve/game_graph.h"
#include "ui/style/drawing.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

namespace {

constexpr Index mostPositions = 200;

}  // namespace

GraphView::GraphView(Workspace& workspace, Source source)
    : View(workspace),
      source_(source),
      canvas_(new Canvas(workspace, QStringLiteral("graph"), tr("Graph editor"))),
      tools_(workspace),
      motion_(*canvas_),
      worker_(workspace.activity()) {
    fillWith(canvas_);
    for (QWidget* tool : tools_.widgets()) {
        tool->setParent(this);
        tool->hide();
        if (source == Source::Part) addTool(tool);
    }
    camera_.bounds = canvas_->area();

    canvas_->onPaint = [this](QPainter& painter) { paint(painter); };
    canvas_->onKey = [this](const QKeyEvent& event) { return handleKey(event); };
    canvas_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(canvas_, &Canvas::customContextMenuRequested, this, &GraphView::showMenu);
    connect(canvas_, &Canvas::hovered, this, &GraphView::updateHover);
    connect(canvas_, &Canvas::clicked, this, &GraphView::click);
    connect(canvas_, &Canvas::doubleClicked, this, [this](QPointF point) {
        if (!isEditable() || tools_.cutting()) return;
        if (const Vertex vertex = frame().vertexAt(point); vertex != noVertex) editor().grow(vertex);
    });
    connect(canvas_, &Canvas::dragStarted, this, &GraphView::startDrag);
    connect(canvas_, &Canvas::dragged, this, &GraphView::continueDrag);
    connect(canvas_, &Canvas::dragEnded, this, &GraphView::endDrag);
    connect(canvas_, &Canvas::wheeled, this, &GraphView::zoomAt);
    connect(canvas_, &Canvas::resized, this, [this] {
        camera_.bounds = canvas_->area();
        if (!framed_) resetCamera();
    });
    connect(&tools_, &GraphTools::reduced, this, &GraphView::stepReduction);
    connect(&tools_, &GraphTools::tidied, this, [this] {
        selected_.clear();
        resetCamera();
    });
    connect(&tools_, &GraphTools::modeChanged, this, [this] {
        attaching_.clear();
        updateHover();
        emit hintChanged();
    });
    connect(&workspace, &Workspace::moving, this, [this](const PositionMove& move) {
        if (!isEditable() || move.where.game != scene().focus.game) return;
        if (!picture_->arcs) return motion_.drop(frame(), std::get<Cut>(move.move).edge);
        travel_ = {move.where.part, std::get<Token>(scene().position->partAt(move.where)).vertex};
        canvas_->animate();
    });
}

QString GraphView::hint() const {
    if (source_ == Source::GameGraph)
        return tr("Every position that can be reached · click an option to move there · wheel to zoom");
    if (scene().part<Token>())
        return tools_.cutting()
                   ? tr("Click an arc to move a token along it")
                   : tr("Drag a vertex’s + to draw an arc · T places a token · right-click for more");
    if (workspace().match()) return tr("Click an edge to cut it");
    if (!attaching_.empty())
        return tr("Choose the other end for %1: click it, or go there and press Enter · Esc cancels")
            .arg(wording::name(attaching_));
    if (tools_.cutting())
        return tr("Click an edge to cut it, or go to a vertex and press X · Ctrl+Z takes it back");
    if (tools_.brush())
        return tr("Click an edge to paint it · new edges take this colour · click a vertex’s + to grow");
    return tr(
        "Click a vertex’s + to grow, or drag it to join · drop a vertex on another to re-attach · "
        "right-click for more");
}

bool GraphView::isEditable() const {
    return source_ == Source::Part && isCurrent() && picture_ && picture_->graph == scene().graph();
}

Vertex GraphView::selection() const {
    return selected_.empty() ? noVertex : picture_->graph->find(selected_).value_or(noVertex);
}

void GraphView::select(const std::string& name) {
    selected_ = name;
    canvas_->update();
}

void GraphView::showScene() {
    const bool hanging = scene().view.hanging || source_ == Source::GameGraph || scene().part<Token>();
    if (std::exchange(camera_.hanging, hanging) != hanging) resetCamera();
    source_ == Source::Part ? requestPart() : requestGameGraph();
}

void GraphView::requestGameGraph() {
    canvas_->update();
    if (std::exchange(exploredPosition_, scene().position) == scene().position) return;
    firstMoves_.clear();
    worker_.start([this, &tables = workspace().tables(), position = scene().position](Job& job) {
        try {
            const GameGraph game = exploreGame(*position, mostPositions, tables, job.budget);
            const auto next = std::make_shared<const GraphPicture>(std::make_shared<const Graph>(game.arcs),
                                                                   Pins(), factsOf(game));
            job.deliver([this, next, moves = game.firstMoves] {
                firstMoves_ = moves;
                picture_.reset();
                showPicture(next, false);
            });
        } catch (const OutOfReach&) {
            job.deliver([this] {
                picture_.reset();
                canvas_->update();
            });
            throw;
        }
    });
}

void GraphView::stepReduction(int direction) {
    if (!picture_ || picture_->arcs || picture_->isColoured() || workspace().match() ||
        !workspace().reveals())
        return;
    if (direction < 0) {
        if (reduction_.empty()) return;
        const auto before = reduction_.back().first;
        reduction_.pop_back();
        showPicture(before, !reduction_.empty());
        return workspace().notify(reduction_.empty() ? QString() : reduction_.back().second);
    }
    worker_.start([this, before = picture_](Job& job) {
        auto step = reduceOnce(*before->graph);
        if (!step)
            return job.deliver([this, edges = before->graph->edges.size()] {
                workspace().notify(tr("One stalk is left: a Nim heap of %1.").arg(edges));
            });
        const auto next = std::make_shared<const GraphPicture>(
            std::make_shared<const Graph>(std::move(step->graph)), Pins());
        job.deliver([this, before, next, reason = step->reason] {
            reduction_.emplace_back(
                before, tr("Step %1. %2").arg(reduction_.size() + 1).arg(wording::sentence(reason)));
            showPicture(next, false);
            workspace().notify(reduction_.back().second);
        });
    });
}

void GraphView::moveTo(Vertex vertex) {
    const auto move = std::ranges::find(firstMoves_, vertex, &std::pair<PositionMove, Vertex>::second);
    if (move != firstMoves_.end()) workspace().makeMove(PositionMove(move->first));
}

void GraphView::addWinningCuts(GraphMarks& marks, const Analysis& analysis) const {
    for (const Move& move : analysis.study.winning) marks.winning.push_back(std::get<Cut>(move).edge);
    if (!analysis.verdict.partizan || workspace().match()) return;
    for (const PositionMove& move : analysis.verdict.partizan->of(Side::Right).moves)
        if (move.where == scene().focus) marks.winning.push_back(std::get<Cut>(move.move).edge);
}

void GraphView::addMoveMarks(GraphMarks& marks) const {
    marks.showsOutcomes = source_ == Source::GameGraph || scene().position->convention == Convention::Normal;
    if (source_ == Source::GameGraph) {
        if (firstMoves_.empty()) return;
        marks.tokens = {0};
        const auto& arcs = picture_->graph->edges;
        for (EdgeId arc = 0; arc < arcs.size() && arcs[arc].from == 0; ++arc)
            if (picture_->arcs->outcomes[arcs[arc].to] == Outcome::P) marks.winning.push_back(arc);
        return;
    }
    if (!isEditable()) return;
    const Analysis* analysis = workspace().analysis();
    if (!picture_->arcs) {
        if (analysis) addWinningCuts(marks, *analysis);
        return;
    }
    for (const Part& token : scene().position->games[scene().focus.game].parts)
        marks.tokens.push_back(std::get<Token>(token).vertex);
    if (canvas_->phase() < 1 && travel_.from < picture_->graph->names.size())
        marks.travel = {travel_.token, travel_.from, canvas_->phase()};
    for (const PositionMove& move : analysis ? analysis->verdict.moves : std::vector<PositionMove>()) {
        for (const auto& [where, made] : move.all())
            if (where.game == scene().focus.game) marks.winning.push_back(std::get<Follow>(made).arc);
    }
}

void GraphView::requestPart() {
    tools_.showScene();
    if (!std::exchange(reduction_, {}).empty()) requestedGraph_.reset();
    const auto graph = scene().graph();
    const auto found = scene().pins.find(scene().focus.game);
    const Pins pins = found == scene().pins.end() ? Pins() : found->second;
    canvas_->update();
    if (graph == requestedGraph_ && pins == requestedPins_) return;
    requestedGraph_ = graph;
    requestedPins_ = pins;
    attaching_.clear();
    worker_.start([this, graph, pins, arcs = scene().part<Token>() != nullptr](Job& job) {
        const auto next = std::make_shared<GraphPicture>(
            graph, pins, arcs ? std::optional(factsOf(*graph, job.budget)) : std::nullopt);
        if (graph->isColoured()) next->carried = carriedValues(*graph, job.budget);
        job.deliver([this, next, pinned = pins.graph != nullptr] { showPicture(next, pinned); });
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
    exploredPosition_.reset();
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
    addMoveMarks(marks);
    marks.selected = selection();
    marks.hovered = drag_ ? drag_->target : hovered_;
    if (!drag_ && attaching_.empty() && isEditable()) marks.budding = hovered_;
    marks.hoveredEdge = hoveredEdge_;
    if (const Match* match = workspace().match();
        match && match->candidate && isEditable() && match->candidate->where == scene().focus)
        marks.hoveredEdge = picture_->arcs ? std::get<Follow>(match->candidate->move).arc
                                           : std::get<Cut>(match->candidate->move).edge;
    if (marks.hoveredEdge != noEdge) marks.faded = picture_->fallingWith(marks.hoveredEdge);
    if (drag_ && drag_->kind == Drag::Kind::Sprout)
        marks.sketch = QLineF(shown.points[drag_->vertex], drag_->point);
    if (const auto branch = attaching_.empty() ? std::nullopt : picture_->graph->find(attaching_)) {
        if (!joining_) marks.faded = picture_->layout.subtree(*branch);
        const Vertex target = hovered_ != noVertex ? hovered_ : marks.selected;
        if (target != noVertex) marks.sketch = QLineF(shown.points[*branch], shown.points[target]);
    }
    paintGraph(painter, shown, marks, scene().view, theme());
    motion_.paintFalling(painter, theme());

    // Where vertices are too small to show their values, the one under the mouse tells its own.
    if (hovered_ != noVertex && source_ == Source::GameGraph)
        drawCallout(painter, shown.points[hovered_], camera_.bounds, picture_->arcs->captions[hovered_],
                    theme());
    if (hovered_ == noVertex || picture_->arcs || !scene().view.showsValues ||
        !picture_->fusion.stands(hovered_))
        return;
    const std::string value = picture_->isColoured() ? picture_->carried[hovered_]
                                                     : std::to_string(picture_->fusion.valueAt(hovered_));
    if (!value.empty() && (camera_.radius() < 13 || value.size() > 6))
        drawCallout(painter, shown.points[hovered_], camera_.bounds,
                    tr("vertex %1  ·  value %2")
                        .arg(wording::name(picture_->graph->names[hovered_]), wording::name(value)),
                    theme());
}

}  // namespace nimscope::ui
