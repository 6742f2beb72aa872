#include "ui/lecture/photographer.h"

#include "ui/views/view_kinds.h"
#include "ui/wording/positions.h"

#include <QCoreApplication>

namespace nimscope::ui {

QSizeF Illustration::size() const {
    const QSizeF picture = view.pictureSize();
    return picture + QSizeF(0, caption.height(picture.width(), theme));
}

void Illustration::paint(QPainter& painter, const QRectF& area) const {
    const QSizeF natural = size();
    const double scale = std::min(area.width() / natural.width(), area.height() / natural.height());
    painter.save();
    painter.fillRect(area, theme.canvas);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-natural.width() / 2, -natural.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    view.paintPicture(painter);
    caption.paint(painter,
                  QRectF(QPointF(0, view.pictureSize().height()), QPointF(natural.width(), natural.height())),
                  theme);
    painter.restore();
}

Photographer::Photographer() {
    timer_.setInterval(2);
    connect(&timer_, &QTimer::timeout, this, &Photographer::poll);
}

void Photographer::take(Order order) {
    orders_.push_back(std::move(order));
    timer_.start();
}

void Photographer::setUp(const Order& order) {
    workspace_ = std::make_unique<Workspace>(order.slide->scene);
    workspace_->setTheme(order.theme);
    workspace_->setAsking(order.hidden);
    view_.reset(makeView(viewKindOf(*workspace_), *workspace_));
    for (QWidget* tool : view_->tools()) {
        if (!tool->parent()) tool->setParent(view_.get());
        tool->hide();
    }
    view_->setBare(true);
    view_->setAttribute(Qt::WA_DontShowOnScreen);
    view_->setAttribute(Qt::WA_QuitOnClose, false);
    view_->resize(order.size - QSize(0, qRound(captionOf(order).height(order.size.width(), order.theme))));
    view_->show();
    connect(workspace_.get(), &Workspace::analysisChanged, view_.get(), &View::showAnalysis);
    view_->setScene(workspace_->scene());
    view_->setStep(View::beyondLastStep);
    view_->showAnalysis();
    waited_.start();
    quiet_ = 0;
}

Caption Photographer::captionOf(const Order& order) const {
    Caption caption = Caption::of(*workspace_, *order.slide);
    const Analysis* analysis = workspace_->analysis();
    if (const int steps = view_->steps(); steps > 0) {
        // On paper the last picture stands for all, so the argument is given whole, or its ends if it is
        // long.
        QStringList sentences{order.slide->notes.shown()};
        for (int step = 0; step < steps; ++step)
            sentences << (steps <= 12 || step < 4 || step >= steps - 4 ? view_->caption(step)
                                                                       : QStringLiteral("…"));
        sentences.erase(std::ranges::unique(sentences).begin(), sentences.end());
        caption.text = sentences.join(u' ').trimmed();
        caption.follow(*view_);
    }
    if (order.slide->isExercise() && analysis && !analysis->verdict.moves.empty())
        caption.text +=
            u' ' + tr("A winning move: %1.")
                       .arg(wording::moveAndResult(*order.slide->scene.position, analysis->verdict.moves[0]));
    return caption;
}

void Photographer::poll() {
    if (orders_.empty()) return timer_.stop();
    if (!view_) return setUp(orders_.front());
    quiet_ = workspace_->activity().busy() ? 0 : quiet_ + 1;
    if (quiet_ < 2 && waited_.elapsed() < orders_.front().patience.count()) return;
    const Order order = std::move(orders_.front());
    orders_.pop_front();
    workspace_->activity().stop();
    order.use({*view_, captionOf(order), order.theme});
    view_.reset();
    workspace_.reset();
}

}  // namespace nimscope::ui
