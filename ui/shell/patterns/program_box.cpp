#include "ui/shell/patterns/program_box.h"

#include "ui/widgets/widgets.h"
#include "ui/wording/examples.h"
#include "ui/wording/patterns.h"
#include "ui/wording/problems.h"

#include <QFileInfo>
#include <QScrollArea>
#include <QTimer>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

ProgramBox::ProgramBox(Workspace& workspace)
    : Section(tr("For the judge")),
      workspace_(workspace),
      judge_(new JudgeForm(workspace)),
      choose_(makeButton(
          u"testProgram"_s, tr("Test my program…"),
          tr("Run a compiled or Python solution on the examples, now and whenever its file changes"))),
      again_(makeButton(u"testAgain"_s, tr("Run again"))),
      result_(named(makeParagraph(), u"programResult"_s)),
      worker_(workspace.activity()) {
    addRows({judge_, makeLeftRow({choose_, again_}), result_});
    connect(choose_, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Choose your solution"), tr("All files (*)"), [this](const QString& path) {
            path_ = path;
            run();
        });
    });
    connect(again_, &QPushButton::clicked, this, &ProgramBox::run);
    connect(&watch_, &FileWatch::changed, this, &ProgramBox::run);
    connect(&workspace, &Workspace::sceneChanged, this, &ProgramBox::follow);
    show({}, "");
    follow();
}

void ProgramBox::show(const QString& words, const char* tone) {
    again_->setVisible(!path_.isEmpty());
    setTone(result_, tone);
    showText(result_, words.isEmpty() ? words : tr("%1: %2").arg(QFileInfo(path_).fileName(), words));
}

void ProgramBox::scrollToResult() {
    for (QWidget* around = parentWidget(); around && result_->isVisible(); around = around->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(around)) area->ensureWidgetVisible(result_, 0, 16);
}

// The program was named for one rule, so another does not run it unasked.
void ProgramBox::follow() {
    const Rule& rule = *workspace_.scene().rule();
    const bool hasInputs = ExampleInputs::suits(rule) || (rule.attached() && rule.attached()->examples());
    choose_->parentWidget()->setVisible(hasInputs);
    judge_->offerXor(Answerer::measureOf(rule, workspace_.scene().position->convention) == Measure::Grundy);
    if (!tested_ || (hasInputs && tested_ == ExampleOrder::of(workspace_.scene()))) return;
    tested_.reset();
    worker_.cancel();
    watch_.watch({});
    show({}, "");
}

void ProgramBox::run() {
    static constexpr int layoutDelayMs = 60;  // the panels around the result take a few turns to grow
    const auto form = judge_->form();
    if (!form || workspace_.match()) return;
    tested_ = ExampleOrder::of(workspace_.scene());
    watch_.watch(path_);
    show(tr("Running…"), "muted");
    worker_.start([this, order = *tested_, program = UserProgram{path_, *form}](Job& job) {
        ProgramTrial trial;
        try {
            const Position rule = order.position();
            const ExampleInputs inputs = ExampleOrder::inputsOf(*rule.games[0].rule, order.range);
            if (inputs.count() > limits::examples)
                trial.words = wording::tooManyInputs(inputs);
            else
                trial = tryProgram(program, rule, inputs, job.budget);
            if (trial.hasPassed && trial.examples->rows.size() > 0 && rule.games[0].rule->traits().hasMoves)
                trial.words =
                    tr("%1 They are the rows of the Examples picture, up to %2. To test more, widen the "
                       "range there.")
                        .arg(trial.words, wording::example(*trial.examples, trial.examples->rows.size() - 1));
        } catch (const InputError& error) {
            trial.words = wording::fault(error);
        } catch (const OutOfReach& reached) {
            trial.words = wording::limit(reached.limit);
        }
        job.deliver([this, trial] {
            show(trial.words, trial.hasPassed ? "" : "problem");
            if (!trial.failed.empty()) workspace_.chooseExamples(trial.failed);
            QTimer::singleShot(layoutDelayMs, this, &ProgramBox::scrollToResult);
        });
    });
}

}  // namespace nimscope::ui
