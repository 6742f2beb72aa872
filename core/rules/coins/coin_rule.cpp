#include "core/rules/coins/coin_rule.h"

namespace nimscope {

Flow CoinRule::forEachMove(const Part& part, Side, MoveVisitor visit) const {
    const bool whole = std::get<Coins>(part).forEach([&](const BigInt& head) {
        return forEachTurn(head, [&](const Coins& coins) { return visit(Turn{coins}); }) == Flow::Continue;
    });
    return whole ? Flow::Continue : Flow::Stop;
}

Nimber CoinRule::worth(const Coins& coins, Lookup& lookup) const {
    if (coins.count() > limits::parts) throw OutOfReach({Limit::Kind::Coins, limits::parts});
    if (!coins.empty() && !headValue(coins.highest()))
        lookup.entry(*this, coins.highest());  // grows the table once
    Nimber sum;
    coins.forEach([&](const BigInt& place) {
        lookup.budget().tick();
        const auto known = headValue(place);
        sum ^= known ? *known : lookup.entry(*this, place);
        return true;
    });
    return sum;
}

bool CoinRule::movesToValue(const Part& part, const Nimber& wanted, MoveList& moves, Lookup& lookup) const {
    const auto& heads = std::get<Coins>(part);
    const Nimber change = worth(heads, lookup) ^ wanted;
    if (change.isZero()) return true;
    TriedMoves tried(lookup.budget());
    heads.forEach([&](const BigInt& head) {
        tried.add();
        if (addTurns(head, change, moves)) return true;
        forEachTurn(head, [&](const Coins& coins) {
            tried.add();
            if (worth(coins, lookup) == change) moves.add(Turn{coins});
            return Flow::Continue;
        });
        return true;
    });
    return true;
}

}  // namespace nimscope
