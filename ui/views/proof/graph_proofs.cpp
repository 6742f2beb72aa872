#include "core/rules/graphs/reduction.h"
#include "core/solve/game_graph.h"
#include "ui/views/graph/graph_picture.h"
#include "ui/views/proof/provers.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>

namespace nimscope::ui {

namespace {

struct GraphProofs {
    Q_DECLARE_TR_FUNCTIONS(GraphProofs)
};

ProofStep stepOnGraph(QString caption, const std::shared_ptr<const GraphPicture>& picture,
                      const GraphMarks& marks, bool hanging) {
    return {std::move(caption), [=](QPainter& painter, const QRectF& area, const Theme& theme) {
                GraphCamera camera;
                camera.bounds = area;
                camera.hanging = hanging;
                camera.fit(picture->layout.extent, theme);
                paintGraph(painter, {*picture, camera}, marks, {}, theme);
            }};
}

/// The positions that the labelled ones decide as `outcome`.
std::vector<Vertex> decidedNext(const GameGraph& game, const std::vector<bool>& unlabelled, Outcome outcome,
                                std::vector<EdgeId>& winning) {
    std::vector<bool> decided(unlabelled.size(), outcome == Outcome::P);
    for (EdgeId arc = 0; arc < game.arcs.edges.size(); ++arc) {
        const Vertex from = game.arcs.edges[arc].from;
        const Vertex to = game.arcs.edges[arc].to;
        if (outcome == Outcome::P && unlabelled[to]) decided[from] = false;
        if (outcome == Outcome::N && unlabelled[from] && !decided[from] && !unlabelled[to] &&
            game.outcomes[to] == Outcome::P) {
            decided[from] = true;
            winning.push_back(arc);
        }
    }
    std::vector<Vertex> vertices;
    for (Vertex vertex = 0; vertex < unlabelled.size(); ++vertex)
        if (unlabelled[vertex] && decided[vertex] && game.outcomes[vertex] == outcome)
            vertices.push_back(vertex);
    return vertices;
}

}  // namespace

ProofSteps labelGraphBackward(const ProofInput& input) {
    const GameGraph game = exploreGame(input.position(), 60, input.tables, input.budget);
    ArcFacts facts = factsOf(game);
    std::ranges::fill(facts.values, std::nullopt);
    const auto picture =
        std::make_shared<const GraphPicture>(std::make_shared<const Graph>(game.arcs), Pins(), facts);
    GraphMarks marks;
    marks.selected = 0;
    marks.unlabelled.assign(game.positions.size(), true);
    ProofSteps proof{stepOnGraph(
        GraphProofs::tr("Each circle is a position, and each arrow a move. We start from the ringed one."),
        picture, marks, true)};

    marks.unlabelled.assign(game.positions.size(), false);
    for (const Edge& arc : game.arcs.edges) marks.unlabelled[arc.from] = true;
    if (const auto end = std::ranges::find(marks.unlabelled, false); end != marks.unlabelled.end())
        proof.push_back(stepOnGraph(
            game.outcomes[end - marks.unlabelled.begin()] == Outcome::P
                ? GraphProofs::tr(
                      "Where there is no move, the player to move has lost: those positions are P.")
                : GraphProofs::tr("Where play has ended, the last mover has lost: those positions are N."),
            picture, marks, true));
    for (int idle = 0, round = 0; idle < 2; ++round) {
        const Outcome outcome = round % 2 == 0 ? Outcome::N : Outcome::P;
        marks.winning.clear();
        const auto vertices = decidedNext(game, marks.unlabelled, outcome, marks.winning);
        idle = vertices.empty() ? idle + 1 : 0;
        for (const Vertex vertex : vertices) marks.unlabelled[vertex] = false;
        if (!vertices.empty())
            proof.push_back(stepOnGraph(outcome == Outcome::N
                                            ? GraphProofs::tr("A position with a move to P is N.")
                                            : GraphProofs::tr("A position whose moves all reach N is P."),
                                        picture, marks, true));
    }
    const bool draws = std::ranges::find(marks.unlabelled, true) != marks.unlabelled.end();
    marks.unlabelled.clear();
    proof.push_back(stepOnGraph(
        (draws ? GraphProofs::tr(
                     "What is never labelled is a draw: nobody need lose from there. The start is %1: %2.")
               : GraphProofs::tr("All are labelled. The start is %1: %2."))
            .arg(wording::letter(game.outcomes[0]), wording::winner(game.outcomes[0])),
        picture, marks, true));
    return proof;
}

ProofSteps proveCollapse(const ProofInput& input) {
    auto graph = input.scene.graph();
    atMost(graph->edges.size(), 80);
    const auto pins = input.scene.pins.find(input.scene.focus.game);
    const bool hanging = input.scene.view.hanging;
    ProofSteps proof{stepOnGraph(
        GraphProofs::tr(
            "A stalk of n edges is a Nim heap of n. Each step makes the graph simpler, and keeps its value."),
        std::make_shared<const GraphPicture>(graph, pins == input.scene.pins.end() ? Pins() : pins->second),
        {}, hanging)};
    for (auto step = reduceOnce(*graph); step; step = reduceOnce(*graph)) {
        graph = std::make_shared<const Graph>(std::move(step->graph));
        proof.push_back(stepOnGraph(wording::sentence(step->reason),
                                    std::make_shared<const GraphPicture>(graph, Pins()), {}, hanging));
    }
    proof.push_back({GraphProofs::tr("One stalk is left, so the graph is worth %1.").arg(graph->edges.size()),
                     proof.back().paint});
    return proof;
}

}  // namespace nimscope::ui
