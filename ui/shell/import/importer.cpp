#include "ui/shell/import/importer.h"

#include "core/import/text_file.h"
#include "core/import/value_table.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "ui/wording/imports.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace nimscope::ui {

namespace {

/// None for text that is not meant as a position. Throws InputError for one gone wrong.
std::optional<Position> asNotation(const std::string& text, const Scene& scene) {
    try {
        Scanner in(text);
        in.skipSpaces();
        if (Sheet::isLabelWord(in.takeWord())) return std::nullopt;
        return scene.parse(text);
    } catch (const InputError& error) {
        const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
        const std::string_view firstLine =
            std::string_view(text).substr(start, text.find('\n', start) - start);
        const bool isOneLine = text.find_first_not_of(" \t\n", start + firstLine.size()) == std::string::npos;
        const bool isUnknown = error.fault == Fault::UnknownRule || error.fault == Fault::MisspelledRule;
        // A title such as "Tree" is also the name of a rule, but has no state after it.
        const std::size_t colon = firstLine.find(':');
        const bool hasState = colon != std::string_view::npos &&
                              firstLine.find_first_not_of(' ', colon + 1) != std::string_view::npos;
        const bool isMeant =
            error.span.begin > start ? isOneLine || hasState : isUnknown && isOneLine && hasState;
        if (error.fault == Fault::TextTooLong || isMeant) throw;
        return std::nullopt;
    }
}

QString previewOf(std::string_view text, const Import& import, std::size_t shownCase,
                  std::optional<Span> fault) {
    constexpr int mostLines = 200;
    QStringList lines;
    auto role = import.roles.begin();
    for (std::size_t at = 0, end = 0; at < text.size() && lines.size() < mostLines; at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        QString note;
        for (; role != import.roles.end() && role->first.begin <= end; ++role)
            note = wording::role(role->second);
        if (const std::size_t first =
                import.cases.size() > 1 ? import.cases[shownCase].place.begin : text.size() + 1;
            first >= at && first <= end)
            note += (note.isEmpty() ? QString() : QStringLiteral(" · ")) + Importer::tr("this case");
        if (fault && fault->begin >= at && fault->begin <= end) note = QStringLiteral("✗");
        const QString line =
            QString::fromStdString(shortened(text.substr(at, end - at))).replace(u'\t', u' ');
        lines << QStringLiteral("%1  %2")
                     .arg(lines.size() + 1, 2)
                     .arg(note.isEmpty() ? line : line.leftJustified(8) + QStringLiteral(" ← ") + note);
    }
    return lines.join(u'\n');
}

/// Throws InputError.
Position underChosenRule(const ImportedCase& imported, const Importer::Choices& choices,
                         const Scene& before) {
    if (!choices.rule.empty()) {
        std::optional<Position> rule;
        try {
            rule = before.parse(choices.rule);
        } catch (const InputError& error) {
            throw InputError(error.fault, {std::string::npos, std::string::npos}, error.arguments);
        }
        return positionOf(imported, *rule, choices.ground);
    }
    try {
        return positionOf(imported, {{{before.rule(), {}}}, before.position->convention}, choices.ground);
    } catch (const InputError&) {
        return positionOf(imported, parseRule(usualRuleFor(imported)), choices.ground);
    }
}

Scene inViewOf(Position position, const Scene& before) {
    Scene next = Scene::of(std::move(position));
    next.view = before.view;
    if (next.view.picture == Picture::Atlas || next.rule()->spec().name != before.rule()->spec().name)
        next.view.picture.reset();
    return next;
}

}  // namespace

Importer::Importer(Workspace& workspace) : workspace_(workspace), worker_(workspace.activity()) {
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        if (!showing_ && (workspace_.scene().position != shown_ || workspace_.match())) finish();
    });
}

void Importer::read(const QString& text, std::optional<ImportKind> kind) {
    begin([text] { return decodeText(text.toStdString()).value_or(text.toStdString()); }, {}, kind);
}

void Importer::readFile(const QString& path, std::optional<ImportKind> kind) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    begin([whole] { return readTextFile(whole.toStdString(), limits::textBytes); }, whole, kind);
}

void Importer::begin(std::function<std::string()> load, const QString& path, std::optional<ImportKind> kind) {
    workspace_.referee().stop();
    finish();
    const Scene before = workspace_.scene();
    shown_ = before.position;
    choices_ = {{kind}};

    worker_.start([this, load = std::move(load), path, before, choices = choices_](Job& job) {
        const auto source = std::make_shared<const Source>(Source{load(), path, before});
        try {
            auto position = choices.options.kind ? std::nullopt : asNotation(source->text, before);
            if (!position) return interpret(source, choices, job);
            job.deliver([this, next = inViewOf(std::move(*position), before)] {
                workspace_.open(next, tr("Paste"));
            });
        } catch (const InputError& error) {
            job.deliver(
                [this, message = tr("Nothing was read. %1").arg(wording::faultAt(error, source->text))] {
                    workspace_.notify(message, Workspace::Tone::Problem);
                });
        }
    });
}

void Importer::choose(Choices choices) {
    if (!source_) return;
    choices_ = std::move(choices);
    worker_.start([this, source = source_, chosen = choices_](Job& job) { interpret(source, chosen, job); });
    workspace_.activity().settle();
}

void Importer::interpret(const std::shared_ptr<const Source>& source, const Choices& choices, Job& job) {
    Result result{readImport(source->text, choices.options, job.budget)};
    Import& import = result.import;
    std::optional<Scene> next;
    std::optional<Span> fault;
    const std::size_t shownCase =
        std::min(choices.shownCase, std::max<std::size_t>(import.cases.size(), 1) - 1);
    try {
        if (import.error) throw InputError(*import.error);
        if (import.kind == ImportKind::Table) {
            Attachment table = readValueTable(
                source->path.isEmpty() ? "pasted" : QFileInfo(source->path).fileName().toStdString(),
                source->text);
            table.path = source->path.toStdString();
            result.words = wording::howRead(table).join(u' ');
            next = Scene::ofAttachment(std::make_shared<const Attachment>(std::move(table)));
        } else {
            next =
                inViewOf(underChosenRule(import.cases[shownCase], choices, source->before), source->before);
            result.words = wording::howRead(import, source->text).join(u' ');
            if (const auto* graph = std::get_if<Graph>(&import.cases[shownCase].data))
                result.ground = QString::fromStdString(shortened(graph->names[graph->ground[0]]));
            result.rule = wording::subject({next->rule(), next->position->convention});
        }
    } catch (const InputError& error) {
        fault = error.span;
        result.words = error.span.begin > source->text.size() ? wording::fault(error)
                                                              : wording::faultAt(error, source->text);
    } catch (const OutOfReach& reached) {
        if (!reached.limit.source) throw;
        result.words = wording::limit(reached.limit);
    }
    result.failed = !next;
    result.otherReadings = wording::otherReadings(import);
    result.preview = previewOf(source->text, import, shownCase, fault);
    for (const Reading reading : import.readings) result.readings << wording::reading(import, reading);
    result.cases = std::exchange(import.cases, {}).size();
    job.deliver([this, source, next, result = std::move(result)] {
        source_ = source;
        result_ = result;
        if (next) show(*next);
        workspace_.notify(result.failed ? tr("Nothing was read. %1").arg(result.words) : result.words,
                          result.failed ? Workspace::Tone::Problem : Workspace::Tone::Note);
        emit changed();
    });
}

void Importer::show(Scene next) {
    const QScopedValueRollback guard(showing_, true);
    workspace_.open(std::move(next), tr("Import"), this);
    shown_ = workspace_.scene().position;
}

void Importer::finish() {
    worker_.cancel();
    source_.reset();
    if (!std::exchange(result_, std::nullopt)) return;
    workspace_.document().endGestureOf(this);
    emit changed();
}

void Importer::cancel() {
    workspace_.document().cancelGesture(this);
    finish();
}

}  // namespace nimscope::ui
