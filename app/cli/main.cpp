#include <cstdio>
#include <map>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "app/cli/commands.h"
#include "ui/text/console.h"
#include "ui/wording/language.h"
#include "ui/wording/problems.h"

namespace nimscope::cli {
namespace {

using namespace Qt::StringLiterals;

QString usage() {
    return QCoreApplication::translate(
        "Main",
        "Usage: nimscope-cli COMMAND ...\n\n"
        "  solve POSITION [--max-moves N] [--json]            who wins, the value, the winning moves\n"
        "  values RULE --to N [--from M] [--format FORMAT]    the values of single heaps\n"
        "  grid RULE --size N [--format csv|outcomes]         the values of pairs\n"
        "  list RULE [--length A..B] [--items A..B] ...       each input, with its answer\n"
        "  period RULE [--limit N] [--json]                   the period of the values\n"
        "  quotient RULE [--to N] [--json]                    the misère quotient of a game on heaps\n"
        "  guess RULE [RANGES] [--format cpp] [--json]        formulas that fit, or a program\n"
        "  check RULE FORMULA|--run PROGRAM [RANGES] [--json] the first counterexample\n"
        "  survey FAMILY NAME=RANGE... [--limit N]            the periods of a whole family\n"
        "  import FILE --as tree|graph|heaps|coins|stalks     a judge’s sample as positions\n\n"
        "Example: nimscope-cli solve \"subtract(2,4,7): 10^18\"\n"
        "COMMAND --help says more. Exit status: 0 done, 1 counterexample, 2 bad input, 3 a limit was "
        "reached.");
}

Exit run(const QStringList& arguments) {
    const std::map<QString, Exit (*)(const QStringList&)> commands{
        {u"solve"_s, solveCommand},      {u"values"_s, valuesCommand}, {u"grid"_s, gridCommand},
        {u"period"_s, periodCommand},    {u"guess"_s, guessCommand},   {u"check"_s, checkCommand},
        {u"survey"_s, surveyCommand},    {u"import"_s, importCommand}, {u"list"_s, listCommand},
        {u"quotient"_s, quotientCommand}};
    const QString name = arguments.value(0);
    if (const auto command = commands.find(name); command != commands.end())
        return command->second(arguments);
    if (name == u"--help" || name == u"-h")
        Output() << usage() << "\n";
    else if (name == u"--version" || name == u"-v")
        Output() << "nimscope-cli " NIMSCOPE_VERSION "\n";
    else if (name.isEmpty())
        throw Failure{Exit::BadInput, usage()};
    else
        throw Failure{
            Exit::BadInput,
            QCoreApplication::translate("Main", "There is no command “%1”.\n%2").arg(name, usage())};
    return Exit::Done;
}

Exit runAndReport(const QStringList& arguments) {
    try {
        const Exit status = run(arguments);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        printError(QCoreApplication::translate("Main", "The output could not be written."));
    } catch (const Failure& failure) {
        printError(failure.message);
        return failure.status;
    } catch (const OutOfReach& reached) {
        printError(wording::limit(reached.limit));
        return exitAt(reached.limit);
    } catch (const std::bad_alloc&) {
        printError(wording::limit({Limit::Kind::SystemMemory}));
    }
    return Exit::Unknown;
}

}  // namespace
}  // namespace nimscope::cli

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // The program soon ends, so it keeps what it frees. Asking for pages again takes a tenth of a short run.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_TOP_PAD, 2 << 20);
#endif
    nimscope::prepareConsole();
    const QCoreApplication application(argc, argv);
    nimscope::wording::setLanguage(nimscope::wording::systemLanguage());
    return static_cast<int>(nimscope::cli::runAndReport(QCoreApplication::arguments().mid(1)));
}
