#include "core/notation/printer.h"
#include "tests/ui/driver.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/clipboard.h"
#include "ui/window/panels.h"

#include <QMessageBox>
#include <QPlainTextEdit>

#include <csignal>

#ifndef Q_OS_WIN
#include <sys/resource.h>
#endif

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

/// No work is lost, and nothing leaks.
class KeepingTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE KeepingTest() = default;

private:
#ifndef Q_OS_WIN
    /// As a full disk does, it lets files be made, and cuts their writes short.
    class FullDisk {
    public:
        FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
            getrlimit(RLIMIT_FSIZE, &before_);
            const rlimit small{20, before_.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        }
        ~FullDisk() {
            setrlimit(RLIMIT_FSIZE, &before_);
            std::signal(SIGXFSZ, handler_);
        }
        FullDisk(const FullDisk&) = delete;
        FullDisk& operator=(const FullDisk&) = delete;

    private:
        rlimit before_{};
        void (*handler_)(int);
    };
#endif

    QString path(const char* name) const { return folder_->filePath(QString::fromLatin1(name)); }
    Deck saved() const { return readDeckFile(path("a.nimscope"), Budget()); }
    static std::string positionOf(const Deck& deck, std::size_t slide) {
        return printPosition(*deck.slides.at(slide)->scene.position);
    }
    static std::string editorText(Driver& user) {
        return user.find<QPlainTextEdit>("script").toPlainText().toStdString();
    }
    static void save(Driver& user) { user.press(Qt::Key_S, Qt::ControlModifier); }
    static void open(Driver& user, const QString& file) {
        user.window.openFile(file);
        user.settle();
    }
    static void backToWindow(Driver& user) {
        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        user.settle();
    }
    void openLecture(Driver& user) const {
        putInFile(path("a.nimscope"), R"({"format": "nimscope", "version": 1, "scenes": [
            {"position": "nim: 3 4", "title": "First"}, {"position": "script(half): 5", "title": "Second"}]})");
        open(user, path("a.nimscope"));
    }
    static bool isMarkedAsWhatIf(Driver& user) {
        return user.find("caption").accessibleDescription().startsWith(u"What if");
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void aFaultyScriptIsAskedAboutSavedAndRecovered() {
        const char* const faulty = "function moves(n)\n  move(0) -- 未完";
        {
            Driver user("nim");
            user.window.files().keepCopiesIn(path("copies"));
            user.press(Qt::Key_R, Qt::ControlModifier);
            user.window.files().saveTo(path("a.nimscope"));
            user.settle();
            user.writeScript(faulty);
            QVERIFY(!user.window.close());
            user.find<QMessageBox>().reject();
            QTRY_VERIFY(!QDir(path("copies")).entryList({u"*.origin"_s}).isEmpty());
        }
        Driver user("nim");
        user.window.files().keepCopiesIn(path("copies"));
        user.window.files().recover();
        user.settle();
        QCOMPARE(editorText(user), faulty);
        save(user);
        Driver later("nim");
        open(later, path("a.nimscope"));
        QCOMPARE(editorText(later), faulty);
        QVERIFY(later.label("scriptMessage").starts_with("Line 2") && !later.window.isWindowModified());
    }

    static void aDraftOutlastsOtherGamesAndAChangeOfLanguage() {
        Driver user("script(mine)");
        user.writeScript("function moves(");
        user.window.workspace().browse(Scene::fromText("wythoff"), {});
        user.window.setLanguage(wording::Language::English);
        user.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(editorText(user), "function moves(");
        // The example of the same name does not replace it either.
        user.window.workspace().explore(Scene::fromText("script(mine)"), {});
        QVERIFY(user.label("words").find("kept as mine-2") != std::string::npos);
        user.typePosition("script(mine-2)");
        user.settle();
        QCOMPARE(editorText(user), "function moves(");
    }

    void aPositionThatIsHalfTypedIsSaved() {
        Driver user("nim: 7");
        user.typePosition("graph: 1-2 2-3 3-");
        user.window.files().saveTo(path("a.nimscope"));
        user.settle();
        Driver later("nim");
        open(later, path("a.nimscope"));
        QCOMPARE(later.ruleText(), "graph: 1-2 2-3 3-");
        QVERIFY(later.find<RuleBar>().underline());
        later.find<RuleBar>().setFocus();
        later.press(Qt::Key_Escape);
        QVERIFY(later.ruleText().starts_with("graph: 1-2 2-3") && !later.find<RuleBar>().underline());
    }

    void editsOfTheDeckAreRealWhilePresenting() {
        Driver user("nim");
        openLecture(user);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F2);
        user.find<QLineEdit>("sceneTitle0").setText(u"Renamed"_s);
        user.find<QDialog>().accept();
        backToWindow(user);
        user.press(Qt::Key_M, Qt::ControlModifier);
        user.press(Qt::Key_Return);
        user.type(" 9");
        user.press(Qt::Key_Return);
        save(user);
        user.press(Qt::Key_PageDown);
        user.window.panels().presenter.stop();
        QCOMPARE(saved().slides[0]->title.english, u"Renamed"_s);
        QCOMPARE(positionOf(saved(), 1), "nim: 3 4 9");
        QCOMPARE(writeDeck(user.window.workspace().document().deck()), contentOf(path("a.nimscope")));
    }

    void aWhatIfIsMarkedAndCanBeKept() {
        Driver user("nim");
        openLecture(user);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Return);
        user.type(" 7");
        user.press(Qt::Key_Return);
        QVERIFY(isMarkedAsWhatIf(user) && !user.window.isWindowModified());
        save(user);
        QCOMPARE(positionOf(saved(), 0), "nim: 3 4");
        QVERIFY(user.find("caption").accessibleDescription().contains(u"without the what-if"));
        user.click("restoreScene");
        QVERIFY(!isMarkedAsWhatIf(user));
        user.undo();
        user.click("keepWhatIf");
        QVERIFY(!isMarkedAsWhatIf(user) && user.window.isWindowModified());
        save(user);
        QCOMPARE(positionOf(saved(), 0), "nim: 3 4 7");
    }

    void aScriptTypedAsAWhatIfIsNotLost() {
        Driver user("nim");
        openLecture(user);
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Return);
        user.writeScript("function moves(n) end -- from the room");
        QVERIFY(isMarkedAsWhatIf(user) && user.window.isWindowModified());
        user.press(Qt::Key_PageUp);
        save(user);
        QCOMPARE(saved().slides.size(), 3);
        QVERIFY(saved().slides[1]->scene.rule()->attached()->attachment->text.starts_with(
            "-- Take at most half"));
        QVERIFY(saved().slides[2]->scene.rule()->attached()->attachment->text.ends_with("from the room"));
    }

    void keysWhilePresentingNeitherTypeUnseenNorReveal() {
        Driver user("nim");
        openLecture(user);
        user.press(Qt::Key_F5);
        user.press(Qt::Key_A);
        user.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!user.window.workspace().revealsAll());
        user.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(user.shows("script"));
        user.type("-");
        user.undo();
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(editorText(user).starts_with("--- Call"));
    }

    void exploringLeavesAPreparedSceneAlone() {
        Driver user("nim");
        openLecture(user);
        user.click("gamesTab");
        for (const char* game : {"wythoff", "kayles"}) {
            user.press(Qt::Key_F, Qt::ControlModifier);
            user.find<QLineEdit>("search").setText(QString::fromLatin1(game));
            user.press(Qt::Key_Return);
            QVERIFY(user.shows("gallery"));
        }
        const Deck& deck = user.window.workspace().document().deck();
        QCOMPARE(deck.slides.size(), 3);
        QCOMPARE(positionOf(deck, 0), "nim: 3 4");
        QVERIFY(deck.at == 1 && !deck.slide().hasWords() &&
                user.ruleText().find("kayles") != std::string::npos);
    }

    void aFileThatChangedOnDiskIsNotReplacedUnasked() {
        Driver one("nim");
        openLecture(one);
        Driver other("nim");
        open(other, path("a.nimscope"));
        for (const char* position : {"nim: 1", "nim: 2"}) {
            other.typePosition(position);
            other.window.files().save();
        }
        other.settle();
        one.typePosition("nim: 3");
        one.window.files().save();
        one.settle();
        QCOMPARE(positionOf(saved(), 0), "nim: 2");
        one.click("replaceFile");
        QCOMPARE(positionOf(saved(), 0), "nim: 3");
    }

    void aScriptStaysWatchedAfterAKeystroke() {
        putInFile(path("a.lua"), "function moves(n) end");
        Driver user("nim");
        open(user, path("a.lua"));
        putInFile(path("a.lua"), "function moves(n) -- half saved");
        QTRY_COMPARE(editorText(user), "function moves(n) -- half saved");
        user.writeScript("function moves(n) end -- mine");
        putInFile(path("a.lua"), "function moves(n) end -- theirs");
        QTRY_VERIFY(user.shows("readFile"));
        QCOMPARE(editorText(user), "function moves(n) end -- mine");
        user.click("readFile");
        QCOMPARE(editorText(user), "function moves(n) end -- theirs");
    }

    void aDeckHoldsNoFileThatWasMerelyOpened() {
        putInFile(path("secret.lua"), "function moves(n) end -- hidden");
        putInFile(path("secret.txt"), "7 7 7 7 1234567");
        Driver user("script(mine)");
        user.writeScript("function moves(n) end -- typed");
        user.window.clipboard().importer().readFile(path("secret.txt"), ImportKind::Table);
        user.settle();
        open(user, path("secret.lua"));
        user.window.files().saveTo(path("a.nimscope"));
        user.settle();
        QVERIFY(contentOf(path("a.nimscope")).contains("hidden") &&
                !contentOf(path("a.nimscope")).contains(folder_->path().toUtf8()));
        open(user, path("a.nimscope"));
        user.typePosition("nim: 1 2");
        save(user);
        const QByteArray bytes = contentOf(path("a.nimscope"));
        QVERIFY(!bytes.contains("secret") && !bytes.contains("1234567") && bytes.contains("-- typed"));
    }

    void aFullDiskIsNamedBothForTheSaveAndForTheCopy() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no limit on the size of files.");
#else
        Driver user("nim");
        openLecture(user);
        user.window.files().keepCopiesIn(path("copies"));
        const QByteArray before = contentOf(path("a.nimscope"));
        std::array<std::string, 2> said;
        {
            const FullDisk full;
            user.typePosition("nim: 8");
            QVERIFY(QTest::qWaitFor([&] { return user.label("words").starts_with("Unsaved work"); }));
            said[0] = user.label("words");
            save(user);
            said[1] = user.label("words");
        }
        for (const std::string& message : said)
            QVERIFY2(message.find(std::strerror(EFBIG)) != std::string::npos, message.c_str());
        QCOMPARE(contentOf(path("a.nimscope")), before);
#endif
    }

    void aCopyThatAnotherHostHasLockedIsOffered() {
        putInFile(path("x.nimscope"), writeDeck(Deck::of(Scene::fromText("nim: 42"))));
        putInFile(path("x.nimscope.lock"), "1\nnimscope\nlab-17\nanother-machine\nanother-boot\n");
        Driver user("nim");
        user.window.files().keepCopiesIn(folder_->path());
        QVERIFY(user.window.files().canRecover());
        user.window.files().recover();
        user.settle();
        QCOMPARE(user.ruleText(), "nim: 42");
    }
};

const Registered<KeepingTest> keepingTest;

}  // namespace nimscope::ui::testing

#include "keeping_test.moc"
