#include "app/window/export_command.h"
#include "app/window/launch.h"
#include "core/base/input_error.h"
#include "core/notation/parser.h"
#include "ui/document/attachment_names.h"
#include "ui/document/examples.h"
#include "ui/document/files.h"
#include "ui/document/gallery_entries.h"
#include "ui/files/deck_files.h"
#include "ui/files/deck_format.h"
#include "ui/shell/clipboard.h"
#include "ui/text/console.h"
#include "ui/text/text_file.h"
#include "ui/window/main_window.h"
#include "ui/window/panels.h"
#include "ui/wording/problems.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QSettings>
#include <QStandardPaths>

#include <cstdio>

#include <unistd.h>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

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

Deck deckOf(const QString& argument, const std::string& encoding) {
    const bool isScriptFile = argument.endsWith(u".lua") && QFileInfo(argument).isFile();
    const std::string text =
        isScriptFile ? u"script(\"%1\")"_s.arg(QString(argument).replace(u'"', u"\"\""_s)).toStdString()
                     : argument.toStdString();
    try {
        if (isDeckFile(argument) || isDataFile(argument)) return readDeckFile(argument, Budget(), encoding);
        const AttachmentFiles files(FileChoices{encoding});
        std::map<std::string, AttachmentPtr> opened;
        Position position = parsePosition(text, [&](const std::string& name, AttachmentKind kind) {
            const AttachmentPtr example =
                QFile::exists(QString::fromStdString(name)) ? nullptr : exampleAttachment(name, kind);
            if (!opened[name]) {
                const auto isTaken = [&](const std::string& some) {
                    return std::ranges::any_of(opened, [&](const auto& entry) {
                        return entry.second && entry.second->name == some;
                    });
                };
                opened[name] =
                    renamed(example ? *example : *files(name, kind), freeName(withoutFolders(name), isTaken));
            }
            return opened[name];
        });
        return Deck::of(isScriptFile ? Scene::ofAttachment(opened.begin()->second)
                                     : Scene::of(std::move(position)));
    } catch (const InputError& error) {
        throw Refusal{u"%1: %2"_s.arg(wording::place(error, text), wording::fault(error))};
    } catch (const OutOfReach& reached) {
        throw Refusal{wording::limit(reached.limit), reached.limit.isBadInput() ? 2 : 3};
    } catch (const Damage& damage) {
        throw Refusal{damage.reason};
    }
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
          Launch::tr(
              "Write the picture as PNG, SVG, PDF or TikZ (.tex), or a deck as PDF or HTML, and exit."),
          u"OUT"_s},
         {u"size"_s, Launch::tr("The size of the export (default 1500x1000)."), u"WxH"_s, u"1500x1000"_s},
         {u"seconds"_s,
          Launch::tr("Give each exported scene N seconds (default %1); 0 for no limit.")
              .arg(usualPatience.count()),
          u"N"_s, QString::number(usualPatience.count())},
         {u"slides"_s, Launch::tr("Export a PDF with one page for each step.")},
         {u"bare"_s, Launch::tr("Export the picture alone, cropped.")},
         {u"no-answers"_s, Launch::tr("Leave the answers out of the export.")},
         {u"encoding"_s, Launch::tr("The encoding of the file, such as GB18030 (default UTF-8)."), u"NAME"_s},
         {u"lang"_s, Launch::tr("The language: en or zh_CN."), u"LANG"_s},
         {u"present"_s, Launch::tr("Start presenting.")}});
    if (!options.parse(QApplication::arguments())) throw Refusal{options.errorText()};
    if (options.isSet(help) || options.isSet(u"help-all"_s) || options.isSet(version))
        options.process(QApplication::arguments());
    if (!options.isSet(u"lang"_s)) return;
    const auto language = wording::languageOf(options.value(u"lang"_s));
    if (!language) throw Refusal{Launch::tr("The language must be en or zh_CN.")};
    wording::setLanguage(*language);
}

/// Windows and macOS always have a display, and Qt finds their fonts only through it.
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
constexpr bool displayIsOptional = false;
#else
constexpr bool displayIsOptional = true;
#endif

/// Qt would abort the program.
bool lacksDisplay() {
    return displayIsOptional &&
           std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
}

void doWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt would warn of what only a desktop has.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith(u"This plugin does not support") && !message.contains(u"XDG_RUNTIME_DIR"))
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
}

/// macOS names a file that was double-clicked in an event, and not on the command line.
class FileOpener final : public QObject {
public:
    explicit FileOpener(MainWindow& window) : window_(window) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) return false;
        window_.openFile(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    MainWindow& window_;
};

int run(bool hasDisplay) {
    prepareApplication();
    QCommandLineParser options;
    readOptions(options);
    const QString argument = options.positionalArguments().join(u' ');
    const bool imports = isDataFile(argument);
    const std::string encoding = options.value(u"encoding"_s).toStdString();
    if (options.isSet(u"encoding"_s) && !isEncoding(encoding))
        throw Refusal{Launch::tr("There is no encoding “%1”.").arg(options.value(u"encoding"_s))};
    if (options.isSet(u"export"_s)) {
        exportDeck(deckOf(argument.isEmpty() ? QString::fromLatin1(firstPosition) : argument, encoding),
                   isDeckFile(argument), options);
        return 0;
    }
    const Origin origin{argument, fingerprintOfFile(argument)};
    Deck deck = Deck::of(Scene::fromText(firstPosition));
    QString damage;
    try {
        if (!argument.isEmpty() && !imports) deck = deckOf(argument, encoding);
    } catch (const Refusal& refusal) {
        // Whoever double-clicked a file has no terminal to read the message in.
        if (isatty(STDERR_FILENO) != 0 || QApplication::platformName() == u"offscreen" ||
            !QFileInfo(argument).isFile())
            throw;
        damage = refusal.message;
    }

    if (!hasDisplay) throw Refusal{Launch::tr("There is no display. --export and nimscope-cli need none.")};
    MainWindow window(deck.slide().scene,
                      QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + u"/tables"_s);
    if (options.isSet(u"size"_s)) window.resize(sizeOf(options.value(u"size"_s)));
    window.files().keepCopiesIn(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                                u"/unsaved"_s);

    const FileOpener opener(window);
    window.show();
    if (isDeckFile(argument) && damage.isEmpty()) window.files().show(std::move(deck), origin);
    if (imports)
        window.clipboard().importer().readFile(argument, {}, encoding.empty() ? chosenEncoding() : encoding);
    if (window.files().canRecover() && argument.isEmpty())
        window.files().recover();
    else if (window.files().canRecover())
        window.workspace().notify(
            Launch::tr("Work was left unsaved when Nimscope last ended. The File menu recovers it."));
    if (!damage.isEmpty())
        window.showNote(QFileInfo(argument).fileName(), damage, Qt::PlainText);
    else if (options.isSet(u"present"_s))
        window.panels().presenter.start();
    return QApplication::exec();
}

}  // namespace

}  // namespace nimscope::ui

int main(int argc, char** argv) {
    const auto needsNoDisplay = [](std::string_view word) {
        return word.starts_with("--export") || word.starts_with("--help") || word == "-h" ||
               word == "--version" || word == "-v";
    };
    const bool choosesPlatform =
        std::any_of(argv + 1, argv + argc, [](std::string_view word) { return word.ends_with("-platform"); });
    const bool hasDisplay = choosesPlatform || !nimscope::ui::lacksDisplay();
    if (!hasDisplay ||
        (nimscope::ui::displayIsOptional && std::any_of(argv + 1, argv + argc, needsNoDisplay)))
        nimscope::ui::doWithoutDisplay();
    nimscope::prepareConsole();
    const QApplication application(argc, argv);
    try {
        return nimscope::ui::run(hasDisplay);
    } catch (const nimscope::ui::Refusal& refusal) {
        std::fprintf(stderr, "nimscope: %s\n", qUtf8Printable(refusal.message));
        return refusal.status;
    }
}
