#pragma once

#include <QPushButton>

#include "ui/views/base/canvas.h"
#include "ui/views/base/view.h"
#include "ui/views/sequence/fold_picture.h"
#include "ui/views/sequence/fold_tools.h"
#include "ui/widgets/number_slider.h"

namespace nimscope::ui {

/// The values of a game on single heaps: a plot, and under it the same values folded into a table.
class SequenceView : public View {
    Q_OBJECT

public:
    static constexpr Index widestSpan = 200'000'000;

    explicit SequenceView(Workspace& workspace);

    QString hint() const override;
    void showScene() override;
    void showAnalysis() override;
    void rest() override;
    void zoom(double steps) override;
    void resetCamera() override;
    void openCamera() override;
    void reveal(Spot spot) override;
    QWidget* innerTools() const override { return foldTools_; }

    const PlotFrame& plotFrame() const { return plot_; }
    const FoldFrame& foldFrame() const { return fold_; }
    const Sequence& sequence() const { return sequence_; }
    /// Whether the values of the scene's rule have arrived for all that is in view.
    bool showsCurrentValues() const {
        return shown_ == scene().subject() && sequence_.knownEnd() > plot_.lastHeap() && !lacksCounts(0);
    }

private:
    static constexpr Index narrowestSpan = 10;
    /// The folded table shows fewer heaps than this.
    static constexpr Index foldReach = 20'000'000;

    void makeTools();
    void connectPlot();
    void connectFold();
    SequenceMarks marks() const;
    void paintReadout(QPainter& painter, const Canvas& canvas) const;
    std::optional<Period> period() const;
    std::vector<Index> suggestions() const;
    std::optional<Index> hoveredHeap() const;
    /// The heaps below this can be shown.
    Index worldEnd() const;
    std::optional<Index> reachableHeap() const;

    void requestValues();
    /// Whether the plot needs heaps counted that are not, in view or within `margin` of it.
    bool lacksCounts(Index margin) const;
    void cameraMoved();
    void showSpan(Index first, Index count);
    /// From heap 0 if that is near, or else around the chosen heap.
    void zoomToSpan(Index count);
    void zoomAt(QPointF point, double steps);
    void refold(bool revealSelection);
    void scrollFoldTo(Index heap);
    void select(const BigInt& heap);
    bool handleKey(const QKeyEvent& event);

    Canvas* plotCanvas_;
    Canvas* foldCanvas_;
    NumberSlider* span_;
    QPushButton* rare_ = nullptr;
    QPushButton* sieve_ = nullptr;
    FoldTools* foldTools_;

    ChartLayer chart_;
    PlotFrame plot_;
    FoldFrame fold_;
    double foldDrag_ = 0;  // the width being dragged, in cells
    double foldDragCell_ = 1;
    double foldScroll_ = 0;
    std::optional<Index> lastHeap_;
    std::optional<Index> lastSpan_;
    Sequence sequence_;
    BlockCounts counts_;
    std::optional<Subject> shown_;
    std::optional<Subject> requested_;
    /// What the job under way is for.
    std::array<Index, 3> requestedRange_{};
    std::optional<Subject> rival_;
    std::vector<Index> suggestedWidths_;
    Sequence rivalSequence_;
    Worker worker_;
};

}  // namespace nimscope::ui
