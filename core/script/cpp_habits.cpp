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

/// Whether the tokens that end at `last` can only be true or false.
bool endsInTruth(const LuaTokens& tokens, std::size_t last) {
    const auto isTruth = [&](std::size_t first) {
        const Operand operand = withoutBrackets(tokens, operandAt(tokens, first));
        return (operand.isTruth && !tokens[operand.first].is("nil")) ||
               (tokens[first].is("isprime") && afterPrimary(tokens, first) == operand.end);
    };
    if (tokens[last].is(")")) {
        const std::size_t open = std::ranges::find(tokens, last, &LuaToken::closer) - tokens.begin();
        return endsOperand(tokens[open - 1]) ? tokens[open - 1].is("isprime")
                                             : isTruth(open + 1) && operandAt(tokens, open + 1).end == last;
    }
    // A name counts if all that is ever assigned to it is such.
    int truths = 0;
    for (std::size_t i = 1; tokens[last].kind == LuaToken::Kind::Name && i + 3 < tokens.size(); ++i) {
        if (!tokens[i].is(tokens[last].text) || !tokens[i + 1].is("=")) continue;
        if (tokens[i - 1].is(",") || !isTruth(i + 2) ||
            tokens[operandAt(tokens, i + 2).end].isOneOf({"and", "or"}))
            return false;
        ++truths;
    }
    return truths > 0;
}

void refuseTruthAsNumber(const LuaTokens& tokens) {
    int looked = 0;  // each look goes through all the tokens
    for (std::size_t i = 2; i + 2 < tokens.size() && looked < 500; ++i)
        if (tokens[i].isOneOf({"==", "~="}) && (tokens[i + 1].text == "0" || tokens[i + 1].text == "1") &&
            ++looked > 0 && endsInTruth(tokens, i - 1))
            failSource({SourceFault::Kind::TruthAsNumber, tokens[i].line});
}

/// `--m;` and `m--` are comments to Lua.
void refuseDecrements(std::string_view source, const LuaText& text) {
    for (const std::string_view comment : text.comments) {
        const std::string_view before(source.begin(), comment.begin());
        const auto after = std::ranges::lower_bound(text.tokens, comment.data(), {},
                                                    [](const LuaToken& token) { return token.text.data(); });
        const bool followsName = after != text.tokens.begin() && (after - 1)->kind == LuaToken::Kind::Name &&
                                 (after - 1)->text.end() == comment.begin();
        const std::size_t wordEnd = comment.find_first_of(" ;", 2);
        if (!comment.starts_with("--[") &&
            (followsName || (wordEnd > 2 && wordEnd < comment.size() && comment[wordEnd] == ';')))
            failSource(
                {SourceFault::Kind::Increment, 1 + static_cast<int>(std::ranges::count(before, '\n'))});
    }
}

}  // namespace

void refuseCppSpellings(std::string_view source) {
    using enum SourceFault::Kind;
    static const std::map<std::string_view, SourceFault::Kind> spellings{
        {"^", Caret},      {"/", Slash},        {"!=", NotEqual},  {"!", Bang},       {"&&", DoubleAmpersand},
        {"||", DoubleBar}, {"?", Ternary},      {"++", Increment}, {"+=", Increment}, {"-=", Increment},
        {"*=", Increment}, {"/*", SlashComment}};
    const LuaText text = splitLua(source);
    const LuaTokens& tokens = text.tokens;
    refuseDecrements(source, text);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const LuaToken& token = tokens[i];
        if (token.isOneOf({"if", "while", "for"}) && tokens[i + 1].is("(") &&
            tokens[tokens[i + 1].closer + 1].is("{"))
            failSource({Braces, token.line});
        if (token.kind != LuaToken::Kind::Symbol) continue;
        if (const auto found = spellings.find(token.text); found != spellings.end())
            failSource({found->second, token.line});
        if (token.is("//") && (i == 0 || !endsOperand(tokens[i - 1]))) failSource({SlashComment, token.line});
        if ((token.text[0] & 0x80) != 0) failSource({WideCharacter, token.line, std::string(token.text)});
    }
}

std::string guardConditions(std::string_view source) {
    const LuaTokens tokens = splitLua(source).tokens;
    refuseTruthAsNumber(tokens);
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
