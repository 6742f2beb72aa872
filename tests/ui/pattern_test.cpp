#include "tests/ui/driver.h"
#include "ui/shell/clipboard.h"
#include "ui/views/atlas/atlas_view.h"
#include "ui/views/sequence/sequence_view.h"
#include "ui/widgets/cell_table.h"

#include <QClipboard>
#include <QHeaderView>
#include <QMenu>
#include <QPlainTextEdit>

namespace nimscope::ui::testing {

class PatternTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE PatternTest() = default;

private:
    static void fill(Driver& user, const char* field, const char* text) {
        user.find<QLineEdit>(field).setFocus();
        user.find<QLineEdit>(field).selectAll();
        user.type(text);
        user.press(Qt::Key_Return);
    }
    static Index valueAt(Driver& user, Index heap) { return user.find<SequenceView>().sequence().at(heap); }

private slots:
    static void thePictureFollowsTheScriptAndItsSliders() {
        Driver user("script(mine)");
        user.writeScript(
            "local k = param('k', 3, 1, 9) function moves(n) for t = 1, min(k, n) do move(n - t) end end");
        QCOMPARE(user.label("guessFormula0"), "n % 4");
        QVERIFY(user.label("guessEvidence0").starts_with("Observed up to"));
        user.find("parameter").findChild<QSlider*>()->setValue(4);
        user.settle();
        QCOMPARE(user.ruleText(), "script(mine, k=5): 20");
        QCOMPARE(valueAt(user, 11), 5);
        user.click("copyGuess0");
        QVERIFY(QGuiApplication::clipboard()->text().contains(u"return n % 6;"));
        user.writeScript("function moves(a, b) if a > 0 then move({a - 1, b}) end end");
        QVERIFY(user.shows("grid"));
    }

    static void aFaultyScriptGetsAMessageAndLosesNothing() {
        Driver user("script(half)");
        user.writeScript("function moves(n)\nif n % 2 then move(0) end end");
        QVERIFY(user.label("scriptMessage")
                    .starts_with("Line 2: In Lua every number is true, 0 too. Write n % 2 ~= 0"));
        QCOMPARE(valueAt(user, 10), 5);
        user.find<QPlainTextEdit>("script").setPlainText(
            QStringLiteral("function moves(n) while true do end end"));
        QTRY_VERIFY(user.window.workspace().scene().drafts.empty());
        user.writeScript("function moves(n) move(n) end");
        QVERIFY(user.label("scriptMessage").starts_with("Line 1: Play must end, but a move leads from"));
        user.writeScript("function moves(n) move(n ~ 1) end");
        QVERIFY(user.label("scriptMessage").starts_with("Line 1: Play must end, but the moves go round"));
    }

    static void aFaultyScriptShowsNoAnswersOfTheLastOne() {
        Driver user("script(half)");
        user.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(user.shows("copyGuess0"));
        user.writeScript("function moves(n)");
        QVERIFY(user.shows("outdated") && !user.shows("copyGuess0") && !user.shows("guessFormula0"));
        user.click("positionTab");
        QVERIFY(!user.shows("value"));
        user.writeScript("function moves(n) move(n - 1) end");
        user.click("patternsTab");
        QVERIFY(!user.shows("outdated") && !user.shows("copyGuess0"));
    }

    static void csvHoldsAllOfTheRangeThatIsAskedFor() {
        const QTemporaryDir folder;
        Driver user("subtract(2,4,7): 5");
        user.press(Qt::Key_E, Qt::ControlModifier);
        fill(user, "countTo", "10^6");
        user.find<QPushButton>("copyValues").menu()->actions().rbegin()[1]->trigger();
        QCOMPARE(user.find<QLineEdit>("csvTo").text(), QStringLiteral("10^6"));
        QTest::keyClicks(&user.find("csvTo"), QStringLiteral("10^19"));
        QTest::keyClick(&user.find("csvTo"), Qt::Key_Return);
        QVERIFY(user.shows("csvTo"));
        user.find<QLineEdit>("csvTo").selectAll();
        QTest::keyClicks(&user.find("csvTo"), QStringLiteral("10^6+1"));
        QTest::keyClick(&user.find("csvTo"), Qt::Key_Return);
        user.chooseFile(folder.filePath(QStringLiteral("a.csv")));
        const QByteArray csv = contentOf(folder.filePath(QStringLiteral("a.csv")));
        QCOMPARE(csv.count('\n'), 1'000'003);
        QVERIFY(csv.endsWith("\n1000001," + QByteArray::number(valueAt(user, 1'000'001)) + '\n'));
    }

    static void theAtlasStopsWhenItIsLeft() {
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        for (const bool stopsFirst : {false, true}) {
            workspace.adjust(
                [](ViewSettings& view) {
                    view.picture = pictures::atlas;
                    view.atlas.octal = true;
                },
                {});
            if (stopsFirst) {
                workspace.activity().stop();
                user.settle();
            }
            workspace.browse(Scene::fromText("nim: 1"), {});
            user.settle();
            const auto& facts = user.window.findChild<AtlasView*>()->picture().facts;
            QVERIFY(std::ranges::none_of(facts,
                                         [](const PeriodFacts& some) { return some.computed >= 1 << 16; }));
        }
    }

    static void aScriptCanBePlayed() {
        Driver user("script(half): 10");
        user.click("play");
        user.window.workspace().editPart({}, {Heap{7}}, {});
        QTRY_COMPARE(user.window.workspace().match()->at(), 2);
    }

    static void mismatchesLightUpAndOneClickGoesToTheFirst() {
        Driver user("bash(3): 21");
        user.click("patternsTab");
        fill(user, "formulaField", "n == 9 and 0 or n % 4");
        QVERIFY(user.label("formulaResult").starts_with("At n = 9 it says 0, but that is 1."));
        const PlotFrame& plot = user.find<SequenceView>().plotFrame();
        QCOMPARE(user.pixel("plot", {plot.x(9) + 3, plot.plot.bottom() - 3}), user.theme().problem);
        user.click("firstMismatch");
        QCOMPARE(user.ruleText(), "bash(3): 9");
    }

    static void countsAndCompares() {
        Driver user("dawsons-kayles");
        user.click("patternsTab");
        fill(user, "countFrom", "1");
        fill(user, "countTo", "10^6");
        QCOMPARE(user.label("counts"), "147,062 P and 852,938 N, counted by the period");
        user.click("pinGame");
        user.typePosition("kayles: 5");
        user.settle();
        QCOMPARE(user.label("comparison"),
                 "Pinned: dawsons-kayles. The first difference is at n = 1: the pinned game has 0, and this "
                 "one 1.");
    }

    static void theLensShowsDifferences() {
        Driver user("lasker: 40");
        user.window.workspace().adjust([](ViewSettings& view) { view.lens = {4, false, true}; }, {});
        user.settle();
        const FoldFrame& fold = user.find<SequenceView>().foldFrame();
        QCOMPARE(user.pixel("fold", fold.box(9).center() + QPointF(fold.cell.width() * 0.3, 0)),
                 user.theme().line);
    }

    static void wythoffsFormulaIsDiscoveredFromItsPCells() {
        Driver user("wythoff: 15 11");
        user.click("patternsTab");
        emit user.find<CellTable>("coldCells").horizontalHeader()->sectionClicked(1);
        user.settle();
        QCOMPARE(user.label("guess0"), "G(n) = ⌊n · (1 + √5) / 2⌋");
        user.undo();
        user.click("openLine2");
        QCOMPARE(user.find<SequenceView>().sequence().at(6), 0);
    }

    static void aTableIsReadAgainWhenItsFileChanges() {
        const QTemporaryDir folder;
        QFile file(folder.filePath(QStringLiteral("out.txt")));
        const auto print = [&](const char* text) {
            file.open(QIODevice::WriteOnly);
            file.write(text);
            file.close();
        };
        print("0 1 1 0");
        Driver user("nim");
        user.window.clipboard().importer().readFile(file.fileName(), ImportKind::Table);
        user.settle();
        QVERIFY(user.label("words").ends_with("Are 0 and 1 values, or do they say who wins?"));
        fill(user, "firstIndex", "1");
        QCOMPARE(user.ruleText(), "table(out.txt, from=1)");
        print("7 8 9 9");
        QTRY_COMPARE(valueAt(user, 2), 8);
    }

    static void theAtlasSortsAndOpensAGame() {
        Driver user("nim");
        user.window.workspace().adjust(
            [](ViewSettings& view) {
                view.picture = pictures::atlas;
                view.atlas.c = 7;
            },
            {});
        user.settle();
        const auto* rows = user.find<CellTable>("atlasTable").model();
        QCOMPARE(rows->rowCount(), 15);
        QCOMPARE(rows->index(0, 0).data().toString(), u"2,5,7");
        user.click("atlas", user.find<AtlasView>().frame().box({{}, 1, 3}).center());
        QCOMPARE(user.ruleText(), "subtract(2,4,7): 22");
    }
};

const Registered<PatternTest> patternTest;

}  // namespace nimscope::ui::testing

#include "pattern_test.moc"
