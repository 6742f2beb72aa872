#include "tests/ui/driver.h"
#include "ui/views/sequence/sequence_view.h"

namespace nimscope::ui::testing {

class SequenceTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE SequenceTest() = default;

private:
    static const FoldFrame& fold(Driver& user) { return user.find<SequenceView>().foldFrame(); }
    static const PlotFrame& plot(Driver& user) { return user.find<SequenceView>().plotFrame(); }
    static QColor cell(Driver& user, Index heap) {
        return user.pixel("fold", fold(user).box(heap).center() + QPointF(fold(user).cell.width() * 0.3, 0));
    }
    static bool plotsAsP(Driver& user, Index heap) {
        return user.pixel("plot", {plot(user).x(heap), plot(user).plot.bottom() - 16}) == user.theme().cold;
    }

private slots:
    static void aCoinCannotBeMovedBeforeTheFirstPlace() {
        Driver user("nim");
        user.open(
            R"json({"position": "tartan(twins,twins): (3,9)", "view": {"axes": [0], "picture": "slice"}})json");
        user.find<SequenceView>().setFocus();
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Left);
        QCOMPARE(user.ruleText(), "tartan(twins,twins): (1,9)");
    }

    static void besideAPeriodNoOtherFoldIsOffered() {
        Driver user("subtract(1,2,4,7,12): 30");
        QCOMPARE(user.find<QPushButton>("suggestedWidth0").text(), QStringLiteral("14"));
        QVERIFY(!user.shows("suggestedWidth1"));
    }

    static void showsValuesAndTheProvedPeriod() {
        Driver user("subtract(2,4,7): 22");
        QVERIFY(plotsAsP(user, 9) && !plotsAsP(user, 10));
        QCOMPARE(user.label("evidence"), "Proved");
        QCOMPARE(user.label("period"), "Period 3 from heap 8");
        QCOMPARE(user.label("periodReason"),
                 "Heaps 8–14 repeat as 11–17, and no move reaches back more than 7.");
        QCOMPARE(fold(user).width % 3, 0);
        QCOMPARE(cell(user, 9), user.theme().cold);
        QCOMPARE(cell(user, 11), cell(user, 11 + fold(user).width));
    }

    static void togglingAnAmountRedrawsThePlot() {
        Driver user("subtract(2,4,7): 22");
        user.click("amount7");
        user.click("amount4");
        QCOMPARE(user.ruleText(), "subtract(2): 22");
        QVERIFY(plotsAsP(user, 4) && !plotsAsP(user, 6));
        user.click("amount2");
        QCOMPARE(user.ruleText(), "subtract(2): 22");
        QVERIFY(user.label("words").starts_with("The set needs at least one amount"));
        QVERIFY(user.find<QPushButton>("amount2").isChecked());
    }

    static void plotAndTableShareTheSelection() {
        Driver user("bash(3): 21");
        user.click("plot", QPointF(plot(user).x(6), plot(user).plot.center().y()));
        QCOMPARE(user.ruleText(), "bash(3): 6");
        QCOMPARE(
            user.pixel("fold", fold(user).box(6).center() - QPointF(0, fold(user).cell.height() / 2 - 0.5)),
            user.theme().ink);
        user.click("fold", fold(user).box(28).center());
        QCOMPARE(user.label("winner"), "Second player wins");
        user.press(Qt::Key_Up);
        QCOMPARE(user.ruleText(), "bash(3): 8");
    }

    static void draggingTheTableRefoldsItInOneStep() {
        Driver user("subtract(2,4,7): 22");
        const Index before = fold(user).width;
        user.drag(user.find("fold"), {400, 60}, {300, 60});
        QVERIFY(fold(user).width < before - 2);
        user.undo();
        QCOMPARE(fold(user).width, before);
    }

    static void zoomsOutToTenMillionValues() {
        Driver user("subtract(21,31,69,79,100): 22");
        user.wheel("plot", plot(user).plot.topLeft(), -45);
        QVERIFY(plot(user).lastHeap() >= 10'000'000);
        QVERIFY(user.find<SequenceView>().sequence().knownEnd() > plot(user).lastHeap());
        const QColor zeros = user.pixel("plot", {plot(user).x(9'000'000), plot(user).plot.bottom() - 18});
        QVERIFY(zeros.blue() > zeros.red() + 60);
        QCOMPARE(user.label("evidence"), "Unknown");
    }

    static void followsAHeapOf10To18() {
        Driver user("subtract(2,4,7): 10^18");
        QVERIFY(plotsAsP(user, 999'999'999'999'999'999) && !plotsAsP(user, 1'000'000'000'000'000'000));
        QCOMPARE(user.label("value"), "Grundy value 2");
    }

    static void callsAnUnprovedPeriodObserved() {
        Driver user("subtract(odd, powers(2^40)): 5");
        QCOMPARE(user.label("evidence"), "Observed");
    }
};

const Registered<SequenceTest> sequenceTest;

}  // namespace nimscope::ui::testing

#include "sequence_test.moc"
