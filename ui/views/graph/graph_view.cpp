#include "ui/views/graph/graph_view.h"

#include "core/rules/graphs/reduction.h"
#include "core/rules/partizan/coloured_graph.h"
#include "ui/wording/numbers.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

GraphView::GraphView(Workspace& workspace) : GraphScreen(workspace), controls_(workspace) {
    for (QWidget* control : controls_.widgets()) {
        control->setParent(this);
        control->hide();
        addTool(control);
    }
    canvas().onKey = [this](const QKeyEvent& event) { return handleKey(event); };
    canvas().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&canvas(), &Canvas::customContextMenuRequested, this, &GraphView::showMenu);
    connect(&canvas(), &Canvas::clicked, this, [this] {
        if (!reduction_.empty()) showScene();
    });
    connect(&controls_, &GraphControls::reduced, this, &GraphView::stepReduction);
    connect(&controls_, &GraphControls::tidied, this, [this] {
        surface().selected.clear();
        resetCamera();
    });
    connect(&controls_, &GraphControls::modeChanged, this, [this] {
        surface().brush = controls_.brush();
        attach_.cancel();
        updateHover();
        emit hintChanged();
    });
    connect(&workspace, &Workspace::moving, this, [this](const PositionMove& move) {
        // All the tokens of a game stand on the graph that is shown, but each stalk is a graph of its own.
        const auto* cut = std::get_if<Cut>(&move.move);
        if (!isEditable() || (cut ? move.where != scene().focus : move.where.game != scene().focus.game))
            return;
        if (cut) return motion().drop(frame(), cut->edge);
        travel_ = {move.where.part, std::get<Token>(scene().position->partAt(move.where)).vertex};
        canvas().animate();
    });
}

GraphTool& GraphView::tool() {
    if (!isEditable()) return look_;
    if (controls_.cutting()) return cut_;
    return attach_.from().empty() ? static_cast<GraphTool&>(shape_) : attach_;
}

QString GraphView::hint() const {
    if (scene().part<Token>())
        return controls_.cutting()
                   ? tr("Click an arc to move a token along it")
                   : tr("Drag a vertex’s + to draw an arc · T places a token · right-click for more");
    if (workspace().match()) return tr("Click an edge to cut it");
    if (!attach_.from().empty())
        return tr("Choose the other end for %1: click it, or go there and press Enter · Esc cancels")
            .arg(wording::name(attach_.from()));
    if (controls_.cutting())
        return tr("Click an edge to cut it, or go to a vertex and press X · Ctrl+Z takes it back");
    if (controls_.brush())
        return tr("Click an edge to paint it · new edges take this colour · click a vertex’s + to grow");
    return tr(
        "Click a vertex’s + to grow, or drag it to join · drop a vertex on another to re-attach · "
        "right-click for more");
}

void GraphView::showScene() {
    const bool hanging = scene().view.hanging || scene().part<Token>();
    if (std::exchange(surface().camera.hanging, hanging) != hanging) resetCamera();
    controls_.showScene();
    if (!std::exchange(reduction_, {}).empty()) requestedGraph_.reset();
    const auto graph = scene().graph();
    const auto found = scene().pins.find(scene().focus.game);
    const Pins pins = found == scene().pins.end() ? Pins() : found->second;
    canvas().update();
    if (graph == requestedGraph_ && pins == requestedPins_) return;
    requestedGraph_ = graph;
    requestedPins_ = pins;
    worker().start([this, graph, pins, arcs = scene().part<Token>() != nullptr](Job& job) {
        const auto next = std::make_shared<GraphPicture>(
            graph, pins, arcs ? std::optional(factsOf(*graph, job.budget)) : std::nullopt);
        if (graph->isColoured()) next->carried = carriedValues(*graph, job.budget);
        job.deliver([this, next, pinned = pins.graph != nullptr] { showGraph(next, pinned); });
    });
}

void GraphView::showGraph(std::shared_ptr<const GraphPicture> next, bool pinned) {
    shape_.cancel();
    attach_.cancel();
    showPicture(std::move(next), pinned);
}

void GraphView::rest() {
    GraphScreen::rest();
    requestedGraph_.reset();
}

void GraphView::stepReduction(int direction) {
    if (!surface().picture || surface().picture->arcs || surface().picture->isColoured() ||
        workspace().match() || !workspace().revealsAll())
        return;
    if (direction < 0) {
        if (reduction_.empty()) return;
        const auto before = reduction_.back().first;
        reduction_.pop_back();
        showGraph(before, !reduction_.empty());
        return workspace().notify(reduction_.empty() ? QString() : reduction_.back().second);
    }
    worker().start([this, before = surface().picture](Job& job) {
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
            showGraph(next, false);
            workspace().notify(reduction_.back().second);
        });
    });
}

void GraphView::addWinningCuts(GraphMarks& marks, const Analysis& analysis) const {
    for (const Move& move : analysis.study.winning) marks.winning.push_back(std::get<Cut>(move).edge);
    if (!analysis.verdict.partizan || workspace().match()) return;
    for (const PositionMove& move : analysis.verdict.partizan->of(Side::Right).moves)
        if (move.where == scene().focus) marks.winning.push_back(std::get<Cut>(move.move).edge);
}

void GraphView::addMarks(GraphMarks& marks) const {
    marks.showsOutcomes = scene().position->isNormal();
    if (!isEditable()) return;
    if (const Match* match = workspace().match();
        match && match->candidate && match->candidate->where == scene().focus)
        marks.hoveredEdge = surface().picture->arcs ? std::get<Follow>(match->candidate->move).arc
                                                    : std::get<Cut>(match->candidate->move).edge;
    const Analysis* analysis = workspace().analysis();
    if (!surface().picture->arcs) {
        if (analysis) addWinningCuts(marks, *analysis);
        return;
    }
    for (const Part& token : scene().position->games[scene().focus.game].parts)
        marks.tokens.push_back(std::get<Token>(token).vertex);
    if (canvas().phase() < 1 && travel_.from < surface().picture->graph->names.size())
        marks.travel = {travel_.token, travel_.from, canvas().phase()};
    for (const PositionMove& move : analysis ? analysis->verdict.moves : std::vector<PositionMove>()) {
        for (const auto& [where, made] : move.all())
            if (where.game == scene().focus.game) marks.winning.push_back(std::get<Follow>(made).arc);
    }
}

/// Where vertices are too small to show their values, the one under the mouse tells its own.
QString GraphView::calloutOf(Vertex vertex) const {
    const GraphPicture& picture = *surface().picture;
    if (picture.arcs || !scene().view.showsValues || !picture.fusion.stands(vertex)) return {};
    const std::string value =
        picture.isColoured() ? picture.carried[vertex] : std::to_string(picture.fusion.valueAt(vertex));
    if (value.empty() || (surface().camera.radius() >= 13 && value.size() <= 6)) return {};
    return tr("vertex %1  ·  value %2")
        .arg(wording::name(picture.graph->names[vertex]), wording::name(value));
}

bool GraphView::handleKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight) {
        stepReduction(event.key() == Qt::Key_BracketLeft ? -1 : 1);
        return true;
    }
    if (!isEditable() || workspace().match() ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
        !commands_.press(event.key(), event.modifiers().testFlag(Qt::ShiftModifier)))
        return false;
    emit hintChanged();
    canvas().update();
    return true;
}

void GraphView::showMenu(QPoint point) {
    if (!isEditable() || workspace().match()) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&workspace(), &Workspace::sceneChanged, menu, &QMenu::close);
    connect(menu, &QMenu::triggered, this, &View::hintChanged);
    commands_.fill(*menu, canvas().toArea(point));
    canvas().update();
    menu->addSeparator();
    menu->addAction(tr("Fit to the window"), this, &GraphView::resetCamera);
    menu->popup(canvas().mapToGlobal(point));
}

}  // namespace nimscope::ui
