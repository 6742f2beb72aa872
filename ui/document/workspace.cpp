#include "ui/document/workspace.h"

#include "core/notation/attached_reader.h"
#include "core/notation/parser.h"
#include "ui/style/number_field.h"
#include "ui/style/number_slider.h"
#include "ui/wording/positions.h"
#include "ui/wording/problems.h"

namespace nimscope::ui {

Workspace::Workspace(Scene first)
    : document_(std::move(first)),
      shown_(document_.scene()),
      analyst_(tables_, activity_),
      investigator_(tables_, activity_),
      referee_(*this) {
    connect(&analyst_, &Analyst::changed, this, &Workspace::showAnalysis);
    connect(&activity_, &Activity::failed, this,
            [this](const Limit& limit) { notify(wording::limit(limit), Tone::Problem); });
    connect(&document_, &Document::changed, this, [this] { match() ? referee_.stop() : show(); });
    connect(&document_, &Document::turned, this, &Workspace::opened);
    connect(&referee_, &Referee::changed, this, &Workspace::show);
    analyst_.follow(shown_);
    investigator_.follow(shown_);
}

void Workspace::show() {
    const auto began = Budget::Clock::now();
    shown_ = match() ? match()->now().scene : document_.scene();
    if (!reveals()) shown_.view.showsValues = shown_.view.showsWinning = false;
    analyst_.follow(shown_);
    investigator_.follow(shown_);
    hideHints();
    emit sceneChanged();
    if (activity_.stopped()) activity_.resume();
    emit analysisChanged();
    activity_.settle(began);
}

void Workspace::hideHints() {
    if (const Analysis* whole = analyst_.analysis(); whole && !reveals()) {
        withoutHints_ = {{}, {whole->study.options, whole->study.runs, {}}, {}, whole->legal};
        withoutHints_.verdict.over = whole->verdict.over;
        for (const auto& values : whole->verdict.partValues)
            withoutHints_.verdict.partValues.emplace_back(values.size());
    }
}

void Workspace::showAnalysis() {
    hideHints();
    emit analysisChanged();
}

void Workspace::edit(Scene next, const QString& label, const QObject* gesture) {
    if (match() && next.position == shown_.position) return referee_.look(next);
    if (next.position->convention != Convention::Normal && next.position->isPartizan())
        return notify(wording::fault({Fault::PartizanConvention, {}}), Tone::Problem);
    if (next.position->mover != Side::Left) next = next.withMover(Side::Left);
    if (match()) {
        next.view = document_.scene().view;
        referee_.stop();
    }
    if (asking_) {  // these two are off only in what is shown
        next.view.showsValues = document_.scene().view.showsValues;
        next.view.showsWinning = document_.scene().view.showsWinning;
    }
    document_.edit(std::move(next), label, gesture);
}

void Workspace::setAsking(bool asking) {
    if (std::exchange(asking_, asking) != asking) show();
}

void Workspace::browse(Scene next, const QString& label) {
    const bool staysSaved = !document_.isModified() && !hasFile_ && document_.deck().slides.size() == 1;
    open(std::move(next), label);
    if (staysSaved) document_.setModified(false);
}

void Workspace::editPart(PartIndex where, const std::vector<Part>& left, const QString& label,
                         const QObject* gesture) {
    if (match()) {
        if (shown_.position->has(where)) referee_.propose(where, left);
        return;
    }
    if (shown_.rule()->given()) return;
    Scene next = shown_;
    next.focus = where;
    edit(next.withPosition(shown_.position->withParts(where, left)), label, gesture);
}

void Workspace::open(Scene next, const QString& label, const QObject* gesture) {
    referee_.stop();
    next.attachments.insert(shown_.attachments.begin(), shown_.attachments.end());
    next.view.pinned = shown_.view.pinned;
    edit(std::move(next), label, gesture);
    emit opened();
}

void Workspace::openAttachment(const AttachmentPtr& attachment, const QString& label) {
    open(Scene::ofAttachment(attachment), label);
}

void Workspace::goTo(Spot spot) {
    const PartKind kind = shown_.rule()->partKind();
    Part part = spot.part(kind == PartKind::Pair);
    if (kind == PartKind::Coins) part = Coins::run(spot.b, spot.b);
    if (kind == PartKind::Board) part = Board{{{spot.a, spot.b}}};
    Scene next = shown_.rule()->given() ? shown_ : shown_.withPart(std::move(part));
    if (next.picture(false) != Picture::Own) next.view.picture = Picture::Own;
    edit(std::move(next), tr("Go to a position"));
    emit spotWanted(spot);
}

void Workspace::attend(const NumberField& field) {
    connect(&field, &NumberField::refused, this,
            [this](const QString& reason) { notify(reason, Tone::Problem); });
}

void Workspace::adjust(const std::function<void(ViewSettings&)>& change, const QString& label,
                       const QObject* gesture) {
    Scene next = scene();
    change(next.view);
    edit(std::move(next), label, gesture);
}

void Workspace::makeMove(const PositionMove& move) {
    if (match()) return referee_.play(move);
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
