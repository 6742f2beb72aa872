#include <QApplication>
#include <QCommandLineParser>
#include <QFile>
#include <cstdio>

#include "core/import/text_file.h"
#include "core/notation/parser.h"
#include "ui/document/examples.h"
#include "ui/shell/gallery_entries.h"
#include "ui/shell/main_window.h"
#include "ui/wording/problems.h"

int main(int argc, char** argv) {
    using namespace nimscope;
    const QApplication application(argc, argv);
    ui::prepareApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("Main", "An explorer for combinatorial games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        QStringLiteral("POSITION"),
        QApplication::translate("Main", "The position to open, such as \"wythoff: 3 5\"."),
        QStringLiteral("[POSITION]"));
    parser.process(application);

    const std::string text = parser.positionalArguments().isEmpty()
                                 ? ui::firstPosition
                                 : parser.positionalArguments().join(u' ').toStdString();
    try {
        const AttachmentFiles files;
        ui::MainWindow window(
            ui::Scene::of(parsePosition(text, [&](const std::string& name, AttachmentKind kind) {
                const AttachmentPtr example =
                    QFile::exists(QString::fromStdString(name)) ? nullptr : ui::exampleAttachment(name, kind);
                return example ? example : files(name, kind);
            })));
        window.show();
        return QApplication::exec();
    } catch (const InputError& error) {
        std::fprintf(stderr, "nimscope: %s: %s\n", qUtf8Printable(wording::place(error, text)),
                     qUtf8Printable(wording::fault(error)));
        return 2;
    } catch (const OutOfReach& reached) {
        std::fprintf(stderr, "nimscope: %s\n", qUtf8Printable(wording::limit(reached.limit)));
        return reached.limit.isBadInput() ? 2 : 3;
    }
}
