#include "tests/ui/driver.h"
#include "ui/shell/clipboard.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QThread>

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

class ImportTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE ImportTest() = default;

private:
    static void paste(Driver& user, const char* text) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
        user.press(Qt::Key_V, Qt::ControlModifier);
    }

    static void pick(Driver& user, const char* button, const QString& choice) {
        QMenu* const menu = user.find<QPushButton>(button).menu();
        emit menu->aboutToShow();
        const auto actions = menu->actions();
        const auto found = std::ranges::find(actions, choice, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
        user.settle();
    }

private slots:
    static void casesArePickedAndOneUndoTakesAllBack() {
        Driver user("nim");
        paste(user, "2\r\n3\r\n1 2\r\n2 3\r\n3\r\n1 2\r\n1 3\r\n");
        QCOMPARE(user.label("value"), "Grundy value 2");
        QCOMPARE(user.label("importWords"), "Read 2 cases of edges, with a case count, then a vertex count.");
        QVERIFY(user.find<QPlainTextEdit>("importPreview").toPlainText().contains(u"← cases"));
        user.find<QSpinBox>("importCase").setValue(2);
        user.settle();
        QCOMPARE(user.label("value"), "Grundy value 0");
        user.find("importGround").setFocus();
        user.type("2");
        QCOMPARE(user.ruleText(), "graph(2): 1-2 1-3");
        user.press(Qt::Key_Return);
        QVERIFY(!user.shows("importPanel") && user.shows("sidebar"));
        user.undo();
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
    }

    static void heapsKeepTheRuleAndOfferACount() {
        Driver user("subtract(2,5): 7");
        paste(user, "2 2 5");
        QCOMPARE(user.ruleText(), "subtract(2,5): 2 2 5");
        pick(user, "importCounts", u"a count, then two"_s);
        user.find("importRule").setFocus();
        user.type("misere nim");
        QCOMPARE(user.ruleText(), "misere nim: 2 5");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.ruleText(), "subtract(2,5): 7");
    }

    static void aWrongCountChangesNothingUntilTheReadingDoes() {
        Driver user("nim");
        paste(user, "Heaps\n4\n5 7 9\n");
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
        QVERIFY(user.label("importWords").starts_with("At line 2"));
        pick(user, "importCounts", u"no counts"_s);
        QCOMPARE(user.ruleText(), "nim: 4 5 7 9");
    }

    static void aPositionJustOpensAndAMisspeltOneSaysSo() {
        Driver user("nim");
        paste(user, "wythof: 3 5");
        QVERIFY(user.label("words").ends_with("Did you mean wythoff?"));
        paste(user, "wythoff: 3 5\n");
        QCOMPARE(user.ruleText(), "wythoff: 3 5");
        QVERIFY(!user.shows("importPanel"));
        paste(user, "Tree\n3\n1 2\n2 3");
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3");
        paste(user, "Input: piles = [1,2,3]");
        QCOMPARE(user.ruleText(), "nim: 1 2 3");
    }

    static void aPasteThatEndsDuringAnEditWaitsForIt() {
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        user.window.clipboard().importer().read(u"wythoff: 3 5"_s);
        QThread::msleep(50);
        workspace.adjust([](ViewSettings& view) { view.showsValues = false; }, {});
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
        user.settle();
        QCOMPARE(user.ruleText(), "wythoff: 3 5");
        user.undo();
        QVERIFY(user.ruleText() == "nim: 3 4 5" && !workspace.scene().view.showsValues);
    }

    static void aDroppedFileIsReadAndCanBeATable() {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"column.csv"_s));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("\xEF\xBB\xBFsize\r\n\"5\"\r\n\"7\"\r\n\"9\"\r\n");
        file.close();
        Driver user("nim");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(file.fileName())});
        QDragEnterEvent enter({}, Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, {}, {});
        QApplication::sendEvent(&user.window, &enter);
        QApplication::sendEvent(&user.window, &drop);
        user.settle();
        QCOMPARE(user.ruleText(), "nim: 5 7 9");
        pick(user, "importKind", u"a table of values"_s);
        QCOMPARE(user.ruleText(), "table(column.csv)");
    }
};

const Registered<ImportTest> importTest;

}  // namespace nimscope::ui::testing

#include "import_test.moc"
