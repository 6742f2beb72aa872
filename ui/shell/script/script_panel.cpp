#include "ui/shell/script/script_panel.h"

#include "core/script/script_rule.h"
#include "ui/document/examples.h"
#include "ui/document/files.h"
#include "ui/shell/gallery_entries.h"
#include "ui/style/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/sources.h"

#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

ScriptPanel::ScriptPanel(Workspace& workspace)
    : workspace_(workspace),
      edit_(new LuaEdit(workspace.theme())),
      title_(makeLabel({}, "", 14, QFont::DemiBold)),
      message_(makeParagraph("muted", 13)),
      worker_(workspace.activity()) {
    setMinimumWidth(250);
    setFocusProxy(edit_);
    edit_->setObjectName(u"script"_s);
    edit_->setAccessibleName(tr("Script"));
    message_->setObjectName(u"scriptMessage"_s);
    message_->setMinimumHeight(72);
    message_->setAlignment(Qt::AlignTop);
    title_->setMinimumWidth(1);
    QPushButton* examples = makeButton(u"examples"_s, tr("Examples ▾"));
    examples->setMenu(new QMenu(this));
    for (const GalleryEntry& entry : galleryEntries())
        if (std::string_view(entry.position).starts_with("script("))
            examples->menu()->addAction(entry.title, this, [this, entry] {
                workspace_.open(sceneOf(entry), tr("Open %1").arg(entry.title));
            });
    QPushButton* saver = makeButton(u"saveScript"_s, tr("Save…"),
                                    tr("Save the script as a file, as the command line reads it"));
    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    top->addWidget(title_, 1);
    top->addWidget(examples);
    top->addWidget(saver);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 6, 8, 8);
    layout->addLayout(top);
    layout->addWidget(edit_, 1);
    layout->addWidget(message_);

    const auto showLimit = [this](const std::optional<Limit>& limit) {
        if (limit && limit->source && shown_ && limit->source->source == shown_->name && !draftIsFaulty_)
            showFault(limit->source.get());
    };
    connect(saver, &QPushButton::clicked, this, &ScriptPanel::save);
    connect(edit_, &QPlainTextEdit::textChanged, this, &ScriptPanel::read);
    connect(&workspace, &Workspace::themeChanged, edit_, &LuaEdit::recolor);
    connect(&workspace.activity(), &Activity::failed, this, showLimit);
    connect(&workspace, &Workspace::analysisChanged, this, [=, this] {
        showLimit(workspace_.analysis() ? workspace_.analysis()->verdict.limit : std::nullopt);
    });
}

void ScriptPanel::showScene() {
    const AttachmentPtr& script = workspace_.scene().rule()->attached()->attachment;
    if (script == shown_) {
        if (!draftIsFaulty_) showFault(nullptr);
        return;
    }
    worker_.cancel();
    if (draftIsFaulty_) drafts_[shown_->text] = edit_->toPlainText();
    shown_ = script;
    draftIsFaulty_ = false;
    title_->setText(wording::name(script->name));
    showFault(nullptr);
    const auto draft = drafts_.extract(script->text);
    const QScopedValueRollback guard(showing_, draft.empty());
    edit_->setPlainText(draft ? draft.mapped() : QString::fromStdString(script->text));
}

void ScriptPanel::read() {
    if (showing_ || !shown_) return;
    worker_.start([this, name = shown_->name, text = edit_->toPlainText().toStdString()](Job& job) {
        try {
            job.deliver(
                [this, script = std::make_shared<const Attachment>(readScript(name, text, job.budget))] {
                    draftIsFaulty_ = false;
                    showFault(nullptr);
                    const Attached* attached = workspace_.scene().rule()->attached();
                    if (!attached || attached->attachment != shown_ || script->text == shown_->text) return;
                    shown_ = script;
                    workspace_.edit(workspace_.scene().withAttachment(script), tr("Edit the script"), this);
                });
        } catch (const OutOfReach& reached) {
            if (!reached.limit.source) throw;
            job.deliver([this, fault = reached.limit.source] {
                draftIsFaulty_ = true;
                showFault(fault.get());
            });
        }
    });
}

void ScriptPanel::showFault(const SourceFault* fault) {
    edit_->markLine(fault ? fault->line : 0);
    setTone(message_, fault ? "problem" : "muted");
    if (!fault)
        return message_->setText(tr(
            "Lua. Call move for each option, with what it leaves. Use // to divide and ~= for “not equal”. "
            "There are xor, popcount, lowbit, ilog2, isqrt, ipow, gcd, isprime, min, max and abs."));
    const QString cause = fault->line > 0 ? tr("Line %1: %2").arg(fault->line).arg(wording::cause(*fault))
                                          : wording::cause(*fault);
    message_->setText(draftIsFaulty_ ? tr("%1 The picture shows the last script that ran.").arg(cause)
                                     : cause);
}

void ScriptPanel::save() {
    askForFile(this, FileUse::Save, tr("Save the script"), tr("Lua script (*.lua)"),
               [this](const QString& path) {
                   const auto problem = writeFile(path, edit_->toPlainText().toUtf8());
                   workspace_.notify(problem.value_or(tr("Saved %1.").arg(path)),
                                     problem ? Workspace::Tone::Problem : Workspace::Tone::Note);
               });
}

}  // namespace nimscope::ui
