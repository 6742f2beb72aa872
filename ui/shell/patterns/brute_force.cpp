#include "ui/shell/patterns/brute_force.h"

#include "core/import/value_table.h"
#include "ui/shell/patterns/judge_form.h"
#include "ui/widgets/widgets.h"

#include "ui/wording/numbers.h"
#include "ui/wording/problems.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

std::optional<Interval> intervalOf(const QLineEdit& field) {
    return field.text().trimmed().isEmpty()
               ? std::nullopt
               : std::optional(Interval::read(field.text().trimmed().toStdString()));
}

}  // namespace

BruteForce::BruteForce(Workspace& workspace, QWidget& window)
    : workspace_(workspace), window_(window), worker_(workspace.activity()) {
    connect(&watch_, &FileWatch::changed, this, [this] {
        if (isInUse()) run(false);
    });
}

bool BruteForce::isInUse() const {
    return std::ranges::count(workspace_.scene().attachmentsInUse(), table_.lock()) > 0;
}

void BruteForce::ask() {
    askForFile(&window_, tr("Choose your brute force"), tr("All files (*)"),
               [this](const QString& path) { askForInputs(path); });
}

void BruteForce::askForInputs(const QString& path) {
    auto* dialog = new QDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Answers from a program"));
    dialog->setMinimumWidth(440);
    auto* rows = new QFormLayout(dialog);
    QLabel* note = makeParagraph("muted", 13);
    note->setText(
        tr("The program reads inputs to the end, a list as its length and then its items. It prints one "
           "answer a line: P, N or a number."));
    rows->addRow(note);
    const auto addField = [&](const QString& name, const QString& label, const QString& text,
                              const QString& example) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        field->setPlaceholderText(example);
        rows->addRow(label, field);
        return field;
    };
    const QLineEdit* kinds = addField(u"programInput"_s, tr("It reads"), u"list"_s, u"list number"_s);
    const QLineEdit* length = addField(u"programLength"_s, tr("Lengths"), {}, u"1..5"_s);
    const QLineEdit* items = addField(u"programItems"_s, tr("Numbers"), {}, u"1..6"_s);
    const QLineEdit* letters = addField(u"programLetters"_s, tr("Letters"), u"ab"_s, u"ab"_s);
    auto* judge = new JudgeForm(workspace_);
    judge->offerXor(false);
    rows->addRow(judge);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    rows->addRow(buttons);
    buttons->addButton(tr("Run"), QDialogButtonBox::AcceptRole)->setDefault(true);
    const auto refuse = [note](const QString& why) {
        setTone(note, "problem");
        note->setText(why);
    };
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        const ShapePtr shape =
            shapeOfKinds(kinds->text(), letters->text().isEmpty() ? "ab" : letters->text().toStdString());
        const auto form = judge->form();
        if (!shape)
            return refuse(
                tr("Name one to eight of number, integer, list, multiset, set, word, board and graph, and "
                   "each letter once."));
        try {
            const ExampleInputs inputs(shape, {intervalOf(*length), intervalOf(*items)});
            if (inputs.count() > limits::givenExamples)
                return refuse(
                    tr("This range has %1 inputs, and the limit is %2.")
                        .arg(wording::count(inputs.count()), wording::count(limits::givenExamples)));
            if (!form) return;
            inputs_ = inputs;
        } catch (const InputError& error) {
            return refuse(wording::fault(error));
        }
        program_ = {path, *form};
        dialog->accept();
        run(true);
    });
    dialog->open();
}

void BruteForce::run(bool opens) {
    watch_.watch(program_.path);
    worker_.start([this, opens, program = program_, inputs = *inputs_](Job& job) {
        try {
            const ExampleSet examples = answersOfProgram(program, inputs, false, job.budget);
            std::string text = exampleHeader(*examples.shape);
            for (std::size_t row = 0; row < examples.rows.size(); ++row)
                text +=
                    exampleLine(examples.shape, examples.rows.code(row), examples.rows.answers[row], true);
            const std::string name = QFileInfo(program.path).completeBaseName().toStdString() + ".answers";
            job.deliver([this, opens,
                         table = std::make_shared<const Attachment>(
                             readValueTable(name, std::move(text), {}, job.budget))] {
                if (!opens && !isInUse()) return;
                table_ = table;
                if (opens)
                    return workspace_.openAttachment(table, tr("Open %1").arg(wording::name(table->name)));
                workspace_.edit(workspace_.scene().withAttachment(table), tr("Run the program again"));
                workspace_.notify(tr("The program has changed, and was run again."));
            });
        } catch (const ProgramFault& fault) {
            job.deliver([this, fault] { workspace_.notify(fault.cause, Workspace::Tone::Problem); });
        }
    });
}

}  // namespace nimscope::ui
