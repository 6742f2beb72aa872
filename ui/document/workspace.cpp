#include "ui/document/workspace.h"

#include <QDir>

#include "core/notation/attached_reader.h"
#include "core/notation/parser.h"
#include "core/patterns/examples.h"
#include "core/solve/slices.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {

Workspace::Workspace(Scene first, std::shared_ptr<TableArchive> archive)
    : document_(std::move(first)),
      drafts_(document_, activity_),
      prepared_(document_.scene().position),
      shown_(document_.scene()),
      analyst_(tables_, activity_),
      investigator_(tables_, activity_),
      referee_(*this),
      trimmer_(tables_, activity_, [this] { return rulesShown(); }) {
    tables_.setArchive(std::move(archive));
    connect(&analyst_, &Analyst::changed, this, &Workspace::showAnalysis);
    connect(&activity_, &Activity::failed, this,
            [this](const Limit& limit) { notify(wording::limit(limit), Tone::Problem); });
    connect(&document_, &Document::changed, this, [this] {
        // A game goes on through an edit of the words.
        const bool isOther =
            std::exchange(prepared_, document_.scene().position) != document_.scene().position;
        match() && isOther ? referee_.stop() : show();
    });
    connect(&document_, &Document::turned, this, [this] { referee_.stop(); });
    connect(&document_, &Document::turned, this, &Workspace::opened);
    connect(&document_, &Document::typingKept, this,
            [this] { notify(tr("The script that you typed is kept as the last scene.")); });
    connect(&referee_, &Referee::changed, this, &Workspace::show);
    followShown();
}

std::vector<RuleSpec> Workspace::rulesShown() const {
    std::vector<RuleSpec> specs{tabled_.rule()->spec()};
    for (const Game& game : shown_.position->games) specs.push_back(game.rule->spec());
    if (shown_.view.pinned) specs.push_back(shown_.view.pinned->rule->spec());
    return specs;
}

void Workspace::followShown() {
    const bool isSliced =
        shown_.picture() == pictures::slice && mayShow(AnswerKind::Values) && !shown_.sliceAxes().empty();
    tabled_ = isSliced ? shown_.sliced() : shown_;
    analyst_.follow(shown_, tabled_.subject());
    investigator_.follow(tabled_);
}

void Workspace::show() {
    const auto began = Budget::Clock::now();
    shown_ = match() ? match()->now().scene : document_.scene();
    hideInPicture(shown_.view, revealed());
    followShown();
    deriveAnalyses();
    emit sceneChanged();
    if (activity_.stopped()) activity_.resume();
    emit analysisChanged();
    activity_.settle(began);
}

void Workspace::deriveAnalyses() {
    if (!analyst_.analysis()) return;
    if (!revealsAll()) revealedPart_ = revealedPartOf(*analyst_.analysis(), revealed());
    if (tabled_.rule()->slice()) withinSlice_ = {{}, studyWithin(*tabled_.rule(), analysis()->study)};
}

void Workspace::showAnalysis() {
    deriveAnalyses();
    emit analysisChanged();
}

std::optional<Scene> Workspace::admitted(Scene next) {
    if (const auto fault = conventionFault(*next.position)) {
        notify(wording::fault({*fault, {}}), Tone::Problem);
        return std::nullopt;
    }
    if (next.position->mover != Side::Left && !next.position->takesTurns()) next = next.withMover(Side::Left);
    if (match()) {
        next.view = document_.scene().view;
        referee_.stop();
    }
    unhideInPicture(next.view, document_.scene().view, revealed_);
    return next;
}

void Workspace::edit(Scene next, const QString& label, const QObject* gesture) {
    if (match() && next.position == shown_.position) return referee_.look(next);
    if (auto scene = admitted(std::move(next))) document_.edit(std::move(*scene), label, gesture);
}

QString Workspace::deckStem() const {
    if (const QFileInfo file(filePath_); !filePath_.isEmpty())
        return file.dir().filePath(file.completeBaseName());
    const Slide& first = *document_.deck().slides.front();
    return first.title.shown().isEmpty() ? wording::fileStem(first.scene.wholeSubject())
                                         : wording::fileStem(first.title.shown());
}

void Workspace::setRevealed(Answers revealed) {
    if (std::exchange(revealed_, revealed) != revealed) show();
}

void Workspace::browse(const Scene& next, const QString& label) {
    const bool staysSaved =
        !document_.isModified() && filePath_.isEmpty() && document_.deck().slides.size() == 1;
    explore(next, label);
    if (staysSaved && document_.deck().slides.size() == 1) document_.setModified(false);
}

void Workspace::editPart(PartIndex where, const std::vector<Part>& left, const QString& label,
                         const QObject* gesture) {
    if (match()) {
        if (shown_.position->has(where)) referee_.propose(where, left);
        return;
    }
    if (!shown_.rule()->traits().hasMoves) return;
    Scene next = shown_;
    next.focus = where;
    edit(next.withPosition(shown_.position->withParts(where, left)), label, gesture);
}

void Workspace::choose(const Part& spot, const QString& label, const QObject* gesture) {
    const Slice* slice = tabled_.rule()->slice();
    try {
        // Coins stand on places from 1, though their pictures start at 0.
        if (const auto* heap = std::get_if<Heap>(&spot); heap && heap->size < tabled_.rule()->firstIndex())
            return;
        editPart(shown_.focus, {slice ? shown_.rule()->partOf(slice->at(Spot::of(spot))) : spot}, label,
                 gesture);
    } catch (const OutOfReach& reached) {
        notify(wording::limit(reached.limit), Tone::Problem);
    }
}

Scene Workspace::withBelongings(const Scene& next) const {
    Scene scene = next.withAttachmentsOf(document_.scene());
    scene.view.pinned = document_.scene().view.pinned;
    return scene;
}

void Workspace::open(const Scene& next, const QString& label, const QObject* gesture) {
    referee_.stop();
    edit(withBelongings(next), label, gesture);
    emit opened();
}

void Workspace::explore(const Scene& next, const QString& label, const QObject* gesture) {
    referee_.stop();
    auto scene = admitted(withBelongings(next));
    std::string shelved;
    for (const auto& [name, attachment] : scene ? scene->attachments : next.attachments)
        if (!next.attachments.contains(name) && !document_.scene().attachments.contains(name)) shelved = name;
    const bool added = scene && document_.explore(std::move(*scene), label, gesture);
    emit opened();
    if (added) notify(tr("This is a new scene, so the one before it stays as it was prepared."));
    if (!shelved.empty())
        notify(tr("What you typed under that name is kept as %1, in the editor’s Scripts menu.")
                   .arg(wording::name(shelved)));
}

void Workspace::openAttachment(const AttachmentPtr& attachment, const QString& label) {
    explore(Scene::ofAttachment(attachment), label);
}

void Workspace::goTo(Spot spot) {
    if (tabled_.rule()->slice()) {
        choose(spot.part(tabled_.rule()->partKind()), tr("Go to a position"));
        emit spotWanted(spot);
        return;
    }
    Scene next =
        shown_.rule()->traits().hasMoves ? shown_.withPart(spot.part(shown_.rule()->partKind())) : shown_;
    if (next.picture() != pictures::own) next.view.picture = pictures::own;
    edit(std::move(next), tr("Go to a position"));
    emit spotWanted(spot);
}

void Workspace::chooseExamples(const std::vector<State>& sum) {
    if (!shown_.rule()->traits().hasMoves) return;
    Position next = *shown_.position;
    next.games = gamesOfExamples(shown_.rule(), sum);
    Scene chosen = shown_.withPosition(std::move(next));
    chosen.pins.clear();
    edit(std::move(chosen), tr("Choose an example"));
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

void Workspace::setTheme(const Theme& theme) {
    theme_ = theme;
    emit themeChanged();
}

}  // namespace nimscope::ui
