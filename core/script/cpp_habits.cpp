#include "core/script/cpp_habits.h"

#include "core/base/budget.h"
#include "core/script/lua_tokens.h"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

namespace nimscope {

namespace {

bool endsOperand(const LuaToken& token) {
    return token.kind == LuaToken::Kind::Name || token.kind == LuaToken::Kind::Literal ||
           token.isOneOf({")", "]", "}"});
}
bool compares(const LuaToken& token) { return token.isOneOf({"==", "~=", "<", ">", "<=", ">="}); }
bool calculates(const LuaToken& token) {
    return token.isOneOf({"+", "-", "*", "//", "%", "&", "|", "~", "<<", ">>", "#"});
}

/// Tokens [first, end) that hold no `and` or `or` outside brackets.
struct Operand {
    std::size_t first = 0;
    std::size_t end = 0;
    bool isTruth = false;
    bool isNumber = false;
};

Operand operandAt(const LuaTokens& tokens, std::size_t first, bool unaryOnly = false) {
    Operand operand{first, first, tokens[first].isOneOf({"not", "true", "false", "nil"})};
    for (;; ++operand.end) {
        for (; tokens[operand.end].isOneOf({"not", "-", "~", "#"}); ++operand.end)
            operand.isNumber = operand.isNumber || calculates(tokens[operand.end]);
        operand.end = afterPrimary(tokens, operand.end);
        const LuaToken& next = tokens[operand.end];
        if (unaryOnly || !(compares(next) || calculates(next) || next.is(".."))) return operand;
        operand.isTruth = operand.isTruth || compares(next);
        operand.isNumber = operand.isNumber || calculates(next);
    }
}

Operand withoutBrackets(const LuaTokens& tokens, Operand operand) {
    while (tokens[operand.first].is("(") && tokens[operand.first].closer + 1 == operand.end) {
        const Operand inner = operandAt(tokens, operand.first + 1);
        if (inner.end + 1 != operand.end) break;
        operand = inner;
    }
    return operand;
}

/// `if memo[n] then return memo[n]` plainly asks whether there is an entry.
bool isReturnedAtOnce(const LuaTokens& tokens, const Operand& operand) {
    const std::size_t length = operand.end - operand.first;
    const auto from = [&](std::size_t first) { return std::span(tokens).subspan(first, length); };
    return operand.end + 2 + length < tokens.size() && tokens[operand.end].is("then") &&
           tokens[operand.end + 1].is("return") && tokens[operand.end - 1].is("]") &&
           std::ranges::equal(from(operand.first), from(operand.end + 2), {}, &LuaToken::text,
                              &LuaToken::text);
}

/// Each operand whose truth decides something. That of `x or y` outside a condition is left out: it is
/// how Lua writes a fallback, and the end of `c and x or y`.
std::vector<Operand> testedOperands(const LuaTokens& tokens) {
    std::vector<Operand> tested;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        const bool condition = tokens[i].isOneOf({"if", "elseif", "while", "until"});
        if (tokens[i].is("not")) tested.push_back(operandAt(tokens, i + 1, true));
        if (!condition &&
            !(tokens[i].isOneOf({"(", "[", "{", ",", ";", "=", "return", "in"}) &&
              (tokens[i + 1].kind == LuaToken::Kind::Name || tokens[i + 1].kind == LuaToken::Kind::Literal ||
               tokens[i + 1].isOneOf({"(", "not", "-", "~", "#", "true", "false", "nil"}))))
            continue;
        for (Operand operand = operandAt(tokens, i + 1);; operand = operandAt(tokens, operand.end + 1)) {
            if (condition || tokens[operand.end].is("and")) tested.push_back(operand);
            if (!tokens[operand.end].isOneOf({"and", "or"})) break;
        }
    }
    return tested;
}

}  // namespace

void refuseCppSpellings(std::string_view source) {
    using enum SourceFault::Kind;
    static const std::map<std::string_view, SourceFault::Kind> spellings{
        {"^", Caret},      {"/", Slash},        {"!=", NotEqual},  {"!", Bang},       {"&&", DoubleAmpersand},
        {"||", DoubleBar}, {"?", Ternary},      {"++", Increment}, {"+=", Increment}, {"-=", Increment},
        {"*=", Increment}, {"/*", SlashComment}};
    const LuaTokens tokens = splitLua(source).tokens;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const LuaToken& token = tokens[i];
        const std::string_view rest(token.text.end(), source.end());
        if (token.kind == LuaToken::Kind::Name &&
            (rest.starts_with("--;") || rest.starts_with("--)") || rest.starts_with("--\n")))
            failSource({Increment, token.line});
        if (token.kind != LuaToken::Kind::Symbol) continue;
        if (const auto found = spellings.find(token.text); found != spellings.end())
            failSource({found->second, token.line});
        if (token.is("//") && (i == 0 || !endsOperand(tokens[i - 1]))) failSource({SlashComment, token.line});
        if ((token.text[0] & 0x80) != 0) failSource({WideCharacter, token.line, std::string(token.text)});
    }
}

std::string guardConditions(std::string_view source) {
    const LuaTokens tokens = splitLua(source).tokens;
    std::multimap<const char*, std::string> insertions;
    for (const Operand& whole : testedOperands(tokens)) {
        const Operand operand = withoutBrackets(tokens, whole);
        if (operand.isTruth || isReturnedAtOnce(tokens, whole)) continue;
        const std::string_view text(tokens[operand.first].text.begin(), tokens[operand.end - 1].text.end());
        const bool quotable = text.size() <= 60 && text.find_first_of("\"\\\r\n") == std::string_view::npos;
        const std::string shown = quotable ? std::string(text) : "x";
        if (operand.isNumber)
            failSource({SourceFault::Kind::NumberAsTruth, tokens[operand.first].line, shown});
        insertions.emplace(text.data(), std::string(" ") + truthGuard + '(');
        insertions.emplace(text.data() + text.size(), ",\"" + shown + "\") ");
    }
    std::string code;
    const char* copied = source.data();
    for (const auto& [place, text] : insertions)
        code.append(std::exchange(copied, place), place).append(text);
    return code.append(copied, source.data() + source.size());
}

}  // namespace nimscope
