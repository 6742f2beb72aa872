#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QProcess>
#include <QTest>

#include "tests/ui/driver.h"
#include "ui/shell/patterns/brute_force.h"
#include "ui/wording/formulas.h"

namespace nimscope::ui::testing {

/// The user's own solution and brute force, on the command line and in the window.
class ProgramTest : public QObject {
    Q_OBJECT
public:
    Q_INVOKABLE ProgramTest() = default;

private:
    /// A Python program that runs `statement` for each list `a`.
    QString programThat(const QByteArray& statement, const QByteArray& first = {}) const {
        const QString path = folder_.filePath(QStringLiteral("我的 $(program).py"));
        putInFile(path, "import os, sys\n" + first +
                            "\nfor line in sys.stdin:\n    a = list(map(int, line.split()))[1:]\n    " +
                            statement + '\n');
        return path;
    }

    static Run run(const char* arguments, const QString& program) {
        return runProgram("nimscope-cli", QProcess::splitCommand(QString::fromUtf8(arguments))
                                              << QStringLiteral("--run") << program);
    }

    static Run check(const QString& program, const QByteArray& options = {}) {
        return run(("check script(" SOURCE_DIR "/resources/scripts/cf1396b.lua) --length 1..3 --items 1..4 " +
                    options)
                       .constData(),
                   program);
    }

    static constexpr const char* right = "print('P' if sum(a) % 2 == 0 and 2 * max(a) <= sum(a) else 'N')";
    static constexpr const char* wrong = "print('P' if sum(a) % 2 == 0 else 'N')";
    QTemporaryDir folder_;

private slots:
    void theFirstWrongAnswerComesWithTheWinningMove() {
        QCOMPARE(check(programThat(right)).out, "The program is right on all 34 inputs.\n");
        const Run failed = check(programThat(wrong));
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.out.startsWith("At a = [2] the program says P, but it is N. A winning move: "));
        const QString judged =
            programThat("print('HL' if sum(a) % 2 == 0 and 2 * max(a) <= sum(a) else 'T')", "input()");
        QCOMPARE(check(judged, "--cases --words T,HL").status, 0);
        QCOMPARE(check(judged, "--cases --words HL,T").status, 1);
        QVERIFY(check(judged, "--cases").out.contains("no answer"));
        QCOMPARE(check(programThat(QByteArray(right) + "; break"), "--each").status, 0);
    }

    void aProgramThatMisbehavesIsStoppedAndReportedWithTheInput() {
        for (const auto& [slip, words] : {std::pair("os.abort()", "crashed"),
                                          {"1 // 0", "ZeroDivisionError"},
                                          {"any(print('P') for _ in iter(int, 1))", "printed too much"},
                                          {"any(iter(int, 1))", "did not end"}}) {
            const Run failed = check(programThat("a == [2] and " + QByteArray(slip) + "; " + right));
            QVERIFY2(
                failed.status == 1 && failed.out.startsWith("At a = [2]: ") && failed.out.contains(words),
                failed.out.constData());
        }
        QCOMPARE(check(folder_.filePath(QStringLiteral("none"))).status, 2);
    }

    void aProgramThatFailsOnlyOnSeveralCasesDoesNotPass() {
        const Run failed =
            check(programThat("seen and os.abort(); seen = True; " + QByteArray(right), "seen = False"));
        QVERIFY2(failed.status == 1 && failed.out.contains("crashed") && failed.out.contains("one at a time"),
                 failed.out.constData());
    }

    void aBruteForceGivesExamplesAndGuesses() {
        QCOMPARE(run("list --input list --length 1 --items 1..2", programThat(wrong)).out,
                 "a\n[1] -> N\n[2] -> P\n");
        const Run guessed = run("guess --input list --length 1..4 --json", programThat(wrong));
        QCOMPARE(QJsonDocument::fromJson(guessed.out)[u"formulas"][0][u"formula"].toString(),
                 u"sum(a) % 2 == 0");
        QVERIFY(run("guess --input list --length 1..4 --format cpp --words Yes,No",
                    programThat("print('Yes' if sum(a) % 2 else 'No')"))
                    .out.contains(R"(answer ? "No" : "Yes")"));
    }

    void theWindowOpensTheWrongInputAndTestsAgainWhenTheFileChanges() {
        Driver user("script(cf1396b): start([1 2 5])");
        user.window.resize(1100, 600);
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.click("testProgram");
        user.chooseFile(programThat(wrong));
        QVERIFY(user.label("programResult").find("At a = [2] the program says P") != std::string::npos);
        QCOMPARE(user.ruleText(), "script(cf1396b): start([2])");
        programThat(right);
        QTRY_VERIFY_WITH_TIMEOUT(user.label("programResult").find("is right on all") != std::string::npos,
                                 60'000);
        QVERIFY(user.label("programResult").find("rows of the Examples picture, up to a = [") !=
                std::string::npos);
        const QWidget& result = user.find("programResult");
        QTRY_COMPARE(result.visibleRegion().boundingRect(), result.rect());
    }

    static void aFormulaTooLongToSpellStillSaysWhatTrueMeans() {
        std::string sum = "n";
        while (sum.size() <= 100) sum += " + n // 2";
        QCOMPARE(wording::formulaInWords(sum + " == 1", Measure::Grundy).toStdString(),
                 "P exactly when this formula is true");
        QCOMPARE(wording::formulaInWords(sum, Measure::Score).toStdString(), "This formula gives the answer");
    }

    void aProgramThatAddsHeapsIsTestedOnSums() {
        const Run added = run(
            "check nim --xor --words A,B",
            programThat("print('A' if sum(a) else 'B')", "sys.stdin = [' '.join(sys.stdin.read().split())]"));
        QCOMPARE(added.status, 1);
        QVERIFY2(added.out.startsWith("At (n = 1) + (n = 1) the program says N, but it is P."), added.out);
        const char* const byXor =
            "import functools\nwords = list(map(int, sys.stdin.read().split()))\n"
            "while words: print(functools.reduce(int.__xor__, words[1:words[0] + 1])); words = "
            "words[words[0] + 1:]";
        const Run xored = run("check nim --xor", programThat("pass", byXor));
        QVERIFY2(xored.out.startsWith("The program is right on all 101 inputs, and on 520 sums of them. That "
                                      "was for --items 0..100"),
                 xored.out);
        QCOMPARE(run("check \"misere nim\" --xor", programThat("pass", byXor)).status, 2);
    }

    void theJudgesWordsMustMatchInCase() {
        QCOMPARE(run("check nim n=1 --words YES,NO", programThat("print('yes')")).status, 1);
    }

    void anIntegerIsTestedBelowZeroToo() {
        const QString script = folder_.filePath(QStringLiteral("signed.lua"));
        putInFile(script, "game { state = 'integer' }\nfunction moves(x) if x > 0 then move(x - 1) end end");
        const QByteArray rule = "script(" + script.toUtf8() + ")";
        const Run failed = run(("check " + rule).constData(), programThat("print(int(line) % 2)"));
        QVERIFY2(failed.out.startsWith("At x = -1 the program says 1, but it is 0."), failed.out);
        const Run guessed = runProgram("nimscope-cli", {QStringLiteral("guess"), QString::fromUtf8(rule),
                                                        QStringLiteral("--seconds"), QStringLiteral("20")});
        const QString formula = QString::fromUtf8(guessed.out).section(u'\n', 0, 0);
        QCOMPARE(runProgram("nimscope-cli", {QStringLiteral("check"), QString::fromUtf8(rule), formula,
                                             QStringLiteral("x=-999..999")})
                     .status,
                 0);
    }

    void theWindowFollowsABruteForce() {
        Driver user("nim");
        user.window.bruteForce().ask();
        user.chooseFile(programThat(wrong));
        user.find<QLineEdit>("programLength").setText(QStringLiteral("1..3"));
        QTest::keyClick(&user.find("programLength"), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.label("guessFormula0"), "sum(a) % 2 == 0");
        programThat("print(max(a))");
        QTRY_COMPARE_WITH_TIMEOUT(user.label("guessFormula0"), "max(a)", 60'000);
    }
};

const Registered<ProgramTest> programTest;

}  // namespace nimscope::ui::testing

#include "program_test.moc"
