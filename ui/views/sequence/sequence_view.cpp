#include "ui/views/sequence/sequence_view.h"

#include <QSplitter>
#include <QVBoxLayout>

#include "core/patterns/census.h"
#include "ui/style/drawing.h"
#include "ui/views/sequence/numeration.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/rules.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {
namespace {

using namespace Qt::StringLiterals;

constexpr Index spanAtFirst = 48;
constexpr Index widestFold = ViewSettings::widestFold;

/// To three digits, so that the progress does not speak of 99,998,499 values. It never passes a table's
/// limit.
Index roundedUp(Index count) {
    Index unit = 1;
    while (count / unit >= 1000) unit *= 10;
    return std::max(count, std::min((count + unit - 1) / unit * unit, limits::sequenceLength));
}

/// The end of what the picture asks for. Where each outcome takes a search, that is no more than take a
/// moment.
Index affordableEnd(const Subject& subject, Index wanted) {
    if (subject.domain().isFinite()) return subject.domain().endA;
    return subject.needsSumSearch() ? std::min<Index>(wanted, 60) : wanted;
}

std::vector<std::vector<Index>> heapsLeftBy(const std::vector<Move>& moves) {
    std::vector<std::vector<Index>> all;
    for (const Move& move : moves) {
        auto& heaps = all.emplace_back();
        for (const Part& left : std::get<Leave>(move).parts)
            heaps.push_back(std::get<Heap>(left).size.clamped(0, limits::coordinate));
    }
    return all;
}

}  // namespace

SequenceView::SequenceView(Workspace& workspace)
    : View(workspace),
      plotCanvas_(new Canvas(workspace, u"plot"_s, tr("Plot of Grundy values"))),
      foldCanvas_(new Canvas(workspace, u"fold"_s, tr("Folded table of Grundy values"))),
      span_(new NumberSlider(u"span"_s, tr("span"), narrowestSpan, widestSpan / 2,
                             NumberSlider::Scale::Logarithmic)),
      foldTools_(new FoldTools(workspace)),
      worker_(workspace.activity(), Worker::OnResume::Rerun) {
    auto* lower = new QWidget;
    auto* lowerLayout = new QVBoxLayout(lower);
    lowerLayout->setContentsMargins({});
    lowerLayout->setSpacing(0);
    auto* toolRow = new QVBoxLayout;
    toolRow->setContentsMargins(20, 10, 20, 0);
    toolRow->addWidget(foldTools_);
    lowerLayout->addLayout(toolRow);
    lowerLayout->addWidget(foldCanvas_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->addWidget(plotCanvas_);
    splitter->addWidget(lower);
    splitter->setSizes({5600, 4400});
    plotCanvas_->setMinimumHeight(150);
    fillWith(splitter);
    setFocusProxy(plotCanvas_);
    plot_.setBounds(plotCanvas_->area(), theme());
    fold_.layOut(foldCanvas_->area(), theme());

    makeTools();
    connectPlot();
    connectFold();
    for (Canvas* canvas : {plotCanvas_, foldCanvas_}) {
        canvas->onKey = [this](const QKeyEvent& event) { return handleKey(event); };
        connect(canvas, &Canvas::hovered, this, &SequenceView::showAnalysis);
    }
    connect(&workspace.analyst(), &Analyst::patternChanged, this, [this] {
        if (requested_) refold(false);
    });
    connect(&workspace.investigator(), &Investigator::trialsChanged, this, &SequenceView::showAnalysis);
}

QString SequenceView::hint() const {
    if (scene().part<Heap>() && !reachableHeap())
        return tr("This heap lies beyond the picture, which ends at %1.").arg(wording::count(worldEnd()));
    return tr(
        "Wheel to zoom · drag to pan · click or arrow keys to choose a heap · drag the table to refold it");
}

Index SequenceView::worldEnd() const {
    const Subject subject = scene().subject();
    return subject.formula() || subject.periodTheorem() ? limits::coordinate : limits::sequenceLength;
}

std::optional<Index> SequenceView::reachableHeap() const {
    const Heap* heap = scene().part<Heap>();
    return heap && heap->size < worldEnd() ? heap->size.toIndex() : std::nullopt;
}

void SequenceView::showScene() {
    rare_->setVisible(scene().rule()->oftenSplits() && scene().position->isNormal() &&
                      !scene().subject().formula() && workspace().reveals(AnswerKind::Pattern));
    rare_->setChecked(scene().view.showsRare);
    sieve_->setVisible(scene().position->isNormal() && scene().rule()->sequence().hasSieve() &&
                       !workspace().match());
    sieve_->setChecked(scene().view.sieved);
    const auto heap = reachableHeap();
    const bool moved = heap != std::exchange(lastHeap_, heap);
    if (std::exchange(lastSpan_, scene().view.plotSpan) != scene().view.plotSpan || !requested_)
        return openCamera();
    if ((moved && !heap) || plot_.heaps.origin >= worldEnd()) return resetCamera();
    if (moved) plot_.heaps.reveal(*heap, plot_.plot.width());
    refold(moved);
    cameraMoved();
}

void SequenceView::showAnalysis() {
    plotCanvas_->update();
    foldCanvas_->update();
}

void SequenceView::rest() {
    worker_.cancel();
    requested_ = shown_ = std::nullopt;
    sequence_ = rivalSequence_ = {};
    counts_ = {};
}

void SequenceView::resetCamera() {
    const Index heap = reachableHeap().value_or(scene().rule()->firstIndex());
    const bool withOrigin = heap <= 120;
    fold_.topRow = 0;
    showSpan(withOrigin ? 0 : heap - spanAtFirst * 2 / 3,
             withOrigin ? std::max(spanAtFirst, heap + 8) : spanAtFirst);
    refold(true);
}

void SequenceView::openCamera() {
    resetCamera();
    if (const auto span = scene().view.plotSpan) zoomToSpan(std::clamp(*span, narrowestSpan, widestSpan));
}

void SequenceView::zoomToSpan(Index count) {
    showSpan(plot_.heaps.origin <= std::max(count, foldReach)
                 ? 0
                 : reachableHeap().value_or(plot_.heaps.origin) - count / 2,
             count);
}

void SequenceView::reveal(Spot spot) {
    plot_.heaps.reveal(spot.b, plot_.plot.width());
    scrollFoldTo(spot.b);
    refold(false);
    cameraMoved();
}

void SequenceView::scrollFoldTo(Index heap) {
    const Index row = heap / fold_.width;
    const bool near = row >= fold_.topRow - 1 && row <= fold_.topRow + fold_.rows();
    fold_.topRow = std::max<Index>(
        0, near ? std::clamp(fold_.topRow, row - fold_.rows() + 1, row) : row - fold_.rows() / 2);
}

void SequenceView::showSpan(Index first, Index count) {
    plot_.heaps = {first, 0, plot_.plot.width() / static_cast<double>(count)};
    cameraMoved();
}

void SequenceView::zoom(double steps) {
    const double x = plot_.x(reachableHeap().value_or(0));
    zoomAt({x >= plot_.plot.left() && x <= plot_.plot.right() ? x : plot_.plot.center().x(), 0}, steps);
}

void SequenceView::zoomAt(QPointF point, double steps) {
    const double width = plot_.plot.width();
    const double scale = std::clamp(plot_.heaps.scale * std::pow(plot_.heaps.scale > 1 ? 1.25 : 1.6, steps),
                                    width / widestSpan, width / narrowestSpan);
    const auto heap = reachableHeap();
    const bool onHeap = heap && std::abs(plot_.x(*heap) - point.x()) < 8;
    const double pixel = (onHeap ? plot_.x(*heap) : point.x()) - plot_.plot.left();
    plot_.heaps.rescale(scale, pixel);
    if (onHeap) plot_.heaps.place(*heap, pixel);
    cameraMoved();
}

void SequenceView::cameraMoved() {
    const Index span = std::llround(plot_.plot.width() / plot_.heaps.scale);
    plot_.heaps.origin = std::clamp<Index>(plot_.heaps.origin, 0, worldEnd() - span - 1);
    span_->setValue(twoFigures(static_cast<double>(span)));
    workspace().noteShownEnd(plot_.heaps.origin + span + 1);
    requestValues();
    plotCanvas_->update();
}

std::optional<Period> SequenceView::period() const {
    if (!workspace().reveals(AnswerKind::Pattern)) return std::nullopt;
    if (shown_ != scene().subject()) return sequence_.provedPeriod();
    const auto& pattern = workspace().analyst().pattern();
    if (auto proved = sequence_.provedPeriod()) return proved;
    return pattern ? pattern->period : std::nullopt;
}

/// Beside a period, any other likeness is an echo of it or of what comes before it.
std::vector<Index> SequenceView::suggestions() const {
    if (!workspace().reveals(AnswerKind::Pattern)) return {};
    const auto found = period();
    if (!found) return suggestedWidths_;
    return found->length > 1 && found->length <= widestFold ? std::vector{*found->length.toIndex()}
                                                            : std::vector<Index>();
}

void SequenceView::refold(bool revealSelection) {
    constexpr Index comfortable = 20;
    Index width = comfortable;
    if (const auto found = period(); found && found->length <= widestFold) {
        const Index length = *found->length.toIndex();
        width = length * std::max<Index>(1, (comfortable + length / 3) / length);
    }
    width = scene().view.foldWidth.value_or(width);
    const auto heap = reachableHeap();
    const bool wasShown = heap && *heap >= fold_.firstHeap() && *heap < fold_.endHeap() &&
                          width != fold_.width && fold_.topRow > 0;
    fold_.topRow = std::min(fold_.firstHeap(), worldEnd() - foldReach) / width;
    fold_.width = width;
    fold_.lens = scene().view.lens;
    if (scene().position->isNormal() ? scene().subject().hasOutcomesOnly()
                                     : scene().rule()->slice() && scene().subject().hasOutcomesOnly())
        fold_.lens = {0, fold_.lens.onlyCold, false, fold_.lens.indices};  // outcomes do not subtract
    fold_.layOut(foldCanvas_->area(), theme());
    if (heap && (revealSelection || wasShown))
        scrollFoldTo(*heap);
    else if (revealSelection && fold_.topRow == 0)
        scrollFoldTo(scene().rule()->firstIndex());
    foldTools_->suggest(suggestions());
    foldTools_->showFold(width);
    requestValues();
    showAnalysis();
}

bool SequenceView::lacksCounts(Index margin) const {
    const Index end = plot_.lastHeap() + 1;
    return BlockCounts::areNeeded(sequence_, end - plot_.heaps.origin) &&
           !counts_.covers(std::max<Index>(0, plot_.heaps.origin - margin),
                           std::min(end + margin, sequence_.knownEnd()));
}

void SequenceView::requestValues() {
    const Subject subject = scene().subject();
    const auto rival = workspace().investigator().rival();
    const Index wanted =
        std::min(roundedUp(std::max(plot_.lastHeap() + 1, subject.needsSumSearch() ? 0 : fold_.endHeap())),
                 worldEnd());
    const Index end = affordableEnd(subject, wanted);
    const Index rivalEnd =
        rival ? affordableEnd(*rival, std::min(plot_.lastHeap() + 1, limits::sequenceLength)) : 0;
    if (std::exchange(rival_, rival) != rival) {
        rivalSequence_ = {};
        requestedRange_ = {};
    }
    const Index span = plot_.lastHeap() + 1 - plot_.heaps.origin;
    const bool sameRule = requested_ == subject;
    if (sameRule && shown_ == requested_ && end <= sequence_.knownEnd() &&
        rivalEnd <= rivalSequence_.knownEnd() && !lacksCounts(span / 4))
        return worker_.cancel();
    const Index first = span > BlockCounts::fewHeaps ? plot_.heaps.origin : 0;
    if (const std::array range{first, end, rivalEnd};
        std::exchange(requestedRange_, range) == range && sameRule)
        return;
    requested_ = subject;
    worker_.start([this, &tables = workspace().tables(), subject, first, span, end, rival, rivalEnd,
                   before = shown_ == subject ? counts_ : BlockCounts()](Job& job) {
        BlockCounts counts = before;
        const auto show = [&] {
            const Sequence known = sequenceSoFar(subject, tables);
            // With a margin, so that the next steps of a pan or a zoom find their heaps counted.
            if (BlockCounts::areNeeded(known, span))
                counts.cover(known, first - span / 2, first + span + span / 2);
            job.deliver(
                [this, subject, known, counts, end,
                 other = rival ? sequenceSoFar(*rival, tables) : Sequence(),
                 widths = suggestFoldWidths(known, subject.rule->firstIndex(),
                                            std::min(known.knownEnd(), std::max(end, Index{1} << 12)))] {
                    sequence_ = known;
                    counts_ = counts;
                    rivalSequence_ = other;
                    shown_ = subject;
                    suggestedWidths_ = widths;
                    refold(false);
                    if (known.knownEnd() >= end) workspace().analyst().reconsiderPattern(known.computed());
                });
        };
        job.whileWaiting(show);
        try {
            sequenceThrough(subject, end - 1, tables, job.budget);
            if (rival) sequenceThrough(*rival, rivalEnd - 1, tables, job.budget);
        } catch (const OutOfReach&) {
            show();
            throw;
        }
        show();
    });
}

SequenceMarks SequenceView::marks() const {
    SequenceMarks marks{reachableHeap(), hoveredHeap(), {}, {}, period()};
    if (isPaintingFigure()) marks.selected = marks.hovered = std::nullopt;
    if (shown_) {
        marks.measure = shown_->measure;
        marks.first = shown_->rule->firstIndex();
        if (shown_->rule->isScript() || shown_->rule->slice())
            marks.axis = wording::coordinates(*shown_->rule).first;
    }
    if (scene().view.showsRare && shown_ == scene().subject())
        marks.sparse = workspace().analyst().sparseSpace().get();
    if (BlockCounts::areNeeded(sequence_, plot_.lastHeap() + 1 - plot_.heaps.origin)) marks.counts = &counts_;
    if (rival_) {
        marks.rival = &rivalSequence_;
        marks.rivalFirst = rival_->rule->firstIndex();
    }
    if (const auto trial = workspace().investigator().lit();
        trial && shown_ == scene().subject() && workspace().revealsAll())
        marks.mismatches = trial->spots;
    // Moves of a new rule must not be drawn on the old rule's values.
    if (const Analysis* analysis = workspace().tabledAnalysis();
        analysis && marks.selected && shown_ == scene().subject()) {
        marks.options = heapsLeftBy(analysis->study.options);
        marks.winning = heapsLeftBy(analysis->study.winning);
        if (const auto& partizan = analysis->verdict.partizan; partizan && marks.isPartizan()) {
            std::vector<Move> moves;
            for (const PositionMove& move : partizan->of(Side::Right).moves)
                if (move.where == scene().focus) moves.push_back(move.move);
            marks.winningForRight = heapsLeftBy(moves);
            marks.options.clear();
        }
    }
    return marks;
}

void SequenceView::paintReadout(QPainter& painter, const Canvas& canvas) const {
    const auto heap = hoveredHeap();
    if (!heap || !canvas.hoverPoint() || !isOnScreen(painter) || *heap >= sequence_.knownEnd() ||
        *heap < shown_->rule->firstIndex())
        return;
    const Index number = sequence_.at(*heap);
    QString text =
        (shown_->measure == Measure::Steps ? tr("%1: %2 steps") : u"G(%1) = %2"_s).arg(*heap).arg(number);
    if (shown_->hasOutcomesOnly())
        text = u"%1: %2"_s.arg(*heap).arg(wording::letter(shown_->outcomeOf(number)));
    if (fold_.lens.indices != Numeration::Decimal)
        text += u"  ·  n = "_s + QString::fromStdString(numeral(*heap, fold_.lens.indices));
    drawCallout(painter, *canvas.hoverPoint(), canvas.area(), text, theme());
}

}  // namespace nimscope::ui
