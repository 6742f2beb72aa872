#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <random>

#include "core/notation/printer.h"
#include "core/solve/solve.h"
#include "tests/ui/driver.h"
#include "ui/document/gallery_entries.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/clipboard.h"
#include "ui/views/base/view.h"

namespace nimscope::ui::testing {

/// Seeded clicks, drags and keys all over the window.
class WanderTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE WanderTest() = default;

private:
    static constexpr int patienceMs = 120'000;

    static void act(Driver& user, std::mt19937& random) {
        const auto below = [&](auto count) {
            return static_cast<int>(random() % static_cast<unsigned>(count));
        };
        auto* canvas = user.find<View>().findChild<Canvas*>();
        const auto point = [&] { return QPointF(below(canvas->width()), below(canvas->height())); };
        constexpr std::array keys{Qt::Key_Left,
                                  Qt::Key_Right,
                                  Qt::Key_Up,
                                  Qt::Key_Down,
                                  Qt::Key_Return,
                                  Qt::Key_Delete,
                                  Qt::Key_Space,
                                  Qt::Key_Insert,
                                  Qt::Key_A,
                                  Qt::Key_J,
                                  Qt::Key_T,
                                  Qt::Key_X,
                                  Qt::Key_R,
                                  Qt::Key_BracketRight,
                                  Qt::Key_BracketLeft,
                                  Qt::Key_2,
                                  Qt::Key_3};
        const int kind = below(12);
        if (kind < 2) {
            QTest::mouseClick(canvas, Qt::LeftButton, {}, point().toPoint());
        } else if (kind < 3) {
            user.drag(*canvas, point(), point(), false);
        } else if (kind < 6) {
            QTest::keyClick(canvas, keys.at(below(keys.size())));
        } else if (kind < 7) {
            QTest::keyClick(canvas, below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        } else if (kind < 8) {
            Activity& activity = user.window.workspace().activity();
            activity.stopped() ? activity.resume() : activity.stop();
        } else if (kind < 9) {
            constexpr std::array pasted{
                "3\n1 2\n2 3 r", "2\n2\n4 5\n1\n7",       "HTH\nTTH", "thht", "0 1 1 0 1",
                "7\n1 2",        "stalk: BRG RB + nim: 2"};
            if (below(4) == 0)
                user.window.clipboard().importer().read(QString::fromLatin1(pasted.at(below(pasted.size()))));
            else
                user.find<View>().zoom(below(9) - 4);
        } else {
            auto buttons = user.window.findChildren<QAbstractButton*>();
            buttons.removeIf([](const QAbstractButton* button) {
                return !button->isVisible() || !button->isEnabled() || button->text().endsWith(u'…') ||
                       button->objectName() == u"searchFurther";
            });
            QAbstractButton* button = buttons[below(buttons.size())];
            const auto* opener = qobject_cast<QPushButton*>(button);
            if (!opener || !opener->menu())
                button->click();
            else if (opener->objectName() != u"shapes" && opener->objectName() != u"copyValues") {
                emit opener->menu()->aboutToShow();
                if (const auto actions = opener->menu()->actions(); !actions.isEmpty())
                    actions.at(below(actions.size()))->trigger();
            }
        }
        QApplication::processEvents();
    }

    /// Cuts a character out of the script, which mostly makes it faulty; or leaves half a position.
    static void scribble(Driver& user, std::mt19937& random) {
        if (!user.shows("script")) return QTest::keyClicks(&user.find<RuleBar>(), QStringLiteral("("));
        auto& editor = user.find<QPlainTextEdit>("script");
        QTextCursor cursor = editor.textCursor();
        cursor.setPosition(static_cast<int>(random() % editor.document()->characterCount()));
        cursor.deleteChar();
    }

    /// `read` must hold all of `scene`.
    static void checkKept(const Scene& scene, const Scene& read) {
        for (const auto& [name, script] : scene.attachments)
            if (scene.wasTyped(*script))
                QCOMPARE(read.textOf(*read.attachments.at(name)), scene.textOf(*script));
        QVERIFY(read.view == scene.view);
        QVERIFY(read.positionDraft == scene.positionDraft);
        QVERIFY2(printPosition(*read.position) == printPosition(*scene.position),
                 printPosition(*scene.position).c_str());
    }

    /// No edit may make a scene that could be saved but not opened.
    static void checkSavable(const Scene& scene) {
        try {
            checkKept(scene, readDeck(writeDeck(Deck::of(scene)).toStdString(), Budget()).slide().scene);
        } catch (const Damage& damage) {
            QFAIL(qUtf8Printable(QString::fromStdString(printPosition(*scene.position)) + u'\n' +
                                 damage.reason));
        }
    }

    static void checkSaving(Driver& user, const QString& path) {
        // These are copied, since a draft that proves sound may change them, and the notice, a moment later.
        const Deck deck = user.window.workspace().document().deck();
        const Scene& scene = deck.slide().scene;
        if (user.shows("script"))
            QCOMPARE(user.find<QPlainTextEdit>("script").toPlainText().toStdString(),
                     scene.textOf(*scene.rule()->attached()->attachment));
        const auto notice = std::make_shared<std::string>();
        user.window.files().saveTo(path, [&user, notice] { *notice = user.label("words"); });
        QVERIFY(QTest::qWaitFor([&] { return !notice->empty(); }, patienceMs));
        QVERIFY2(notice->starts_with("Saved"), notice->c_str());
        const Deck read = readDeckFile(path, Budget());
        QCOMPARE(writeDeck(read), contentOf(path));
        checkKept(scene, read.slides.at(deck.at)->scene);
    }

    /// What a solver with no tables says. None where the walk has reached a search that would take minutes.
    static std::optional<Verdict> freshVerdict(const Position& position) {
        TableStore tables;
        Budget budget;
        budget.limitTime(std::chrono::seconds(2));
        Verdict fresh = solve(position, 0, tables, budget);
        if (fresh.limit && fresh.limit->kind == Limit::Kind::Seconds) return std::nullopt;
        return fresh;
    }

    /// The window must say the same, once its own solver has ended.
    static void checkVerdict(Workspace& workspace, const Verdict& fresh) {
        workspace.adjust([](ViewSettings& view) { view.picture = pictures::parts; }, {});
        workspace.activity().resume();
        // What a stopped solver found stays on show until the resumed one has more.
        const auto isFinal = [&] {
            return workspace.analysis() &&
                   workspace.analysis()->verdict.limit != Limit{Limit::Kind::Stopped} &&
                   workspace.analysis()->verdict.limit != Limit{Limit::Kind::NotComputedYet};
        };
        QTRY_VERIFY_WITH_TIMEOUT(isFinal(), patienceMs);
        // A scribble can leave a script whose moves change, and that may come to light after either verdict.
        if (ficklenessOf(*workspace.scene().position)) return;
        const Verdict& shown = workspace.analysis()->verdict;
        QCOMPARE(shown.outcomeClass(), fresh.outcomeClass());
        QVERIFY(shown.value == fresh.value);
        QVERIFY(shown.moveCount == fresh.moveCount);
    }

private slots:
    // NOLINTNEXTLINE(readability-identifier-naming): Qt Test asks for this ending
    static void neverCrashesSavesAllAndUndoRestoresTheStart_data() {
        QTest::addColumn<bool>("isOfTemplates");
        QTest::newRow("gallery") << false;
        QTest::newRow("templates") << true;
    }

    static void neverCrashesSavesAllAndUndoRestoresTheStart() {
        QFETCH(const bool, isOfTemplates);
        const QList<GalleryEntry> entries = isOfTemplates ? scriptTemplates() : galleryEntries();
        std::mt19937 random(qEnvironmentVariableIntValue("NIMSCOPE_SEED"));
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        const QTemporaryDir folder;
        const QString path = folder.filePath(QStringLiteral("walk.nimscope"));
        Index compared = 0;
        connect(&workspace.activity(), &Activity::failed, &workspace, [&](const Limit& limit) {
            const QUndoStack& history = workspace.document().history();
            QVERIFY2(limit.kind != Limit::Kind::Defect,
                     qUtf8Printable(
                         QString::fromStdString(printPosition(*workspace.scene().position) + ", after: ") +
                         history.undoText()));
        });
        for (const GalleryEntry& entry : entries) {
            workspace.open(sceneOf(entry), {});
            if (random() % 2 == 0) workspace.referee().start();
            for (int step = 0; step < 45 && !QTest::currentTestFailed(); ++step) {
                const Scene before = workspace.scene();
                random() % 15 == 0 ? scribble(user, random) : act(user, random);
                if (workspace.scene() != before) checkSavable(workspace.scene());
            }
            if (QTest::currentTestFailed()) return;
            workspace.referee().stop();
            user.window.clipboard().importer().finish();
            scribble(user, random);
            checkSaving(user, path);
            const auto fresh = freshVerdict(*workspace.scene().position);
            compared += fresh ? 1 : 0;
            if (fresh) checkVerdict(workspace, *fresh);
            if (!QTest::currentTestFailed()) continue;
            // The walk depends on timing, so its seed may not bring the fault back.
            qWarning("The walk had reached this deck:\n%s", contentOf(path).constData());
            return;
        }
        QVERIFY(compared > entries.size() / 2);
        workspace.document().history().setIndex(0);
        user.settle();
        user.click("positionTab");
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
        QCOMPARE(user.label("value"), "Grundy value 2");
    }

    /// Workers start, and say so, before the views and controls have heard of the new scene.
    static void canBePaintedInTheMiddleOfAnEdit() {
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        int paints = 0;
        for (const GalleryEntry& entry : galleryEntries()) {
            const auto painting = connect(&workspace.activity(), &Activity::changed, &user.window, [&] {
                user.window.repaint();
                ++paints;
            });
            workspace.open(sceneOf(entry), {});
            disconnect(painting);
            QApplication::processEvents();
        }
        QVERIFY(paints >= galleryEntries().size());
    }

    static void closingTheWindowStopsLongWork() {
        Driver user("nim");
        user.window.workspace().browse(endlessScene(), {});
        QTRY_VERIFY(user.shows("stop"));
        QVERIFY(user.window.close());
    }
};

const Registered<WanderTest> wanderTest;

}  // namespace nimscope::ui::testing

#include "wander_test.moc"
