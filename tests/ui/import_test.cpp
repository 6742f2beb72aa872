#include "tests/ui/driver.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/clipboard.h"
#include "ui/views/sequence/sequence_view.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>
#include <QTableWidget>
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

    static void giveRole(Driver& user, int row, int column, const QString& choice) {
        auto& cells = user.find<QTableWidget>("importPreview");
        QTest::mouseClick(cells.viewport(), Qt::LeftButton, {},
                          cells.visualItemRect(cells.item(row, column)).center());
        auto& menu = user.find<QMenu>();
        const auto actions = menu.actions();
        const auto found = std::ranges::find(actions, choice, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
        menu.close();
        user.settle();
    }

private slots:
    static void lettersPastedOverAGameWithItsOwnSpellingAreNotItsState() {
        for (const char* position : {"value: {2|1}", "chomp: 3 2"}) {
            Driver user(position);
            paste(user, "thht");
            QCOMPARE(user.ruleText(), "turtles: THH");
        }
    }

    static void aClickGivesAColumnOrALineItsRole() {
        Driver user("nim");
        paste(user, "4 3\n1 2 5\n2 3 1\n2 4 7");
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
        giveRole(user, 1, 2, u"Column 3: label"_s);
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 2-4");
        const auto& cells = user.find<QTableWidget>("importPreview");
        QVERIFY(cells.item(1, 2)->background() != cells.item(1, 1)->background() &&
                cells.item(0, 0)->toolTip() == u"count");
        giveRole(user, 0, 0, u"Line 1: comment"_s);
        giveRole(user, 3, 0, u"Line 4: comment"_s);
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3");
        giveRole(user, 3, 0, u"Line 4: comment"_s);
        QCOMPARE(user.ruleText(), "graph: 1-2 2-3 2-4");
    }

    static void theEncodingIsAskedForAndRemembered() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"a.csv"_s);
        putInFile(path, "from,to\r\n\xB8\xF9,\xBC\xD7\r\n");
        Driver user("nim");
        user.window.openFile(path);
        user.settle();
        QVERIFY(user.label("importWords").find("GB18030") != std::string::npos &&
                user.ruleText() == "nim: 3 4 5");
        pick(user, "importEncoding", u"GB18030"_s);
        QCOMPARE(user.ruleText(), "graph: 根-甲");
        Driver later("nim");
        later.window.openFile(path);
        later.settle();
        QCOMPARE(later.ruleText(), "graph: 根-甲");
        pick(later, "importEncoding", u"UTF-8"_s);
    }

    static void aDeckKeepsTheReadingThatWasChosen() {
        Driver user("nim");
        paste(user, "title 9\n0 0\n1 1\n2 0\n3 2\n");
        QVERIFY(!user.window.workspace().scene().rule()->hasGrid());
        pick(user, "importCounts", u"the lines as a grid"_s);
        const Deck deck =
            readDeck(writeDeck(user.window.workspace().document().deck()).toStdString(), Budget());
        QCOMPARE(deck.slide().scene.rule()->traits().domain.endB, 2);
    }

    static void aVersion1TableThatIsNowAmbiguousIsKeptAndAskedAbout() {
        const Deck deck = readDeck(
            R"x({"format": "nimscope", "version": 1, "scenes": [{"position": "table(t, from=1)", "attachments": [0]}],
            "attachments": [{"name": "t", "kind": "table", "lines": ["0 0", "1 1", "2 0", "4 2"]}]})x",
            Budget());
        QVERIFY(writeDeck(deck).contains("\"4 2\""));
        Driver user("nim");
        user.window.files().show(deck, {});
        QTRY_VERIFY(user.label("importWords").ends_with("the lines as a grid; all values in one list."));
        pick(user, "importCounts", u"the lines as a grid"_s);
        user.click("importDone");
        QCOMPARE(user.ruleText(), "table(t, from=1)");
        QCOMPARE(user.window.workspace().scene().rule()->traits().domain.endA, 5);
        user.click("rereadTable");
        QVERIFY(user.shows("importPreview"));
    }

    static void trueIsAWinUnlessItIsFlipped() {
        Driver user("nim");
        paste(user, "[False, True, True, False, True, True]");
        QCOMPARE(user.find<SequenceView>().sequence().at(0), 0);
        user.click("flip1");
        QCOMPARE(user.ruleText(), "table(pasted, flip=1)");
        QCOMPARE(user.find<SequenceView>().sequence().at(0), 1);
    }

    static void casesArePickedAndOneUndoTakesAllBack() {
        Driver user("nim");
        paste(user, "2\r\n3\r\n1 2\r\n2 3\r\n3\r\n1 2\r\n1 3\r\n");
        QCOMPARE(user.label("value"), "Grundy value 2");
        QCOMPARE(user.label("importWords"), "Read 2 cases of edges, with a case count, then a vertex count.");
        QCOMPARE(user.find<QTableWidget>("importPreview").item(0, 0)->toolTip(), u"count"_s);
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
