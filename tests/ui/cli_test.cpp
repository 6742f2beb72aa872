#include <QProcess>
#include <QTemporaryDir>

#include "tests/ui/driver.h"

namespace nimscope::ui::testing {

/// The command line is a promise to scripts: these outputs must not change.
class CliTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE CliTest() = default;

private:
    static Run run(const char* arguments, const QByteArray& input = {}) {
        return runProgram("nimscope-cli", QProcess::splitCommand(QString::fromUtf8(arguments)), input);
    }

private slots:
    static void solves() {
        QCOMPARE(run("solve - --json", "nim: 3 4 5\n").out,
                 R"({"move_count":"1","moves":["nim: 1 4 5"],"outcome":"N","value":"2"})"
                 "\n");
        QCOMPARE(run("solve wythoff:2,2 --json --max-moves 0").out,
                 R"({"move_count":"3","moves":[],"outcome":"N","value":"1"})"
                 "\n");
        QVERIFY(run("solve bash(5):21").out.contains("Take 3  ->  bash(5): 18"));
        const Run far = run("solve wythoff:1e9,1e9 --json");
        QVERIFY(far.status == 0 && far.out.contains(R"("value":null)"));
    }

    static void listsAndSolvesScriptsOfAnyState() {
        const QTemporaryDir folder;
        const auto on = [&](const char* command, const char* script, const char* rest) {
            putInFile(folder.filePath(QStringLiteral("s.lua")), script);
            return run(
                (command + (" script(" + folder.filePath(QStringLiteral("s.lua")).toUtf8()) + ')' + rest)
                    .constData());
        };
        const char* const ends =
            "game { state = 'list', scored = true } print('hi') function moves(a) if #a > 0 then score(a[1], "
            "drop(a, 1)) end end";
        const Run listed = on("list", ends, " --length 2 --items 1..2");
        QCOMPARE(listed.out, "a\n[1 1] -> 0\n[1 2] -> -1\n[2 1] -> 1\n[2 2] -> 0\n");
        QCOMPARE(listed.error, "hi\n");
        QCOMPARE(on("list", ends, " --length 2 --items 1..2 --only P").out, "a\n[1 2] -> -1\n");
        for (const char* unused : {"nim --length 2", "wythoff a=1..3 b=1..3 --items 2", "nim --graphs all"}) {
            const Run noted =
                runProgram("nimscope-cli", QString::fromLatin1(QByteArray("list ") + unused).split(u' '));
            QCOMPARE(noted.status, 0);
            QVERIFY(noted.out.contains("-> P") && noted.error.contains("has nothing to set"));
        }
        QVERIFY(on("solve", ends, ":[1,3] --json").out.contains(R"("outcome":"P","value":"-2")"));
        const Run tooMany = on("list", ends, " --length 20 --items 0..9");
        QVERIFY(tooMany.status == 2 && tooMany.out.isEmpty() && tooMany.error.contains("10^20 inputs") &&
                tooMany.error.contains("Try --length"));
        QCOMPARE(on("values", ends, " --to 3").status, 2);
        const char* const ring =
            "game { cycles = true } function moves(at) if at > 0 then move(at == 1 and 0 or at) end end";
        QCOMPARE(on("values", ring, " --to 2").out, "P\nN\nD\n");
        QVERIFY(on("check", ring, " at~=1")
                    .out.startsWith("Counterexample at at = 2: the formula says P, but it is D."));
        QCOMPARE(
            on("values", "game { scored = true } function moves(n) if n > 0 then score(-n, n - 1) end end",
               " --to 3")
                .out,
            "0\n-1\n-1\n-2\n");
    }

    static void solvesPartizanGames() {
        QCOMPARE(run("solve - --json", "stalk: RB").out,
                 R"({"mean":"-1/2","move_count":"0","moves":[],"outcome":"R","right_move_count":"1",)"
                 R"("right_moves":["stalk: none"],"temperature":"-1/2","value":"-1/2"})"
                 "\n");
        QCOMPARE(run("values partizan(odd|even) --to 2").out, "P\nL\nN\n");
        QCOMPARE(run("solve -", "misere stalk: RB").status, 2);
    }

    static void imports() {
        const Run trees = run("import - --as tree", "2\n3\n1 2\n2 3\n3\n1 2\n1 3\n");
        QCOMPARE(trees.out, "graph: 1-2 2-3\ngraph: 1-2 1-3\n");
        QVERIFY(trees.status == 0 && trees.error.contains("a case count"));
        QVERIFY(run("import - --as heaps", "2 2 5").error.contains("a count, then two (--counts inline)"));
        QCOMPARE(run("import - --as heaps --counts inline --rule bash(3)", "2 2 5").out, "bash(3): 2 5\n");
        const Run wrong = run("import - --as heaps", "4\n5 7 9\n");
        QVERIFY(wrong.status == 2 && wrong.out.isEmpty() && wrong.error.contains("line 1"));
    }

    static void readsUtf8OrWhatItIsToldAndTakesThePreviewsChoices() {
        QCOMPARE(run("import -", QByteArray("\xFF\xFE"
                                            "3\0 \0"
                                            "4\0\r\0\n\0",
                                            12))
                     .out,
                 "nim: 3 4\n");
        QCOMPARE(run("import -", "\xD1\xF9\xC0\xFD\r3 4 # \xE9\r").out, "nim: 3 4\n");
        const QByteArray latin =
            "from,to\nRen\xE9"
            "e,Ann\n";
        for (const QByteArray& bytes : {latin, QByteArray("3\0 \0"
                                                          "4\0",
                                                          6)}) {
            const Run refused = run("import -", bytes);
            QVERIFY(refused.status == 2 && refused.error.contains("encoding") &&
                    refused.error.contains("GB18030"));
        }
        QCOMPARE(run("import - --encoding windows-1252", latin).out, "graph: renée-ann\n");
        QCOMPARE(run("import - --encoding klingon", latin).status, 2);
        QCOMPARE(run("import - --as graph --row 1=comment --column 1..2=data", "9 9 9\n1 2 5\n2 3 5\n").out,
                 "graph: 1-2 2-3\n");
        QVERIFY(run("import -", "4\n1 1 2\n").error.contains("(--as graph --form parents)"));
        QVERIFY(run("survey subtract(a,2a) a=1..2").error.contains("2*a"));
    }

    static void printsTables() {
        QCOMPARE(run("values bash(2) --to 3").out, "0\n1\n2\n0\n");
        QCOMPARE(run("values subtract(2,4,7) --from 1e18 --to 1e18 --format csv").out,
                 "n,value\n1000000000000000000,2\n");
        QCOMPARE(run("values bash(2) --to 1 --format outcomes").out, "P\nN\n");
        QCOMPARE(run("values bash(2) --to 3 --format histogram").out, "0 2\n1 1\n2 1\n");
        QCOMPARE(run("values nim --to 1 --format cpp").out, "const int sg[2] = {\n    0, 1,\n};\n");
        QCOMPARE(run("grid piece((1,0)) --size 2").out, "0,0\n1,1\n");
        QCOMPARE(run("grid wythoff --size 2 --format outcomes").out, "P,N\nN,N\n");
    }

    static void printsPeriods() {
        QVERIFY(run("period subtract(2,4,7) --json")
                    .out.contains(R"("period":3,"preperiod":8,"saltus":0,"status":"proved")"));
        QCOMPARE(run("period subtract(squares) --limit 5000 --json").out,
                 R"({"computed":5000,"period":null,"preperiod":null,"saltus":null,"status":"none"})"
                 "\n");
        QVERIFY(run("period bash(10^18) --json").out.contains(R"("period":"1000000000000000001")"));
    }

    static void guessesChecksAndSurveys() {
        QVERIFY(run("guess ruler --to 99 --json")
                    .out.contains(R"json("formula":"lowbit(n)","from":1,"status":"observed"}])json"));
        QCOMPARE(run("check bash(3) n%4 --to 99 --json").out, R"({"from":0,"holds":true,"to":99})"
                                                              "\n");
        const Run wrong = run("check wythoff a==b --json");
        QCOMPARE(wrong.status, 1);
        QCOMPARE(wrong.out, R"({"actual":false,"at":[1,1],"claimed":true,"holds":false})"
                            "\n");
        QCOMPARE(run("check nim n^1").status, 2);
        QVERIFY(
            run("survey subtract(a,b,7) a=1..2 b=4")
                .out.contains("a,b,status,preperiod,period,saltus,largest,computed\n1,4,proved,0,8,0,2,"));
        QVERIFY(run("survey octal(0.7x) x=7").out.contains("\n7,proved,71,12,0,8,"));
    }

    static void readsScriptsAndTablesFromFiles() {
        const QTemporaryDir folder;
        const auto with = [&](const char* command, const char* text) {
            QFile file(folder.filePath(QStringLiteral("Mine.txt")));
            if (file.open(QIODevice::WriteOnly)) file.write(text);
            file.close();
            return run(QByteArray(command).replace("@", file.fileName().toUtf8()).constData());
        };
        QCOMPARE(with("values script(@,k=2) --to 3",
                      "local k = param('k', 1, 1, 9) function moves(n) if n >= k then move(n - k) end end")
                     .out,
                 "0\n0\n1\n1\n");
        const Run negative = with("solve script(@):3", "function moves(n)\n move(n - 2)\nend");
        QVERIFY(negative.status == 2 && negative.error.contains("line 2: At n = 1: A move leads to -1"));
        QCOMPARE(with("solve script(@):3", "function moves(n) move(n + 1) end").status, 3);
        QCOMPARE(with("values table(@,from=1) --to 2 --format csv",
                      "\xEF\xBB\xBF"
                      "4 5 6\r\n")
                     .out,
                 "n,value\n1,4\n2,5\n");
        QCOMPARE(with("solve table(@)", "4 5 6").status, 2);
    }

    static void refusesARangeThatItCannotCheck() {
        for (const char* command : {"check nim n --from 10^19", "check nim n --to 10^19",
                                    "guess nim --to 10^19", "survey bash(k) k=1..2 --limit 2^29"}) {
            const Run refused = run(command);
            QVERIFY2(refused.status == 2 && refused.error.contains("must be at most"), command);
        }
        QCOMPARE(run("check bash(2) n*n%3==0 --from 10^10 --to 10^10+100").status, 0);
        QVERIFY(run("check nim n*n*n --from 10^18 --json").out.contains('1' + QByteArray(54, '0')));
    }

    /// Each member would take hours.
    static void aSurveyStopsAtItsTimeLimitWithTheRowsThatItHas() {
        const Run stopped = run("survey octal(0.00x) x=0..7 --limit 2^28 --seconds 1");
        QCOMPARE(stopped.status, 3);
        QVERIFY(stopped.out.contains("\n0,proved,") && !stopped.out.contains("\n7,"));
        QCOMPARE(run("period officers --limit 2^28 --seconds 1").status, 0);
    }

    static void exitsWithTwoForBadInputAndThreeAtALimit() {
        for (const char* arguments : {"", "fly", "solve", "solve nim --bogus", "values nim",
                                      "values wythoff --to 3", "grid wythoff --size 0", "solve nim:x"}) {
            const Run refused = run(arguments);
            QVERIFY2(refused.status == 2 && refused.out.isEmpty() && !refused.error.isEmpty(), arguments);
        }
        QVERIFY(run("solve -", "nim: 1\n2.5").error.contains("line 2, column 1"));
        for (const char* arguments :
             {"solve subtract(squares):1e18", "grid wythoff --size 1e6", "values nim --to 1e18"})
            QCOMPARE(run(arguments).status, 3);
    }
};

const Registered<CliTest> cliTest;

}  // namespace nimscope::ui::testing

#include "cli_test.moc"
