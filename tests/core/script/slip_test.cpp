#include "core/notation/printer.h"
#include "tests/core/oracle.h"
#include "tests/core/script/scripts.h"

#include <gtest/gtest.h>

namespace nimscope::testing {

namespace {

using enum SourceFault::Kind;

TEST(Slips, NamesWhatIsNeverSetAndTheNearestName) {
    for (const auto& [body, name, nearest] : std::vector<std::array<std::string, 3>>{
             {"for take = 1, n do if tkae ~= 2 then move(n - take) end end", "tkae", "take"},
             {"ok = True", "True", "true"},
             {"x = NULL", "NULL", "nil"},
             {"local k = 2 if n == K then end", "K", "k"},
             {"x = math.flor(n)", "math.flor", "math.floor"},
             {"x = floor(n)", "floor", "math.floor"},
             {"local rule = {limit = 3} if n == rule.limt then end", "limt", "limit"},
             {"if n < 0 then x = zzzzzzzz end", "zzzzzzzz", ""}}) {
        const SourceFault fault = faultOfBody(body);
        EXPECT_EQ(std::tuple(fault.kind, fault.line, fault.detail, fault.other),
                  std::tuple(UnknownName, 2, name, nearest));
    }
}

TEST(Slips, NamesTheCauseOfSlipsOnListsAndWords) {
    for (const auto& [kind, body, cause] :
         std::vector<std::tuple<std::string, std::string, SourceFault::Kind>>{
             {"list", "local b = a for i = 1, #a do b[i] = 0 end", SharedList},
             {"list", "local b = a table.remove(b)", SharedList},
             {"list", "if a[-1] == 2 then end", IndexOutside},
             {"word", "if a[0] == 'a' then end", IndexOutside},
             {"list", "sorted(a)", UnusedResult},
             {"word", "for i = 1, #a do if a:sub(i, 2) == 'ab' then end end", LengthForEnd},
             {"list", "for i = 1, a.size() do end", CppMember},
             {"list", "if #a == 0 then else if #a == 1 then end", ElseIf},
             {"word", "a[1] = 'b'", WordChanged},
             {"list", "for x in a do end", LoopOverList},
             {"number", "for i = 1, #a do end", NumberAsList},
             {"list", "if #a > 0 then return true end", ReturnedMove}}) {
        const std::string script = std::string("game { state = '")
                                       .append(kind)
                                       .append("' } function moves(a)\n")
                                       .append(body)
                                       .append("\nend");
        const SourceFault fault = faultOf([&] { verdictOf(withSource("script(s)", script)); });
        EXPECT_EQ(std::pair(fault.kind, fault.line), std::pair(cause, 2)) << body;
    }
}

TEST(Slips, ACopyMayBeChanged) {
    const std::string nim =
        "game { state = 'list' } function moves(a) for i = 1, #a do for x = 0, a[i] - 1 do local b = copy(a) "
        "b[i] = x move(b) end end end";
    EXPECT_EQ(verdictOf(withSource("script(s): [1 4 6]", nim)).value->number(), 1 ^ 4 ^ 6);
}

TEST(Slips, RefusesWhatLuaWouldMisread) {
    for (const auto& [body, cause] : std::vector<std::pair<std::string, SourceFault::Kind>>{
             {"do local ok = true end if ok then end", NameOutOfScope},
             {"for t = 1, n do move(n - t) t = t*2 end", CounterChanged},
             {"for i = n-1, 0 do move(i) end", MissingStep},
             {"for i = n, 1 do move(n - i) end", MissingStep},
             {"for i = n-1, max(0, n-3) do move(i) end", MissingStep},
             {"for i = n-1, n//2 do move(i) end", MissingStep},
             {"local t = {1, 2, 3} for i = #t, 1 do end", MissingStep},
             {"for i = 3, 1 do end", MissingStep},
             {"local bad = {} for t = 1, n do if bad[t] == 0 then move(n - t) end end", UnsetEntry},
             {"local bad = {} if 0 ~= bad[n] then end", UnsetEntry},
             {"local seen = {} if seen[isqrt(n)] == false then end", UnsetEntry},
             {"local function odd(x) return x % 2 == 1 end if odd(3) == 1 then end", TruthAsNumber},
             {"local t = {1} if t[1] == true then end", TruthAsNumber},
             {"if not n == 3 then end", ChainedComparison},
             {"if n > 0 then for i = min(n, 3), 1 do move(n - i) end end", MissingStep},
             {"local t = {5} for i = t[1], 0 do end", MissingStep},
             {"x = math.ceil(n // 2)", NeedlessCeiling},
             {"x = tostring(n):byte(1) - '0'", TextAsNumber},
             {"local s = tostring(n) for i = 0, #s - 1 do x = s:sub(i, i) end", CountsFromZero},
             {"local a = {[0] = 1, 3, 4} for i = 0, #a - 1 do x = a[i] end", CountsFromZero},
             {"for _, t in ipairs({true, true, [4] = true}) do end", ListWithGaps},
             {"local function ok() end if ok then end", UncalledFunction},
             {"local seen = {} x = seen[{n}]", TableAsKey},
             {"for i = 1, n do continue end", Continue},
             {"x = 1LL << 3", TypeName},
             {"int x = 3", TypeName},
             {"if tostring(n):sub(1, 1) == 6 then end", DigitAsNumber},
             {"local t = {} t[n] = t[n] + 1", Runtime},
             {"local t = {} x = t[isqrt(n)] + 1", NotANumber},
             {"for _, t in ipairs({[0] = 1, 2}) do end", IndexZero},
             {"table.sort({[0] = 3, 2, 1})", IndexZero},
             {"for _, t in ipairs({[2] = true, [5] = true}) do end", ListWithGaps},
             {"for x = 0.5, n do end", BadCounter},
             {"x = 1.5 & n", FractionalBits},
             {"x = math.sqrt(2) * math.sqrt(2)", Undecided},
             {"x = ipow(3, 1e7)", NumberTooLong}}) {
        const SourceFault fault = faultOfBody(body);
        EXPECT_EQ(std::pair(fault.kind, fault.line), std::pair(cause, 2)) << body;
    }
}

TEST(Slips, LeavesWhatWasMeant) {
    for (const char* body :
         {"memo = memo or {} memo[n] = true",
          "for i = n, 100 do end for i = 1, n - 9 do end for i = n % 3, 1 do end",
          "for i = n, 1, 1 do end for i = -n, 0 do end for i = n + 1, min(2 * n, 50) do end",
          "for i = 1, n do local i = i i = i // 10 end", "for _, x in ipairs({1}) do x = x + 1 end",
          "local t, last = {0}, nil if t[1] ~= last or t[2] == 1 or t[2] == nil or t[2] ~= n then end",
          "local t = {} if (t[n] or 0) == 0 then end",
          "x = table.pack(1, 2).n + #table.concat({[0] = 1, 2}, '', 0, 1)",
          "local o = {v = 1} function o:get() return self.v end x = o:get() + n\n;(function() end)()",
          "local c <const>, d = 1, 2 for i = 1, 3 do if i == c + d then goto next end ::next:: end",
          "local nimscope_add, nimscope_steps = 1, 2 x = nimscope_add + nimscope_steps * ipow(n, 30)",
          "for i = 1, math.sqrt(n) do end for i = 1, 1e30 do break end for i = 1, math.huge do break end"})
        EXPECT_EQ(faultOfBody(body).line, -1) << body;
}

TEST(Slips, KeepsTheLinesOfCheckedCode) {
    EXPECT_EQ(faultOfBody("local t = {n, 2}\nfor i = t[1], -- why\n t[2]\n do end x = t[1]\n*\nt[2] if t[1] "
                          "==\n0 then end\n"
                          "error('here')")
                  .line,
              9);
    EXPECT_EQ(
        faultOfScript("function moves(a, b) if a < 0 then move(\n{a,\nb}\n) end end\nerror('here')").line, 5);
}

TEST(Slips, RefusesAPositionWhoseMovesChange) {
    for (const char* text :
         {"p=1 function moves(n) while p<=n do move(n-p) p=p*2 end end",
          "local seen = {} function moves(n) for d = 2, n do if not seen[n//d] then seen[n//d] = true "
          "move(n//d) end end end",
          "local all = {} function moves(n) if n > 0 then table.insert(all, n - 1) move(#all % n) end end",
          "function moves(n) first = first or n if n > 0 and first % 2 == 0 then move(n - 1) end end",
          "local function counter() local c = 0 return function() c = c + 1 return c end end local tick = "
          "counter() "
          "function moves(n) if n > 0 then move(tick() % n) end end"})
        EXPECT_EQ(faultOfScript(text).kind, FickleMoves) << text;
}

TEST(Slips, AnswersNothingOnceAScriptHasChangedItsMoves) {
    // Left has no move until Right has been asked.
    const char* const bySide =
        "game { state = 'word', letters = 'lr', partizan = true } function moves(s) "
        "if side() == 'R' then own = 'r' end for i = 1, #s do if s[i] == own then move(s:sub(1, i - 1)) end "
        "end end";
    for (const Position& position :
         {withSource("script(s): \"lrrlr\"", bySide), withSource(R"(script(s): "lrr" "rl")", bySide),
          withSource("script(s): 40",
                     "function moves(n) if n == 38 then late = true end if n > 0 and not (late and n == 36) "
                     "then move(n - 1) end end")}) {
        TableStore tables;
        for (int again = 0; again < 300; ++again) {
            Budget budget;
            const Verdict verdict = solve(position, 10, tables, budget);
            ASSERT_TRUE(verdict.limit && verdict.limit->source) << again;
            ASSERT_EQ(verdict.limit->source->kind, FickleMoves);
            ASSERT_FALSE(verdict.outcome);
        }
    }
}

TEST(Slips, LeavesMemoTablesAndWorkingGlobalsAlone) {
    const Verdict plain = verdictOf(withSource(
        "script(s): 900", "function moves(n) for t = 1, n do if t % 7 ~= 0 then move(n - t) end end end"));
    for (const char* text :
         {"local memo = {} local function ok(t) if memo[t] == nil then memo[t] = t % 7 ~= 0 end return "
          "memo[t] end "
          "function moves(n) for t = 1, n do if ok(t) then move(n - t) end end end",
          "function moves(n) t = 1 while t <= n do if t % 7 ~= 0 then move(n - t) end t = t + 1 end end",
          "local used = {} function moves(n) for t = 1, n do if t % 7 ~= 0 and not used[t] then used[t] = "
          "true move(n - t) end end used = {} end"}) {
        const Verdict verdict = verdictOf(withSource("script(s): 900", text));
        EXPECT_EQ(std::pair(verdict.value, verdict.moveCount), std::pair(plain.value, plain.moveCount))
            << text;
    }
}

TEST(Slips, GivesOneAnswerInAnyOrderOfTheOptions) {
    const std::string text =
        "function moves(n) local options = {} for i = 0, n - 1 do options[{i}] = true end "
        "for option in pairs(options) do move(option[1]) end end";
    for (int run = 0; run < 5; ++run) {
        const Position position = withSource("script(s): 700", text);
        EXPECT_EQ(results(position, verdictOf(position).moves), results(position, solved("nim: 700").moves));
    }
}

TEST(Slips, GivesKeysInOrderToALoopThatBreaksAndLettersByIndex) {
    const std::string set =
        "local S = {[100] = 1, [1] = 1, [37] = 1, [4] = 1, [9] = 1} "
        "function moves(n) for k in pairs(S) do if k > n then break end move(n - k) end end";
    for (const char* heap : {"8", "41", "122"})
        EXPECT_EQ(verdictOf(withSource(std::string("script(s): ") + heap, set)).value,
                  solved(std::string("subtract(1,4,9,37,100): ") + heap).value);
    EXPECT_EQ(verdictOf(withSource("script(s): 21",
                                   "function moves(n) if tostring(n)[2] == '1' then move(0) end end"))
                  .outcome,
              Outcome::N);
}

TEST(Slips, ListsAMoveOnceHoweverOftenItIsGiven) {
    EXPECT_EQ(
        verdictOf(withSource("script(s): 10", "function moves(n) for d=2,n do move(n//d) end end")).moveCount,
        1);
}

TEST(Slips, HoldsTheLibraryToTheStatedLimits) {
    EXPECT_EQ(
        faultOfScript("local t = {} for i = 1, 1100000 do table.insert(t, i) end function moves(n) end").line,
        -1);
    const auto endOfGrowth = faultOfBody("local t = {} while true do table.insert(t, n) end").kind;
    EXPECT_TRUE(endOfGrowth == TooHungry || (IS_EMULATED && endOfGrowth == TooSlow));
    EXPECT_EQ(faultOfBody("local s, t = 'x', {} for i = 1, 23 do s = s .. s end local u = s .. 'y' "
                          "for i = 1, 1000000 do t[i] = i % 2 == 0 and s or u end table.sort(t)")
                  .kind,
              TooSlow);
    const StopScope stopped(std::make_shared<std::atomic<bool>>(true));
    for (const char* endless :
         {"::again:: goto again", "repeat until false", "local function f() return f() end f()"})
        EXPECT_THROW(
            verdictOf(withSource("script(s): 1", std::string("function moves(n) ") + endless + " end")),
            OutOfReach);
}

}  // namespace

}  // namespace nimscope::testing
