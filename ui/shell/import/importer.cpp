#include "ui/shell/import/importer.h"

#include "core/import/value_table.h"
#include "core/import/words.h"
#include "core/notation/catalogue.h"
#include "core/notation/parser.h"
#include "core/notation/printer.h"
#include "core/notation/scanner.h"
#include "ui/text/text_file.h"
#include "ui/wording/imports.h"
#include "ui/wording/language.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace nimscope::ui {

namespace {

/// None for text that is not meant as a position. Throws InputError for one gone wrong.
std::optional<Position> asNotation(const std::string& text, const Scene& scene) {
    try {
        const std::string opening =
            shortened(std::string_view(text).substr(std::min(text.find_first_not_of(" \t\n"), text.size())));
        Scanner in(opening);
        in.skipSpaces();
        if (const std::string_view word = in.takeWord();
            word.empty() || (isTerm(word, Term::Title) && !findEntry(word)))
            return std::nullopt;
        return scene.parse(text);
    } catch (const InputError& error) {
        const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
        const std::string_view firstLine =
            std::string_view(text).substr(start, text.find('\n', start) - start);
        const bool isOneLine = text.find_first_not_of(" \t\n", start + firstLine.size()) == std::string::npos;
        const bool isUnknown = error.fault == Fault::MisspelledRule && error.arguments[0].size() > 3;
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

/// The lines that the user has made comments are no part of the sheet, but must stay within reach.
void addCommentedLines(std::string_view text, const ImportOptions& options,
                       std::vector<PreviewRow>& preview) {
    const Index last = preview.size() < 200 ? 400 : preview.back().line;
    for (Index line = 1; line <= last && !text.empty(); ++line) {
        const std::string_view own = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), own.size() + 1));
        if (chosenRole(options.lines, line) == CellRole::Comment && !own.empty())
            preview.insert(std::ranges::upper_bound(preview, line, {}, &PreviewRow::line),
                           {line, {{shortened(own), CellRole::Comment}}});
    }
}

/// Throws InputError.
Position underChosenRule(const ImportedCase& imported, Form form, const Importer::Choices& choices,
                         const Scene& before) {
    if (!choices.rule.empty()) return positionOf(imported, before.parse(choices.rule), choices.ground);
    // Heaps become pairs only where they stand two to a case, with no count.
    const auto* heaps = std::get_if<std::vector<BigInt>>(&imported.data);
    const bool arePairs = heaps && heaps->size() == 2 && form != Form::Items && form != Form::Inline;
    if (heaps && !arePairs && before.rule()->hasGrid() && !findEntry(before.rule()->spec().name)->hasOpenings)
        return positionOf(imported, parseRule(usualRuleFor(imported)));
    try {
        return positionOf(imported, {{{before.rule(), {}}}, before.position->convention}, choices.ground);
    } catch (const InputError&) {
        return positionOf(imported, parseRule(usualRuleFor(imported)), choices.ground);
    }
}

Scene inViewOf(Position position, const Scene& before) {
    Scene next = Scene::of(std::move(position));
    next.view = before.view;
    if (next.view.picture == pictures::atlas || next.rule()->spec().name != before.rule()->spec().name)
        next.view.picture.clear();
    return next;
}

}  // namespace

Importer::Importer(Workspace& workspace) : workspace_(workspace), worker_(workspace.activity()) {
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        if (!showing_ && (workspace_.scene().position != shown_ || workspace_.match())) finish();
    });
    connect(&workspace, &Workspace::sceneChanged, this, &Importer::askAboutFaultyTable, Qt::QueuedConnection);
    connect(&workspace, &Workspace::previewRequested, this, &Importer::reread);
}

void Importer::read(const QString& text, std::optional<ImportKind> kind) { begin(text, {}, {kind}); }

void Importer::readFile(const QString& path, std::optional<ImportKind> kind, const std::string& encoding) {
    begin({}, {{}, QFileInfo(path).absoluteFilePath(), encoding, {}}, {kind});
}

void Importer::reread() {
    if (workspace_.scene().rule()->traits().hasMoves) return;
    const AttachmentPtr table = workspace_.scene().rule()->attached()->attachment;
    ImportOptions options = table->table()->chosen;
    options.kind = ImportKind::Table;
    begin({}, {{}, {}, table->encoding, {}, table}, options);
}

void Importer::askAboutFaultyTable() {
    const Attached* attached =
        !workspace_.scene().rule()->traits().hasMoves ? workspace_.scene().rule()->attached() : nullptr;
    if (!attached || !attached->attachment->isFaulty() || attached->isScattered() ||
        askedAbout_.lock() == attached->attachment || workspace_.document().isPresenting())
        return;
    askedAbout_ = attached->attachment;
    reread();
}

void Importer::begin(const QString& text, Source source, ImportOptions options) {
    workspace_.referee().stop();
    finish();
    source.before = workspace_.scene();
    shown_ = source.before.position;
    choices_ = {.options = std::move(options), .encoding = source.encoding};
    worker_.start([this, text, source = std::move(source), choices = choices_](Job& job) {
        auto read = std::make_shared<Source>(source);
        if (source.path.isEmpty())
            read->text = source.table ? source.table->text : plainText(text);
        else
            read->text = readTextFile(source.path.toStdString(), limits::textBytes, source.encoding).text;
        try {
            auto position = choices.options.kind ? std::nullopt : asNotation(read->text, read->before);
            if (!position) return interpret(read, choices, job);
            job.deliver([this, isPasted = source.path.isEmpty(),
                         next = inViewOf(std::move(*position), read->before)] {
                isPasted ? workspace_.open(next, tr("Paste")) : workspace_.explore(next, tr("Import"));
            });
        } catch (const InputError& error) {
            job.deliver(
                [this, message = tr("Nothing was read. %1").arg(wording::faultAt(error, read->text))] {
                    workspace_.notify(message, Workspace::Tone::Problem);
                });
        }
    });
}

void Importer::choose(Choices choices) {
    if (!source_) return;
    if (choices.encoding != choices_.encoding) chooseEncoding(choices.encoding);
    choices_ = std::move(choices);
    worker_.start([this, source = source_, chosen = choices_](Job& job) {
        if (source->encoding == chosen.encoding || source->path.isEmpty())
            return interpret(source, chosen, job);
        interpret(std::make_shared<const Source>(Source{
                      readTextFile(source->path.toStdString(), limits::textBytes, chosen.encoding).text,
                      source->path, chosen.encoding, source->before}),
                  chosen, job);
    });
    workspace_.activity().settle();
}

Scene Importer::sceneOfTable(const Source& source, Import import) {
    const std::string name =
        source.path.isEmpty() ? "pasted" : QFileInfo(source.path).fileName().toStdString();
    Attachment table = tableOf(source.table ? source.table->name : name, source.text, std::move(import));
    table.path = source.table ? source.table->path : source.path.toStdString();
    table.encoding = source.encoding;
    table.isTyped = source.table && source.table->isTyped;
    const auto shared = std::make_shared<const Attachment>(std::move(table));
    return source.table ? source.before.withAttachment(shared) : Scene::ofAttachment(shared);
}

void Importer::interpret(const std::shared_ptr<const Source>& source, const Choices& choices, Job& job) {
    ImportOptions options = choices.options;
    options.directed = choices.rule.empty() ? source->before.rule()->partKind() == PartKind::Token
                                            : choices.rule.find("tokens") != std::string::npos;
    if (choices.rule.empty()) options.inputs = importedFieldsOf(*source->before.rule());
    Result result{readImport(source->text, options, job.budget)};
    Import& import = result.import;
    result.words = import.error ? wording::faultAt(*import.error, source->text)
                                : wording::paragraphOf(wording::howRead(import));
    if (import.bareExamples && import.kind == ImportKind::Table)
        result.words = tr("%1 If each line is an input and then its answer, put -> before the answer.")
                           .arg(result.words);
    result.reading = wording::reading(import, import.kind, import.reading);
    result.otherReadings = wording::otherReadings(import);
    for (const auto& [kind, reading] : import.others)
        result.others << wording::reading(import, kind, reading);
    std::optional<Scene> next;
    try {
        if (import.table) next = sceneOfTable(*source, import);
        if (!import.cases.empty()) {
            const ImportedCase& shown = import.cases[std::min(choices.shownCase, import.cases.size() - 1)];
            if (const auto* graph = std::get_if<Graph>(&shown.data))
                result.ground = QString::fromStdString(shortened(graph->names[graph->ground[0]]));
            result.caseLine = import.cases.size() > 1 ? shown.line : 0;
            next = inViewOf(underChosenRule(shown, import.reading.form, choices, source->before),
                            source->before);
            result.rule = wording::subject({next->rule(), next->position->convention});
        }
    } catch (const InputError& error) {
        result.words = wording::fault(error);
    }
    addCommentedLines(source->text, options, import.preview);
    result.failed = !next;
    result.isFromFile = !source->path.isEmpty();
    result.cases = std::exchange(import.cases, {}).size();
    import.table.reset();
    job.deliver([this, source, next, result = std::move(result)] {
        source_ = source;
        result_ = result;
        if (next) show(*next);
        workspace_.notify(result.failed ? tr("Nothing was read. %1").arg(result.words) : result.words,
                          result.failed ? Workspace::Tone::Problem : Workspace::Tone::Note);
        emit changed();
    });
}

void Importer::show(const Scene& next) {
    const QScopedValueRollback guard(showing_, true);
    if (source_->table && !next.rule()->traits().hasMoves)
        workspace_.edit(next, tr("Import"), this);
    else if (source_->path.isEmpty())
        workspace_.open(next, tr("Import"), this);
    else
        workspace_.explore(next, tr("Import"), this);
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
