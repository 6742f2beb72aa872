#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonValue>

#include "core/base/budget.h"
#include "core/solve/subject.h"

namespace nimscope::cli {

enum class Exit { Done = 0, BadInput = 2, Unknown = 3 };

/// Ends the program with a message on standard error.
struct Failure {
    Exit status;
    QString message;
};

/// The arguments of one subcommand. Each reader throws Failure for bad input.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    /// `arguments` start with the subcommand's name, and must hold one `subject`. --help prints and exits.
    Invocation(const QStringList& arguments, const QString& summary, const QString& subject,
               const QList<QCommandLineOption>& options);

    Position position() const;
    enum class Shape { Sequence, Grid };
    /// The subject as a rule, perhaps under a convention, that has a table of this shape.
    Subject table(Shape shape) const;
    bool has(const QString& option) const { return parser_.isSet(option); }
    /// The option must be given, or have a default.
    BigInt number(const QString& option, Index least = 0) const;
    /// The first of `choices` is the default.
    QString choice(const QString& option, const QStringList& choices) const;
    /// With the time limit of --seconds, if there is one; it shows progress on a terminal.
    Budget budget(Index defaultSeconds = 0) const;

private:
    std::string subjectText() const;

    QCommandLineParser parser_;
};

/// Buffered standard output.
class Output {
public:
    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output() { flush(); }

    Output& operator<<(std::string_view text);
    Output& operator<<(const char* text) { return *this << std::string_view(text); }
    Output& operator<<(const QString& text) { return *this << std::string_view(text.toStdString()); }
    Output& operator<<(Index number);
    Output& operator<<(const QJsonObject& object);

private:
    void flush();

    std::string buffer_;
};

void printError(const QString& message);

}  // namespace nimscope::cli
