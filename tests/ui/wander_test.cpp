#include <QMenu>
#include <QPushButton>
#include <random>

#include "tests/ui/driver.h"
#include "ui/shell/gallery_entries.h"
#include "ui/views/view.h"

namespace nimscope::ui::testing {

/// Seeded clicks, drags and keys all over the window.
class WanderTest : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE WanderTest() = default;

private:
    static void act(Driver& user, std::mt19937& random) {
        const auto below = [&](auto count) {
            return static_cast<int>(random() % static_cast<unsigned>(count));
        };
        auto* canvas = user.find<View>().findChild<Canvas*>();
        const auto point = [&] { return QPointF(below(canvas->width()), below(canvas->height())); };
        constexpr std::array keys{Qt::Key_Left,       Qt::Key_Right,
                                  Qt::Key_Up,         Qt::Key_Down,
                                  Qt::Key_Return,     Qt::Key_Delete,
                                  Qt::Key_Space,      Qt::Key_Insert,
                                  Qt::Key_A,          Qt::Key_J,
                                  Qt::Key_T,          Qt::Key_X,
                                  Qt::Key_R,          Qt::Key_BracketRight,
                                  Qt::Key_BracketLeft};
        const int kind = below(10);
        if (kind < 2) {
            QTest::mouseClick(canvas, Qt::LeftButton, {}, point().toPoint());
        } else if (kind < 3) {
            user.drag(*canvas, point(), point(), false);
        } else if (kind < 6) {
            QTest::keyClick(canvas, keys.at(below(keys.size())));
        } else if (kind < 7) {
            QTest::keyClick(canvas, below(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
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
                opener->menu()->actions().at(below(opener->menu()->actions().size()))->trigger();
            }
        }
        QApplication::processEvents();
    }

private slots:
    static void neverCrashesAndUndoRestoresTheStart() {
        std::mt19937 random(qEnvironmentVariableIntValue("NIMSCOPE_SEED"));
        Driver user("nim");
        Workspace& workspace = user.window.workspace();
        for (const GalleryEntry& entry : galleryEntries()) {
            workspace.open(sceneOf(entry), {});
            if (random() % 2 == 0) workspace.referee().start();
            for (int step = 0; step < 25; ++step) act(user, random);
        }
        workspace.referee().stop();
        workspace.document().history().setIndex(0);
        user.settle();
        user.click("positionTab");
        QCOMPARE(user.ruleText(), "nim: 3 4 5");
        QCOMPARE(user.label("value"), "Grundy value 2");
    }
};

const Registered<WanderTest> wanderTest;

}  // namespace nimscope::ui::testing

#include "wander_test.moc"
