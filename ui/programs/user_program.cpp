#include "ui/programs/user_program.h"

#include "core/base/limits.h"
#include "core/import/words.h"
#include "core/notation/scanner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace nimscope {

using namespace Qt::StringLiterals;

namespace {

struct Programs {
    Q_DECLARE_TR_FUNCTIONS(Programs)
};

/// What one start of a program gave.
struct ProgramRun {
    QByteArray output;
    /// Empty unless it went wrong.
    QString trouble{};
    bool hasCrashed = false;
};

void startProgram(QProcess& process, const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile()) throw ProgramFault{std::nullopt, Programs::tr("There is no file “%1”.").arg(path)};
    if (file.suffix().compare(u"py", Qt::CaseInsensitive) == 0) {
        // On Windows, python3 is usually a stub that opens the Store.
        const bool isWindows = QSysInfo::productType() == u"windows";
        const QString python = QStandardPaths::findExecutable(isWindows ? u"py"_s : u"python3"_s);
        process.start(python.isEmpty() ? u"python"_s : python, {file.absoluteFilePath()});
    } else {
        process.start(file.absoluteFilePath(), {});
    }
    if (!process.waitForStarted())
        throw ProgramFault{
            std::nullopt,
            Programs::tr(
                "“%1” could not be started. Name a compiled program, or a .py file with Python installed.")
                .arg(path)};
}

ProgramRun runOnce(const QString& path, const std::string& input, qsizetype mostBytes,
                   std::chrono::seconds patience, const Budget& budget) {
    QProcess process;
    const auto end = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    startProgram(process, path);
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    ProgramRun run;
    QByteArray errors;
    const QDeadlineTimer deadline(patience);
    for (bool hasEnded = false; !hasEnded; budget.check()) {
        hasEnded = process.waitForFinished(10) || process.state() == QProcess::NotRunning;
        run.output += process.readAllStandardOutput();
        errors = (errors + process.readAllStandardError()).right(300);
        if (run.output.size() > mostBytes)
            return {{}, Programs::tr("The program printed too much, and was stopped.")};
        if (!hasEnded && deadline.hasExpired())
            return {
                {},
                Programs::tr("The program did not end within %1 s, and was stopped.").arg(patience.count())};
    }
    if (process.exitStatus() == QProcess::CrashExit)
        run.trouble = Programs::tr("The program crashed.");
    else if (process.exitCode() != 0)
        run.trouble = Programs::tr("The program ended with the status %1.").arg(process.exitCode());
    run.hasCrashed = !run.trouble.isEmpty();
    if (const QString last = QString::fromUtf8(errors).trimmed().section(u'\n', -1);
        !run.trouble.isEmpty() && !last.isEmpty())
        run.trouble = Programs::tr("%1 It last said: %2").arg(run.trouble, last);
    return run;
}

std::optional<Answer> answerIn(const QString& text, const ProgramForm& form) {
    for (std::size_t place = 0; place < form.words.size(); ++place)
        if (text.toStdString() == form.words[place])
            return Answer{std::array{Outcome::N, Outcome::P, Outcome::D}[place]};
    if (!form.words.empty()) return std::nullopt;
    bool isNumber = false;
    const Index number = text.toLongLong(&isNumber);
    if (isNumber && number >= -limits::coordinate && number <= limits::coordinate)
        return Answer{number == 0 ? Outcome::P : Outcome::N, number};
    const auto outcome = outcomeNamed(text.toLower().toStdString());
    return outcome ? std::optional(Answer{*outcome}) : std::nullopt;
}

/// Adds one answer for each input, or says what is wrong.
QString readAnswers(const QByteArray& output, std::size_t count, const ProgramForm& form,
                    std::vector<Answer>& answers) {
    const QString text = QString::fromUtf8(output);
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) line = line.trimmed();
    lines.removeAll(QString());
    if (std::cmp_not_equal(lines.size(), count))
        return lines.isEmpty()
                   ? Programs::tr("The program printed no answer. Does it expect a count of cases first?")
                   : Programs::tr("The program printed %1 lines for one input.").arg(lines.size());
    for (const QString& line : lines) {
        const auto answer = answerIn(line, form);
        if (!answer)
            return Programs::
                tr("The program printed “%1”, which is no answer. Name its words for a win and for a loss.")
                    .arg(QString::fromStdString(shortened(line.toStdString())));
        answers.push_back(*answer);
    }
    return {};
}

}  // namespace

std::optional<std::vector<std::string>> wordsOfJudge(const QString& text) {
    std::vector<std::string> words;
    if (text.trimmed().isEmpty()) return words;
    for (const QString& word : QString(text).replace(u'，', u',').split(u',')) {
        if (word.trimmed().isEmpty() || std::ranges::count(words, word.trimmed().toStdString()) > 0)
            return std::nullopt;
        words.push_back(word.trimmed().toStdString());
    }
    return words.size() == 2 || words.size() == 3 ? std::optional(words) : std::nullopt;
}

// Batches grow while all goes well. One that goes wrong is asked again in smaller ones, down to the input at
// fault. If there is none and the program crashed, it would crash for the judge too.
void askProgram(const UserProgram& program, std::size_t count,
                FunctionRef<std::string(std::size_t)> textOfCase, Budget& budget,
                FunctionRef<bool(std::size_t, const Answer&)> take) {
    std::size_t mostAtOnce = program.takesOneInput ? 1 : 1 << 14;
    std::optional<ProgramFault> crash;
    std::size_t endOfCrash = 0;
    for (std::size_t first = 0, size = 1; first < count;) {
        budget.report({static_cast<Index>(first), static_cast<Index>(count)});
        size = std::min({size, mostAtOnce, count - first});
        std::string text = program.form.countsCases ? std::to_string(size) + '\n' : "";
        for (std::size_t row = first; row < first + size; ++row) text += textOfCase(row);
        const std::chrono::seconds patience(size == 1 ? limits::programSeconds : limits::programSeconds / 2);
        ProgramRun run =
            runOnce(program.path, text, 4096 + 64 * static_cast<qsizetype>(size), patience, budget);
        std::vector<Answer> answers;
        if (run.trouble.isEmpty()) run.trouble = readAnswers(run.output, size, program.form, answers);
        if (!run.trouble.isEmpty() && size == 1) throw ProgramFault{first, run.trouble};
        if (!run.trouble.isEmpty()) {
            mostAtOnce = std::max<std::size_t>(size / 16, 1);
            if (run.hasCrashed && mostAtOnce == 1) {
                crash = {first, Programs::tr("%1 That was with %2 inputs in one run, from this one on. It "
                                             "answers them one at a time.")
                                    .arg(run.trouble, QString::number(size))};
                endOfCrash = first + size;
            }
            continue;
        }
        for (const Answer& answer : answers)
            if (!take(first++, answer)) return;
        if (crash && first >= endOfCrash) throw ProgramFault(*crash);
        size *= 4;
    }
}

}  // namespace nimscope
