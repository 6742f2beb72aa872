#include "core/values/game_text.h"

#include <algorithm>

namespace nimscope {

namespace {

std::string starText(const BigInt& star) {
    if (star == 0) return {};
    return star == 1 ? "*" : '*' + star.toString();
}

std::string afterNumber(const Dyadic& number, const std::string& rest) {
    if (rest.empty()) return number.toString();
    return number == Dyadic() ? rest : number.toString() + '+' + rest;
}

class GameWriter {
public:
    GameWriter(GameStore& store, std::size_t most) : store_(store), most_(most) {}

    // NOLINTNEXTLINE(misc-no-recursion): each level writes a brace, and the text is short.
    void write(GameId game) {
        if (text_.size() > most_) return;
        if (const std::string name = nameOf(game); !name.empty()) {
            text_ += name;
            return;
        }
        isBraced_ = true;
        for (const Side side : {Side::Left, Side::Right}) {
            text_ += side == Side::Left ? '{' : '|';
            for (const GameId option : store_.options(game, side)) {
                text_ += text_.back() == '{' || text_.back() == '|' ? "" : ",";
                write(option);
            }
        }
        text_ += '}';
    }

    std::string finish() && {
        if (!isBraced_ || text_.size() <= most_) return std::move(text_);
        while ((text_[most_] & 0xC0) == 0x80) --most_;
        return text_.substr(0, most_) + "…";
    }

private:
    std::string nameOf(GameId game) {
        if (const auto* plain = store_.plainForm(game))
            return afterNumber(plain->first, starText(plain->second.number()));
        const Dyadic high = store_.stop(game, Side::Left);
        const Dyadic low = store_.stop(game, Side::Right);
        const auto& left = store_.options(game, Side::Left);
        const auto& right = store_.options(game, Side::Right);
        if (left.size() == 1 && right.size() == 1 && store_.isNumber(left[0]) && store_.isNumber(right[0]) &&
            high == -low)
            return "±" + high.toString();
        return high == low ? upsText(game, high) : std::string();
    }

    /// With u ups and the star s, a game is {0 | u - 1 ups and the star s xor 1}, except that ↑* is {0,* |
    /// 0}.
    std::string upsText(GameId game, const Dyadic& number) {
        const GameId base = store_.number(number);
        const GameId star = store_.number(number, Nimber(1));
        for (const Side side : {Side::Left, Side::Right}) {
            Index ups = 0;
            GameId rest = game;
            for (; !store_.plainForm(rest) && store_.options(rest, side) == std::vector{base} &&
                   store_.options(rest, opponentOf(side)).size() == 1;
                 ++ups)
                rest = store_.options(rest, opponentOf(side))[0];
            const auto* plain = store_.plainForm(rest);
            const bool isUpStar =
                !plain && std::ranges::is_permutation(store_.options(rest, side), std::array{base, star}) &&
                store_.options(rest, opponentOf(side)) == std::vector{base};
            if (!isUpStar && !(plain && plain->first == number && !plain->second.isZero())) continue;
            const BigInt stars = (isUpStar ? BigInt(1) : plain->second.number()) ^ (ups % 2);
            ups += isUpStar ? 1 : 0;
            const std::string single = side == Side::Left ? "↑" : "↓";
            const std::string twice = side == Side::Left ? "⇑" : "⇓";
            return afterNumber(number, (ups > 2 ? std::to_string(ups) + "·" : "") +
                                           (ups == 2 ? twice : single) + starText(stars));
        }
        return {};
    }

    GameStore& store_;
    std::size_t most_;
    std::string text_;
    bool isBraced_ = false;
};

}  // namespace

std::string printGame(GameStore& store, GameId game, std::size_t most) {
    GameWriter writer(store, most);
    writer.write(game);
    return std::move(writer).finish();
}

}  // namespace nimscope
