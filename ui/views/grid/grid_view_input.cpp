// How the grid answers its controls, the mouse and the keyboard.
#include <QKeyEvent>

#include "core/notation/number_reader.h"
#include "core/solve/solve.h"
#include "ui/views/grid/grid_view.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

void GridView::makeTools() {
    outcomes_ = makeToggle(u"outcomes"_s, tr("P / N"), tr("Show who wins from each cell"));
    values_ = makeToggle(u"values"_s, tr("Values"), tr("Show Grundy values as a heat map"));
    rays_ = makeToggle(u"rays"_s, tr("Rays"), tr("Show the lines along which the P-positions lie"));
    pick_ = makeToggle(u"pick"_s, tr("Pick"), tr("Show only the cells of one value"));
    pickedValue_ = new NumberSlider(u"pickedValue"_s, tr("value"), 0, 40);
    extent_ =
        new NumberSlider(u"extent"_s, tr("span"), 10, limits::gridSide, NumberSlider::Scale::Logarithmic);
    goTo_ = new QLineEdit;
    goTo_->setObjectName(u"goTo"_s);

    goTo_->setAccessibleName(tr("Go to a cell"));
    goTo_->setToolTip(
        tr("Two numbers select a cell. One number selects the P-position of that column, where there is a "
           "formula."));
    goTo_->setFixedWidth(108);
    for (QWidget* tool :
         QList<QWidget*>{makeRow({outcomes_, values_, rays_, pick_}), pickedValue_, extent_, goTo_})
        addTool(tool);

    Workspace* const space = &workspace();
    for (QPushButton* mode : {outcomes_, values_}) {
        connect(mode, &QPushButton::clicked, this, [=, this] {
            space->adjust([&](ViewSettings& view) { view.heatMap = mode == values_; },
                          tr("Switch the picture"));
            mode->setChecked(true);
        });
    }
    connect(rays_, &QPushButton::clicked, this, [=](bool on) {
        space->adjust([&](ViewSettings& view) { view.rays = on; }, tr("Switch the rays"));
    });
    const auto pick = [=](std::optional<Index> value, const QObject* gesture) {
        space->adjust(
            [&](ViewSettings& view) {
                view.pickedValue = value;
                view.heatMap = true;
            },
            tr("Pick out a value"), gesture);
    };
    connect(pick_, &QPushButton::clicked, this,
            [=](bool on) { pick(on ? std::optional<Index>(1) : std::nullopt, nullptr); });
    connect(pickedValue_, &NumberSlider::chosen, this, [=, this](const BigInt& value) {
        pick(value.clamped(0, 1'000'000'000), pickedValue_->isDragging() ? pickedValue_ : nullptr);
    });
    connect(extent_, &NumberSlider::chosen, this, [=, this](const BigInt& cells) {
        lastSpan_ = cells.clamped(1, worldSide());
        showUpTo(*lastSpan_);
        space->adjust([&](ViewSettings& view) { view.gridSpan = lastSpan_; }, tr("Set the span"),
                      extent_->isDragging() ? extent_ : nullptr);
    });
    connect(goTo_, &QLineEdit::returnPressed, this, &GridView::goTo);
    for (const NumberSlider* slider : {pickedValue_, extent_}) space->attend(*slider);
}

/// Far out, a P cell is drawn larger than it is, and takes the clicks on its mark.
Pair GridView::cellNear(QPointF point) const {
    Pair nearest = frame_.cellAt(point);
    if (!cold() || frame_.scale() >= 4) return nearest;
    double least = 5;
    for (const Pair& cell : cold()->within(frame_.cellAt(point + QPointF(-least, least)),
                                           frame_.cellAt(point + QPointF(least, -least)), 16)) {
        if (const double distance = QLineF(frame_.center(cell), point).length(); distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

void GridView::updateHover() {
    const auto point = canvas_->hoverPoint();
    canvas_->update();
    if (!point || !frame_.plot.contains(*point) || workspace().match() || !isCurrent() ||
        !scene().rule()->traits().hasMoves || !workspace().revealsAll()) {
        hover_.reset();
        return hoverWorker_.cancel();
    }
    const Pair cell = cellNear(*point);
    if (hover_ && hover_->cell == cell) return;
    hover_ = {cell};
    hoverWorker_.start([this, &tables = workspace().tables(), before = scene(), cell](Job& job) {
        const Scene there = before.withPart(cell);
        job.budget.tablesMayGrow = false;
        Analysis found;
        found.verdict = solve(*there.position, Analyst::mostMoves, tables, job.budget);
        found.study = studyPart(*there.position, there.focus, found.verdict, tables, job.budget);
        job.deliver([this, found] {
            hover_->analysis = found;
            canvas_->update();
        });
    });
    workspace().activity().settle();
}

void GridView::select(const Pair& cell) { workspace().choose(cell, tr("Choose a cell")); }

bool GridView::isOnToken(QPointF point) const {
    const Pair* token = reachableToken();
    return token && scene().rule()->traits().hasMoves &&
           (frame_.cellAt(point) == *token || QLineF(frame_.center(*token), point).length() <= theme().px(9));
}

void GridView::dragToken(QPointF point) {
    const QRectF inside = frame_.plot.adjusted(1, 1, -1, -1);
    const Pair cell = cellNear({std::clamp(point.x(), inside.left(), inside.right()),
                                std::clamp(point.y(), inside.top(), inside.bottom())});
    if (workspace().match())
        lifted_ = cell;
    else
        workspace().choose(cell, tr("Choose a cell"), this);
    canvas_->update();
}

void GridView::dropToken() {
    const auto cell = std::exchange(lifted_, std::nullopt);
    if (cell && reachableToken() && *cell != *reachableToken()) select(*cell);
    holdsToken_ = false;
    workspace().document().endGestureOf(this);
    canvas_->update();
}

void GridView::goTo() {
    try {
        auto numbers = parseNumbers(goTo_->text().toStdString());
        if (numbers.size() == 1 && cold() && numbers[0] <= limits::coordinate)
            for (const Pair& cell :
                 cold()->within({numbers[0], 0}, {numbers[0], numbers[0] * limits::coordinate}, 1))
                numbers = {cell.a, cell.b};
        if (numbers.size() != 2) throw InputError(Fault::ExpectedPair, {});
        select({numbers[0], numbers[1]});
        if (reachableToken()) resetCamera();
        goTo_->clear();
        canvas_->setFocus();
    } catch (const InputError& error) {
        workspace().notify(wording::fault(error), Workspace::Tone::Problem);
    }
}

bool GridView::handleKey(const QKeyEvent& event) {
    if (workspace().match()) return false;
    const Pair* token = scene().part<Pair>();
    Pair cell = token ? *token : Pair{};
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event.key()) {
    case Qt::Key_Left: cell.a = std::max(BigInt(0), cell.a - step); break;
    case Qt::Key_Right: cell.a += step; break;
    case Qt::Key_Down: cell.b = std::max(BigInt(0), cell.b - step); break;
    case Qt::Key_Up: cell.b += step; break;
    default: return false;
    }
    select(cell);
    return true;
}

}  // namespace nimscope::ui
