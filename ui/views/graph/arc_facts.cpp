#include "core/rules/graphs/arc_labels.h"
#include "ui/views/base/state_sketch.h"
#include "ui/views/graph/graph_picture.h"
#include "ui/wording/numbers.h"
#include "ui/wording/positions.h"

namespace nimscope::ui {

namespace {

bool isDrawnAsBoard(const Part& part) {
    const auto* state = std::get_if<State>(&part);
    return state && state->shape->fields.size() == 1 && holdsLetters(state->shape->fields[0]) &&
           state->shape->spelling.hasCells && !state->hasEnded();
}

/// Adds none unless all positions are made of boards or words.
void addCards(const GameGraph& game, ArcFacts& facts) {
    std::vector<BoardCard> cards;
    for (const Position& position : game.positions) {
        BoardCard& card = cards.emplace_back();
        position.forEachPart([&](PartIndex index) {
            if (isDrawnAsBoard(position.partAt(index)))
                card.boards.push_back(std::get<State>(position.partAt(index)));
        });
        if (card.boards.size() != position.partCount()) return;
        if (game.positions[0].hasSides()) card.mover = position.mover;
        QSizeF cells(-1, 1);
        for (const State& board : card.boards) {
            const QSizeF own = cellsOf(board.fields()[0]);
            if (own.width() * own.height() > mostSketched) return;
            cells = {cells.width() + 1 + own.width(), std::max(cells.height(), own.height())};
        }
        facts.cardCells = facts.cardCells.expandedTo(cells);
    }
    facts.cards = std::move(cards);
}

}  // namespace

ArcFacts factsOf(const Graph& arcs, Budget& budget) {
    const ArcLabels labels(arcs, budget);
    ArcFacts facts;
    for (Vertex vertex = 0; vertex < arcs.names.size(); ++vertex) {
        facts.outcomes.push_back(labels.outcome(vertex));
        facts.values.push_back(labels.reachesCycle(vertex) ? std::nullopt : labels.value(vertex));
        facts.captions << wording::name(arcs.names[vertex]);
    }
    return facts;
}

ArcFacts factsOf(const GameGraph& game) {
    ArcFacts facts{game.outcomes, game.values, {}};
    for (const Position& position : game.positions) {
        QStringList parts;
        position.forEachPart([&](PartIndex index) { parts << wording::shortPart(position.partAt(index)); });
        if (game.positions[0].hasSides())
            parts.prepend(position.mover == Side::Left ? QStringLiteral("L:") : QStringLiteral("R:"));
        if (!game.scores.empty())
            parts.prepend(QStringLiteral("%1:").arg(wording::number(game.scores[facts.captions.size()])));
        facts.captions << parts.join(u' ');
    }
    if (game.scores.empty() && game.positions[0].partCount() > 0) addCards(game, facts);
    return facts;
}

}  // namespace nimscope::ui
