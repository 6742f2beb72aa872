#include "tests/ui/driver.h"

/// Usage: ui_tests [SUITE [QT TEST ARGUMENTS]]
int main(int argc, char** argv) {
    const nimscope::ui::testing::Session session(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const QMetaObject* suite : nimscope::ui::testing::suites()) {
        if (!QString::fromLatin1(suite->className()).endsWith(wanted, Qt::CaseInsensitive)) continue;
        failures += QTest::qExec(std::unique_ptr<QObject>(suite->newInstance()).get(), arguments);
        ++ran;
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
