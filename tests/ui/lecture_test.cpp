#include "core/notation/printer.h"
#include "core/solve/opponent.h"
#include "core/solve/tabulate.h"
#include "tests/ui/driver.h"
#include "ui/document/gallery_entries.h"
#include "ui/document/match_words.h"
#include "ui/files/course.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/views/proof/proof.h"
#include "ui/widgets/number_slider.h"
#include "ui/window/panels.h"
#include "ui/wording/verdicts.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QRegularExpression>

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

class LectureTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE LectureTest() = default;

private:
    static QString caption(Driver& user) { return user.window.panels().lecture.caption().text; }
    static QString page(Driver& user) { return user.find("slide").accessibleDescription(); }
    static void show(Driver& user, const char* proof) {
        user.window.workspace().adjust(
            [&](ViewSettings& view) {
                view.picture = pictures::proof;
                view.proof = proof;
            },
            {});
        user.settle();
    }
    static void openLesson(Driver& user, int lesson, std::size_t slide) {
        user.window.files().openLessons({lessonPaths()[lesson]});
        user.settle();
        user.window.workspace().document().turnTo(slide);
        user.settle();
    }

    static QString found(const QString& key, const QString& expected, const Scene& scene,
                         TableStore& tables) {
        Budget budget;
        const Verdict verdict = solve(*scene.position, 100, tables, budget);
        if (key == u"period") {
            const Period period = findPeriod(scene.subject(), 4096, tables, budget).period.value();
            return QString::fromStdString(period.length.toString() + " from " + period.preperiod.toString());
        }
        QStringList moves;
        for (const PositionMove& move : verdict.moves)
            moves << QString::fromStdString(printPosition(scene.position->after(move)));
        if (key == u"move") return moves.contains(expected) ? expected : moves.join(u" | "_s);
        if (key == u"value" && verdict.partizan)
            return QString::fromStdString(verdict.partizan->anatomy->braces);
        if (key == u"value") return QString::fromStdString(verdict.value->number().toString());
        return wording::letter(key == u"sj" ? verdict.sjSays : verdict.outcomeClass());
    }

private slots:
    static void cleanup() { wording::setLanguage(wording::Language::English); }

    static void everyClaimOfTheCourseIsTrue() {
        TableStore tables;
        Budget budget;
        QStringList wrong;
        QCOMPARE(lessonPaths().size(), 13);
        for (const SlidePtr& slide : readLessons(lessonPaths(), budget).slides) {
            const QString name = QString::fromStdString(printPosition(*slide->scene.position));
            for (const auto& [key, expected] : slide->expected.asKeyValueRange())
                if (const QString truth = found(key, expected, slide->scene, tables); truth != expected)
                    wrong << u"%1: %2 is %3"_s.arg(name, key, truth);
            if (slide->title.chinese.isEmpty() ||
                slide->text.chinese.isEmpty() != slide->text.english.isEmpty() ||
                stepsOf(slide->text.chinese) != stepsOf(slide->text.english) ||
                (slide->isExercise() && (slide->expected.isEmpty() || slide->solution.chinese.isEmpty())) ||
                (slide->scene.view.picture == pictures::proof &&
                 prove({slide->scene, tables, budget}).size() < 3))
                wrong << name;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

    static void eachLessonAsksThenPlaysAndGivesNothingAwayBefore() {
        for (const QString& path : lessonPaths()) {
            const Deck deck = readLessons({path}, Budget());
            QVERIFY2(
                deck.slides[0]->start == Slide::Start::Ask && deck.slides[1]->start == Slide::Start::Play,
                qPrintable(path));
            for (const SlidePtr& slide : {deck.slides[0], deck.slides[1]})
                QCOMPARE(StepPlan(*slide).revealedAt(Slide::lastStep), Answers());
            for (const SlidePtr& exercise : deck.slides)
                QVERIFY2(
                    !exercise->isExercise() || std::ranges::count_if(deck.slides,
                                                                     [&](const SlidePtr& some) {
                                                                         return *some->scene.position ==
                                                                                *exercise->scene.position;
                                                                     }) == 1,
                    qPrintable(path));
        }
    }

    static void theStaircaseProofMakesOnlyLegalMoves() {
        TableStore tables;
        Budget budget;
        for (int code = 0; code < 256; ++code) {
            Scene scene = Scene::fromText(u"staircase: %1 %2 %3 %4"_s.arg(code & 3)
                                              .arg(code >> 2 & 3)
                                              .arg(code >> 4 & 3)
                                              .arg(code >> 6)
                                              .toStdString());
            scene.view.proof = "staircase";
            const ProofSteps proof = prove({scene, tables, budget});
            Position before = *scene.position;
            for (const ProofStep& step : proof) {
                const Position now = scene.parse(step.position.toStdString());
                QVERIFY(now == before ||
                        findMove(*scene.rule(), before.partAt({}), Side::Left, {now.partAt({})}, budget));
                before = now;
            }
            QCOMPARE(solve(before, 1, tables, budget).outcome, Outcome::P);
            QCOMPARE(proof.back().caption.contains(u"second player"),
                     solve(*scene.position, 1, tables, budget).outcome == Outcome::P);
        }
    }

    static void fusingGivesTheMexOfTheCuts() {
        TableStore tables;
        Budget budget;
        for (const char* graph : {"graph: 1-2 2-3 3-1", "graph: 1-2 2-3 3-4 4-2 3-5",
                                  "graph(1,2): 1-3 2-3 3-4 4-5", "graph: 1-2 2-3 2-3 3-4 4-5 5-6 6-4 6-6"}) {
            Scene scene = Scene::fromText(graph);
            scene.view.proof = "fusion";
            const ProofSteps proof = prove({scene, tables, budget});
            const QString value = found(u"value"_s, {}, scene, tables);
            QCOMPARE(proof.size(), 6);
            QVERIFY(proof[4].caption.endsWith(u"is %1."_s.arg(value)) &&
                    proof[5].caption.contains(u"worth %1 "_s.arg(value)));
        }
        Scene tree = Scene::fromText("graph(1,2): 1-3 2-4 4-4");
        tree.view.proof = "fusion";
        QVERIFY(prove({tree, tables, budget})[0].caption.contains(u"no cycle"));
    }

    static void pageDownAloneGoesThroughTheCourseInBothLanguages() {
        for (const wording::Language language : {wording::Language::English, wording::Language::Chinese}) {
            Driver user("nim");
            user.window.setLanguage(language);
            user.window.files().openLessons(lessonPaths());
            user.settle();
            user.press(Qt::Key_F5);
            int presses = 0;
            for (; !user.window.panels().lecture.isAtEnd() && presses < 1000; ++presses) {
                const QString said = page(user) + caption(user);
                QVERIFY2(!said.isEmpty() && !said.contains(u'%'), qPrintable(said));
                QVERIFY2(said.contains(QRegularExpression(u"\\p{Han}"_s)) ==
                             (language == wording::Language::Chinese),
                         qPrintable(said));
                if (const SlideWordsPtr& words = user.window.panels().lecture.words())
                    QVERIFY2(words->problems().isEmpty(), qPrintable(said + words->problems().value(0)));
                user.press(Qt::Key_PageDown);
            }
            QVERIFY(presses > 200 && presses < 1000);
            QVERIFY(!user.window.workspace().document().isModified());
        }
    }

    static void everyProofDrawsOnEveryGameThatItIsAbout() {
        TableStore tables;
        Budget budget;
        QImage image(800, 500, QImage::Format_RGB32);
        QPainter painter(&image);
        QList<Scene> scenes;
        for (const GalleryEntry& entry : galleryEntries()) scenes << sceneOf(entry);
        for (const char* edge : {"nim: 0", "nim: none", "bash(1): 0", "bash(1): 5", "wythoff: 0 0",
                                 "ruler: T", "graph: none", "every nim: 0", "misere nim: 1", "subtract(9): 3",
                                 "kayles: 0", "kayles: 4", "staircase: 0", "graph: 1-1"})
            scenes << Scene::fromText(edge);
        for (Scene scene : scenes) {
            for (const ProofKind& kind : proofKinds()) {
                scene.view.proof = kind.name;
                for (const ProofStep& step : prove({scene, tables, budget})) {
                    QVERIFY2(!step.caption.isEmpty() && !step.caption.contains(u'%'),
                             qPrintable(step.caption));
                    if (step.paint) step.paint(painter, image.rect(), Theme::light());
                }
            }
        }
    }

    static void aProofFollowsThePosition() {
        Driver user("bash(3): 21");
        show(user, "bash");
        user.press(Qt::Key_PageDown);
        QVERIFY(page(user).startsWith(u"Theorem.") && page(user).contains(u"mark the multiples of 4"));
        QVERIFY(page(user).endsWith(u"21 is not a multiple. Take the remainder, 1, and leave a multiple."));
        user.window.workspace().editPart({}, {Heap{22}}, {});
        user.settle();
        QVERIFY(page(user).endsWith(u"22 is not a multiple. Take the remainder, 2, and leave a multiple."));
    }

    static void presentingReadsTheClickerAndRestoresTheScene() {
        Driver user("nim");
        user.open(
            R"({"position": "bash(3): 21", "title": "A"}, {"position": "bash(3): 13", "view": {"picture": "proof", "proof": "bash"}})");
        user.press(Qt::Key_F5);
        QVERIFY(!user.shows("ruleBar") && !user.shows("inspector") && !user.window.menuBar()->isVisible());
        user.press(Qt::Key_B);
        QVERIFY(user.shows("veil"));
        user.press(Qt::Key_Space);
        QVERIFY(!user.shows("veil"));
        user.press(Qt::Key_Return);
        user.type(" 7");
        user.press(Qt::Key_Return);
        QCOMPARE(user.ruleText(), "bash(3): 21 7");
        user.press(Qt::Key_R);
        QCOMPARE(user.ruleText(), "bash(3): 21");
        user.press(Qt::Key_Right);
        QVERIFY(user.shows("proof"));
        user.press(Qt::Key_Escape);
        QVERIFY(user.shows("inspector"));
        QCOMPARE(user.theme().magnification, 1);
    }

    static void summonedControlsGrowWithThePictureAndShrinkBack() {
        Driver user("piece((1,0)*,(0,1)*): 3 4");
        const QSize own = user.find("moveBoard").size();
        user.press(Qt::Key_F5);
        user.window.showNormal();
        user.window.resize(1920, 1080);
        user.settle();
        user.press(Qt::Key_Return);
        QCOMPARE(user.find("moveBoard").size(), own * user.theme().magnification);
        for (const char* name : {"play", "picture", "words", "ruleBar"})
            QVERIFY2(user.find(name).font().pixelSize() >= 20, name);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.find("moveBoard").size(), own);
        QCOMPARE(user.find("play").font().pixelSize(), 14);
    }

    static void controlsWithinAViewGrowToo() {
        Driver user("subtract(2,4,7): 22");
        user.press(Qt::Key_F5);
        user.window.showNormal();
        user.window.resize(1920, 1080);
        user.settle();
        user.press(Qt::Key_Return);
        QVERIFY(user.find("lens").font().pixelSize() >= 20);
    }

    static void askingHidesTheAnswersAndTheSolverMarksExercises() {
        Driver user("nim");
        openLesson(user, 1, 4);
        QVERIFY(user.label("winner") == "Who wins?" && !user.shows("reason") && !user.shows("plot") &&
                !user.shows("patternsTab"));
        user.click("answerN");
        QCOMPARE(caption(user), u"✗ No. Every move lets the opponent win.");
        user.press(Qt::Key_PageDown);
        for (const auto& [left, mark] : {std::pair(20, u'✗'), {18, u'✓'}}) {
            user.window.workspace().editPart({}, {Heap{left}}, {});
            user.settle();
            QVERIFY(caption(user).startsWith(mark));
            user.undo();
        }
    }

    static void theLanguageSwitchesAndTheWorkStays() {
        Driver user("nim: 1 1");
        user.typePosition("nim: 2 2");
        user.window.setLanguage(wording::Language::Chinese);
        user.settle();
        QCOMPARE(user.label("winner"), "后手必胜");
        QCOMPARE(user.ruleText(), "nim: 2 2");
        for (const auto* button : user.window.findChildren<QPushButton*>())
            QVERIFY2(!button->text().contains(QRegularExpression(u"[A-Z][a-z]{2}"_s)),
                     qPrintable(button->text()));
    }

    static void aLectureAndItsGameGoOnInTheOtherLanguage() {
        Driver user("nim");
        user.open(R"({"position": "subtract(2,4,7): 22"})");
        user.press(Qt::Key_F5);
        user.window.panels().lecture.ask();
        user.window.setLanguage(wording::Language::Chinese);
        user.settle();
        QVERIFY(user.window.panels().presenter.isPresenting());
        QVERIFY(user.window.panels().lecture.hidesAll());

        Workspace& workspace = user.window.workspace();
        workspace.referee().start();
        workspace.editPart({}, {Heap{18}}, {});
        QTRY_VERIFY(workspace.match()->at() >= 1);
        user.window.setLanguage(wording::Language::English);
        user.settle();
        QVERIFY(workspace.match());
        QVERIFY(MatchWords(*workspace.match(), false).move(1).startsWith(u"1. You: Take 4"));
    }

    static void offersANameForEachFileToSave() {
        for (const auto& [position, stem] : {std::pair("misere octal(0.137): 5", u"misere-octal-0.137"),
                                             {"subtract(2,4,7): 9", u"subtract-2-4-7"},
                                             {"script(my-list): [1]", u"my-list"},
                                             {"piece((1,0)* (0,1)): 2 2", u"piece-1-0-0-1"}}) {
            Driver user(position);
            user.window.files().saveAs();
            QCOMPARE(QFileInfo(user.find<QFileDialog>().selectedFiles().value(0)).fileName(),
                     QString::fromUtf16(stem) + u".nimscope"_s);
        }
        Driver titled("nim");
        titled.open(R"({"position": "nim: 1", "title": "3. Nim: a/b?"})");
        QCOMPARE(titled.window.workspace().deckStem(), u"3-Nim-a-b"_s);
        const QTemporaryDir folder;
        Driver user("nim");
        user.window.files().saveTo(folder.filePath(u"第 1.2 讲.nimscope"_s));
        user.settle();
        user.window.files().saveAs();
        QCOMPARE(user.find<QFileDialog>().selectedFiles().value(0), folder.filePath(u"第 1.2 讲.nimscope"_s));
    }

    static void aNameWithADotGetsItsSuffixAndReplacesNothingUnasked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"第12课 v1.2.nimscope"_s);
        const auto saveAs = [&](Driver& user) {
            user.window.files().saveAs();
            user.chooseFile(folder.filePath(u"第12课 v1.2"_s));
        };
        Driver first("nim: 7");
        saveAs(first);
        QVERIFY(contentOf(path).contains("nim: 7"));
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            Driver second("nim: 8");
            saveAs(second);
            second.find<QMessageBox>().button(answer)->click();
            second.settle();
            QVERIFY(contentOf(path).contains(answer == QMessageBox::Yes ? "nim: 8" : "nim: 7"));
        }
    }

    static void aSceneOpensAtTheSpanThatWasSetForIt() {
        for (const auto& [position, slider] :
             {std::pair("octal(0.161): 50", "span"), {"wythoff: 15 11", "extent"}}) {
            Driver user("nim");
            const auto shown = [&, name = slider] { return user.find(name).findChild<QLineEdit*>()->text(); };
            user.open(
                QByteArray(R"({"position": "GAME"}, {"position": "nim: 1 2"})").replace("GAME", position));
            const QString usual = shown();
            emit user.find<NumberSlider>(slider).chosen(600);
            user.settle();
            Document& document = user.window.workspace().document();
            const Deck saved = readDeck(writeDeck(document.deck()).toStdString(), Budget());
            document.history().undo();
            user.settle();
            QCOMPARE(shown(), usual);

            document.load(saved);
            for (const std::size_t scene : {1, 0}) document.turnTo(scene);
            user.window.resize(1100, 700);
            user.settle();
            QCOMPARE(shown(), u"600"_s);
            user.press(Qt::Key_0, Qt::ControlModifier);
            QVERIFY(shown().toInt() < 100);
        }
    }
};

const Registered<LectureTest> lectureTest;

}  // namespace nimscope::ui::testing

#include "lecture_test.moc"
