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
    struct Run {
        int status;
        QByteArray out;
        QByteArray error;
    };
    static Run run(const char* arguments, const QByteArray& input = {}) {
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + QStringLiteral("/nimscope-cli"),
                  QProcess::splitCommand(QString::fromUtf8(arguments)));
        cli.write(input);
        cli.closeWriteChannel();
        cli.waitForFinished();
        return {cli.exitCode(), cli.readAllStandardOutput(), cli.readAllStandardError()};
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

    static void solvesPartizanGames() {
        QCOMPARE(
            run("solve - --json", "stalk: RB").out,
            R"({"move_count":"0","moves":[],"outcome":"R","right_move_count":"1","right_moves":["stalk: none"],"value":"-1/2"})"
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
        QCOMPARE(
            run("guess ruler --to 99 --json").out,
            R"json({"formulas":[{"formula":"lowbit(n)","from":1,"status":"observed"}],"slopes":[],"to":99})json"
            "\n");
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
