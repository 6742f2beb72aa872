#include "core/solve/partizan_play.h"

#include "core/solve/cancelling_parts.h"
#include "core/solve/game_valuer.h"
#include "core/solve/tabulate.h"
#include "core/values/game_text.h"

#include <algorithm>

// Partizan play: a sum is worth the sum of its parts' game values, and Left wins where that is positive.
namespace nimscope {

namespace {

GameStops stopsOf(GameStore& store, GameId game) {
    return {store.stop(game, Side::Left), store.stop(game, Side::Right), store.isNumber(game)};
}

std::shared_ptr<const GameAnatomy> anatomyOf(GameStore& store, GameId game) {
    GameAnatomy anatomy{printGame(store, game), {}, stopsOf(store, game), GameForm::of(store, game), {}};
    for (const std::size_t most : {16, 24, 40, 80}) anatomy.texts.push_back(readableGame(store, game, most));
    Budget unlimited;  // this is little beside the work on the value, which must not be lost for want of time
    anatomy.thermographs = thermographsOf(anatomy.form, unlimited);
    return std::make_shared<const GameAnatomy>(std::move(anatomy));
}

class PartizanSolver {
public:
    PartizanSolver(const Position& position, std::size_t mostMoves, TableStore& tables, Budget& budget)
        : position_(position), mostMoves_(mostMoves), tables_(tables), budget_(budget), store_(budget) {}

    Verdict solve() && {
        for (const Game& game : position_.games) verdict_.partNumbers.emplace_back(game.parts.size());
        bool isStuck = true;
        try {
            position_.forEachPart([&](PartIndex index) {
                isStuck =
                    isStuck && !position_.ruleAt(index).hasMove(position_.partAt(index), position_.mover);
            });
            const Rule& first = *position_.games[0].rule;
            if (position_.partCount() == 1 && position_.has({}) && first.isPartizan() && position_.isNormal())
                solveWithoutValue(first);
            solveByValues();
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
        const SideReport& mover = found_.of(position_.mover);
        if (mover.wins) verdict_.outcome = *mover.wins ? Outcome::N : Outcome::P;
        verdict_.moves = mover.moves;
        verdict_.moveCount = mover.count;
        verdict_.over = mover.wins && isStuck;
        if (!mover.best.empty()) verdict_.bestDefence = mover.best[0].move;
        verdict_.partizan = std::make_shared<const PartizanVerdict>(std::move(found_));
        return std::move(verdict_);
    }

private:
    void solveWithoutValue(const Rule& rule) {
        if (rule.hasSequence()) return solveByTable();
        if (rule.isScript()) return solveByTurns();
        const auto wins = rule.regions()
                              ? rule.regions()->winnerSearch(std::get<State>(position_.partAt({})), budget_)
                              : nullptr;
        if (!wins) return;
        try {
            solveLonePart(wins);
        } catch (const OutOfReach& reached) {
            if (reached.limit.kind != Limit::Kind::Positions) throw;
        }
        if (!found_.outcome()) return;
        verdict_.why.sentences = {{Phrase::ByEndings}};
        if (!budget_.tablesMayGrow) throw OutOfReach({Limit::Kind::NotComputedYet});
    }

    /// A lone heap needs no values, and its table reaches much further.
    void solveByTable() {
        const RulePtr& rule = position_.games[0].rule;
        const BigInt& heap = std::get<Heap>(position_.partAt({})).size;
        const auto table = tableAnswering(rule, heap, tables_, budget_);
        solveLonePart([&](Side side, const Part& part) {
            const BigInt& size = std::get<Heap>(part).size;
            return table->at(size).bit(side == Side::Left ? 0 : 1);
        });
        verdict_.why.sentences = {{Phrase::PartizanByTable}};
        store_.limitSteps(limits::gameSteps / 50);
    }

    /// Nor does a lone state, unless it splits.
    void solveByTurns() {
        const auto search = StateSearch::of({position_.games[0].rule, Measure::Outcome}, tables_);
        try {
            solveLonePart([&](Side side, const Part& part) {
                return search->require(std::get<State>(part), side, budget_).number == 1;
            });
            verdict_.why.sentences = {{Phrase::ByTable}};
        } catch (const UnexpectedSplit&) {
            found_ = {};
        }
    }

    /// `wins` says whether a side wins a part, moving first.
    void solveLonePart(FunctionRef<bool(Side, const Part&)> wins) {
        const Part& part = position_.partAt({});
        for (const Side side : {Side::Left, Side::Right}) found_.of(side).wins = wins(side, part);
        for (const Side side : {Side::Left, Side::Right})
            listMoves(side, [&](std::size_t, MoveList& moves) {
                const auto isWinning = [&](const Move& move) {
                    const std::vector<Part>& left = std::get<Leave>(move).parts;
                    return left.empty() || !wins(opponentOf(side), left[0]);
                };
                addMovesByTrial(*position_.games[0].rule, part, side, isWinning, moves, budget_);
                return PartIndex();
            });
    }

    void listMoves(Side side, FunctionRef<PartIndex(std::size_t, MoveList&)> addOfPart) {
        SideReport& report = found_.of(side);
        BigInt count;
        for (std::size_t part = 0, parts = *report.wins ? position_.partCount() : 0; part < parts; ++part) {
            MoveList list(mostMoves_ - report.moves.size());
            const PartIndex where = addOfPart(part, list);
            for (const Move& move : list.moves()) report.moves.push_back({where, move});
            count += list.count();
        }
        report.count = count;
    }

    void solveByValues() {
        GameValuer valuer(position_, store_, tables_, budget_);
        const GameId total = valuer.total();

        found_.anatomy = anatomyOf(store_, total);
        found_.of(Side::Left).wins = !store_.isAtMost(total, GameStore::zero);
        found_.of(Side::Right).wins = !store_.isAtMost(GameStore::zero, total);
        constexpr std::array reasons{Phrase::ValueIsZero, Phrase::ValueIsPositive, Phrase::ValueIsNegative,
                                     Phrase::ValueIsFuzzy};
        verdict_.why.sentences = {
            {reasons[static_cast<std::size_t>(store_.relation(total, GameStore::zero))]}};
        for (std::size_t part = 0; part < std::min<std::size_t>(valuer.count(), 100); ++part)
            found_.partValues.push_back(readableGame(store_, valuer.valueAt(part), 24));
        for (const Side side : {Side::Left, Side::Right}) {
            if (found_.of(side).count) continue;
            listMoves(side, [&](std::size_t part, MoveList& moves) {
                try {
                    valuer.addWinningMoves(part, side, moves);
                } catch (const OutOfReach& reached) {
                    if (reached.limit.kind != Limit::Kind::MovesTried) throw;
                    verdict_.limit = reached.limit;
                }
                return valuer.indexOf(part);
            });
            if (verdict_.limit) found_.of(side).count.reset();
        }
        try {
            store_.limitSteps(limits::gameSteps / 100);
            for (const Side side : {Side::Left, Side::Right}) findBest(valuer, side);
        } catch (const OutOfReach&) {  // NOLINT(bugprone-empty-catch): the verdict is whole without them
        }
    }

    /// The options that no other betters, where there are few enough to value each.
    void findBest(GameValuer& valuer, Side side) {
        constexpr std::size_t mostOptions = 200;
        std::vector<std::pair<std::size_t, Move>> moves;
        for (std::size_t part = 0; part < valuer.count() && moves.size() <= mostOptions; ++part) {
            position_.ruleAt(valuer.indexOf(part))
                .forEachMove(position_.partAt(valuer.indexOf(part)), side, [&](const Move& move) {
                    moves.emplace_back(part, move);
                    return moves.size() > mostOptions ? Flow::Stop : Flow::Continue;
                });
        }
        if (moves.size() > mostOptions) return;
        std::vector<GameId> values;
        values.reserve(moves.size());
        for (const auto& [part, move] : moves)
            values.push_back(store_.sum(valuer.others(part), valuer.valueAfter(part, move)));
        const Relation worse = side == Side::Left ? Relation::Less : Relation::Greater;
        SideReport ranked = found_.of(side);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const bool isBest = std::ranges::none_of(
                values, [&](GameId value) { return store_.relation(values[i], value) == worse; });
            (isBest ? ranked.best : ranked.others)
                .push_back({{valuer.indexOf(moves[i].first), moves[i].second},
                            readableGame(store_, values[i], 18),
                            stopsOf(store_, values[i])});
        }
        found_.of(side) = std::move(ranked);
    }

    const Position& position_;
    std::size_t mostMoves_;
    TableStore& tables_;
    Budget& budget_;
    GameStore store_;
    Verdict verdict_;
    PartizanVerdict found_;
};

/// The value without the parts that cancel. A move in one of those may win too, so winning moves are not
/// counted.
Verdict solveWithout(const Position& position, std::span<const std::pair<PartIndex, PartIndex>> pairs,
                     std::size_t mostMoves, TableStore& tables, Budget& budget) {
    Position rest = position;
    std::vector<std::vector<std::size_t>> places(position.games.size());
    for (Game& game : rest.games) game.parts.clear();
    position.forEachPart([&](PartIndex index) {
        if (std::ranges::any_of(
                pairs, [&](const auto& pair) { return pair.first == index || pair.second == index; }))
            return;
        rest.games[index.game].parts.push_back(position.partAt(index));
        places[index.game].push_back(index.part);
    });
    Verdict verdict = PartizanSolver(rest, mostMoves, tables, budget).solve();
    PartizanVerdict found = *verdict.partizan;
    found.partValues.clear();
    for (SideReport& side : found.sides) {
        for (PositionMove& move : side.moves) move.where.part = places[move.where.game][move.where.part];
        side = {side.wins, std::move(side.moves), side.wins == false ? side.count : std::nullopt, {}, {}};
    }
    verdict.moves = found.of(position.mover).moves;
    verdict.moveCount = found.of(position.mover).count;
    verdict.bestDefence.reset();
    verdict.over = false;
    for (std::size_t game = 0; game < places.size(); ++game)
        verdict.partNumbers[game].resize(position.games[game].parts.size());
    verdict.why.sentences.insert(verdict.why.sentences.begin(), {Phrase::OppositePartsCancel});
    verdict.partizan = std::make_shared<const PartizanVerdict>(std::move(found));
    return verdict;
}

}  // namespace

Verdict solvePartizan(const Position& position, std::size_t mostMoves, TableStore& tables, Budget& budget) {
    if (const auto pairs = cancellingParts(position); !pairs.empty()) {
        Budget glance = budget;
        glance.limitTime(glanceAtCancellingParts);
        Verdict whole = PartizanSolver(position, mostMoves, tables, glance).solve();
        if (!whole.limit) return whole;
        Verdict without = solveWithout(position, pairs, mostMoves, tables, budget);
        if (without.limit || without.outcomeClass() == Outcome::P) return without;
        // Only the whole position can give all the winning moves.
        if (!budget.tablesMayGrow)
            whole.limit = {Limit::Kind::NotComputedYet};
        else if (whole.limit->kind == Limit::Kind::Seconds)
            whole = PartizanSolver(position, mostMoves, tables, budget).solve();
        without.limit = whole.limit;
        return whole.limit ? without : whole;
    }
    return PartizanSolver(position, mostMoves, tables, budget).solve();
}

Relation comparePositions(const Position& first, const Position& second, TableStore& tables, Budget& budget) {
    GameStore store(budget);
    const GameId one = GameValuer(first, store, tables, budget).total();
    return store.relation(one, GameValuer(second, store, tables, budget).total());
}

}  // namespace nimscope
