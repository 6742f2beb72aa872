#include "tests/ui/driver.h"
#include "ui/document/gallery_entries.h"
#include "ui/files/deck_format.h"
#include "ui/views/examples/examples_view.h"
#include "ui/views/grid/grid_view.h"
#include "ui/views/sequence/sequence_view.h"
#include "ui/views/state/state_graph_view.h"
#include "ui/views/state/state_view.h"

#include <QCompleter>
#include <QListWidget>
#include <QPlainTextEdit>

namespace nimscope::ui::testing {

/// Scripts on lists, words, boards and graphs, in the window.
class StateTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE StateTest() = default;

private:
    static void show(Driver& user, std::string_view picture) {
        user.window.workspace().adjust([&](ViewSettings& view) { view.picture = picture; }, {});
        user.settle();
    }
    static void clickItem(Driver& user, Index item) {
        user.click("fields", user.find<FieldsPane>().frames()[0].cell(item).center());
    }
    /// On the object at this height, from 1.
    static void clickBar(Driver& user, Index item, Index height) {
        const FieldFrame frame = user.find<FieldsPane>().frames()[0];
        user.click("fields", QPointF(frame.cell(item).center().x(), frame.y(height) + frame.unit() / 2));
    }
    static void enter(Driver& user, const char* field, const char* text) {
        user.find(field).setFocus();
        user.find<QLineEdit>(field).selectAll();
        user.type(text);
        user.press(Qt::Key_Return);
    }
    static std::string summary(Driver& user) { return user.find<ExamplesView>().summary().toStdString(); }
    static void clickRow(Driver& user, std::size_t row) {
        user.click("exampleTable", user.find<ExamplesView>().frame().row(row).center());
    }

private slots:
    static void scriptThatChangesItsMovesIsNeverLeftComputingOrAnswered() {
        Driver sides("script(my-sides): \"lrrlr\"");
        sides.writeScript(
            "game { state = 'word', letters = 'lr', partizan = true }\nfunction moves(s)\n"
            "if side() == 'R' then own = 'r' end\nfor i = 1, #s do if s[i] == own then move(s:sub(1, i - 1)) "
            "end end\nend");
        // Only the plot goes far enough to see the fault.
        Driver heap("script(mine): 5");
        heap.writeScript(
            "function moves(n)\nif n == 30 then seen = not seen end\nif n > 0 then move(n - 1) end\nif n == "
            "30 and seen then move(0) end\nend");
        for (Driver* user : {&sides, &heap}) {
            user->settle();
            const Verdict& verdict = user->window.workspace().analysis()->verdict;
            QVERIFY(verdict.limit && verdict.limit->source);
            QCOMPARE(verdict.limit->source->kind, SourceFault::Kind::FickleMoves);
            QVERIFY(!verdict.outcome);
        }
    }

    static void barsAreEditedAndPlayedOn() {
        Driver user("script(cf1382b): [2 1]");
        clickBar(user, 0, 5);
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Up);
        user.click("addItem");
        QCOMPARE(user.ruleText(), "script(cf1382b): [5 2 1]");
        QVERIFY(user.label("bestLine").starts_with("1. [1"));
        user.click("play");
        user.click("twoPeople");
        clickBar(user, 1, 1);
        QVERIFY(user.label("words").starts_with("No move changes that."));
        clickBar(user, 0, 3);
        QCOMPARE(user.ruleText(), "script(cf1382b): [2 2 1]");
        clickBar(user, 0, 1);
        QCOMPARE(user.ruleText(), "script(cf1382b): [2 1]");
    }

    static void aSetNeverGetsANumberTwice() {
        Driver user("script(my-set): [2 3 6]");
        clickBar(user, 0, 3);
        QCOMPARE(user.ruleText(), "script(my-set): [2 3 6]");
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Up);
        QCOMPARE(user.ruleText(), "script(my-set): [3 5 6]");
    }

    static void lettersAreTypedAndTouched() {
        Driver user("script(cf1373b): \"0000\"");
        clickItem(user, 1);
        user.press(Qt::Key_Right);
        user.type("0x1");
        QCOMPARE(user.ruleText(), "script(cf1373b): \"0101\"");
        user.click("moveState");
        clickItem(user, 0);
        QCOMPARE(user.ruleText(), "script(cf1373b): \"01\"");
        user.click("options", user.find<OptionsPane>().card(0).center());
        QCOMPARE(user.ruleText(), "script(cf1373b): \"\"");
    }

    static void touchesOnABoardNarrowTheMoves() {
        Driver user("script(my-board): \"..\"");
        user.click("addItem");
        user.click("addRow");
        user.click("moveState");
        clickItem(user, 5);
        QCOMPARE(user.ruleText(), "script(my-board): \".../...\"");
        clickItem(user, 3);
        QCOMPARE(user.ruleText(), "script(my-board): \".../###\"");
    }

    static void aGraphIsGrownAndPlayedToItsEnd() {
        Driver user("script(cf1363c): [1-2 1-3]");
        const auto vertex = [&](Vertex place) {
            user.rest();
            return user.find<StateGraphView>().frame().points[place];
        };
        QCOMPARE(user.label("winner"), "Second player wins");
        user.click("graph", vertex(2));
        user.press(Qt::Key_Return);
        QCOMPARE(user.ruleText(), "script(cf1363c): [1-2 1-3 3-4]");
        user.click("play");
        user.click("twoPeople");
        user.click("graph", vertex(1));
        QCOMPARE(user.ruleText(), "script(cf1363c): [1-3 3-4]");
        user.click("options", user.find<OptionsPane>().card(0).center());
        QCOMPARE(user.ruleText(), "script(cf1363c): lost");
        QCOMPARE(user.label("turn"), "The second player has won");
    }

    static void theOpponentCountsThePointsOfTheWholeGame() {
        Driver user("script(my-score): [1 1 9 2]");
        QCOMPARE(user.label("value"), "Points from here, less the other’s: -7");
        user.click("play");
        user.click("computerFirst");
        QTRY_COMPARE(user.label("turn"), "Your move");
        QCOMPARE(user.label("points"), "The computer leads by 1.");
        user.click("options", user.find<OptionsPane>().card(0).center());
        QTRY_COMPARE(user.label("turn"), "You have won");
        QCOMPARE(user.label("points"), "You lead by 7.");
    }

    static void threeHeapsAreAGridWithASlider() {
        Driver user("script(cf282d): (1, 2, 3)");
        QCOMPARE(user.find<GridView>().picture().table->at(5, 6), 0U);
        user.find("held2").findChild<QSlider*>()->setValue(4);
        user.settle();
        QCOMPARE(user.find<GridView>().picture().table->at(1, 5), 0U);
        user.click("grid", user.find<GridView>().frame().center({7, 3}));
        QCOMPARE(user.ruleText(), "script(cf282d): (7, 3, 4)");
        enter(user, "formulaField", "xor(p, q, r) == 0");
        QVERIFY(user.label("formulaResult").starts_with("✓"));
        user.click("axis0");
        QCOMPARE(user.find<SequenceView>().sequence().at(7 ^ 4), 0);
        QVERIFY(user.shows("held0") && !user.shows("held1"));
    }

    static void examplesFollowTheScriptAndOpenOnAClick() {
        Driver user("script(mine): 5");
        user.writeScript(
            "game { state = 'multiset' } function moves(a) for i = 1, #a do move(drop(a, i)) end end");
        QCOMPARE(summary(user), "Inputs: 461 (147 P, 314 N).");
        enter(user, "range-length", "1..2");
        user.click("onlyP");
        enter(user, "where", "a[1] == 2");
        QCOMPARE(summary(user), "Inputs: 27 (21 P, 6 N). Shown: 5.");
        enter(user, "newColumn", "-xor(a)");
        const SheetFrame frame = user.find<ExamplesView>().frame();
        user.click("exampleTable", frame.heading(frame.columns.back()).center() - QPointF(12, 0));
        clickRow(user, 0);
        QCOMPARE(user.ruleText(), "script(mine): [2 5]");
        const Deck& deck = user.window.workspace().document().deck();
        QVERIFY(readDeck(writeDeck(deck).toStdString(), Budget()).slide().scene == deck.slide().scene);
    }

    static void aRangeTooLargeOffersASmallerOne() {
        Driver user("script(my-word): \"ab\"");
        show(user, pictures::examples);
        enter(user, "range-length", "40");
        QVERIFY(user.label("examplesProblem").starts_with("This range has 1,099,511,627,776 inputs"));
        user.click("smallerRange");
        QVERIFY(user.label("examplesProblem").empty() && summary(user).starts_with("Inputs: "));
    }

    static void aFaultOrAStopKeepsTheRowsBeforeIt() {
        Driver user("script(my-list): [1]");
        show(user, pictures::examples);
        user.writeScript("game { state = 'list' }\nfunction moves(a)\nif #a == 2 then move(a[1]) end end");
        QCOMPARE(summary(user), "Inputs: 6 (6 P). The rest are unknown.");
        QVERIFY(user.label("scriptMessage").starts_with("Line 3: At a = [1 1]: "));
        user.find<QPlainTextEdit>("script").setPlainText(
            QStringLiteral("game { state = 'list' }\nfunction moves(a)\nwhile #a == 3 do end end"));
        QTRY_VERIFY(user.shows("stop"));
        user.click("stop");
        QTRY_COMPARE(summary(user), "Inputs: 42 (42 P). The rest are unknown.");
    }

    static void aChangedScriptKeepsWhatItCanOfThePosition() {
        Driver user("misere script(mine): 5 9");
        user.writeScript("game { ends = true } function moves(n) if n > 0 then win() end end");
        QCOMPARE(user.ruleText(), "script(mine): 5");
        user.writeScript(
            "game { input = 'number', state = 'list' } function start(n) return {n} end function moves(a) "
            "end");
        QCOMPARE(user.ruleText(), "script(mine): start(5)");
    }

    static void theEditorCompletesTracesAndPrints() {
        Driver user("script(my-list): [3 1]");
        user.writeScript(
            "game { state = 'list' }\nfunction moves(heaps)\nprint(heaps)\nif #heaps > 0 then "
            "move(drop(heaps, 1)) end\nend\n");
        QCOMPARE(user.find<QPlainTextEdit>("printed").toPlainText().section(u'\n', 0, 1),
                 u"-- heaps = [3 1]\n{3, 1}");
        user.click("traceMoves");
        QCOMPARE(user.find<QListWidget>("tracedMoves").item(0)->text(), u"line 4: [1]");
        auto& editor = user.find<QPlainTextEdit>("script");
        editor.setFocus();
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, QStringLiteral("x = popc"));
        QTest::keyClick(editor.findChild<QCompleter*>()->popup(), Qt::Key_Tab);
        QVERIFY(editor.toPlainText().endsWith(u"x = popcount"));
    }

    static void everyTemplateRunsAndProblemsAreFoundByNumber() {
        Driver user("nim");
        for (const GalleryEntry& entry : scriptTemplates()) {
            user.window.workspace().open(sceneOf(entry), {});
            for (const std::string_view picture : {pictures::own, pictures::examples}) {
                show(user, picture);
                QVERIFY2(user.window.workspace().analysis()->verdict.outcome &&
                             user.label("examplesProblem").empty(),
                         entry.position);
            }
        }
        enter(user, "search", "cf 1396B");
        QCOMPARE(user.ruleText(), "script(cf1396b): start([1 2 5])");
    }
};

const Registered<StateTest> stateTest;

}  // namespace nimscope::ui::testing

#include "state_test.moc"
