#include "ui/shell/patterns/judge_form.h"

#include "ui/shell/inspector/section.h"
#include "ui/widgets/widgets.h"
#include "ui/wording/patterns.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

JudgeForm::JudgeForm(Workspace& workspace)
    : workspace_(workspace),
      countsCases_(
          makeToggle(u"countsCases"_s, tr("Case count"), tr("The input starts with the number of cases"))),
      addsHeaps_(makeToggle(u"addsHeaps"_s, tr("Xor of heaps"),
                            tr("Each case is a count and so many heaps, whose values are added by xor"))),
      words_(new QLineEdit) {
    words_->setObjectName(u"judgeWords"_s);
    words_->setAccessibleName(tr("The words for a win and a loss"));
    words_->setPlaceholderText(tr("Words for N, P: Alice,Bob"));
    words_->setMinimumHeight(32);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLeftRow({countsCases_, addsHeaps_}));
    column->addWidget(words_);

    Workspace::JudgeChoices& kept = workspace.judgeChoices();
    countsCases_->setChecked(kept.countsCases);
    addsHeaps_->setChecked(kept.addsHeaps);
    words_->setText(kept.words);
    connect(countsCases_, &QPushButton::toggled, this, [&kept](bool on) { kept.countsCases = on; });
    connect(addsHeaps_, &QPushButton::toggled, this, [&kept](bool on) { kept.addsHeaps = on; });
    connect(words_, &QLineEdit::textChanged, this, [&kept](const QString& words) { kept.words = words; });
}

std::optional<ProgramForm> JudgeForm::form() const {
    const auto words = wordsOfJudge(words_->text());
    setTone(words_, words ? "" : "problem");
    if (words)
        return ProgramForm{countsCases_->isChecked(), *words,
                           addsHeaps_->isChecked() && !addsHeaps_->isHidden()};
    workspace_.notify(tr("Give two or three different words, as in Alice,Bob."), Workspace::Tone::Problem);
    return std::nullopt;
}

void JudgeForm::copy(const std::optional<CppFunction>& function, bool asProgram) const {
    const auto chosen = asProgram ? form() : ProgramForm();
    if (!chosen) return;
    if (!function || (chosen->addsHeaps && !function->givesGrundyValues()))
        return workspace_.notify(function ? wording::noXor() : wording::noCpp(), Workspace::Tone::Problem);
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(asProgram ? cppProgram(*function, *chosen) : function->text));
    workspace_.notify(asProgram ? tr("Copied a whole C++ program.") : tr("Copied a C++ function."));
}

}  // namespace nimscope::ui
