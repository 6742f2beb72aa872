#include "ui/shell/inspector/play_panel.h"

#include <QVBoxLayout>

#include "ui/document/match_words.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/positions.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

PlayPanel::PlayPanel(Workspace& workspace)
    : workspace_(workspace),
      turn_(makeParagraph("", 18, QFont::Bold)),
      points_(makeParagraph()),
      warning_(makeParagraph("problem", 13)),
      players_{makeToggle(u"youFirst"_s, tr("Go first"), tr("Move first against the computer")),
               makeToggle(u"computerFirst"_s, tr("Go second"), tr("Let the computer move first")),
               makeToggle(u"twoPeople"_s, tr("2 people"), tr("Play with no computer"))},
      starters_{makeToggle(u"leftStarts"_s, tr("Left starts"),
                           tr("Start afresh, with the first move for Left (blue)")),
                makeToggle(u"rightStarts"_s, tr("Right starts"),
                           tr("Start afresh, with the first move for Right (red)"))},
      hints_(makeToggle(u"hints"_s, tr("Hints"), tr("Show who wins, the values and the winning moves"))),
      back_(makeButton(u"back"_s, tr("‹ Back"), tr("One move back (Ctrl+Z)"))),
      forward_(makeButton(u"forward"_s, tr("Next ›"), tr("One move on (Ctrl+Y)"))),
      legalTitle_(makeLabel({}, "muted", 11, QFont::DemiBold)),
      legal_(new QListWidget),
      history_(new QListWidget) {
    turn_->setObjectName(u"turn"_s);
    points_->setObjectName(u"points"_s);
    warning_->setObjectName(u"imperfect"_s);
    legal_->setObjectName(u"legal"_s);
    legal_->setAccessibleName(tr("Legal moves"));
    history_->setObjectName(u"history"_s);
    history_->setAccessibleName(tr("History"));
    for (QListWidget* list : {legal_, history_}) {
        list->setFixedHeight(132);
        list->setWordWrap(true);
        list->setTextElideMode(Qt::ElideNone);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setTone(list, "box");
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 10);
    layout->setSpacing(7);
    for (QWidget* row : QList<QWidget*>{
             turn_, points_, warning_, makeRow({players_[0], players_[1], players_[2]}, 3),
             makeRow({starters_[0], starters_[1]}, 3), makeRow({hints_, back_, forward_}, 3), legalTitle_,
             legal_, makeLabel(tr("History").toUpper(), "muted", 11, QFont::DemiBold), history_})
        layout->addWidget(row);

    Referee* const referee = &workspace.referee();
    for (int i = 0; i < players_.size(); ++i)
        connect(players_[i], &QPushButton::clicked, this,
                [=] { referee->setComputer(static_cast<Match::Computer>(i)); });
    for (int i = 0; i < starters_.size(); ++i)
        connect(starters_[i], &QPushButton::clicked, this,
                [=] { referee->setStarter(static_cast<Side>(i)); });
    connect(hints_, &QPushButton::clicked, referee, &Referee::setHints);
    connect(back_, &QPushButton::clicked, this, [=] { referee->goTo(referee->match()->at() - 1); });
    connect(forward_, &QPushButton::clicked, this, [=] { referee->goTo(referee->match()->at() + 1); });
    // Queued, because both lists are refilled by what they set off.
    const auto onChoice = [this](QListWidget* list, const std::function<void(std::size_t)>& choose) {
        const auto later = [=, this](const QModelIndex& index) {
            QMetaObject::invokeMethod(
                this,
                [=, this, row = index.row(), position = workspace_.scene().position] {
                    if (workspace_.match() && position == workspace_.scene().position) choose(row);
                },
                Qt::QueuedConnection);
        };
        connect(list, &QListWidget::clicked, this, later);
        connect(list, &QListWidget::activated, this, later);
    };
    onChoice(history_, [=](std::size_t row) { referee->goTo(row); });
    onChoice(legal_, [=, this](std::size_t row) {
        if (const Analysis* analysis = workspace_.analysis(); analysis && row < analysis->legal.size())
            referee->play(PositionMove(analysis->legal[row]));
    });
    connect(&workspace, &Workspace::analysisChanged, this, &PlayPanel::refresh);
    connect(referee, &Referee::noted, this, &PlayPanel::refresh);
    hide();
    if (workspace.match()) QMetaObject::invokeMethod(this, &PlayPanel::refresh, Qt::QueuedConnection);
}

void PlayPanel::refresh() {
    const Match* match = workspace_.match();
    setVisible(match != nullptr);
    if (!match) return;
    const Analysis* analysis = workspace_.analyst().analysis();
    const bool over = analysis && analysis->verdict.over;
    const MatchWords words(*match, over);
    turn_->setText(words.status());
    points_->setText(words.lead());
    points_->setVisible(workspace_.scene().rule()->traits().measure == Measure::Score);
    starters_[0]->parentWidget()->setVisible(match->hasSides());
    for (int i = 0; i < starters_.size(); ++i)
        starters_[i]->setChecked(static_cast<int>(match->plies()[0].scene.position->mover) == i);
    const Verdict* verdict = analysis ? &analysis->verdict : nullptr;
    const bool lost = verdict && verdict->limit && verdict->limit->kind != Limit::Kind::NotComputedYet &&
                      (!verdict->outcome || (verdict->outcome == Outcome::N && verdict->moves.empty()));
    warning_->setText(tr("Perfect play is out of reach here, so the computer’s move may not be the best."));
    warning_->setVisible(lost && match->computer != Match::Computer::Watches);
    for (int i = 0; i < players_.size(); ++i) players_[i]->setChecked(static_cast<int>(match->computer) == i);
    hints_->setChecked(match->hints);
    back_->setEnabled(match->at() > 0);
    forward_->setEnabled(!match->isAtEnd());

    legal_->clear();
    legalTitle_->setText(
        (analysis && analysis->moreLegal ? tr("Some legal moves") : tr("Legal moves")).toUpper());
    if (analysis && !over && !match->isComputersTurn()) {
        for (const PositionMove& move : analysis->legal) {
            auto* item =
                new QListWidgetItem(wording::moveAndResult(*workspace_.scene().position, move), legal_);
            item->setHidden(
                std::ranges::count(match->chosen, move.where, &std::pair<PartIndex, Move>::first) > 0);
        }
    }
    showHistory(*match, over);
}

void PlayPanel::showHistory(const Match& match, bool over) {
    history_->clear();
    history_->addItem(tr("Start"));
    for (std::size_t ply = 1; ply < match.plies().size(); ++ply) {
        const QString text = MatchWords(match, over).move(ply);
        const bool blunder = (match.hints || over) && match.isBlunder(ply);
        QString lost = match.plies()[ply - 1].outcome == Outcome::D ? tr("%1\n✗ Lost the draw")
                                                                    : tr("%1\n✗ Threw the win away");
        if (match.plies()[ply].finalLead) lost = tr("%1\n✗ Gave points away");
        auto* item = new QListWidgetItem(blunder ? lost.arg(text) : text, history_);
        if (blunder) item->setForeground(workspace_.theme().problem);
    }
    history_->setCurrentRow(static_cast<int>(match.at()));
}

}  // namespace nimscope::ui
