#include "core/solve/evaluator.h"
#include "ui/views/coins/coin_picture.h"
#include "ui/views/proof/provers.h"
#include "ui/wording/numbers.h"

#include <QCoreApplication>

namespace nimscope::ui {

namespace {

struct CoinProof {
    Q_DECLARE_TR_FUNCTIONS(CoinProof)
};

ProofStep stepOnCoins(QString caption, const std::vector<Coin>& coins, const Coins& heads) {
    const auto count = static_cast<int>(coins.size());
    return {std::move(caption),
            [=](QPainter& painter, const QRectF& area, const Theme& theme) {
                paintCoins(painter, {area, count, 0, theme}, coins, 1, -1, theme);
            },
            [=](QPointF point, const QRectF& area) -> std::optional<Part> {
                const CoinFrame frame(area, count, 0, Theme());
                for (int index = 0; index < count; ++index)
                    if (QLineF(frame.center(index), point).length() <= frame.radius())
                        return heads ^ Coins::run(index + 1, index + 1);
                return std::nullopt;
            }};
}

}  // namespace

ProofSteps proveCoins(const ProofInput& input) {
    const Coins& heads = *input.scene.part<Coins>();
    std::vector<Coin> row;
    for (Index place = 1; place <= std::max<Index>(atMost(heads.highest(), 23) + 1, 8); ++place)
        row.push_back({{place, 0}, heads.contains(place)});
    ProofSteps proof{
        stepOnCoins(CoinProof::tr(
                        "Think of each head as a game of its own. Turning a tail to heads adds such a game."),
                    row, heads),
        stepOnCoins(CoinProof::tr("Turning a head to tails is like adding a second copy of it: two equal "
                                  "games cancel. So the row is the sum of its heads."),
                    row, heads)};
    Evaluator evaluator(input.scene.rule(), input.tables, input.budget);
    QStringList terms;
    for (Coin& coin : row) {
        if (!coin.heads) continue;
        coin.worth = evaluator.value(Coins::run(coin.place.a, coin.place.a)).number();
        terms << wording::number(*coin.worth);
        std::vector<Coin> alone = row;
        for (Coin& other : alone) other.heads = other.place == coin.place;
        proof.push_back(stepOnCoins(CoinProof::tr("A lone head at place %1 is worth %2.")
                                        .arg(wording::number(coin.place.a), terms.back()),
                                    alone, heads));
    }
    const Nimber worth = evaluator.value(heads);
    proof.push_back(stepOnCoins(
        CoinProof::tr("The row is worth %1.")
            .arg((terms.size() > 1 ? terms.join(QStringLiteral(" ⊕ ")) + QStringLiteral(" = ") : QString()) +
                 wording::number(worth.number())),
        row, heads));
    MoveList winning(1);
    evaluator.movesToValue(heads, Nimber(), winning);
    if (winning.moves().empty()) return proof;
    for (Coin& coin : row) {
        coin.winning = std::get<Turn>(winning.moves()[0]).a.contains(coin.place.a);
        coin.heads = coin.heads != coin.winning;
        coin.worth = coin.heads
                         ? std::optional(evaluator.value(Coins::run(coin.place.a, coin.place.a)).number())
                         : std::nullopt;
    }
    proof.push_back(stepOnCoins(CoinProof::tr("Turning the ringed coins leaves heads whose values xor to 0."),
                                row, heads));
    return proof;
}

}  // namespace nimscope::ui
