#include "core/base/input_error.h"
#include "core/import/text_file.h"
#include "core/notation/parser.h"
#include "ui/document/examples.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/gallery_entries.h"
#include "ui/shell/main_window.h"
#include "ui/shell/panels.h"
#include "ui/wording/problems.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

#include <cstdio>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
};

/// Ends the program with a message on standard error.
struct Refusal {
    QString message;
    int status = 2;
};

/// By its name, or by how it starts.
bool isDeckFile(const QString& argument) {
    QFile file(argument);
    return argument.endsWith(u".nimscope", Qt::CaseInsensitive) ||
           (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(4096).contains("\"nimscope\""));
}

bool isDataFile(const QString& argument) {
    return QFileInfo(argument).isFile() && argument.contains(u'.') && !argument.endsWith(u".lua") &&
           !isDeckFile(argument);
}

Deck deckOf(const QString& argument) {
    const std::string text = argument.endsWith(u".lua") && QFileInfo(argument).isFile()
                                 ? u"script(\"%1\")"_s.arg(argument).toStdString()
                                 : argument.toStdString();
    try {
        if (isDeckFile(argument) || isDataFile(argument)) return readDeckFile(argument, Budget());
        const AttachmentFiles files;
        return Deck::of(Scene::of(parsePosition(text, [&](const std::string& name, AttachmentKind kind) {
            const AttachmentPtr example =
                QFile::exists(QString::fromStdString(name)) ? nullptr : exampleAttachment(name, kind);
            return example ? example : files(name, kind);
        })));
    } catch (const InputError& error) {
        throw Refusal{u"%1: %2"_s.arg(wording::place(error, text), wording::fault(error))};
    } catch (const OutOfReach& reached) {
        throw Refusal{wording::limit(reached.limit), reached.limit.isBadInput() ? 2 : 3};
    } catch (const Damage& damage) {
        throw Refusal{damage.reason};
    }
}

QSize sizeOf(const QString& text) {
    const QStringList sides = text.toLower().split(u'x');
    const QSize size(sides.front().toInt(), sides.back().toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < leastExportSide ||
        std::max(size.width(), size.height()) > largestExportSide)
        throw Refusal{Launch::tr("--size must be like 1600x1000, with sides from %1 to %2.")
                          .arg(leastExportSide)
                          .arg(largestExportSide)};
    return size;
}

/// A deck becomes a handout if the file is a PDF; otherwise its first scene is drawn.
int exportDeck(const Deck& deck, bool isFile, const QCommandLineParser& options) {
    const QString path = options.value(u"export"_s);
    const QSize size = sizeOf(options.value(u"size"_s));
    const bool withAnswers = !options.isSet(u"no-answers"_s);
    if (!isExportPath(path)) throw Refusal{Launch::tr("The name must end in .png, .svg or .pdf.")};
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith(u"This plugin does not support"))  // of windows, which an export has none of
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
    QString problem;
    const auto finish = [&](const QString& outcome) {
        problem = outcome;
        QApplication::exit();
    };
    Photographer photographer;
    std::optional<Handout> handout;
    if (isFile && path.endsWith(u".pdf", Qt::CaseInsensitive))
        QObject::connect(&handout.emplace(deck, withAnswers, path), &Handout::finished, finish);
    else
        photographer.take({deck.slides[0], layoutSizeFor(size), Theme::light(), !withAnswers,
                           std::chrono::seconds(15), [&](const Illustration& figure) {
                               finish(exportFigure(figure, size, path).value_or(QString()));
                           }});
    QApplication::exec();
    if (!problem.isEmpty()) throw Refusal{problem};
    return 0;
}

void readOptions(QCommandLineParser& options) {
    wording::setLanguage(
        wording::languageOf(QSettings().value(u"language"_s).toString()).value_or(wording::systemLanguage()));
    options.setApplicationDescription(Launch::tr("An explorer for combinatorial games."));
    const QCommandLineOption help = options.addHelpOption();
    const QCommandLineOption version = options.addVersionOption();
    options.addPositionalArgument(u"POSITION|FILE"_s,
                                  Launch::tr("A position, such as \"wythoff: 3 5\", or a deck."),
                                  u"[POSITION|FILE]"_s);
    options.addOptions(
        {{u"export"_s,
          Launch::tr("Write the picture as PNG, SVG or PDF, or a deck as a PDF handout, and exit."),
          u"OUT"_s},
         {u"size"_s, Launch::tr("The size of the export (default 1500x1000)."), u"WxH"_s, u"1500x1000"_s},
         {u"no-answers"_s, Launch::tr("Leave the answers out of the export.")},
         {u"lang"_s, Launch::tr("The language: en or zh_CN."), u"LANG"_s},
         {u"present"_s, Launch::tr("Start presenting.")}});
    if (!options.parse(QApplication::arguments())) throw Refusal{options.errorText()};
    if (options.isSet(help) || options.isSet(version)) options.process(QApplication::arguments());
    if (!options.isSet(u"lang"_s)) return;
    const auto language = wording::languageOf(options.value(u"lang"_s));
    if (!language) throw Refusal{Launch::tr("The language must be en or zh_CN.")};
    wording::setLanguage(*language);
}

int run() {
    prepareApplication();
    QCommandLineParser options;
    readOptions(options);
    const QString argument = options.positionalArguments().join(u' ');
    const bool imports = isDataFile(argument) && !options.isSet(u"export"_s);
    Deck deck = deckOf(argument.isEmpty() || imports ? QString::fromLatin1(firstPosition) : argument);
    if (options.isSet(u"export"_s)) return exportDeck(deck, isDeckFile(argument), options);

    MainWindow window(deck.slide().scene);
    if (options.isSet(u"size"_s)) window.resize(sizeOf(options.value(u"size"_s)));
    window.files().keepCopiesIn(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                                u"/unsaved"_s);
    window.show();
    if (isDeckFile(argument)) window.files().show(std::move(deck), argument);
    if (imports) window.openFile(argument);
    if (window.files().canRecover() && argument.isEmpty())
        window.files().recover();
    else if (window.files().canRecover())
        window.workspace().notify(
            Launch::tr("Work was left unsaved when Nimscope last ended. The File menu recovers it."));
    if (options.isSet(u"present"_s)) window.panels().presenter.start();
    return QApplication::exec();
}

}  // namespace

}  // namespace nimscope::ui

int main(int argc, char** argv) {
    const auto needsNoDisplay = [](std::string_view word) {
        return word.starts_with("--export") || word == "--help" || word == "-h" || word == "--version";
    };
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay)) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    try {
        return nimscope::ui::run();
    } catch (const nimscope::ui::Refusal& refusal) {
        std::fprintf(stderr, "nimscope: %s\n", qUtf8Printable(refusal.message));
        return refusal.status;
    }
}
