#include <QApplication>
#include <QCommandLineParser>
#include <cstdio>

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
        ui::MainWindow window(ui::Scene::fromText(text));
        window.show();
        return QApplication::exec();
    } catch (const InputError& error) {
        std::fprintf(stderr, "nimscope: %s: %s\n", qUtf8Printable(wording::place(error, text)),
                     qUtf8Printable(wording::fault(error)));
        return 2;
    }
}
