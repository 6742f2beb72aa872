#include "ui/shell/patterns/trial_boxes.h"

#include "ui/style/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/patterns.h"
#include "ui/wording/problems.h"
#include "ui/wording/rules.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

const Mismatch* firstOf(const std::shared_ptr<const Trial>& trial) {
    return trial && !trial->report.mismatches.empty() ? trial->report.mismatches.data() : nullptr;
}

}  // namespace

FormulaBox::FormulaBox(Workspace& workspace)
    : Section(tr("Your formula")),
      workspace_(workspace),
      field_(new QLineEdit),
      from_(new NumberField(u"formulaFrom"_s, tr("Check from this index"), 64)),
      result_(named(makeParagraph(), u"formulaResult"_s)),
      goTo_(makeButton(u"firstMismatch"_s, tr("Go to the first"))) {
    field_->setObjectName(u"formulaField"_s);
    field_->setAccessibleName(tr("Your formula"));
    field_->setFont(Theme().mono(13));
    field_->setMinimumHeight(32);
    field_->setToolTip(
        tr("A Lua expression. A number claims the value, and true or false claims P.\nIt may call g, xor, "
           "popcount, lowbit, ilog2, isqrt, ipow, gcd, isprime, min, max and abs."));
    addRows({field_, makeLeftRow({makeLabel(tr("from"), "muted"), from_, goTo_}), result_});
    connect(field_, &QLineEdit::textEdited, this, [this](const QString& text) {
        workspace_.adjust([&](ViewSettings& view) { view.formula = text.trimmed().toStdString(); },
                          tr("Check a formula"), field_);
    });
    connect(field_, &QLineEdit::editingFinished, &workspace.document(), &Document::endGesture);
    connect(from_, &NumberField::chosen, this, [this](Index from) {
        workspace_.adjust([&](ViewSettings& view) { view.formulaFrom = from; }, tr("Check a formula"));
    });
    workspace.attend(*from_);
    connect(goTo_, &QPushButton::clicked, this,
            [this] { workspace_.goTo(firstOf(workspace_.investigator().check())->spot); });
    connect(&workspace, &Workspace::sceneChanged, this, &FormulaBox::refresh);
    connect(&workspace.investigator(), &Investigator::trialsChanged, this, &FormulaBox::refresh);
    refresh();
}

void FormulaBox::refresh() {
    const Scene& scene = workspace_.scene();
    const bool onGrid = scene.rule()->hasGrid();
    if (const QString formula = QString::fromStdString(scene.view.formula);
        field_->text().trimmed() != formula) {
        field_->setText(formula);
        field_->setCursorPosition(0);
    }
    field_->setPlaceholderText(onGrid ? tr("xor(a, b)   or   a == b") : tr("n % 4   or   n % 4 == 0"));
    if (from_->value() != scene.view.formulaFrom) from_->setValue(scene.view.formulaFrom);
    const auto& trial = workspace_.investigator().check();
    const Mismatch* first = firstOf(trial);
    goTo_->setVisible(first != nullptr);
    setTone(result_, trial && (first || trial->limit) ? "problem" : "");
    if (!trial)
        showText(result_, scene.view.formula.empty() ? QString() : tr("Checking…"));
    else if (trial->limit)
        showText(result_, wording::limit(*trial->limit));
    else if (first)
        showText(result_, tr("At %1 it says %2, but that is %3. Mismatches up to %4: %5.")
                              .arg(wording::spot(first->spot, onGrid), wording::claim(first->claimed),
                                   wording::claim(first->actual), wording::count(trial->report.last),
                                   wording::count(trial->spots.size())));
    else
        showText(result_, trial->report.last < scene.view.formulaFrom
                              ? tr("There is nothing to check from there.")
                              : tr("✓ It holds up to %1. That is observed, not proved.")
                                    .arg(wording::count(trial->report.last)));
}

CompareBox::CompareBox(Workspace& workspace)
    : Section(tr("Compare")),
      workspace_(workspace),
      pin_(makeButton(u"pinGame"_s, {})),
      result_(named(makeParagraph(), u"comparison"_s)),
      goTo_(makeButton(u"firstDifference"_s, tr("Go to the difference"))) {
    addRows({result_, makeLeftRow({pin_, goTo_})});
    connect(pin_, &QPushButton::clicked, this, [this] {
        workspace_.adjust(
            [&](ViewSettings& view) {
                view.pinned = view.pinned ? std::nullopt : std::optional(workspace_.scene().subject());
            },
            pin_->text());
    });
    connect(goTo_, &QPushButton::clicked, this,
            [this] { workspace_.goTo(firstOf(workspace_.investigator().comparison())->spot); });
    connect(&workspace, &Workspace::sceneChanged, this, &CompareBox::refresh);
    connect(&workspace.investigator(), &Investigator::trialsChanged, this, &CompareBox::refresh);
    refresh();
}

QString CompareBox::outcomeText() const {
    const Scene& scene = workspace_.scene();
    const auto& trial = workspace_.investigator().comparison();
    if (!workspace_.investigator().rival())
        return scene.view.pinned == scene.subject()
                   ? tr("Now change the rule, or open another game.")
                   : tr("Only two sequences, or two grids, can be compared.");
    if (!trial) return tr("Comparing…");
    if (trial->limit) return wording::limit(*trial->limit);
    if (const Mismatch* first = firstOf(trial))
        return tr("The first difference is at %1: the pinned game has %2, and this one %3.")
            .arg(wording::spot(first->spot, scene.rule()->hasGrid()), wording::claim(first->claimed),
                 wording::claim(first->actual));
    return trial->provedSame ? tr("The two agree for ever, as their periods prove.")
                             : tr("The two agree up to %1.").arg(wording::count(trial->report.last));
}

void CompareBox::refresh() {
    const auto& pinned = workspace_.scene().view.pinned;
    pin_->setText(pinned ? tr("Unpin") : tr("Pin this game"));
    goTo_->setVisible(firstOf(workspace_.investigator().comparison()) != nullptr);
    showText(result_,
             pinned ? tr("Pinned: %1. %2").arg(wording::subject(*pinned), outcomeText()) : QString());
}

}  // namespace nimscope::ui
