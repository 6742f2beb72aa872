#include "tests/ui/driver.h"
#include "ui/document/match_words.h"
#include "ui/views/graph/graph_view.h"
#include "ui/views/sequence/sequence_view.h"
#include "ui/window/panels.h"

namespace nimscope::ui::testing {

class PartizanTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE PartizanTest() = default;

private:
    static void clickEdge(Driver& user, EdgeId edge) {
        user.rest();
        user.click("graph", user.find<GraphView>().frame().chord(edge).pointAt(0.35));
    }

private slots:
    static void edgesArePaintedAndGrowInTheChosenColour() {
        Driver user("graph: 1-2");
        user.click("paintBlue");
        clickEdge(user, 0);
        QCOMPARE(user.ruleText(), "graph: 1-2b");
        user.click("paintRed");
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Return);
        QCOMPARE(user.ruleText(), "graph: 1-2b 2-3r");
        QCOMPARE(user.label("value"), "Value 1/2");
        QCOMPARE(user.label("winner"), "Left wins, whoever starts");
        QCOMPARE(user.find<GraphView>().frame().picture.carried.at(1), "-1");
    }

    /// The picture's own graph has no such edge.
    static void aCutInAnotherStalkIsNotDrawnOnTheOneThatIsShown() {
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        Scene scene = Scene::fromText("stalk: B " + std::string(50'000, 'R'));
        scene.view.picture = pictures::own;
        workspace.open(scene, {});
        user.rest();
        QCOMPARE(user.find<GraphView>().frame().picture.graph->edges.size(), 1U);
        workspace.makeMove({{0, 1}, Cut{49'999}});
        user.settle();
        QVERIFY(user.label("value").ends_with("49998"));
    }

    static void aFractionDrawsItsStalkAndPositionsCompare() {
        Driver user("stalk: B");
        user.find("fraction").setFocus();
        user.type("-1.25");
        QCOMPARE(user.ruleText(), "stalk: RRBB");
        user.find("rivalPosition").setFocus();
        user.type("stalk: R");
        QVERIFY(user.label("relation").starts_with("Less"));
        user.find<QLineEdit>("rivalPosition").clear();
        user.type("-5/4");
        QVERIFY(user.label("relation").starts_with("Equal"));
    }

    static void aFractionGivenUpBringsBackThePosition() {
        Driver user("graph: 1-2b 2-3r 1-4g");
        user.find("fraction").setFocus();
        user.type("1/3");
        QCOMPARE(user.ruleText(), "graph: 1-2b 2-3r 1-4g");
        user.type("2");
        QCOMPARE(user.ruleText(), "stalk: BRRRRR");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.ruleText(), "graph: 1-2b 2-3r 1-4g");
    }

    static void aStalkThatBranchesBecomesAGraph() {
        Driver user("stalk: BR");
        user.press(Qt::Key_Return);
        QCOMPARE(user.ruleText(), "graph: 1-2b 2-3r 1-4g");
    }

    static void eachSideCutsOnlyItsOwnEdgesAndTheComputerWins() {
        Driver user("stalk: BR");
        user.click("play");
        user.click("rightStarts");
        clickEdge(user, 0);
        QCOMPARE(user.label("words"), "That edge is the other side’s.");
        clickEdge(user, 1);
        QTRY_COMPARE(user.label("turn"), "The computer has won");
    }

    static void aPresenterPlaysByKeyboard() {
        Driver user("stalk: BRB");
        user.click("play");
        user.press(Qt::Key_F5);
        user.press(Qt::Key_M);
        user.press(Qt::Key_M);
        QVERIFY(user.window.panels().lecture.caption().text.startsWith(u"Cut blue 3–4?"));
        user.press(Qt::Key_Return);
        QCOMPARE(MatchWords(*user.window.workspace().match(), false).moveAlone(1),
                 QStringLiteral("Cut blue 3–4"));
    }

    static void theFoldedTableShowsFourOutcomesAndBothSetsAreClicked() {
        Driver user("partizan(1 | 2): 4");
        QCOMPARE(user.label("evidence"), "Proved");
        user.window.findChildren<QPushButton*>(QStringLiteral("amount3")).back()->click();
        user.settle();
        QCOMPARE(user.ruleText(), "partizan(1 | 2,3): 4");
        QCOMPARE(user.find<SequenceView>().sequence().at(1), 1);
    }
};

const Registered<PartizanTest> partizanTest;

}  // namespace nimscope::ui::testing

#include "partizan_test.moc"
