#include <QListWidget>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTextBlock>

#include "tests/ui/driver.h"
#include "ui/manual/manual_window.h"
#include "ui/window/commands.h"

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

class HelpTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE HelpTest() = default;

private:
    /// Returns the title of the command that it ran.
    static QString runCommand(Driver& user, const QString& typed) {
        user.press(Qt::Key_K, Qt::ControlModifier);
        auto& field = user.find<QLineEdit>("command");
        field.setText(typed);
        const QListWidgetItem* first = user.find<QListWidget>("commands").currentItem();
        const QString title = first ? first->text() : QString();
        QTest::keyClick(&field, first ? Qt::Key_Return : Qt::Key_Escape);
        user.settle();
        return title;
    }

private slots:
    static void thePaletteFindsChineseNamesInEnglish() {
        Driver user("nim: 3 4 5");
        runCommand(user, u"课程 阶梯"_s);
        QVERIFY(user.window.workspace().document().deck().slides.size() > 3);
        runCommand(user, u"新建"_s);
        user.typePosition("nim: 3 4 5");
        QCOMPARE(runCommand(user, u"深色"_s), u"Dark theme"_s);
        QVERIFY(user.theme().isDark);
        runCommand(user, u"dark"_s);
        QVERIFY(!user.theme().isDark);
        QVERIFY(runCommand(user, u"证明 nim"_s).startsWith(u"Proof: "));
        QVERIFY(user.window.workspace().scene().view.picture == pictures::proof);
        runCommand(user, u"威佐夫"_s);
        QCOMPARE(user.ruleText(), "wythoff: 15 11");
        QCOMPARE(runCommand(user, u"nim"_s), u"Nim"_s);

        QCOMPARE(runCommand(user, u"no such thing"_s), QString());
        QVERIFY(!user.shows("command"));
    }

    static void thePaletteFindsEnglishNamesInChineseAndOutlivesAChangeOfLanguage() {
        const auto restore = qScopeGuard([] { wording::setLanguage(wording::Language::English); });
        Driver user("nim: 3 4 5");
        runCommand(user, u"简体"_s);
        QVERIFY(wording::language() == wording::Language::Chinese);

        QVERIFY(runCommand(user, u"lecture staircase"_s).contains(u"阶梯"));
        QVERIFY(runCommand(user, u"讲课 尼姆"_s).contains(u"5. Nim"));
        runCommand(user, u"choose ends misere"_s);
        QVERIFY(user.window.workspace().scene().position->convention == Convention::Misere);
        runCommand(user, u"语言 英文"_s);
        QVERIFY(wording::language() == wording::Language::English);
    }

    static void aChangeOfLanguageKeepsTheJudgesWordsAndTheGame() {
        const auto restore = qScopeGuard([] { wording::setLanguage(wording::Language::English); });
        Driver user("subtract(2,4,7): 22");
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.find<QLineEdit>("judgeWords").setText(u"Alice,Bob"_s);
        user.window.setLanguage(wording::Language::Chinese);
        user.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(user.find<QLineEdit>("judgeWords").text(), u"Alice,Bob"_s);
        user.press(Qt::Key_P, Qt::ControlModifier);
        user.window.setLanguage(wording::Language::English);
        user.settle();
        QCOMPARE(user.find<QListWidget>("legal").count(), 3);
    }

    static void askingTheRoomHidesWhatAStepHasRevealedSoFar() {
        Driver user("nim");
        runCommand(user, u"course wythoff"_s);
        user.press(Qt::Key_F5);
        for (int step = 0; step < 3; ++step) user.press(Qt::Key_PageDown);
        QVERIFY(user.window.workspace().revealed() && !user.window.workspace().revealsAll());
        user.press(Qt::Key_A);
        QVERIFY(!user.window.workspace().revealed());
    }

    static void thePaletteKeepsItsKeysFromAPresentation() {
        Driver user("nim: 3 4 5");
        user.press(Qt::Key_F5);
        QWidget* const focus = user.window.focusWidget();
        user.press(Qt::Key_K, Qt::ControlModifier);
        user.type("a");
        user.press(Qt::Key_Down);
        QCOMPARE(user.find<QListWidget>("commands").currentRow(), 1);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.shows("command"));
        QVERIFY(user.window.isFullScreen());
        QCOMPARE(user.window.focusWidget(), focus);
    }

    static void eachCommandOfTheMenusHasBothItsNames() {
        Driver user("nim: 3 4 5");
        const std::vector<Command> english = commandsOf(user.window);
        const auto restore = qScopeGuard([] { wording::setLanguage(wording::Language::English); });
        user.window.setLanguage(wording::Language::Chinese);
        user.settle();
        const std::vector<Command> chinese = commandsOf(user.window);
        QCOMPARE(chinese.size(), english.size());
        QVERIFY(english.size() > 120);
        const auto finds = [](const Command& name, const Command& command) {
            return wording::SearchText(command.names + QStringList{command.title}).matches(name.title);
        };
        for (std::size_t i = 0; i < english.size(); ++i)
            QVERIFY2(finds(english[i], chinese[i]) && finds(chinese[i], english[i]),
                     qUtf8Printable(english[i].title + chinese[i].title));
    }

    static void theManualHoldsEveryPageWithItsPicturesAndLinks() {
        Driver user("nim");
        user.press(Qt::Key_F1);
        auto& view = user.find<PageView>("page");
        QCOMPARE(PageView::pathOf(view.source()), u"docs/first-steps.md"_s);
        QCOMPARE(manualPages().size(), 1 + QDir(QStringLiteral(SOURCE_DIR "/docs"), u"*.md"_s).count());
        QList<QUrl> links;
        QSet<QUrl> targets;
        for (const ManualPage& page : manualPages()) {
            view.open(page.path);
            targets << view.source();
            for (const QTextFormat& format : view.document()->allFormats()) {
                const QTextCharFormat text = format.toCharFormat();
                for (const QString& name : text.anchorNames())
                    targets << view.source().resolved(QUrl(u'#' + name));
                if (text.anchorHref().contains(u".md") || text.anchorHref().startsWith(u'#'))
                    links << view.source().resolved(QUrl(text.anchorHref()));
                if (format.isImageFormat())
                    QVERIFY(
                        !view.loadResource(QTextDocument::ImageResource, QUrl(format.toImageFormat().name()))
                             .value<QImage>()
                             .isNull());
            }
        }
        QVERIFY(links.size() > 100);
        for (const QUrl& link : links) QVERIFY2(targets.contains(link), qUtf8Printable(link.toString()));
        QVERIFY(!view.loadResource(QTextDocument::ImageResource,
                                   QUrl::fromLocalFile(QStringLiteral(SOURCE_DIR "/resources/icon.png")))
                     .isValid());
    }

    static void theManualFollowsLinksAndSearches() {
        Driver user("nim");
        user.press(Qt::Key_F1);
        auto& view = user.find<PageView>("page");
        view.setSource(QUrl(u"guide.md#keys"_s));
        user.settle();
        QCOMPARE(user.find<QListWidget>("pages").currentItem()->text(), u"Guide"_s);
        QVERIFY(view.verticalScrollBar()->value() > view.verticalScrollBar()->maximum() / 2);
        user.click("back");
        QCOMPARE(PageView::pathOf(view.source()), u"docs/first-steps.md"_s);
        user.find<QLineEdit>("manualSearch").setText(u"temperature"_s);
        QCOMPARE(PageView::pathOf(view.source()), u"docs/first-steps.md"_s);
        QTest::keyClick(&user.find("manualSearch"), Qt::Key_Return);
        QCOMPARE(PageView::pathOf(view.source()), u"docs/boards.md"_s);
        QVERIFY(view.extraSelections().size() > 2);
    }

    static void theLanguageIsTheFirstPreferredOneThatWeHave() {
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
        QSKIP("The list of languages is not in the environment here.");
#endif
        const auto restore = qScopeGuard([] {
            qunsetenv("LANGUAGE");
            qputenv("LC_ALL", "C.UTF-8");
        });
        qunsetenv("LC_ALL");
        qputenv("LANG", "fr_FR.UTF-8");
        for (const auto& [languages, isEnglish] :
             {std::pair("fr:zh_CN", false), {"fr:en:zh_CN", true}, {"de:zh_TW:en", false}, {"fr", true}}) {
            qputenv("LANGUAGE", languages);
            QCOMPARE(runProgram("nimscope-cli", {u"solve"_s, u"nim: 1"_s}).out.contains("First player wins"),
                     isEnglish);
        }
    }
};

const Registered<HelpTest> helpTest;

}  // namespace nimscope::ui::testing

#include "help_test.moc"
