// How the plot and the folded table answer their controls, the mouse and the keyboard.
#include <QKeyEvent>
#include <cmath>

#include "ui/views/sequence/sequence_view.h"
#include "ui/widgets/widgets.h"

namespace nimscope::ui {

void SequenceView::makeTools() {
    addTool(span_);
    connect(span_, &NumberSlider::chosen, this, [this](const BigInt& count) {
        lastSpan_ = count.clamped(narrowestSpan, widestSpan);
        zoomToSpan(*lastSpan_);
        workspace().adjust([&](ViewSettings& view) { view.plotSpan = lastSpan_; }, tr("Set the span"),
                           span_->isDragging() ? span_ : nullptr);
    });
    workspace().attend(*span_);
    addTool(sieve_ = makeToggle(QStringLiteral("sieve"), tr("P / N"),
                                tr("Show only who wins, which a sieve finds far sooner than the values")));
    connect(sieve_, &QPushButton::clicked, this, [this](bool on) {
        workspace().adjust([&](ViewSettings& view) { view.sieved = on; }, tr("Show only who wins"));
    });
    addTool(rare_ = makeToggle(QStringLiteral("rare"), tr("Rare"),
                               tr("Mark the few heaps whose values are rare: the sparse space")));
    connect(rare_, &QPushButton::clicked, this, [this](bool on) {
        workspace().adjust([&](ViewSettings& view) { view.showsRare = on; }, tr("Mark the rare values"));
    });
}

void SequenceView::connectPlot() {
    plotCanvas_->onPaint = [this](QPainter& painter) {
        paintPlot(painter, chart_, plot_, sequence_, marks(), theme());
        paintReadout(painter, *plotCanvas_);
    };
    connect(plotCanvas_, &Canvas::wheeled, this, &SequenceView::zoomAt);
    connect(plotCanvas_, &Canvas::clicked, this, [this](QPointF point) {
        if (point.x() >= plot_.plot.left() && point.x() < plot_.plot.right()) select(plot_.heapAt(point));
    });
    connect(plotCanvas_, &Canvas::dragged, this, [this](QPointF, QPointF shift) {
        plot_.heaps.pan(shift.x());
        cameraMoved();
    });
    connect(plotCanvas_, &Canvas::resized, this, [this] {
        const double before = plot_.plot.width();
        plot_.setBounds(plotCanvas_->area(), theme());
        plot_.heaps.scale *= plot_.plot.width() / before;
    });
}

void SequenceView::connectFold() {
    foldCanvas_->onPaint = [this](QPainter& painter) {
        paintFold(painter, fold_, sequence_, marks(), theme());
        paintReadout(painter, *foldCanvas_);
    };
    connect(foldCanvas_, &Canvas::clicked, this, [this](QPointF point) {
        if (const auto heap = fold_.heapAt(point)) select(*heap);
    });
    connect(foldCanvas_, &Canvas::hovered, this, [this] {
        const auto point = foldCanvas_->hoverPoint();
        foldCanvas_->setCursor(point && point->x() > fold_.right() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    });
    connect(foldCanvas_, &Canvas::dragStarted, this, [this] {
        foldDrag_ = static_cast<double>(fold_.width);
        foldDragCell_ = std::clamp(fold_.cell.width() * 0.6, 5.0, 20.0);
    });
    connect(foldCanvas_, &Canvas::dragged, this, [this](QPointF, QPointF shift) {
        foldDrag_ = std::clamp<double>(foldDrag_ + shift.x() / foldDragCell_, 1, ViewSettings::widestFold);
        if (std::llround(foldDrag_) != fold_.width)
            foldTools_->chooseWidth(std::llround(foldDrag_), foldCanvas_);
    });
    connect(foldCanvas_, &Canvas::dragEnded, &workspace().document(), &Document::endGesture);
    connect(foldCanvas_, &Canvas::wheeled, this, [this](QPointF, double steps) {
        double rows = 0;
        foldScroll_ =
            std::modf(foldScroll_ + steps * std::max(1.0, static_cast<double>(fold_.rows()) / 5), &rows);
        fold_.topRow -= static_cast<Index>(rows);
        refold(false);
    });
    connect(foldCanvas_, &Canvas::resized, this, [this] {
        if (requested_) refold(true);
    });
}

void SequenceView::select(const BigInt& heap) { workspace().choose(Heap{heap}, tr("Choose a heap")); }

bool SequenceView::handleKey(const QKeyEvent& event) {
    const Heap* heap = scene().part<Heap>();
    BigInt size = heap ? heap->size : 0;
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    switch (event.key()) {
    case Qt::Key_Left: size -= step; break;
    case Qt::Key_Right: size += step; break;
    case Qt::Key_Up: size -= step * fold_.width; break;
    case Qt::Key_Down: size += step * fold_.width; break;
    case Qt::Key_Home: size = scene().rule()->firstIndex(); break;
    default: return false;
    }
    if (size >= 0) select(size);
    return true;
}

std::optional<Index> SequenceView::hoveredHeap() const {
    if (const auto point = foldCanvas_->hoverPoint()) return fold_.heapAt(*point);
    const auto point = plotCanvas_->hoverPoint();
    return point && plot_.plot.contains(*point) ? std::optional(plot_.heapAt(*point)) : std::nullopt;
}

}  // namespace nimscope::ui
