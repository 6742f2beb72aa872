#include "ui/views/grid/grid_view.h"

#include <QVBoxLayout>

#include "core/script/formula.h"
#include "ui/style/drawing.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {
namespace {

using namespace Qt::StringLiterals;

constexpr double largestCell = 96;
constexpr Index cellsAtFirst = 22;

GridPicture pictureOf(const Subject& subject, GridTable::SnapshotPtr table, std::optional<Index> pickedValue,
                      const Budget& budget) {
    constexpr TableValue allBits = ~TableValue{0};
    GridPicture picture{subject, std::move(table)};
    picture.pickedValue = pickedValue;
    if (!picture.subject->coldCells())
        picture.zeros = std::make_shared<const CellMask>(
            *picture.table, 0, subject.measure == Measure::Steps ? 1 : allBits, budget);
    if (pickedValue)
        picture.picked = std::make_shared<const CellMask>(
            *picture.table, static_cast<TableValue>(*pickedValue), allBits, budget);
    return picture;
}

}  // namespace

GridView::GridView(Workspace& workspace)
    : View(workspace),
      canvas_(new Canvas(workspace, u"grid"_s, tr("Grid of positions"))),
      pictureWorker_(workspace.activity(), Worker::OnResume::Rerun),
      hoverWorker_(workspace.activity()) {
    fillWith(canvas_);
    connect(&workspace, &Workspace::moving, this, [this](const PositionMove& move) {
        if (!isCurrent() || move.where != scene().focus || scene().rule()->slice()) return;
        movedFrom_ = *scene().part<Pair>();
        canvas_->animate();
    });
    makeTools();

    canvas_->onPaint = [this](QPainter& painter) { paint(painter); };
    canvas_->onKey = [this](const QKeyEvent& event) { return handleKey(event); };
    connect(canvas_, &Canvas::hovered, this, &GridView::updateHover);
    connect(canvas_, &Canvas::wheeled, this, &GridView::zoomAt);
    connect(canvas_, &Canvas::clicked, this, [this](QPointF point) {
        if (frame_.plot.contains(point)) select(cellNear(point));
    });
    connect(canvas_, &Canvas::dragStarted, this, [this](QPointF point) { holdsToken_ = isOnToken(point); });
    connect(canvas_, &Canvas::dragEnded, this, &GridView::dropToken);
    connect(canvas_, &Canvas::dragged, this, [this](QPointF point, QPointF shift) {
        if (holdsToken_) return dragToken(point);
        frame_.a.pan(shift.x());
        frame_.b.pan(-shift.y());
        framed_ = true;
        cameraMoved();
    });
    connect(canvas_, &Canvas::resized, this, [this] {
        const bool showsSpan = lastSpan_ && frame_.a == axisOver(*lastSpan_) && frame_.b == frame_.a;
        frame_.setBounds(canvas_->area(), theme());
        if (!request_) return;
        if (showsSpan) return openCamera();
        framed_ ? cameraMoved() : resetCamera();
    });
    connect(&workspace.investigator(), &Investigator::trialsChanged, this, &GridView::showAnalysis);
    frame_.setBounds(canvas_->area(), theme());
}

QString GridView::hint() const {
    const Pair* token = scene().part<Pair>();
    if (token && !reachableToken())
        return tr("This position lies beyond the picture, which ends at %1.")
            .arg(wording::count(worldSide()));
    if (workspace().match()) return tr("Click an amber cell to move there · wheel to zoom · drag to pan");
    return tr("Wheel to zoom · drag to pan · drag the token, click or use the arrow keys to choose a cell");
}

Index GridView::worldSide() const { return cold() ? limits::coordinate : scene().subject().gridSide(); }

const Pair* GridView::reachableToken() const {
    const Pair* token = scene().part<Pair>();
    return token && std::max(token->a, token->b) < worldSide() ? token : nullptr;
}

void GridView::showScene() {
    const ViewSettings& view = scene().view;
    const bool heat = showsHeat(view, scene().subject());
    outcomes_->setChecked(!heat);
    values_->setChecked(heat);
    values_->setText(scene().subject().measure == Measure::Steps ? tr("Steps") : tr("Values"));
    for (QPushButton* button : {values_, pick_})
        button->setEnabled(view.showsValues && !scene().subject().hasOutcomesOnly());
    rays_->setChecked(view.rays);
    rays_->setVisible(cold() != nullptr);
    goTo_->setVisible(!workspace().match());
    goTo_->clear();
    const std::vector<std::string> axes = axisNames(*scene().rule());
    goTo_->setPlaceholderText(tr("Go to %1, %2").arg(wording::name(axes[0]), wording::name(axes[1])));
    pick_->setChecked(heat && view.pickedValue);
    pickedValue_->setVisible(heat && view.pickedValue);
    pickedValue_->setValue(view.pickedValue.value_or(0));
    extent_->setEnd(std::min<Index>(worldSide(), limits::coordinate / 2));

    hover_.reset();
    const Pair* token = reachableToken();
    if (std::exchange(lastSpan_, view.gridSpan) != view.gridSpan || !request_ ||
        (request_->subject.rule->spec().name != scene().rule()->spec().name && !framed_)) {
        openCamera();
    } else if (token && *token != lastToken_ && !holdsToken_) {
        frame_.a.reveal(*token->a.toIndex(), frame_.plot.width());
        frame_.b.reveal(*token->b.toIndex(), frame_.plot.height());
    }
    lastToken_ = token ? std::optional(*token) : std::nullopt;
    cameraMoved();
}

void GridView::showAnalysis() { canvas_->update(); }

void GridView::rest() {
    pictureWorker_.cancel();
    hoverWorker_.cancel();
    request_.reset();
    picture_ = {};
}

void GridView::resetCamera() {
    const Pair* token = reachableToken();
    const Pair cell = token ? *token : Pair{};
    const auto fitting = [](double length, const BigInt& place) {
        return length / std::max<double>(cellsAtFirst, place.toDouble() * 1.15);
    };
    const double fit = std::min(fitting(frame_.plot.width(), cell.a), fitting(frame_.plot.height(), cell.b));
    const bool withOrigin = fit >= 8;
    frame_.a = frame_.b = Axis{0, 0, std::floor(withOrigin ? std::max(fit, std::min(20.0, fit * 1.1)) : 28)};
    if (!withOrigin) {
        frame_.a.place(*cell.a.toIndex(), frame_.plot.width() / 2);
        frame_.b.place(*cell.b.toIndex(), frame_.plot.height() / 2);
    }
    framed_ = false;
    cameraMoved();
}

void GridView::openCamera() {
    const auto span = scene().view.gridSpan;
    span ? showUpTo(*span) : resetCamera();
}

void GridView::reveal(Spot spot) {
    frame_.a.reveal(spot.a, frame_.plot.width());
    frame_.b.reveal(spot.b, frame_.plot.height());
    cameraMoved();
}

void GridView::cameraMoved() {
    const double least =
        std::min(frame_.plot.width(), frame_.plot.height()) / static_cast<double>(worldSide());
    for (Axis* axis : {&frame_.a, &frame_.b}) {
        axis->scale = std::max(axis->scale, least);
        axis->origin = std::min(axis->origin, worldSide() - 4);
    }
    extent_->setValue(twoFigures(frame_.plot.height() / frame_.scale()));
    requestPicture();
    updateHover();
    canvas_->update();
}

void GridView::requestPicture() {
    const ViewSettings& view = scene().view;
    const Index side = scene().subject().gridSide();
    const bool tableInView =
        std::max(frame_.a.origin, frame_.b.origin) < side && frame_.scale() * static_cast<double>(side) > 16;
    const bool needsTable = tableInView && (view.heatMap || !cold());
    const Request wanted{scene().subject(),
                         needsTable ? std::min(std::max(frame_.lastA(), frame_.lastB()) + 1, side) : 0,
                         view.heatMap ? view.pickedValue : std::nullopt};
    const bool same =
        request_ && request_->subject == wanted.subject && request_->pickedValue == wanted.pickedValue;
    if (same && wanted.side <= std::max(request_->side, pictureWorker_.busy() ? 0 : picture_.side())) return;
    request_ = wanted;
    if (!needsTable) {
        pictureWorker_.cancel();
        picture_ = {wanted.subject};
        return;
    }
    pictureWorker_.start([this, &tables = workspace().tables(), wanted](Job& job) {
        const auto table = gridTable(wanted.subject, tables);
        const auto show = [&] {
            if (table->snapshot()->side() == 0) return;
            job.deliver([this, picture = pictureOf(wanted.subject, table->snapshot(), wanted.pickedValue,
                                                   job.budget)] {
                picture_ = picture;
                canvas_->update();
            });
        };
        job.whileWaiting(show);
        try {
            table->cover(wanted.side, job.budget);
        } catch (const OutOfReach& reached) {
            // A faulty script must not leave the picture of the one before it.
            if (reached.limit.source && table->snapshot()->side() == 0)
                job.deliver([this, wanted] {
                    picture_ = {wanted.subject};
                    canvas_->update();
                });
            throw;
        }
        show();
    });
}

QPointF GridView::zoomAnchor() const {
    const Pair* token = reachableToken();
    return token && frame_.plot.contains(frame_.center(*token)) ? frame_.center(*token)
                                                                : frame_.plot.center();
}

void GridView::zoomAt(QPointF point, double steps) {
    const double least =
        std::min(frame_.plot.width(), frame_.plot.height()) / static_cast<double>(worldSide());
    const double scale = std::clamp(frame_.scale() * zoomFactor(frame_.scale(), steps), least, largestCell);
    const Pair* token = reachableToken();
    // From 10^18 cells away no mouse can aim at one of them, so zooming near the token holds on to it.
    const bool onToken = token && QLineF(frame_.center(*token), point).length() < 14;
    if (onToken) point = frame_.center(*token);
    const QPointF inPlot(point.x() - frame_.plot.left(), frame_.plot.bottom() - point.y());
    frame_.a.rescale(scale, inPlot.x());
    frame_.b.rescale(scale, inPlot.y());
    if (onToken) {
        frame_.a.place(*token->a.toIndex(), inPlot.x());
        frame_.b.place(*token->b.toIndex(), inPlot.y());
    }
    framed_ = true;
    cameraMoved();
}

Axis GridView::axisOver(Index cells) const {
    return {0, 0,
            std::min(largestCell, frame_.plot.height() / static_cast<double>(std::min(cells, worldSide())))};
}

void GridView::showUpTo(Index cells) {
    frame_.a = frame_.b = axisOver(cells);
    framed_ = true;
    cameraMoved();
}

GridMarks GridView::marks() const {
    GridMarks marks;
    if (isPaintingFigure()) return marks;
    if (const Pair* token = scene().part<Pair>()) marks.from = marks.token = *token;
    if (hover_) marks.from = hover_->cell;
    if (lifted_) marks.token = lifted_;
    if (canvas_->phase() < 1) marks.travel = {movedFrom_, canvas_->phase()};
    if (const auto trial = workspace().investigator().lit();
        trial && isCurrent() && !workspace().match() && workspace().revealsAll())
        marks.mismatches = trial->spots;
    const Analysis* analysis = workspace().tabledAnalysis();
    if (hover_) analysis = hover_->analysis ? &*hover_->analysis : nullptr;
    // Moves of a new rule must not be drawn on the old rule's cells.
    if (!analysis || picture_.subject != scene().subject()) return marks;
    marks.options = analysis->study.runs;
    for (const Move& move : analysis->study.winning)
        for (const Part& left : std::get<Leave>(move).parts) marks.winning.push_back(std::get<Pair>(left));
    return marks;
}

void GridView::paint(QPainter& painter) const {
    paintGrid(painter, frame_, picture_, marks(), scene().view, theme());
    if (!isOnScreen(painter)) return;
    if (picture_.subject && !picture_.subject->rule->traits().hasMoves && canvas_->hoverPoint()) {
        const auto [a, b] = Spot::of(frame_.cellAt(*canvas_->hoverPoint()));
        if (picture_.subject->domain().hasCell(a, b) && std::max(a, b) < picture_.side()) {
            const Index number = picture_.table->at(a, b);
            drawCallout(
                painter, *canvas_->hoverPoint(), frame_.bounds,
                u"(%1, %2)  ·  %3"_s.arg(a).arg(b).arg(
                    picture_.subject->hasOutcomesOnly() ? wording::letter(picture_.subject->outcomeOf(number))
                                                        : QString::number(number)),
                theme());
        }
    }
    if (!hover_ || !hover_->analysis || !canvas_->hoverPoint()) return;
    const Verdict& verdict = hover_->analysis->verdict;
    QString text = wording::shortPart(hover_->cell);
    if (verdict.outcome) text += u"  ·  "_s + wording::letter(verdict.outcome);
    if (const auto& value = verdict.numberAt(scene().focus); value && scene().position->isNormal())
        text += u"  ·  "_s + tr("value %1").arg(wording::number(*value));
    drawCallout(painter, *canvas_->hoverPoint(), frame_.bounds, text, theme());
}

}  // namespace nimscope::ui
