#include "ui/export/export_actions.h"

#include "ui/widgets/widgets.h"
#include "ui/wording/rules.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QProgressDialog>

namespace nimscope::ui {

ExportActions::ExportActions(Workspace& workspace, Stage& stage, Lecture& lecture)
    : workspace_(workspace), stage_(stage), lecture_(lecture) {}

void ExportActions::addTo(QMenu& menu) {
    menu.addAction(tr("&Copy the picture"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_C), this, [this] {
        QGuiApplication::clipboard()->setImage(figure().image(sizeAt(2 * qRound(figure().size().width()))));
        workspace_.notify(tr("Copied the picture."));
    });
    menu.addAction(tr("The picture as P&NG…"), this, &ExportActions::chooseWidth);
    menu.addAction(tr("The picture as &SVG…"), this,
                   [this] { exportPicture(tr("SVG (*.svg)"), qRound(figure().size().width())); });
    menu.addAction(tr("The picture as &PDF…"), this,
                   [this] { exportPicture(tr("PDF (*.pdf)"), qRound(figure().size().width())); });
    QMenu* bare = menu.addMenu(tr("A &bare figure, for a paper"));
    for (const auto& [name, filter] : {std::pair(tr("&PDF…"), tr("PDF (*.pdf)")),
                                       {tr("&SVG…"), tr("SVG (*.svg)")},
                                       {tr("&TikZ…"), tr("TikZ (*.tex)")}})
        bare->addAction(name, this, [this, chosen = filter] {
            exportPicture(chosen, qRound(figure().size().width()), Framing::Bare);
        });
    menu.addSeparator();
    addDeckForms(*menu.addMenu(tr("The deck with &answers")), true);
    addDeckForms(*menu.addMenu(tr("The deck &without answers")), false);
}

void ExportActions::addDeckForms(QMenu& menu, bool withAnswers) {
    const auto add = [&](const QString& name, const QString& filter, DeckExport::Form form) {
        menu.addAction(name, this, [=, this] {
            askWhereToSave(&stage_, tr("Export the deck"), filter,
                           withAnswers ? tr("%1-answers").arg(workspace_.deckStem()) : workspace_.deckStem(),
                           [=, this](const QString& path) { exportDeck({form, path, withAnswers}); });
        });
    };
    add(tr("A &web page, for phones…"), tr("Web page (*.html)"), DeckExport::Form::WebPage);
    add(tr("&Slides: a PDF page for each step…"), tr("PDF (*.pdf)"), DeckExport::Form::Slides);
    add(tr("A &handout: two scenes a PDF page…"), tr("PDF (*.pdf)"), DeckExport::Form::Handout);
}

QSize ExportActions::sizeAt(int width) const {
    return figure().size().scaled(width, largestExportSide, Qt::KeepAspectRatio).toSize();
}

void ExportActions::report(const QString& path, const QString& problem) {
    workspace_.notify(problem.isEmpty() ? tr("Saved %1.").arg(path) : problem,
                      problem.isEmpty() ? Workspace::Tone::Note : Workspace::Tone::Problem);
}

void ExportActions::chooseWidth() {
    auto* dialog = new QInputDialog(&stage_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Export the picture"));
    dialog->setLabelText(tr("Width in pixels. The height follows the picture’s shape."));
    dialog->setIntRange(leastExportSide, largestExportSide);
    dialog->setIntValue(1920);
    connect(dialog, &QInputDialog::intValueSelected, this,
            [this](int width) { exportPicture(tr("PNG (*.png)"), width); });
    dialog->open();
}

void ExportActions::exportPicture(const QString& filter, int width, Framing framing) {
    askWhereToSave(&stage_, tr("Export the picture"), filter,
                   wording::fileStem(workspace_.scene().wholeSubject()), [=, this](const QString& path) {
                       const auto shortfall = shortfallOf(workspace_);
                       report(path,
                              exportFigure(figure(), sizeAt(width), framing, path)
                                  .value_or(shortfall ? incompleteExport(path, 0, *shortfall) : QString()));
                   });
}

void ExportActions::exportDeck(const DeckExport::Request& request) {
    const Deck& deck = workspace_.document().deck();
    // It counts one more than the scenes, as it would close before the file is written.
    auto* progress = new QProgressDialog(tr("Drawing the scenes…"), tr("Stop"), 0,
                                         static_cast<int>(deck.slides.size()) + 1, &stage_);
    DeckExport* job = DeckExport::start(deck, request).release();
    job->setParent(progress);
    progress->setMinimumDuration(300);
    connect(job, &DeckExport::advanced, progress, &QProgressDialog::setValue);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    connect(job, &DeckExport::finished, this, [=, this](const QString& problem) {
        const auto& shortfall = job->shortfall();
        report(request.path, problem.isEmpty() && shortfall
                                 ? incompleteExport(request.path, shortfall->first, shortfall->second)
                                 : problem);
        progress->deleteLater();
    });
}

}  // namespace nimscope::ui
