#include "ui/shell/inspector/inspector.h"

#include "ui/shell/inspector/partizan_panel.h"
#include "ui/shell/inspector/play_panel.h"
#include "ui/views/view_table.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/patterns.h"
#include "ui/wording/positions.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"
#include "ui/wording/verdicts.h"

namespace nimscope::ui {
namespace {

using namespace Qt::StringLiterals;

constexpr std::size_t movesAtFirst = 4;

}  // namespace

Inspector::Inspector(Workspace& workspace)
    : workspace_(workspace),
      column_(new QVBoxLayout(this)),
      heading_(named(makeParagraph("muted"), u"heading"_s)),
      outcome_(new Figure(workspace, u"outcome"_s)),
      winner_(named(makeParagraph("", 18, QFont::Bold), u"winner"_s)),
      value_(named(makeParagraph("muted", 15), u"value"_s)),
      limit_(named(makeParagraph("muted", 13), u"limit"_s)),
      formula_(named(makeParagraph(), u"formula"_s)),
      moveRows_(new QVBoxLayout(new QWidget)),
      movesNote_(named(makeParagraph("muted"), u"movesNote"_s)),
      moreMoves_(makeButton(u"moreMoves"_s, {})),
      line_(named(makeParagraph("", 13), u"bestLine"_s)),
      reason_(named(makeParagraph(), u"reason"_s)),
      xor_(new Figure(workspace, u"xor"_s)),
      chips_(new Figure(workspace, u"mex"_s)),
      mexNote_(makeParagraph()),
      evidence_(named(makeLabel({}, "tag", 12, QFont::DemiBold), u"evidence"_s)),
      period_(named(makeParagraph("", 14, QFont::DemiBold), u"period"_s)),
      periodReason_(named(makeParagraph(), u"periodReason"_s)),
      sparse_(named(makeParagraph(), u"sparse"_s)) {
    column_->setContentsMargins(0, 4, 0, 0);
    column_->setSpacing(8);
    outcome_->setFixedWidth(62);
    auto* headline = new QGridLayout;
    headline->setHorizontalSpacing(14);
    headline->setVerticalSpacing(2);
    headline->addWidget(outcome_, 0, 0, 2, 1);
    headline->addWidget(winner_, 0, 1);
    headline->addWidget(value_, 1, 1);
    winner_->setAlignment(Qt::AlignBottom);
    value_->setAlignment(Qt::AlignTop);
    column_->addWidget(new PlayPanel(workspace));
    column_->addWidget(heading_);
    column_->addLayout(headline);
    column_->addWidget(limit_);
    column_->addWidget(formula_);

    moveRows_->setContentsMargins({});
    moveRows_->setSpacing(5);
    evidence_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    moves_ = addSection({}, {moveRows_->parentWidget(), movesNote_, moreMoves_});
    bestPlay_ = addSection(tr("A line of best play"), {line_});
    why_ = addSection(tr("Why"), {reason_, xor_});
    column_->addWidget(new PartizanPanel(workspace));
    mex_ = addSection({}, {chips_, mexNote_});
    pattern_ = addSection(tr("Pattern"), {makeRow({evidence_, period_}, 8), periodReason_, sparse_});

    connect(moreMoves_, &QPushButton::clicked, this, [this] {
        allMoves_ = !allMoves_;
        showAnalysis();
    });
    connect(&workspace, &Workspace::analysisChanged, this, &Inspector::showAnalysis);
    connect(&workspace, &Workspace::sceneChanged, this, &Inspector::showPattern);
    connect(&workspace.analyst(), &Analyst::patternChanged, this, &Inspector::showPattern);
    showAnalysis();
    showPattern();
}

Section* Inspector::addSection(const QString& title, const QList<QWidget*>& rows) {
    auto* section = new Section(title, rows);
    column_->addWidget(section);
    return section;
}

void Inspector::showAnalysis() {
    const Scene& scene = workspace_.scene();
    const Analysis* analysis = workspace_.analysis();
    const Verdict* verdict = analysis ? &analysis->verdict : nullptr;
    heading_->setText(wording::position(*scene.position));
    showVerdict(verdict);
    showMoves(verdict);
    showLine(analysis);
    showWhy(verdict);
    mex_->setVisible(analysis && analysis->mex);
    if (!analysis || !analysis->mex) return;

    mex_->setTitle(
        (scene.position->partCount() > 1 ? tr("One move from the chosen part") : tr("Values one move away")));
    showMex(*chips_, *analysis->mex);
    mexNote_->setText(
        tr("The smallest one missing, the mex, is %1.").arg(wording::number(analysis->mex->mex)));
}

QString Inspector::valueWords(const Verdict& verdict) const {
    const Scene& scene = workspace_.scene();
    const bool waiting = verdict.limit == Limit{Limit::Kind::NotComputedYet};
    if (verdict.value) return tr("Grundy value %1").arg(wording::number(verdict.value->number(), 20));
    if (verdict.score)
        return tr("Points from here, less the other’s: %1").arg(wording::number(*verdict.score));
    if (verdict.partizan && verdict.partizan->anatomy)
        return tr("Value %1").arg(wording::valueOf(verdict, 20, 40));
    if (!workspace_.revealsAll() || (waiting && !verdict.outcome)) return {};
    if (!verdict.outcome)
        return verdict.limit && verdict.limit->isBadInput() ? QString() : tr("Out of reach");
    if (verdict.partizan) return tr("Value unknown");
    if (!scene.position->isNormal())
        return tr("%1 play").arg(wording::convention(scene.position->convention));
    if (!verdict.limit || scene.rule()->traits().standsAlone) return tr("No Grundy value");
    return waiting ? tr("Computing the value…") : tr("Grundy value unknown");
}

void Inspector::showVerdict(const Verdict* verdict) {
    const bool waiting = !verdict || verdict->limit == Limit{Limit::Kind::NotComputedYet};
    auto outcome = verdict ? verdict->outcomeClass() : std::nullopt;
    if (outcome && verdict->score && workspace_.match())
        outcome = outcomeOfScore((workspace_.match()->now().lead + *verdict->score).clamped(-1, 1));
    if (verdict && verdict->limit && verdict->limit->kind == Limit::Kind::NotAllowed) outcome = Outcome::None;
    showOutcome(*outcome_, outcome);
    winner_->setText(waiting && !outcome ? tr("Computing…")
                                         : wording::winner(*workspace_.scene().position, outcome));
    if (workspace_.match() && (outcome == Outcome::N || outcome == Outcome::P))
        winner_->setText(outcome == Outcome::N ? tr("The mover wins") : tr("The mover loses"));
    if (!workspace_.reveals(AnswerKind::Winner))
        winner_->setText(workspace_.match() ? tr("Hints are off") : tr("Who wins?"));
    value_->setText(verdict ? valueWords(*verdict) : QString());

    const auto says = verdict ? verdict->sjSays : std::nullopt;
    const bool differs = says && outcome && says != outcome;
    QString formula =
        differs ? tr("⚠ The SJ formula says %1, and is wrong here.") : tr("The SJ formula also says %1.");
    if (!outcome) formula = tr("The SJ formula says %1, but it is no theorem here.");
    showText(formula_, says ? formula.arg(wording::letter(says)) : QString());
    setTone(formula_, differs ? "problem" : "muted");
    showText(limit_, !waiting && verdict->limit ? wording::limit(*verdict->limit) : QString());
}

void Inspector::showMoves(const Verdict* verdict) {
    moves_->setVisible(verdict && verdict->outcome && workspace_.reveals(AnswerKind::Moves) &&
                       !verdict->over && !verdict->partizan);
    if (!verdict || !verdict->outcome) return;
    const std::size_t listed = verdict->moves.size();
    const auto shown =
        static_cast<qsizetype>(allMoves_ || listed <= movesAtFirst + 1 ? listed : movesAtFirst);
    for (auto i = moveButtons_.size(); i < shown; ++i) {
        moveButtons_ << new MoveButton(workspace_);
        moveRows_->addWidget(moveButtons_.back());
        connect(moveButtons_.back(), &MoveButton::clicked, this,
                [this, i] { workspace_.makeMove(PositionMove(workspace_.analysis()->verdict.moves[i])); });
    }
    for (qsizetype i = 0; i < moveButtons_.size(); ++i) {
        if (i < shown)
            moveButtons_[i]->setMove(wording::move(*workspace_.scene().position, verdict->moves[i]),
                                     wording::moveResult(verdict->moves[i]));
        moveButtons_[i]->setVisible(i < shown);
    }
    moveRows_->parentWidget()->setVisible(shown > 0);
    const auto& count = verdict->moveCount;
    moves_->setTitle((count ? tr("Winning moves: %1").arg(wording::count(*count)) : tr("Winning moves")));
    if (verdict->score && count) moves_->setTitle(tr("Best moves: %1").arg(wording::count(*count)));
    if (!count && !verdict->limit)
        showText(movesNote_, tr("One best move, made in every part at once."));
    else if (!count)
        showText(movesNote_,
                 listed == 0 ? tr("There is one, but it was not found.") : tr("There may be more."));
    else if (count == 0)
        showText(movesNote_, verdict->outcome == Outcome::P
                                 ? tr("None: every move lets the opponent win.")
                                 : tr("None, but a move to another drawn position holds the draw."));
    else
        showText(movesNote_, allMoves_ && count > BigInt(listed) ? tr("The first %1 are listed.").arg(listed)
                                                                 : QString());
    moreMoves_->setVisible(listed > movesAtFirst + 1);
    moreMoves_->setText(allMoves_ ? tr("Show fewer") : tr("Show more"));
}

void Inspector::showLine(const Analysis* analysis) {
    bestPlay_->setVisible(analysis && !analysis->line.empty() && !workspace_.match());
    if (!analysis) return;
    QStringList plies;
    for (const auto& [before, move] : analysis->line) {
        const QString result = wording::moveResult(move);
        const bool isPlain = before.partCount() == 1 && !result.isEmpty() &&
                             std::get<Leave>(move.move).points == 0 && before.ruleAt(move.where).isScript();
        QString words = isPlain ? result : wording::moveAndResult(before, move);
        if (before.hasSides())
            words = (before.mover == Side::Left ? tr("Left: %1") : tr("Right: %1")).arg(words);
        plies << tr("%1. %2").arg(plies.size() + 1).arg(words);
    }
    if (!analysis->lineEnds) plies << u"…"_s;
    line_->setText(plies.join(u'\n'));
}

void Inspector::showWhy(const Verdict* verdict) {
    why_->setVisible(verdict && !verdict->why.sentences.empty());
    if (!verdict) return;
    const Explanation& why = verdict->why;
    QStringList sentences;
    for (const Sentence& sentence : why.sentences) sentences << wording::sentence(sentence);
    reason_->setText(wording::paragraphOf(sentences));
    QList<XorRow> rows;
    for (const XorTerm& term : why.terms)
        rows << XorRow{term.edge.empty()
                           ? wording::shortPart(workspace_.scene().position->partAt({term.game, term.part}))
                           : wording::edge(term.edge[0], term.edge[1]),
                       term.value};
    if (why.otherTerms > 0)
        rows << XorRow{tr("%1 more").arg(wording::count(why.otherTerms)), why.otherTermsValue};
    xor_->setVisible(!rows.isEmpty() && !showsPicture(workspace_, pictures::parts));
    showXor(*xor_, rows);
}

void Inspector::showPattern() {
    const auto& pattern = workspace_.analyst().pattern();
    pattern_->setVisible(
        pattern && !workspace_.match() && workspace_.reveals(AnswerKind::Pattern) &&
        (showsPicture(workspace_, pictures::own) || showsPicture(workspace_, pictures::slice)));
    if (!pattern) return;
    const auto& period = pattern->period;
    const bool proved = period && period->proved();
    const auto& space = workspace_.analyst().sparseSpace();
    showText(sparse_, space && (!proved || workspace_.scene().view.showsRare) ? wording::sparseSpace(*space)
                                                                              : QString());
    setTone(evidence_, proved ? "proved" : "tag");
    const QString found = proved ? tr("Proved") : tr("Observed");
    evidence_->setText(period ? found : tr("Unknown"));
    period_->setText(period ? wording::period(*period) : tr("No period found"));
    periodReason_->setText(period ? wording::periodReason(*period, pattern->computed)
                                  : tr("None shows in the first %1 values. Zoom out to search further.")
                                        .arg(wording::count(pattern->computed)));
}

}  // namespace nimscope::ui
