#include "ui/lecture/lecture.h"

#include "core/notation/printer.h"
#include "ui/document/match_words.h"
#include "ui/views/view_table.h"
#include "ui/wording/positions.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

Lecture::Lecture(Workspace& workspace, std::function<View*()> view, Audience audience)
    : workspace_(workspace),
      view_(std::move(view)),
      audience_(audience),
      plan_(slide()),
      step_(workspace.revealsAll() ? plan_.lastStep() : plan_.lastQuestionStep()) {
    if (!workspace.match() && workspace.revealed() != plan_.revealedAt(step_))
        overruled_ = workspace.revealed();
    player_.setInterval(2200);
    connect(&player_, &QTimer::timeout, this, [this] {
        if (!isAtLastStep()) next();
        if (isAtLastStep()) setPlaying(false);
    });
    connect(&workspace.document(), &Document::changed, this, &Lecture::followEdit);
    connect(&workspace.document(), &Document::turned, this, &Lecture::startSlide);
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        if (!workspace_.reveals(AnswerKind::Winner)) answered_.reset();
    });
    connect(&workspace.analyst(), &Analyst::changed, this, &Lecture::noteAnswer);
    connect(&workspace, &Workspace::analysisChanged, this, &Lecture::refresh);
    connect(&workspace.analyst(), &Analyst::patternChanged, this, &Lecture::refresh);
    connect(&workspace.referee(), &Referee::noted, this, &Lecture::changed);
    refresh();
}

bool Lecture::showsProof() const {
    return isPictureShown(workspace_, slide()) && showsPicture(workspace_, pictures::proof);
}

std::optional<QStringList> Lecture::proofSoFar() const {
    if (!showsProof()) return std::nullopt;
    QStringList sentences;
    if (const View* view = proof(); view && step_ == plan_.lastStep())
        for (int step = 0; step < view->steps() && (step <= view->step() || audience_ == Audience::Handout);
             ++step)
            sentences << view->caption(step);
    return sentences;
}

void Lecture::refresh() {
    // The sentences start from the scene's own position, so a handout shows the last picture of that.
    if (View* view = proof(); view && audience_ == Audience::Handout && view->steps() > 0 &&
                              view->step() > 0 &&
                              caption().position != Caption::of(workspace_, slide(), true).position)
        return view->setStep(view->step() - 1);
    std::optional<SlideWords::Source> source = wordsOf(workspace_, slide(), proofSoFar());
    if (source) {
        source->solutionStep = plan_.solutionStep();
        source->holdsWholeProof = audience_ == Audience::Handout;
    }
    if (!source)
        words_.reset();
    else if (!words_ || words_->source() != *source)
        words_ = std::make_shared<const SlideWords>(std::move(*source));
    emit changed();
}

TextShown Lecture::textShown() const {
    const bool isAskedAgain = overruled_ == Answers();
    return {isAskedAgain ? std::min(step_, plan_.lastQuestionStep()) : step_, isStepped()};
}

/// An edit of the words may change the steps.
void Lecture::followEdit() {
    const Deck& deck = workspace_.document().deck();
    const SlidePtr before = std::exchange(planned_, deck.slides[deck.at]);
    if (before && before->text == slide().text && before->solution == slide().solution &&
        before->reveals == slide().reveals && before->start == slide().start)
        return;
    if (std::exchange(plan_, StepPlan(slide())) != plan_) setPlanStep(firstStep());
    if (!before || before->start == slide().start || before->scene.position != slide().scene.position) return;
    workspace_.referee().stop();
    if (workspace_.document().isPresenting()) startGame();
}

void Lecture::startSlide() {
    player_.stop();
    answered_.reset();
    overruled_.reset();
    setPlanStep(firstStep());
    startGame();
    noteAnswer();
}

void Lecture::rewind() {
    if (workspace_.match() && workspace_.match()->plies().size() > 1) return refresh();
    setPlanStep(firstStep());
    startGame();
}

void Lecture::startGame() {
    if (audience_ == Audience::Room && slide().isGame() && step_ <= plan_.lastQuestionStep() &&
        !workspace_.match())
        workspace_.referee().start(
            slide().start == Slide::Start::Play ? Match::Computer::MovesSecond : Match::Computer::Watches,
            false);
}

void Lecture::setPlanStep(int step) {
    const Answers before = plan_.revealedAt(std::exchange(step_, std::clamp(step, 0, plan_.lastStep())));
    const bool revealsMore = before != plan_.revealedAt(step_) && step_ > plan_.lastQuestionStep();
    if (revealsMore || step_ == plan_.solutionStep()) workspace_.referee().stop();
    workspace_.setRevealed(overruled_.value_or(plan_.revealedAt(step_)));
    refresh();
}

/// Keeps an exercise's expected answer with its position.
void Lecture::noteAnswer() {
    const Analysis* analysis = workspace_.analyst().analysis();
    const Position& position = *slide().scene.position;
    if (!slide().isExercise() || !slide().expected.isEmpty() || !analysis || !analysis->verdict.outcome ||
        workspace_.scene().position.get() != &position)
        return;
    QMap<QString, QString> expected{{u"outcome"_s, wording::letter(analysis->verdict.outcomeClass())}};
    if (slide().start == Slide::Start::FindMove && !analysis->verdict.moves.empty())
        expected[u"move"_s] =
            QString::fromStdString(printPosition(position.after(analysis->verdict.moves[0])));
    workspace_.document().expect(std::move(expected));
}

void Lecture::ask() {
    overruled_ = Answers();
    setPlanStep(step_);
}

void Lecture::reveal() {
    const bool followsPlan = isAsking();
    workspace_.referee().stop();
    int step = step_;
    while (step < plan_.lastStep() && plan_.revealedAt(step) != plan_.revealedAt(plan_.lastStep())) ++step;
    if (plan_.solutionStep() != Slide::never) step = std::max(step, plan_.solutionStep());
    overruled_ = plan_.revealedAt(step) == allAnswers || (followsPlan && plan_.revealedAt(step).toInt() != 0)
                     ? std::nullopt
                     : std::optional(allAnswers);
    setPlanStep(step);
}

bool Lecture::isAsking() const {
    return overruled_ ? overruled_ != allAnswers
                      : plan_.revealedAt(step_) != plan_.revealedAt(plan_.lastStep());
}

bool Lecture::awaitsWinner() const {
    return slide().start == Slide::Start::WhoWins && !workspace_.reveals(AnswerKind::Winner) &&
           !workspace_.match();
}

void Lecture::answer(Outcome outcome) {
    reveal();
    answered_ = outcome;
    emit changed();
}

int Lecture::step() const {
    const View* view = proof();
    return step_ + (view && view->steps() > 0 && step_ == plan_.lastStep() ? view->step() : 0);
}

void Lecture::goTo(int step) {
    setPlanStep(step);
    if (View* view = proof()) view->setStep(std::max(0, step - plan_.lastStep()));
}

bool Lecture::isAtLastStep() const {
    const View* view = proof();
    return step_ == plan_.lastStep() && overruled_ != Answers() &&
           (!view || view->step() + 1 == view->steps());
}

bool Lecture::isAtEnd() const {
    const Deck& deck = workspace_.document().deck();
    return deck.at + 1 == deck.slides.size() && isAtLastStep();
}

void Lecture::next() {
    const Deck& deck = workspace_.document().deck();
    if (isAtLastStep()) {
        if (deck.at + 1 < deck.slides.size()) workspace_.document().turnTo(deck.at + 1);
        return;
    }
    if (overruled_ == Answers()) {
        overruled_.reset();
        return setPlanStep(step_);
    }
    if (step_ < plan_.lastStep())
        setPlanStep(step_ + 1);
    else if (View* view = proof())
        view->setStep(std::min(view->step(), 1'000'000) + 1);
    emit advanced();
}

void Lecture::previous() {
    if (View* view = proof(); view && view->step() > 0) return view->setStep(view->step() - 1);
    if (step_ > firstStep()) {
        if (overruled_ == allAnswers) overruled_.reset();
        setPlanStep(step_ - 1);
        return startGame();
    }
    if (const std::size_t at = workspace_.document().deck().at; at > 0) {
        workspace_.document().turnTo(at - 1);
        goTo(plan_.restingStep() < plan_.lastStep() ? plan_.restingStep() : View::beyondLastStep);
    }
}

void Lecture::setPlaying(bool playing) {
    if (playing && proof() && isAtLastStep()) proof()->setStep(0);
    playing ? player_.start() : player_.stop();
    emit changed();
}

bool Lecture::hasWords() const {
    return showsProof() || workspace_.document().deck().slides.size() > 1 || slide().hasWords() ||
           (isHidden() && !workspace_.match());
}

QString Lecture::matchText() const {
    constexpr std::size_t mostMoves = 2;
    const Match& match = *workspace_.match();
    const Analysis* analysis = workspace_.analysis();
    if (match.candidate)
        return tr("%1? Enter plays it, and M shows the next.")
            .arg(wording::moveAndResult(*match.now().scene.position, *match.candidate));
    if (match.at() == 0) return {};
    if (slide().start == Slide::Start::FindMove && match.at() == 1 && match.now().outcome)
        return (match.now().outcome == Outcome::P ? tr("✓ %1 wins.")
                                                  : tr("✗ %1 does not win. Ctrl+Z takes it back."))
            .arg(MatchWords(match, false).moveAlone(1));
    const bool isOver = analysis && analysis->verdict.over && match.now().outcome;
    const MatchWords words(match, isOver);
    if (isOver) return words.reason();
    QStringList moves;
    for (std::size_t ply = match.at() - std::min(match.at(), mostMoves) + 1; ply <= match.at(); ++ply)
        moves << words.move(ply);
    if (match.now().scene.rule()->traits().measure == Measure::Score) moves << words.lead();
    return moves.join(u"\u2003\u2003"_s);
}

QString Lecture::exerciseText() const {
    const Analysis* analysis = workspace_.analysis();
    if (workspace_.match()) return matchText();
    if (!slide().isExercise() || !workspace_.reveals(AnswerKind::Winner) ||
        !workspace_.reveals(AnswerKind::Moves) || !analysis || !analysis->verdict.outcome)
        return {};
    const Verdict& verdict = analysis->verdict;
    const auto firstOf = [&](const std::vector<PositionMove>& moves) {
        if (moves.empty())
            return verdict.outcome == Outcome::D ? tr("No move wins.")
                                                 : tr("Every move lets the opponent win.");
        return (verdict.score ? tr("A best move: %1.") : tr("A winning move: %1."))
            .arg(wording::moveAndResult(*workspace_.scene().position, moves[0]));
    };
    QString how = firstOf(verdict.moves);
    if (verdict.partizan)
        how = tr("Left first. %1 Right first. %2").arg(how, firstOf(verdict.partizan->of(Side::Right).moves));
    if (!answered_) return how;
    return (answered_ == verdict.outcomeClass() ? tr("✓ Correct. %1") : tr("✗ No. %1")).arg(how);
}

Caption Lecture::caption() const {
    Caption caption = Caption::of(workspace_, slide(), words_ != nullptr);
    if (const View* view = proof()) {
        caption.follow(*view);
    } else if (const QString said = exerciseText(); !said.isEmpty()) {
        caption.text = said;
    } else if (slide().isExercise() && !slide().hasProse() && isHidden()) {
        const bool asksWinner = slide().start == Slide::Start::WhoWins;
        caption.text =
            (caption.text + u' ' + (asksWinner ? tr("Who wins?") : tr("Find a winning move."))).trimmed();
    }
    return caption;
}

QString Lecture::progress() const {
    const Deck& deck = workspace_.document().deck();
    QString slides =
        deck.slides.size() > 1 ? u"%1 / %2"_s.arg(deck.at + 1).arg(deck.slides.size()) : QString();
    const int last = plan_.lastStep() + (proof() ? std::max(proof()->steps() - 1, 0) : 0);
    if (last == firstStep()) return slides;
    return tr("step %1 / %2").arg(step() + 1).arg(last + 1) +
           (slides.isEmpty() ? slides : u"  ·  "_s + slides);
}

}  // namespace nimscope::ui
