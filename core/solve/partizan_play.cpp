#include "core/solve/partizan_play.h"

#include "core/rules/partizan/coloured_graph.h"
#include "core/solve/evaluator.h"
#include "core/solve/tabulate.h"
#include "core/values/game_text.h"

#include <algorithm>

// Partizan play: a sum is worth the sum of its parts' game values, and Left wins where that is positive.
namespace nimscope {

namespace {

constexpr std::array bothSides{Side::Left, Side::Right};

/// The game values of a position's parts and of their options.
class Valuer {
public:
    Valuer(const Position& position, GameStore& store, TableStore& tables, Budget& budget)
        : position_(position),
          store_(store),
          budget_(budget),
          evaluators_(evaluatorsFor(position, tables, budget)),
          heaps_(position.games.size()) {
        if (position.convention != Convention::Normal) throw OutOfReach({Limit::Kind::Partizan});
        position.forEachPart([&](PartIndex index) { parts_.push_back({index}); });
        for (Valued& part : parts_) {
            part.before = total_;
            part.value = valueOf(part);
            total_ = store.sum(total_, part.value);
        }
    }

    GameId total() const { return total_; }
    std::size_t count() const { return parts_.size(); }
    PartIndex indexOf(std::size_t part) const { return parts_[part].index; }
    GameId valueAt(std::size_t part) const { return parts_[part].value; }

    /// The value of all parts but one.
    GameId others(std::size_t part) {
        for (std::size_t i = parts_.size() - later_.size(); i > part; --i)
            later_.push_back(store_.sum(later_.back(), parts_[i].value));
        return store_.sum(parts_[part].before, later_[parts_.size() - 1 - part]);
    }

    GameId valueAfter(std::size_t part, const Move& move) {
        const PartIndex index = parts_[part].index;
        if (parts_[part].graph) return parts_[part].graph->valueAfter(std::get<Cut>(move).edge);
        if (position_.ruleAt(index).isPartizan())
            return heapValue(index.game, std::get<Heap>(std::get<Leave>(move).parts[0]).size);
        return store_.number({}, evaluators_[index.game].valueAfter(position_.partAt(index), move));
    }

    void addWinningMoves(std::size_t part, Side side, MoveList& moves) {
        const PartIndex index = parts_[part].index;
        const Rule& rule = position_.ruleAt(index);
        const GameId goal = store_.negative(others(part));
        if (parts_[part].graph) {
            const auto cuts = parts_[part].graph->cutsReaching(side, goal);
            return moves.addMany(cuts.size(), [&](Index i) { return Cut{cuts[i]}; });
        }
        const auto* plain = rule.isPartizan() ? nullptr : store_.plainForm(goal);
        if (plain && plain->first == Dyadic())
            return evaluators_[index.game].movesToValue(position_.partAt(index), plain->second, moves);
        if (plain && (plain->first > Dyadic()) == (side == Side::Left))  // no nimber makes up for a number
            return;
        Index tried = 0;
        rule.forEachMove(position_.partAt(index), side, [&](const Move& move) {
            budget_.tick();
            if (++tried > limits::movesTried) throw OutOfReach({Limit::Kind::MovesTried, limits::movesTried});
            if (plain || (side == Side::Left ? store_.isAtMost(goal, valueAfter(part, move))
                                             : store_.isAtMost(valueAfter(part, move), goal)))
                moves.add(move);
            return Flow::Continue;
        });
    }

private:
    struct Valued {
        PartIndex index;
        GameId value = GameStore::zero;
        GameId before = GameStore::zero;
        std::unique_ptr<ColouredGraph> graph{};
    };

    GameId valueOf(Valued& valued) {
        const Rule& rule = position_.ruleAt(valued.index);
        const Part& part = position_.partAt(valued.index);
        budget_.tick();
        if (const auto* shared = std::get_if<GraphPart>(&part);
            shared && (shared->isColoured || rule.isPartizan()))
            return (valued.graph = std::make_unique<ColouredGraph>(*shared->graph, store_, budget_))->value();
        if (rule.isPartizan()) return heapValue(valued.index.game, std::get<Heap>(part).size);
        if (rule.standsAlone()) throw OutOfReach({Limit::Kind::Partizan});
        if (const auto cycling = rule.cycling(part, budget_); cycling && cycling->reachesCycle)
            throw OutOfReach({Limit::Kind::Endless});
        return store_.number({}, evaluators_[valued.index.game].value(part));
    }

    GameId heapValue(std::size_t game, const BigInt& size) {
        if (size > limits::valuedHeap) throw OutOfReach({Limit::Kind::ValuedHeap, limits::valuedHeap});
        auto& values = heaps_[game];
        while (values.size() <= size) {
            std::array<GameStore::Options, 2> options;
            for (const Side side : bothSides) {
                position_.games[game].rule->forEachMove(Heap{values.size()}, side, [&](const Move& move) {
                    store_.step();
                    options[side == Side::Left ? 0 : 1].push_back(
                        values[*std::get<Heap>(std::get<Leave>(move).parts[0]).size.toIndex()]);
                    return Flow::Continue;
                });
            }
            values.push_back(store_.make(std::move(options[0]), std::move(options[1])));
        }
        return values[*size.toIndex()];
    }

    const Position& position_;
    GameStore& store_;
    Budget& budget_;
    std::vector<Evaluator> evaluators_;
    std::vector<std::vector<GameId>> heaps_;
    std::vector<Valued> parts_;
    /// The sums of the last 0, 1, 2 and so on parts.
    std::vector<GameId> later_{GameStore::zero};
    GameId total_ = GameStore::zero;
};

GameWorth worthOf(GameStore& store, GameId game, std::size_t most = limits::gameText) {
    return {printGame(store, game, most), store.stop(game, Side::Left), store.stop(game, Side::Right),
            store.isNumber(game)};
}

class PartizanSolver {
public:
    PartizanSolver(const Position& position, std::size_t mostMoves, TableStore& tables, Budget& budget)
        : position_(position), mostMoves_(mostMoves), tables_(tables), budget_(budget), store_(budget) {}

    Verdict solve() && {
        for (const Game& game : position_.games) verdict_.partValues.emplace_back(game.parts.size());
        try {
            const bool isLoneHeap = position_.partCount() == 1 && position_.has({}) &&
                                    position_.games[0].rule->isPartizan() &&
                                    position_.games[0].rule->hasSequence();
            if (isLoneHeap && position_.convention == Convention::Normal) solveByTable();
            solveByValues();
        } catch (const OutOfReach& reached) {
            verdict_.limit = reached.limit;
        }
        const SideReport& mover = found_.of(position_.mover);
        if (mover.wins) verdict_.outcome = *mover.wins ? Outcome::N : Outcome::P;
        verdict_.moves = mover.moves;
        verdict_.moveCount = mover.count;
        verdict_.over = mover.wins.has_value();
        position_.forEachPart([&](PartIndex index) {
            verdict_.over =
                verdict_.over && !position_.ruleAt(index).hasMove(position_.partAt(index), position_.mover);
        });
        if (!mover.best.empty()) verdict_.bestDefence = mover.best[0].move;
        verdict_.partizan = std::make_shared<const PartizanVerdict>(std::move(found_));
        return std::move(verdict_);
    }

private:
    /// A lone heap needs no values, and its table reaches much further.
    void solveByTable() {
        const RulePtr& rule = position_.games[0].rule;
        const BigInt& heap = std::get<Heap>(position_.partAt({})).size;
        const auto table = tableAnswering(rule, heap, tables_, budget_);
        const auto wins = [&](Side side, const BigInt& size) {
            return ((*table)[*(size < table->length ? size : table->period->reduce(size)).toIndex()] &
                    (side == Side::Left ? 1 : 2)) != 0;
        };
        for (const Side side : bothSides) found_.of(side).wins = wins(side, heap);
        verdict_.why.sentences = {{Phrase::PartizanByTable}};
        for (const Side side : bothSides)
            listMoves(side, [&](std::size_t, MoveList& moves) {
                rule->forEachMove(Heap{heap}, side, [&](const Move& move) {
                    budget_.tick();
                    if (!wins(opponentOf(side), std::get<Heap>(std::get<Leave>(move).parts[0]).size))
                        moves.add(move);
                    return Flow::Continue;
                });
                return PartIndex();
            });
        store_.limitSteps(limits::gameSteps / 50);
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
        Valuer valuer(position_, store_, tables_, budget_);
        const GameId total = valuer.total();
        found_.value = worthOf(store_, total);
        found_.of(Side::Left).wins = !store_.isAtMost(total, GameStore::zero);
        found_.of(Side::Right).wins = !store_.isAtMost(GameStore::zero, total);
        constexpr std::array reasons{Phrase::ValueIsZero, Phrase::ValueIsPositive, Phrase::ValueIsNegative,
                                     Phrase::ValueIsFuzzy};
        verdict_.why.sentences = {
            {reasons[static_cast<std::size_t>(store_.relation(total, GameStore::zero))]}};
        for (std::size_t part = 0; part < std::min<std::size_t>(valuer.count(), 100); ++part)
            found_.partValues.push_back(printGame(store_, valuer.valueAt(part), 24));
        for (const Side side : bothSides) {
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
            for (const Side side : bothSides) findBest(valuer, side);
        } catch (const OutOfReach&) {  // NOLINT(bugprone-empty-catch): the verdict is whole without them
        }
    }

    /// The options that no other betters, where there are few enough to value each.
    void findBest(Valuer& valuer, Side side) {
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
                .push_back(
                    {{valuer.indexOf(moves[i].first), moves[i].second}, worthOf(store_, values[i], 24)});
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

}  // namespace

Verdict solvePartizan(const Position& position, std::size_t mostMoves, TableStore& tables, Budget& budget) {
    return PartizanSolver(position, mostMoves, tables, budget).solve();
}

Relation comparePositions(const Position& first, const Position& second, TableStore& tables, Budget& budget) {
    GameStore store(budget);
    const GameId one = Valuer(first, store, tables, budget).total();
    return store.relation(one, Valuer(second, store, tables, budget).total());
}

}  // namespace nimscope
