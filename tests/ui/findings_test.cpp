#include "tests/fuzz/readers.h"
#include "tests/ui/driver.h"

namespace nimscope::ui::testing {

/// The fuzzers' seeds, which include each input that once broke a reader.
class FindingsTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE FindingsTest() = default;

private slots:
    static void everySeedIsReadOrRefusedSoundly() {
        for (const char* reader : {"notation", "import", "deck"}) {
            QFile seeds(QStringLiteral(SOURCE_DIR "/tests/fuzz/%1.seeds").arg(QLatin1StringView(reader)));
            QVERIFY(seeds.open(QIODevice::ReadOnly));
            for (const QByteArray& line : seeds.readAll().split('\n'))
                QVERIFY_THROWS_NO_EXCEPTION(
                    exerciseReader(reader, QByteArray::fromPercentEncoding(line).toStdString()));
        }
    }
};

const Registered<FindingsTest> findingsTest;

}  // namespace nimscope::ui::testing

#include "findings_test.moc"
