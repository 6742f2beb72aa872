#include <QDateTime>
#include <QProcess>
#include <QSpinBox>
#include <QtEndian>

#include "core/solve/tabulate.h"
#include "core/tables/seen_lines.h"
#include "tests/ui/driver.h"
#include "ui/cache/table_folder.h"
#include "ui/views/sequence/density.h"
#include "ui/views/sequence/sequence_view.h"
#include "ui/window/storage_dialog.h"

namespace nimscope::ui::testing {

using namespace Qt::StringLiterals;

class LongTablesTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE LongTablesTest() = default;

private:
    static TableKey keyOf(const char* position) {
        const Subject subject = Scene::fromText(position).subject();
        return {subject.rule->spec(), subject.convention, subject.measure};
    }
    /// Its chunks are of each width.
    static StoredTable tableOf(Index lastSize) {
        StoredTable table;
        for (const auto& [size, value] :
             {std::pair<Index, TableValue>(4096, 7), {4096, 300}, {lastSize, 70'000}})
            table.chunks.push_back(std::make_shared<const Chunk>(std::vector<TableValue>(size, value)));
        return table;
    }
    static QString onlyFileIn(const TableFolder& folder) {
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        return files.size() == 1 ? files[0].filePath() : QString();
    }

private slots:
    static void aFileGivesBackItsTableAndOnlyALongerOneReplacesIt() {
        const QTemporaryDir place;
        TableFolder folder(place.filePath(u"长表/new"_s));
        StoredTable table = tableOf(100);
        table.period = {71, 12, 0, Period::Evidence::GuySmith, 2};
        folder.save(keyOf("kayles"), table);
        TableFolder(folder.path()).save(keyOf("kayles"), tableOf(99));
        const auto read = folder.load(keyOf("kayles"), 0, Budget());
        QVERIFY(read && read->period == table.period && read->size() == table.size());
        for (std::size_t i = 0; i < 3; ++i) QCOMPARE(read->chunks[i]->widened(), table.chunks[i]->widened());
        QVERIFY(!folder.load(keyOf("kayles"), table.size(), Budget()));
        QVERIFY(!onlyFileIn(folder).isEmpty());
    }

    static void aGridsFileHasItsGapsAndItsLinesIfThereIsRoom() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        StoredTable table{std::vector(300, tableOf(1).chunks[1]), {}, std::make_shared<SeenLines>()};
        table.chunks[297].reset();
        table.lines->makeRoom(std::array<Index, 3>{2000, 0, 3});
        std::vector<ValueBits>& lines = table.lines->families[0];
        for (TableValue line = 1; line < lines.size(); ++line)
            for (TableValue value = 0; value < 4 * line; value += value < line ? 1 : 7)
                lines[line].insert(value);
        folder.save(keyOf("wythoff"), table);
        auto read = folder.load(keyOf("wythoff"), 0, Budget());
        QVERIFY(read && read->lines && read->size() == table.size() && !read->chunks[297]);
        QVERIFY(
            std::ranges::equal(read->lines->families, table.lines->families, [](auto& found, auto& saved) {
                return std::ranges::equal(found, saved, [](const ValueBits& x, const ValueBits& y) {
                    return std::ranges::equal(x.words(), y.words()) && x.fullWords() == y.fullWords();
                });
            }));

        folder.setMostBytes(folder.bytes() - 1);
        folder.save(keyOf("wythoff"), table);
        read = folder.load(keyOf("wythoff"), 0, Budget());
        QVERIFY(read && !read->lines && read->size() == table.size());
    }

    static void aFileThatLacksAWholeFrameIsNotUsed() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        folder.save(keyOf("kayles"), {std::vector(200, tableOf(1).chunks[0])});
        const QString path = onlyFileIn(folder);
        const QByteArray sound = contentOf(path);
        QByteArrayList frames;
        for (qsizetype at = 0; at < sound.size(); at += frames.back().size())
            frames << sound.sliced(at, 16 + qFromUnaligned<qint64>(sound.constData() + at));
        QCOMPARE(frames.size(), 5);
        for (qsizetype lost = 0; lost <= frames.size(); ++lost) {
            putInFile(path, (frames.first(lost) + frames.mid(lost + 1)).join());
            QCOMPARE(folder.load(keyOf("kayles"), 0, Budget()).has_value(), lost == frames.size());
        }
    }

    static void theTableThatWasUsedLongestAgoGoesFirst() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        for (int days = 2; const char* rule : {"kayles", "grundy"}) {
            folder.save(keyOf(rule), tableOf(1));
            QFile latest(QDir(place.path()).entryInfoList(QDir::Files, QDir::Time)[0].filePath());
            QVERIFY(latest.open(QIODevice::Append) &&
                    latest.setFileTime(QDateTime::currentDateTimeUtc().addDays(-days--),
                                       QFile::FileModificationTime));
        }
        QVERIFY(folder.load(keyOf("kayles"), 0, Budget()));
        folder.setMostBytes(folder.bytes() - 1);
        QVERIFY(folder.load(keyOf("kayles"), 0, Budget()) && !folder.load(keyOf("grundy"), 0, Budget()));
    }

    static void aDamagedOrForeignFileIsNotUsedAndGivesWay() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        folder.save(keyOf("grundy"), tableOf(5));
        const QByteArray foreign = contentOf(onlyFileIn(folder));
        folder.remove(keyOf("grundy"));
        folder.save(keyOf("kayles"), tableOf(9));
        const QString path = onlyFileIn(folder);
        const QByteArray sound = contentOf(path);
        QByteArrayList faulty{foreign, {}, sound.chopped(1), sound.first(500), sound + "x"};
        for (qsizetype at = 0; at < sound.size(); at += at < 130 ? 1 : 701) {
            faulty << sound;
            faulty.back()[at] ^= 0x10;
        }
        for (const QByteArray& bytes : faulty) {
            putInFile(path, bytes);
            QVERIFY(!folder.load(keyOf("kayles"), 0, Budget()));
            folder.save(keyOf("kayles"), tableOf(2));
            QVERIFY(folder.load(keyOf("kayles"), 0, Budget()));
        }
    }

    static void aScriptsTableGoesWithItsTextAndItsSettings() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        TableKey key = keyOf("script(half)");
        folder.save(key, tableOf(1));
        QVERIFY(folder.load(key, 0, Budget()));
        QVERIFY(!folder.load(keyOf("misere script(half)"), 0, Budget()));
        auto& attached = std::get<Attached>(key.spec.arguments[0]);
        Attachment edited = *attached.attachment;
        QVERIFY(!contentOf(onlyFileIn(folder)).contains("moves"));
        edited.text += ' ';
        attached.attachment = std::make_shared<const Attachment>(edited);
        QVERIFY(!folder.load(key, 0, Budget()));
    }

    static void theWindowLimitsAndClearsItsFolderAndSparesOtherFiles() {
        const QTemporaryDir place;
        putInFile(place.filePath(u"mine.nimtable"_s), "notes");
        TableFolder folder(place.path());
        StoredTable large;
        large.chunks.assign(10, std::make_shared<const Chunk>(std::vector<TableValue>(1 << 16)));
        for (const char* rule : {"kayles", "grundy", "officers"}) folder.save(keyOf(rule), large);
        Driver user("nim", {1280, 720}, place.path());
        user.window.showKeptTables();
        QVERIFY(user.label("tablesOnDisk").starts_with("2 MB are in use"));
        user.find<QSpinBox>("tableMegabytes").setValue(1);
        QCOMPARE(StorageDialog::chosenBytes(), 1 << 20);
        QCOMPARE(QDir(place.path()).entryList(QDir::Files).size(), 2);
        user.click("clearTables");
        QCOMPARE(QDir(place.path()).entryList(QDir::Files), QStringList{u"mine.nimtable"_s});
    }

    static void theFirstGameOfAWindowLooksInTheFolderAndDropsAWrongTable() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        StoredTable wrong;
        wrong.chunks.assign(40, std::make_shared<const Chunk>(std::vector<TableValue>(1 << 16)));
        folder.save(keyOf("treblecross"), wrong);
        Driver user("treblecross: 60000", {1280, 720}, place.path());
        QVERIFY(user.label("value") != "Grundy value 0");
        QVERIFY(folder.bytes() < wrong.size());
    }

    static void aKilledProgramLeavesATableThatAnotherGoesOnFrom() {
        const QTemporaryDir place;
        TableFolder folder(place.path());
        QProcess endless;
        endless.start(QCoreApplication::applicationDirPath() + u"/nimscope-cli"_s,
                      {u"period"_s, u"treblecross"_s, u"--limit=2^27"_s, u"--cache"_s, place.path()});
        QTRY_VERIFY_WITH_TIMEOUT(folder.bytes() > 0, 120'000);
        endless.kill();
        endless.waitForFinished();
        const auto kept = folder.load(keyOf("treblecross"), 0, Budget());
        QVERIFY(kept);
        const QStringList ask{u"values"_s, u"treblecross"_s, u"--format=histogram"_s,
                              u"--to=%1"_s.arg(kept->size() + 300)};
        QCOMPARE(runProgram("nimscope-cli", ask + QStringList{u"--cache"_s, place.path()}).out,
                 runProgram("nimscope-cli", ask).out);

        const Run refused = runProgram(
            "nimscope-cli", ask + QStringList{u"--cache"_s, QCoreApplication::applicationFilePath()});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.error.contains("--cache needs a folder"));
    }

    static void countedBlocksDrawWhatTheValuesThemselvesDo() {
        for (const auto& [position, first, rowShift] : {std::tuple("octal(0.106)", Index{0}, 0),
                                                        {"octal(0.106)", 70'001, 1},
                                                        {"bash(99999)", 1'000'000'000'007, 9},
                                                        {"subtract(4,16,49,65)", 1'000'000'000'007, 0}}) {
            TableStore store;
            Budget budget;
            const Index end = first + 700'000;
            const Sequence sequence =
                sequenceThrough(Scene::fromText(position).subject(), end, store, budget);
            BlockCounts counts;
            counts.cover(sequence, first + 100'000, end - 100'000);
            QVERIFY(counts.reach(first, end, 100'000) > first + 500'000);
            QCOMPARE(counts.reach(first - 500'000, end, 9), first - 500'000 + 9);
            const Bins bins{first,    end,
                            20'000,   0,
                            rowShift, static_cast<int>(sequence.extent(first, end).largest >> rowShift) + 1};
            QCOMPARE(densityImage(sequence, counts, bins, Theme::light()),
                     densityImage(sequence, {}, bins, Theme::light()));
        }
    }

    static void thePlotSpansAHundredMillionValues() {
        Driver user("nim: 3");
        emit user.find<NumberSlider>("span").chosen(100'000'000);
        user.settle();
        const auto& view = user.find<SequenceView>();
        QVERIFY(view.showsCurrentValues());
        QVERIFY(view.plotFrame().lastHeap() > 99'000'000);
        const QRectF plot = view.plotFrame().plot;
        bool reachesTheTop = false;
        for (double y = plot.top() + 38; y < plot.top() + 46; ++y)
            reachesTheTop = reachesTheTop || user.pixel("plot", {plot.right() - 3, y}).lightness() < 160;
        QVERIFY(reachesTheTop);
    }

    static void theSieveShowsWhoWinsAndIsUndone() {
        Driver user("subtract(squares): 34");
        user.click("sieve");
        const auto& view = user.find<SequenceView>();
        QVERIFY(view.sequence().at(34) == 0 && view.sequence().at(4) == 1);
        QCOMPARE(user.label("value"), "Grundy value 0");
        user.undo();
        QCOMPARE(view.sequence().at(4), 2);
        user.typePosition("subtract(2,4,7): 22");
        user.settle();
        QVERIFY(!user.shows("sieve"));
    }
};

const Registered<LongTablesTest> longTablesTest;

}  // namespace nimscope::ui::testing

#include "long_tables_test.moc"
