#include "core/notation/printer.h"
#include "tests/ui/driver.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/panels.h"

#include <QMessageBox>
#include <QProcess>

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

class DeckTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE DeckTest() = default;

private:
    static QString fixture() { return QStringLiteral(SOURCE_DIR "/tests/fixtures/version-1.nimscope"); }
    static QByteArray contentOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static QByteArray exported(const QStringList& arguments, const QString& path) {
        QProcess::execute(QCoreApplication::applicationDirPath() + u"/nimscope"_s,
                          arguments + QStringList{u"--export"_s, path});
        return contentOf(path);
    }

private slots:
    /// The fixture never changes: every later release must open it whole.
    static void opensVersion1AndSavesAllOfIt() {
        const Deck first = readDeckFile(fixture(), Budget());
        for (const Deck& deck : {first, readDeck(writeDeck(first).toStdString(), Budget())}) {
            QCOMPARE(deck.slides.size(), 6);
            const Slide& script = *deck.slides[0];
            QCOMPARE(printPosition(*script.scene.position), "misere script(\"my rule\", k=3): 9");
            QVERIFY(script.title.chinese == u"脚本" && script.notes.english == u"Two\nlines" &&
                    script.start == Slide::Start::WhoWins && script.expected[u"outcome"_s] == u"P");
            QVERIFY(script.scene.view.lens == (FoldLens{4, true, true, Numeration::Zeckendorf}) &&
                    script.scene.view.formulaFrom == 2 && script.scene.attachments.size() == 2);
            QVERIFY(script.scene.view.pinned->rule->attached()->attachment->settings.empty());
            QCOMPARE(deck.slides[1]->scene.rule()->given()->endB, 4);
            QCOMPARE(deck.slides[2]->scene.pins.at(1).points->at(2), QPointF(-1.25, 2));
            QVERIFY(deck.slides[2]->scene.part<GraphPart>() && deck.slides[2]->scene.view.hanging);
            QCOMPARE(deck.slides[3]->scene.view.pickedValue, 3);
            QCOMPARE(deck.slides[4]->scene.view.proof, "nim");
            QVERIFY(deck.slides[5]->scene.view.atlas ==
                    (AtlasSettings{true, 12, AtlasSettings::Measure::Largest}));
            for (std::size_t i = 0; i < 6; ++i)
                QVERIFY(deck.slides[i]->scene.view == first.slides[i]->scene.view);
        }
    }

    static void refusesDamageWithTheReasonAndKeepsTheWork() {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"bad.nimscope"_s);
        Driver user("nim: 7");
        const QByteArray sound = contentOf(fixture());
        for (const auto& [text, reason] :
             {std::pair(sound.left(300), "cut short"),
              {QByteArray(sound).replace("\"version\": 1", "\"version\": 2"), "newer Nimscope"},
              {QByteArray(sound).replace("kayles: 5", "kayle: 5"), "scenes[5].position"},
              {QByteArray(sound).replace("[2]}", "[7]}"), "scenes[1].attachments[0]"},
              {QByteArray(sound).replace("table(out.txt, from=1, wins=1)", "table(/etc/hostname)"),
               "no script or table"},
              {"[]", "not a Nimscope deck"}}) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(text);
            file.close();
            user.window.openFile(path);
            user.settle();
            QVERIFY2(user.label("words").find(reason) != std::string::npos, user.label("words").c_str());
            QCOMPARE(user.ruleText(), "nim: 7");
        }
    }

    static void scenesAreAddedMovedDeletedAndUndone() {
        Driver user("nim: 7");
        const Document& document = user.window.workspace().document();
        user.click("scenesTab");
        user.click("addScene");
        user.typePosition("kayles: 4");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(printPosition(*document.deck().slides[0]->scene.position), "kayles: 4");
        user.click("deleteScene");
        QCOMPARE(user.ruleText(), "nim: 7");
        user.undo();
        QCOMPARE(user.find<QListWidget>("scenes").count(), 2);
        QCOMPARE(user.ruleText(), "kayles: 4");
    }

    static void savingSaysWhyItFailsAndClosingAsks() {
        const QTemporaryDir folder;
        Driver user("nim: 7");
        user.typePosition("nim: 8");
        user.window.files().saveTo(folder.filePath(u"missing/a.nimscope"_s));
        user.settle();
        QVERIFY(user.label("words").ends_with("Nothing was changed on disk."));
        QVERIFY(!user.window.close());
        user.find<QMessageBox>().reject();
        user.window.files().saveTo(folder.filePath(u"a.nimscope"_s));
        user.settle();
        QCOMPARE(DeckFiles::recent().value(0), folder.filePath(u"a.nimscope"_s));
        QVERIFY(user.window.close());
    }

    static void unsavedWorkComesBack() {
        const QTemporaryDir folder;
        {
            Driver killed("nim: 7");
            killed.window.files().keepCopiesIn(folder.path());
            killed.typePosition("bash(4): 99");
            QTRY_VERIFY(contentOf(QDir(folder.path()).entryInfoList({u"*.nimscope"_s}).value(0).filePath())
                            .contains("99"));
            QVERIFY(!killed.window.files().canRecover());
        }
        Driver user("nim: 7");
        user.window.files().keepCopiesIn(folder.path());
        user.window.files().recover();
        user.settle();
        QCOMPARE(user.ruleText(), "bash(4): 99");
        QVERIFY(user.window.isWindowModified());
    }

    static void exportsWithNoDisplay() {
        const QTemporaryDir folder;
        QCOMPARE(QImage::fromData(
                     exported({u"wythoff: 3 5"_s, u"--size"_s, u"640x400"_s}, folder.filePath(u"a.png"_s)))
                     .size(),
                 QSize(640, 400));
        const QByteArray svg =
            exported({u"nim: 1 1"_s, u"--lang"_s, u"zh_CN"_s}, folder.filePath(u"a.svg"_s));
        QVERIFY(svg.contains("后手必胜") && !svg.contains("<image"));
        QVERIFY(exported({fixture()}, folder.filePath(u"b.svg"_s)).contains("&lt;b&gt;A &amp; B"));
        QVERIFY(!exported({u"nim: 1 1"_s, u"--no-answers"_s}, folder.filePath(u"c.svg"_s))
                     .contains("player wins"));
        QVERIFY(exported({QStringLiteral(SOURCE_DIR "/resources/lessons/02-bash.nimscope")},
                         folder.filePath(u"a.pdf"_s))
                    .contains("/Count 4"));
    }
};

const Registered<DeckTest> deckTest;

}  // namespace nimscope::ui::testing

#include "deck_test.moc"
