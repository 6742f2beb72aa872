#include "ui/shell/patterns/range_saver.h"

#include "ui/document/files.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

/// Empty if the range can be written.
QString objectionTo(const Subject& subject, Index first, Index last) {
    const Rule& rule = *subject.rule;
    if (last < first) return RangeSaver::tr("The range ends before it starts.");
    if (first < rule.firstIndex()) return RangeSaver::tr("The first index is %1.").arg(rule.firstIndex());
    if (last > subject.domain().last()) return wording::limit({Limit::Kind::TableEnds, usualLast(subject)});
    if (rule.hasGrid() && last >= subject.gridSide())
        return wording::limit({Limit::Kind::GridSide, subject.gridSide()});
    if (last - first >= limits::sequenceLength)
        return RangeSaver::tr("One file takes at most %1 values.")
            .arg(wording::count(limits::sequenceLength));
    return {};
}

}  // namespace

RangeSaver::RangeSaver(Workspace& workspace, QWidget& parent)
    : QObject(&parent), workspace_(workspace), parent_(parent), worker_(workspace.activity()) {}

void RangeSaver::ask(Listing listing, Index last) {
    if (worker_.busy())
        return workspace_.notify(tr("The last file is still being written."), Workspace::Tone::Problem);
    const Subject subject = workspace_.tabled().subject();
    auto* dialog = new QDialog(&parent_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save the values"));
    auto* from = new NumberField(u"csvFrom"_s, tr("First index"), 200);
    auto* to = new NumberField(u"csvTo"_s, tr("Last index"), 200);
    from->setValue(subject.rule->firstIndex());
    to->setValue(subject.domain().isFinite() ? usualLast(subject) : last);
    QLabel* note = makeParagraph("muted", 13);
    note->setObjectName(u"csvNote"_s);
    note->setMinimumHeight(40);
    note->setText(subject.rule->hasGrid() ? tr("The range holds for both coordinates.")
                                          : tr("Numbers such as 10^6 will do."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->setContentsMargins(18, 14, 18, 14);
    const auto object = [note](const QString& reason) {
        setTone(note, "problem");
        note->setText(reason);
    };
    for (NumberField* field : {from, to}) {
        form->addRow(field->accessibleName(), field);
        connect(field, &NumberField::refused, dialog, object);
    }
    form->addRow(note);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        if (!from->commit() || !to->commit()) return;
        if (const QString reason = objectionTo(subject, from->value(), to->value()); !reason.isEmpty())
            return object(reason);
        dialog->accept();
        askWhereToSave(&parent_, tr("Save the values"),
                       listing == Listing::Csv ? tr("CSV (*.csv)") : tr("OEIS b-file (*.txt)"),
                       wording::fileStem(subject),
                       [this, subject, listing, first = from->value(), end = to->value()](
                           const QString& path) { write(subject, listing, first, end, path); });
    });
    to->setFocus();
    to->selectAll();
    dialog->open();
}

void RangeSaver::write(const Subject& subject, Listing listing, Index first, Index last,
                       const QString& path) {
    worker_.start([=, this, &tables = workspace_.tables()](Job& job) {
        std::optional<QString> problem;
        try {
            problem = writeFile(path, [&](TextSink sink) {
                listRange(subject, listing, first, last, tables, job.budget, sink);
            });
        } catch (const OutOfReach& reached) {
            problem = tr("%1 was not written. %2").arg(path, wording::limit(reached.limit));
        }
        job.deliver([=, this] {
            workspace_.notify(problem.value_or(tr("Saved the values from %1 to %2 in %3.")
                                                   .arg(wording::count(first), wording::count(last), path)),
                              problem ? Workspace::Tone::Problem : Workspace::Tone::Note);
        });
    });
}

}  // namespace nimscope::ui
