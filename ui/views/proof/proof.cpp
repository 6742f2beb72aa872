#include "ui/views/proof/proof.h"

#include "ui/views/proof/provers.h"
#include "ui/wording/problems.h"

#include <QCoreApplication>

namespace nimscope::ui {

namespace {

struct Proofs {
    Q_DECLARE_TR_FUNCTIONS(Proofs)
};

template <class Kind>
bool isLoneAndShrinks(const Scene& scene) {
    return scene.position->partCount() == 1 && scene.part<Kind>() &&
           scene.rule()->traits().course == Course::Shrinks;
}

template <class Kind>
bool runsBackwardAlone(const Scene& scene) {
    return isLoneAndShrinks<Kind>(scene) && scene.rule()->traits().splitting == Splitting::Never &&
           !scene.position->play().endsAtZeros;
}

bool allRules(const Scene& scene, bool (*test)(const Rule&)) {
    return scene.position->partCount() > 0 &&
           std::ranges::all_of(scene.position->games, [&](const Game& game) { return test(*game.rule); });
}

bool hasValues(const Scene& scene) {
    return allRules(scene, [](const Rule& rule) { return !rule.traits().standsAlone; });
}

std::optional<ProofKind> proofKindOf(const Scene& scene) {
    const auto kinds = proofKinds();
    const auto kind = std::ranges::find(kinds, scene.view.proof, &ProofKind::name);
    return kind == kinds.end() || scene.position->isPartizan() || !kind->isAbout(scene)
               ? std::nullopt
               : std::optional(*kind);
}

}  // namespace

Verdict ProofInput::verdictOf(const Position& some) const {
    Verdict verdict = solve(some, 1, tables, budget);
    const bool valued = std::ranges::all_of(verdict.partNumbers, [](const auto& game) {
        return std::ranges::all_of(game, [](const auto& number) { return number.has_value(); });
    });
    if (!verdict.outcome || !valued) throw OutOfReach(verdict.limit.value_or(Limit{Limit::Kind::Endless}));
    return verdict;
}

Index atMost(const BigInt& number, Index most) {
    if (number > most)
        throw Unsuited{Proofs::tr("This position is too large to draw the proof on: the picture holds up to "
                                  "%1. Choose a smaller one.")
                           .arg(most)};
    return *number.toIndex();
}

QString conclusionOf(std::optional<Outcome> outcome) {
    if (outcome == Outcome::D) return Proofs::tr("So the position we began with is a draw.");
    return outcome == Outcome::P ? Proofs::tr("So the second player wins the position we began with.")
                                 : Proofs::tr("So the first player wins the position we began with.");
}

QString inTurn(const QString& first, const QString& second) {
    return Proofs::tr("%1 %2", "two sentences").arg(first, second).trimmed();
}

std::vector<ProofKind> proofKinds() {
    const QString labelling = Proofs::tr(
        "**Rule.** A position is N if some move reaches a P-position. It is P if it has moves, and they all "
        "reach N-positions.");
    return {
        {"backward", Proofs::tr("P and N, backward from the end"), labelling,
         [](const Scene& scene) { return runsBackwardAlone<Heap>(scene) || runsBackwardAlone<Pair>(scene); },
         [](const ProofInput& input) {
             return input.scene.part<Heap>() ? labelStripBackward(input) : labelGridBackward(input);
         }},
        {"backward-graph", Proofs::tr("P and N on the game graph"), labelling,
         [](const Scene& scene) { return scene.rule()->traits().hasMoves && !scene.rule()->hasOwnEnding(); },
         labelGraphBackward},
        {"mex", Proofs::tr("Values by mex"),
         Proofs::tr("**Definition.** The value $G(n)$ is the least of $0, 1, 2, \\dots$ that no move from "
                    "$n$ reaches."),
         [](const Scene& scene) { return scene.position->isNormal() && isLoneAndShrinks<Heap>(scene); },
         proveByMex},
        {"period", Proofs::tr("Why the period goes on"),
         Proofs::tr("**Theorem.** If a move takes a bounded number of stones, and a long enough run of "
                    "values comes again, then the values repeat for ever."),
         [](const Scene& scene) {
             const auto theorem = scene.subject().periodTheorem();
             return scene.position->isNormal() && scene.part<Heap>() && theorem && theorem->takes.empty();
         },
         provePeriodByWindow},
        {"bash", Proofs::tr("Bash: complete m + 1"),
         Proofs::tr("**Theorem.** If a move takes 1 to $m$ stones, a heap is P exactly when its size is a "
                    "multiple of $m + 1$."),
         [](const Scene& scene) {
             return scene.position->isNormal() && isLoneAndShrinks<Heap>(scene) &&
                    scene.rule()->spec().name == "bash";
         },
         proveBash},
        {"wythoff", Proofs::tr("Wythoff: shadows and the golden ratio"),
         Proofs::tr("**Theorem (Wythoff).** The P-positions are $(\\lfloor k\\varphi \\rfloor, \\lfloor "
                    "k\\varphi \\rfloor + k)$ for $k = 0, 1, 2, \\dots$, and their mirror images."),
         [](const Scene& scene) {
             return scene.position->isNormal() && isLoneAndShrinks<Pair>(scene) &&
                    scene.rule()->spec() == RuleSpec{"wythoff", {BigInt(1)}};
         },
         proveWythoff},
        {"nim", Proofs::tr("Nim: the top bit of the xor"),
         Proofs::tr("**Theorem (Bouton).** A position of Nim is P exactly when $a_1 \\oplus a_2 \\oplus "
                    "\\dots \\oplus a_n = 0$."),
         [](const Scene& scene) {
             return scene.position->isNormal() &&
                    allRules(scene, [](const Rule& rule) { return rule.spec().name == "nim"; });
         },
         proveNim},
        {"sprague-grundy", Proofs::tr("A part acts as a Nim heap"),
         Proofs::tr("**Theorem (Sprague, Grundy).** In a sum of impartial games that must end, a part of "
                    "value $g$ can stand for a Nim heap of $g$."),
         [](const Scene& scene) {
             return scene.position->isNormal() && hasValues(scene) && scene.position->has(scene.focus);
         },
         proveSpragueGrundy},
        {"raise", Proofs::tr("A move that raises a value"),
         Proofs::tr("**Lemma.** A move that raises the value of a part gains nothing: the opponent can bring "
                    "the value back at once."),
         [](const Scene& scene) {
             return scene.position->isNormal() && hasValues(scene) && scene.position->has(scene.focus) &&
                    scene.rule()->spec().name != "nim";
         },
         proveRaiseIsUndone},
        {"staircase", Proofs::tr("The staircase: only odd stairs count"),
         Proofs::tr("**Theorem.** A staircase is P exactly when the odd stairs xor to 0: $a_1 \\oplus a_3 "
                    "\\oplus a_5 \\oplus \\dots = 0$."),
         [](const Scene& scene) {
             return scene.position->isNormal() && scene.position->partCount() == 1 &&
                    scene.rule()->spec().name == "staircase";
         },
         proveStaircase},
        {"anti-nim", Proofs::tr("The cases of Anti-Nim and SJ"),
         Proofs::tr("**Theorem.** In misère Nim, the player to move wins exactly when some heap is above 1 "
                    "and the xor is not 0, or no heap is above 1 and the xor is 0."),
         [](const Scene& scene) { return hasValues(scene) && scene.position->play().lastMoverLoses; },
         proveAntiNim},
        {"race", Proofs::tr("Every-SG: the race"),
         Proofs::tr("**Theorem.** If each turn moves in every part that has a move, the first player wins "
                    "exactly when the longest part lasts an odd number of steps."),
         [](const Scene& scene) { return scene.position->play().movesInEveryPart; }, proveRace},
        {"coins", Proofs::tr("Coins as a sum of heads"),
         Proofs::tr(
             "**Theorem.** The value of a row of coins is the xor of the values that its heads have alone."),
         [](const Scene& scene) { return scene.position->isNormal() && scene.part<Coins>(); }, proveCoins},
        {"collapse", Proofs::tr("Collapse to a stalk"),
         Proofs::tr("**Theorem.** Stalks of $a$ and $b$ edges at one vertex can be replaced by one of $a "
                    "\\oplus b$ edges, and a cycle by loops at one vertex."),
         [](const Scene& scene) { return scene.position->isNormal() && scene.part<GraphPart>(); },
         proveCollapse},
        {"fusion", Proofs::tr("Why a cycle may be fused"),
         Proofs::tr("**Fusion principle.** The vertices of a cycle may be fused into one. Its edges become "
                    "loops, and the value does not change."),
         [](const Scene& scene) { return scene.position->isNormal() && scene.part<GraphPart>(); },
         proveFusion},
    };
}

QString claimOf(const Scene& scene) {
    const auto kind = proofKindOf(scene);
    return kind ? QStringLiteral("> ") + kind->claim : QString();
}

ProofSteps prove(const ProofInput& input) {
    const auto kind = proofKindOf(input.scene);
    if (!kind)
        return {
            {Proofs::tr("This proof is about another kind of position. Choose another picture, or change the "
                        "position back.")}};
    try {
        return kind->prove(input);
    } catch (const Unsuited& unsuited) {
        return {{unsuited.reason}};
    } catch (const OutOfReach& reached) {
        return {{wording::limit(reached.limit)}};
    }
}

}  // namespace nimscope::ui
