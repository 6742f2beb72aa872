#include "ui/shell/script/script_panel.h"

#include "ui/document/files.h"
#include "ui/document/gallery_entries.h"
#include "ui/shell/script/trace_pane.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/rules.h"
#include "ui/wording/sources.h"

#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QVBoxLayout>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

ScriptPanel::ScriptPanel(Workspace& workspace)
    : workspace_(workspace),
      edit_(new LuaEdit(workspace.theme())),
      trace_(new TracePane(workspace)),
      title_(makeLabel({}, "", 14, QFont::DemiBold)),
      message_(makeParagraph("muted", 13)) {
    setMinimumWidth(250);
    setFocusProxy(edit_);
    edit_->setObjectName(u"script"_s);
    edit_->setAccessibleName(tr("Script"));
    message_->setObjectName(u"scriptMessage"_s);
    message_->setMinimumHeight(72);
    message_->setAlignment(Qt::AlignTop);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* examples =
        makeButton(u"examples"_s, tr("Scripts ▾"), tr("Templates, worked problems and your own scripts"));
    examples->setMenu(new QMenu(this));
    connect(examples->menu(), &QMenu::aboutToShow, this,
            [this, examples] { listScripts(*examples->menu()); });
    QPushButton* saver = makeButton(u"saveScript"_s, tr("Save…"),
                                    tr("Save the script as a file, as the command line reads it"));
    QPushButton* tracer =
        makeToggle(u"traceMoves"_s, tr("Moves"),
                   tr("Show the moves that the script gives for the chosen position, line by line"));
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(title_, 1);
    top->addWidget(examples);
    top->addWidget(tracer);
    top->addWidget(saver);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 6, 8, 8);
    layout->addLayout(top);
    layout->addWidget(edit_, 1);
    layout->addWidget(trace_);
    layout->addWidget(message_);

    const auto showLimit = [this](const std::optional<Limit>& limit) {
        if (limit && limit->source && shown_ && limit->source->source == shown_->name && !draftFault())
            showFault(limit->source.get());
    };
    connect(tracer, &QPushButton::clicked, trace_, &TracePane::setShowsMoves);
    connect(trace_, &TracePane::lineChosen, this, [this](int line) {
        QTextCursor cursor(edit_->document()->findBlockByNumber(line - 1));
        cursor.select(QTextCursor::LineUnderCursor);
        if (line > 0) edit_->setTextCursor(cursor);
    });
    connect(saver, &QPushButton::clicked, this, &ScriptPanel::save);
    connect(edit_, &QPlainTextEdit::textChanged, this, &ScriptPanel::keepText);
    connect(&workspace, &Workspace::themeChanged, edit_, &LuaEdit::recolor);
    connect(&workspace.drafts(), &DraftReader::faultChanged, this, [this] { showFault(draftFault()); });
    connect(&workspace.activity(), &Activity::failed, this, showLimit);
    connect(&workspace, &Workspace::analysisChanged, this, [=, this] {
        showLimit(workspace_.analysis() ? workspace_.analysis()->verdict.limit : std::nullopt);
    });
}

void ScriptPanel::listScripts(QMenu& menu) {
    menu.clear();
    const auto add = [this](QMenu& to, const GalleryEntry& entry) {
        to.addAction(entry.title, this,
                     [this, entry] { workspace_.explore(sceneOf(entry), tr("Open %1").arg(entry.title)); });
    };
    menu.addAction(tr("Start from a template:"))->setEnabled(false);
    for (const GalleryEntry& entry : scriptTemplates()) add(menu, entry);
    menu.addSeparator();
    qDeleteAll(menu.findChildren<QMenu*>());
    QMenu* worked = menu.addMenu(tr("Worked problems"));
    for (const GalleryEntry& entry : galleryEntries())
        if (std::string_view(entry.position).starts_with("script(")) add(*worked, entry);
    menu.addSeparator();
    for (const auto& [name, script] : workspace_.scene().attachments) {
        if (!script->script() || !workspace_.scene().wasTyped(*script)) continue;
        const QString shown = wording::name(name);
        menu.addAction(
            tr("Your script %1").arg(shown).replace(u'&', u"&&"_s), this,
            [this, shown, own = script] { workspace_.openAttachment(own, tr("Open %1").arg(shown)); });
    }
}

const SourceFault* ScriptPanel::draftFault() const {
    const SourceFault* fault = workspace_.drafts().fault().get();
    return fault && shown_ && fault->source == shown_->name ? fault : nullptr;
}

void ScriptPanel::showTitle() {
    if (shown_)
        title_->setText(
            title_->fontMetrics().elidedText(wording::name(shown_->name), Qt::ElideRight, title_->width()));
}

void ScriptPanel::resizeEvent(QResizeEvent*) { showTitle(); }

void ScriptPanel::showScene() {
    shown_ = workspace_.scene().rule()->attached()->attachment;
    showTitle();
    if (const std::string& text = workspace_.scene().textOf(*shown_); text != text_) {
        const QScopedValueRollback guard(showing_, true);
        edit_->setPlainText(QString::fromStdString(text_ = text));
        editorText_ = edit_->toPlainText();
    }
    showFault(draftFault() ? draftFault() : shown_->script()->fault.get());
    trace_->showScene();
}

void ScriptPanel::keepText() {
    // Colouring the text counts as a change too.
    if (showing_ || !shown_ || std::exchange(editorText_, edit_->toPlainText()) == edit_->toPlainText())
        return;
    text_ = editorText_.toStdString();
    workspace_.edit(workspace_.scene().withTextOf(*shown_, text_), tr("Edit the script"), this);
}

void ScriptPanel::showFault(const SourceFault* fault) {
    edit_->markLine(fault ? fault->line : 0);
    setTone(message_, fault ? "problem" : "muted");
    if (!fault)
        return message_->setText(tr(
            "Lua. Call move for each option, with what it leaves. Use // to divide and ~= for “not equal”. "
            "put and drop give a changed copy of a list or a word. Ctrl+Space lists all names."));
    const QString cause = fault->line > 0 ? tr("Line %1: %2").arg(fault->line).arg(wording::cause(*fault))
                                          : wording::cause(*fault);
    message_->setText(draftFault() ? tr("%1 The picture shows the last script that ran.").arg(cause) : cause);
}

void ScriptPanel::save() {
    askWhereToSave(this, tr("Save the script"), tr("Lua script (*.lua)"),
                   wording::fileStem(workspace_.scene().wholeSubject()), [this](const QString& path) {
                       const auto problem = writeFile(path, edit_->toPlainText().toUtf8());
                       workspace_.notify(problem.value_or(tr("Saved %1.").arg(path)),
                                         problem ? Workspace::Tone::Problem : Workspace::Tone::Note);
                   });
}

}  // namespace nimscope::ui
