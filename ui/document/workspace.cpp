#include "ui/document/workspace.h"

#include "ui/style/number_slider.h"
#include "ui/wording/positions.h"
#include "ui/wording/problems.h"

namespace nimscope::ui {

Workspace::Workspace(Scene first) : document_(std::move(first)), analyst_(tables_, activity_) {
    connect(&analyst_, &Analyst::changed, this, &Workspace::analysisChanged);
    connect(&activity_, &Activity::failed, this,
            [this](const Limit& limit) { notify(wording::limit(limit), Tone::Problem); });
    connect(&document_, &Document::changed, this, [this] {
        analyst_.follow(scene());
        emit sceneChanged();
        if (activity_.stopped()) activity_.resume();
        emit analysisChanged();
        activity_.settle();
    });
    analyst_.follow(scene());
}

void Workspace::edit(Scene next, const QString& label, const QObject* gesture) {
    document_.edit(std::move(next), label, gesture);
}

void Workspace::open(Scene next, const QString& label) {
    edit(std::move(next), label);
    emit opened();
}

void Workspace::adjust(const std::function<void(ViewSettings&)>& change, const QString& label,
                       const QObject* gesture) {
    Scene next = scene();
    change(next.view);
    edit(std::move(next), label, gesture);
}

void Workspace::makeMove(const PositionMove& move) {
    Scene next = scene().after(move);
    const QString label = wording::move(*scene().position, move);
    emit moving(move);
    edit(std::move(next), label);
}

void Workspace::attend(const NumberSlider& slider) {
    connect(&slider, &NumberSlider::gestureEnded, &document_, &Document::endGesture);
    connect(&slider, &NumberSlider::refused, this,
            [this](const QString& reason) { notify(reason, Tone::Problem); });
}

void Workspace::setTheme(const Theme& theme) {
    theme_ = theme;
    emit themeChanged();
}

}  // namespace nimscope::ui
