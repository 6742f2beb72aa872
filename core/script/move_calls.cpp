#include "core/script/move_calls.h"

#include "core/script/lua_tokens.h"

#include <algorithm>

namespace nimscope {

namespace {

/// Whether tokens [first, end) are one call, or `...`, which might stand for several values.
bool mightBeSeveral(const LuaTokens& tokens, std::size_t first, std::size_t end) {
    return afterPrimary(tokens, first) == end && !tokens[first].is("{") &&
           tokens[end - 1].isOneOf({")", "}", "..."}) &&
           !tokens[first].isOneOf(
               {"math", "min", "max", "abs", "xor", "isqrt", "ilog2", "ipow", "gcd", "lowbit", "popcount"});
}

/// Where each item within the bracket at `open` starts, and then one past its closer.
std::vector<std::size_t> itemsIn(const LuaTokens& tokens, std::size_t open) {
    std::vector<std::size_t> starts{open + 1};
    for (std::size_t at = open + 1; at < tokens[open].closer; at = std::max(at, tokens[at].closer) + 1)
        if (tokens[at].isOneOf({",", ";", "="}))
            starts.resize(starts.size() + (tokens[at].is("=") ? 2 : 1), at + 1);  // a key spoils the count
    starts.push_back(tokens[open].closer + 1);
    return starts;
}

/// Whether the name `move` is only ever called, so that it is the one we defined.
bool isOnlyCalled(const LuaTokens& tokens) {
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
        if (tokens[i].is("_ENV") ||
            (tokens[i].is("move") && (!tokens[i + 1].isOneOf({"(", "{"}) ||
                                      (i > 0 && tokens[i - 1].isOneOf({"function", ".", ":"})))))
            return false;
    return true;
}

bool isPlainPair(const LuaTokens& tokens, std::size_t first, std::size_t end) {
    if (!tokens[first].is("{") || tokens[first].closer + 1 != end) return false;
    const auto items = itemsIn(tokens, first);
    return items.size() == 3 && tokens[items[1] - 1].is(",") && items[1] + 1 < end &&
           !mightBeSeveral(tokens, items[1], end - 1);
}

}  // namespace

bool mightSplit(std::string_view source) {
    const LuaTokens tokens = splitLua(source).tokens;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i)
        if (tokens[i].is("move") && tokens[i + 1].is("(") && !tokens[i + 2].is(")") &&
            (itemsIn(tokens, i + 1).size() > 2 || mightBeSeveral(tokens, i + 2, tokens[i + 1].closer)))
            return true;
    return !isOnlyCalled(tokens);
}

std::string flattenPairMoves(std::string_view source) {
    const LuaTokens tokens = splitLua(source).tokens;
    std::string code(source);
    if (!isOnlyCalled(tokens)) return code;
    const auto placeOf = [&](std::size_t token) {
        return static_cast<std::size_t>(tokens[token].text.data() - source.data());
    };
    std::vector<std::size_t> calls;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (!tokens[i].is("move") || !tokens[i + 1].is("(")) continue;
        const auto items = itemsIn(tokens, i + 1);
        if (std::ranges::adjacent_find(items, [&](std::size_t first, std::size_t next) {
                return !isPlainPair(tokens, first, next - 1);
            }) != items.end())
            continue;
        for (std::size_t item = 0; item + 1 < items.size(); ++item)
            code[placeOf(items[item])] = code[placeOf(items[item + 1] - 2)] = ' ';
        calls.push_back(placeOf(i));
    }
    std::string renamed;
    std::size_t copied = 0;
    for (const std::size_t call : calls) {
        renamed.append(code, copied, call - copied).append(flatMove);
        copied = call + std::string_view("move").size();
    }
    return renamed.append(code, copied);
}

}  // namespace nimscope
