#include "ui/shell/patterns/guess_list.h"

#include "core/patterns/listing.h"
#include "ui/document/files.h"
#include "ui/style/widgets.h"
#include "ui/wording/numbers.h"
#include "ui/wording/patterns.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

GuessList::GuessList(Workspace& workspace)
    : Section(tr("What fits")),
      workspace_(workspace),
      column_(new QVBoxLayout(new QWidget)),
      note_(named(makeParagraph(), u"guessNote"_s)),
      further_(makeButton(u"searchFurther"_s, tr("Search further"),
                          tr("Compute more values, and guess and check again"))),
      copy_(makeButton(u"copyValues"_s, tr("Copy values ▾"),
                       tr("The values that were guessed on; Search further gives more"))),
      worker_(workspace.activity()) {
    column_->setContentsMargins({});
    column_->setSpacing(14);
    addRows({column_->parentWidget(), note_, makeLeftRow({further_, copy_})});
    addCopyMenu(*copy_);
    connect(further_, &QPushButton::clicked, this, [this] {
        if (workspace_.activity().stopped()) workspace_.activity().resume();
        workspace_.investigator().deepen();
    });
    connect(&workspace.investigator(), &Investigator::findingsChanged, this, &GuessList::refresh);
    connect(&workspace, &Workspace::sceneChanged, this, &GuessList::refresh);
    connect(&workspace.activity(), &Activity::changed, this, [this] {
        if (!workspace_.investigator().findings()) refresh();
    });
    refresh();
}

void GuessList::addCopyMenu(QPushButton& button) {
    button.setMenu(new QMenu(this));
    for (const auto& [listing, title] : {std::pair(Listing::Cpp, tr("As a C++ array")),
                                         {Listing::Outcomes, tr("As a W/L string")},
                                         {Listing::CommaList, tr("As a comma list, for the OEIS")}}) {
        button.menu()->addAction(title, this, [this, chosen = listing] {
            worker_.start([this, chosen, findings = workspace_.investigator().findings()](Job& job) {
                job.deliver(
                    [this, findings, text = QString::fromStdString(listSamples(findings->samples, chosen))] {
                        QGuiApplication::clipboard()->setText(text);
                        workspace_.notify(tr("Copied %1 values, from index %2.")
                                              .arg(wording::count(findings->samples.values.size()))
                                              .arg(findings->samples.first));
                    });
            });
        });
    }
    button.menu()->addAction(tr("Save as CSV…"), this, &GuessList::saveCsv);
}

void GuessList::saveCsv() {
    askForFile(this, FileUse::Save, tr("Save the values"), tr("CSV (*.csv)"),
               [this, findings = workspace_.investigator().findings()](const QString& path) {
                   worker_.start([this, findings, path](Job& job) {
                       job.deliver([this, path,
                                    problem = writeFile(path, QByteArray::fromStdString(listSamples(
                                                                  findings->samples, Listing::Csv)))] {
                           workspace_.notify(problem.value_or(tr("Saved %1.").arg(path)),
                                             problem ? Workspace::Tone::Problem : Workspace::Tone::Note);
                       });
                   });
               });
}

void GuessList::addCard() {
    const std::size_t index = cards_.size();
    const auto name = [&](const QString& stem) { return stem + QString::number(index); };
    const Card card{new QWidget, named(makeLabel({}, "tag", 12, QFont::DemiBold), name(u"guessEvidence"_s)),
                    named(makeParagraph("", 14, QFont::DemiBold), name(u"guess"_s)),
                    named(makeParagraph("code"), name(u"guessFormula"_s))};
    card.formula->setFont(Theme().mono(12));
    QPushButton* use = makeButton(name(u"useGuess"_s), tr("Edit"), tr("Put this formula in the field below"));
    QPushButton* cpp = makeButton(name(u"copyGuess"_s), tr("C++"), tr("Copy this as a C++ function"));
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(card.evidence, 1, Qt::AlignLeft | Qt::AlignVCenter);
    for (QPushButton* button : {use, cpp}) {
        setTone(button, "link");
        top->addWidget(button);
    }
    auto* layout = new QVBoxLayout(card.widget);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addLayout(top);
    layout->addWidget(card.words);
    layout->addWidget(card.formula);
    column_->addWidget(card.widget);
    cards_.push_back(card);
    connect(cpp, &QPushButton::clicked, this, [this, index] { copyFunction(index); });
    connect(use, &QPushButton::clicked, this, [this, index] {
        const Guess guess = workspace_.investigator().findings()->guesses[index];
        workspace_.adjust(
            [&](ViewSettings& view) {
                view.formula = guess.formula;
                view.formulaFrom = guess.from;
            },
            tr("Check a formula"));
    });
}

void GuessList::copyFunction(std::size_t guess) {
    const auto findings = workspace_.investigator().findings();
    const auto text = cppFunction(findings->guesses[guess], findings->samples);
    if (!text)
        return workspace_.notify(
            tr("This formula rests on values that it does not give. Copy the values as an array instead."),
            Workspace::Tone::Problem);
    QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
    workspace_.notify(tr("Copied a C++ function."));
}

void GuessList::refresh() {
    const Investigator& investigator = workspace_.investigator();
    const Findings* findings = investigator.findings().get();
    const std::size_t count = findings ? findings->guesses.size() : 0;
    while (cards_.size() < count) addCard();
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        cards_[i].widget->setVisible(i < count);
        if (i >= count) continue;
        const Guess& guess = findings->guesses[i];
        cards_[i].evidence->setText(wording::evidence(guess, findings->samples));
        setTone(cards_[i].evidence, guess.proved ? "proved" : "tag");
        cards_[i].words->setText(wording::guess(guess, findings->samples));
        cards_[i].formula->setText(guess.formula.size() > 140
                                       ? QString::fromStdString(guess.formula).left(100) + u'…'
                                       : QString::fromStdString(guess.formula));
    }
    column_->parentWidget()->setVisible(count > 0);
    copy_->setEnabled(findings != nullptr);
    further_->setVisible(!workspace_.scene().rule()->given());
    if (!findings)
        showText(note_, investigator.isGuessing() ? tr("Computing…") : tr("There are no values to look at."));
    else if (!findings->slopes.empty())
        showText(note_,
                 tr("%1, as observed up to %2.")
                     .arg(wording::slopes(findings->slopes), wording::count(findings->samples.end - 1)));
    else
        showText(note_,
                 count > 0 ? QString()
                           : tr("No pattern found up to %1.").arg(wording::count(findings->samples.end - 1)));
}

}  // namespace nimscope::ui
