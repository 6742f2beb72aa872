#include "ui/document/referee.h"

#include "core/solve/opponent.h"
#include "ui/document/workspace.h"
#include "ui/wording/positions.h"

namespace nimscope::ui {

Referee::Referee(Workspace& workspace)
    : workspace_(workspace), worker_(workspace.activity(), Worker::OnResume::Rerun) {
    pause_.setSingleShot(true);
    pause_.setInterval(550);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (reply_) make(PositionMove(*reply_));
    });
    connect(&workspace.analyst(), &Analyst::changed, this, &Referee::followVerdict);
}

void Referee::start(Match::Computer computer, bool hints) {
    if (!workspace_.scene().rule()->traits().hasMoves)
        return workspace_.notify(tr("A table has no moves to play."), Workspace::Tone::Problem);
    const bool wasRevealed = workspace_.revealsAll();
    match_.emplace(workspace_.document().scene());
    match_->computer = computer;
    match_->hints = hints && wasRevealed;
    restart();
}

void Referee::resume(Match match) {
    match_ = std::move(match);
    restart();
}

void Referee::stop() {
    if (std::exchange(match_, std::nullopt)) restart();
}

void Referee::setComputer(Match::Computer computer) {
    const Analysis* analysis = workspace_.analyst().analysis();
    const bool isRematch = match_->computer != computer && analysis && analysis->verdict.over;
    match_->computer = computer;
    isRematch ? setStarter(match_->plies()[0].scene.position->mover) : restart();
}

void Referee::switchOpponent() {
    using enum Match::Computer;
    const Analysis* analysis = workspace_.analyst().analysis();
    const bool isFirstsTurn = match_->at() % 2 == 0 || (analysis && analysis->verdict.over);
    const Match::Computer seat = isFirstsTurn ? MovesSecond : MovesFirst;
    setComputer(match_->computer == Watches ? seat : Watches);
}

void Referee::takeBack() {
    if (match_->at() > 0) match_->goTo(match_->at() - 1);
    if (match_->at() > 0 && match_->isComputersTurn()) match_->goTo(match_->at() - 1);
    restart();
}

void Referee::setStarter(Side side) {
    Match next(match_->plies()[0].scene.withMover(side));
    next.computer = match_->computer;
    next.hints = match_->hints;
    match_ = std::move(next);
    restart();
}

void Referee::setHints(bool hints) {
    match_->hints = hints;
    emit changed();
}

void Referee::goTo(std::size_t ply) {
    match_->goTo(ply);
    restart();
}

void Referee::look(const Scene& scene) {
    Scene& now = match_->now().scene;
    const ViewSettings before = now.view;
    now.focus = scene.focus;
    now.view = scene.view;
    now.pins = scene.pins;
    unhideInPicture(now.view, before, workspace_.revealed());
    emit changed();
}

void Referee::restart() {
    worker_.cancel();
    reply_.reset();
    replying_ = false;
    pause_.start();
    emit changed();
    followVerdict();
}

bool Referee::refusesPeople() {
    const Analysis* analysis = workspace_.analyst().analysis();
    if (analysis && analysis->verdict.over)
        workspace_.notify(tr("The game is over. Step back in its history to try another line."));
    else if (!analysis && match_->now().scene.position->play().movesInEveryPart)
        workspace_.notify(tr("The position is still being examined."));
    else if (match_->isComputersTurn())
        workspace_.notify(tr("It is the computer’s turn."));
    else
        return false;
    return true;
}

void Referee::play(const PositionMove& move) {
    match_->candidate.reset();
    if (refusesPeople()) return;
    if (!match_->now().scene.position->play().movesInEveryPart) return make(move);
    if (const auto turn = match_->choose(move, workspace_.analyst().analysis()->liveParts))
        return make(*turn);
    emit changed();
    workspace_.notify(tr("%1. Now move in each of the other parts that can.")
                          .arg(wording::move(*match_->now().scene.position, move)));
}

void Referee::pointAtMove(bool forward) {
    const Analysis* analysis = workspace_.analyst().analysis();
    if (!match_ || !analysis || analysis->legal.empty() || refusesPeople()) return;
    const auto& legal = analysis->legal;
    const auto& old = match_->candidate;
    const auto at = static_cast<std::size_t>(std::ranges::find_if(legal,
                                                                  [&](const PositionMove& move) {
                                                                      return old &&
                                                                             move.where == old->where &&
                                                                             move.move == old->move;
                                                                  }) -
                                             legal.begin());
    match_->candidate =
        legal[forward && at == legal.size() ? 0 : (at + (forward ? 1 : legal.size() - 1)) % legal.size()];
    emit changed();
}

void Referee::propose(PartIndex where, const std::vector<Part>& left) {
    if (refusesPeople()) return;
    worker_.start([this, position = match_->now().scene.position, where, left](Job& job) {
        job.deliver([this, where,
                     move = findMove(position->ruleAt(where), position->partAt(where), position->mover, left,
                                     job.budget)] {
            if (move)
                play({where, *move});
            else
                workspace_.notify(tr("That is not a legal move."), Workspace::Tone::Problem);
        });
    });
    workspace_.activity().settle();
}

void Referee::make(const PositionMove& move) {
    const Scene& scene = match_->now().scene;
    Match::Ply next{scene.after(move), move, match_->computer};
    if (match_->hasSides()) next.scene = next.scene.withMover(opponentOf(scene.position->mover));
    if (const auto* leave = std::get_if<Leave>(&move.move)) next.lead -= match_->now().lead + leave->points;
    emit workspace_.moving(move);
    match_->add(std::move(next));
    restart();
}

void Referee::followVerdict() {
    const Analysis* analysis = workspace_.analyst().analysis();
    if (!match_ || !analysis) return;
    const Verdict& verdict = analysis->verdict;
    match_->noteVerdict(verdict);
    emit noted();
    const bool settled = !verdict.moves.empty() || verdict.limit != Limit{Limit::Kind::NotComputedYet};
    if (!settled || verdict.over || !match_->isComputersTurn() || !match_->isAtEnd() ||
        std::exchange(replying_, true))
        return;
    worker_.start(
        [this, &tables = workspace_.tables(), position = match_->now().scene.position, verdict](Job& job) {
            job.deliver([this, move = chooseMove(*position, verdict, tables, job.budget)] {
                reply_ = move;
                if (move && !pause_.isActive()) make(*move);
            });
        });
}

}  // namespace nimscope::ui
