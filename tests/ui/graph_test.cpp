#include <QClipboard>
#include <QGuiApplication>

#include "tests/ui/driver.h"
#include "ui/views/graph/graph_view.h"

namespace nimscope::ui::testing {

class GraphTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE GraphTest() = default;

private:
    static constexpr const char* fork = "graph: 1-2 2-3 2-4 4-5";

    static GraphFrame frame(Driver& user) { return user.find<GraphView>().frame(); }
    static Vertex vertex(Driver& user, const char* name) {
        return frame(user).picture.graph->find(name).value();
    }
    static QPointF at(Driver& user, const char* name) { return frame(user).points[vertex(user, name)]; }
    static QColor fill(Driver& user, const char* name) {
        return user.pixel("graph", at(user, name) + QPointF(frame(user).camera.radius() * 0.7, 0));
    }
    static QPointF along(Driver& user, const char* from, const char* to) {
        return QLineF(at(user, from), at(user, to)).pointAt(0.31);
    }
    static QPointF bud(Driver& user, const char* name) {
        user.hover("graph", at(user, name));
        return frame(user).budOf(vertex(user, name));
    }

private slots:
    static void loopsAndNamesKeepOffTheEdges() {
        Driver user("graph: 1-2 2-2 2-3 2-4 3-4");
        const GraphFrame shown = frame(user);
        const QPointF tip = shown.path(1).pointAtPercent(0.5);
        QVERIFY(
            !QPolygonF({at(user, "2"), at(user, "3"), at(user, "4")}).containsPoint(tip, Qt::OddEvenFill));
        QCOMPARE(shown.edgeAt(tip), 1U);
        QVERIFY(shown.towardName(vertex(user, "3")).x() < 0 && shown.towardName(vertex(user, "4")).x() > 0);
    }

    static void marksValuesAndWinningCuts() {
        Driver user(fork);
        QCOMPARE(fill(user, "5"), user.theme().cold);
        QCOMPARE(fill(user, "4"), user.theme().canvas);
        QCOMPARE(user.pixel("graph", along(user, "1", "2")), user.theme().winning);
        QCOMPARE(user.pixel("graph", along(user, "2", "3")), user.theme().edge);
    }

    static void hoverFadesWhatWouldFallAndACutDropsIt() {
        Driver user(fork);
        user.hover("graph", along(user, "2", "4"));
        QVERIFY(fill(user, "5") != user.theme().cold);
        QCOMPARE(fill(user, "3"), user.theme().cold);
        const QPointF before = at(user, "3");
        user.click("cut");
        user.click("graph", along(user, "2", "4"));
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3");
        QCOMPARE(at(user, "3"), before);
    }

    static void mouseGrowsMovesAndReattaches() {
        Driver user(fork);
        user.click("graph", bud(user, "3"));
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 2-4 4-5 3-6");
        QCOMPARE(user.label("value"), "Grundy value 1");
        const QPointF place = at(user, "1") + QPointF(200, -60);
        user.drag(user.find("graph"), bud(user, "1"), place);
        QVERIFY(QLineF(at(user, "7"), place).length() < 2);
        const QPointF moved = at(user, "5") + QPointF(90, 20);
        user.drag(user.find("graph"), at(user, "5"), moved);
        QVERIFY(QLineF(at(user, "5"), moved).length() < 2);
        user.drag(user.find("graph"), at(user, "4"), at(user, "7"));
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 7-4 4-5 3-6 1-7");
        for (int step = 0; step < 4; ++step) user.undo();
        QCOMPARE(user.ruleText(), fork);
    }

    static void keyboardDoesItAll() {
        Driver user(fork);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Return}) user.press(key);
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 2-4 4-5 1-6 6-7");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) user.press(key);
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 2-4 4-5 1-6 1-7");
        user.click("graph", at(user, "4"));
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_R);
        QCOMPARE(user.ruleText(), "graph(2): 1-2 2-3 1-6 1-7");
    }

    static void hangsFromTheRootAndTakesNamedShapes() {
        Driver user(fork);
        QVERIFY(at(user, "5").y() < at(user, "1").y());
        user.click("hang");
        QVERIFY(at(user, "5").y() > at(user, "1").y());
        user.click("random");
        QCOMPARE(user.label("heading"), "Graph of 14 edges");
    }

    static void pastesAJudgesEdgeList() {
        Driver user("graph: 1-2");
        QGuiApplication::clipboard()->setText(QStringLiteral("5\r\n1 2\r\n2 3\r\n2 4\r\n4 5\r\n"));
        user.click("pasteEdges");
        QCOMPARE(user.ruleText(), fork);
        QCOMPARE(user.label("words"), "Read 4 edges, with a vertex count.");
        QGuiApplication::clipboard()->setText(QStringLiteral("4\n1 2\n2 3 4\n2 4\n"));
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.ruleText(), fork);
        QVERIFY(user.label("words").find("line 3") != std::string::npos);
    }
};

const Registered<GraphTest> graphTest;

}  // namespace nimscope::ui::testing

#include "graph_test.moc"
