#include "app/window/export_command.h"

#include <QApplication>

#include "app/window/launch.h"
#include "ui/export/deck_export.h"
#include "ui/export/export_actions.h"
#include "ui/export/figure_export.h"
#include "ui/lecture/photographer.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

/// None for a single picture, which is then of the first scene.
std::optional<DeckExport::Form> deckFormOf(const QString& path, bool isFile,
                                           const QCommandLineParser& options) {
    const bool isPdf = path.endsWith(u".pdf", Qt::CaseInsensitive);
    const bool isPage = path.endsWith(u".html", Qt::CaseInsensitive);
    const bool isBare = options.isSet(u"bare"_s);
    if (!isPage && !isFigurePath(path))
        throw Refusal{Launch::tr("The name must end in .png, .svg, .pdf, .tex or .html.")};
    if (options.isSet(u"slides"_s) && !isPdf)
        throw Refusal{Launch::tr("--slides needs a name that ends in .pdf.")};
    if (isBare && (isPage || options.isSet(u"slides"_s)))
        throw Refusal{Launch::tr("--bare writes one picture, so it cannot make slides or a web page.")};
    if (isPage) return DeckExport::Form::WebPage;
    if (options.isSet(u"slides"_s)) return DeckExport::Form::Slides;
    return isFile && isPdf && !isBare ? std::optional(DeckExport::Form::Handout) : std::nullopt;
}

/// A figure is of the first scene that has a picture, with none of its words.
SlidePtr figureSlideOf(const Deck& deck) {
    const auto pictured = std::ranges::find(deck.slides, true, &Slide::showsPicture);
    return pictured == deck.slides.end() ? deck.slides[0]
                                         : std::make_shared<const Slide>(Slide{
                                               .scene = (*pictured)->scene, .reveals = (*pictured)->reveals});
}

}  // namespace

QSize sizeOf(const QString& text) {
    const QStringList sides = text.toLower().split(u'x');
    const QSize size(sides.front().toInt(), sides.back().toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < leastExportSide ||
        std::max(size.width(), size.height()) > largestExportSide)
        throw Refusal{Launch::tr("--size must be like 1600x1000, with sides from %1 to %2.")
                          .arg(leastExportSide)
                          .arg(largestExportSide)};
    return size;
}

void exportDeck(const Deck& deck, bool isFile, const QCommandLineParser& options) {
    const QString path = options.value(u"export"_s);
    const QSize size = sizeOf(options.value(u"size"_s));
    const bool withAnswers = !options.isSet(u"no-answers"_s);
    const auto form = deckFormOf(path, isFile, options);
    const Framing framing = options.isSet(u"bare"_s) ? Framing::Bare : Framing::Captioned;
    bool isNumber = false;
    const std::chrono::seconds given(options.value(u"seconds"_s).toInt(&isNumber));
    if (!isNumber || given.count() < 0)
        throw Refusal{Launch::tr("--seconds must be a whole number; 0 for never.")};
    const std::chrono::seconds patience = given.count() == 0 ? std::chrono::years(1) : given;

    QString problem;
    std::optional<std::pair<int, Limit>> shortfall;
    const auto finish = [&](const QString& outcome) {
        problem = outcome;
        QApplication::exit();
    };
    Photographer photographer;
    std::unique_ptr<DeckExport> whole;
    if (form) {
        // A lone position asks nothing by itself.
        const Deck asked = isFile || withAnswers
                               ? deck
                               : deck.with({.scene = deck.slide().scene, .start = Slide::Start::Ask});
        whole = DeckExport::start(asked, {*form, path, withAnswers, patience});
        QObject::connect(whole.get(), &DeckExport::finished, finish);
    } else {
        photographer.take(
            {.slide = framing == Framing::Bare ? figureSlideOf(deck) : deck.slides[0],
             .size = layoutSizeFor(size),
             .patience = patience,
             .use =
                 [&](const Illustration& figure) {
                     if (figure.shortfall) shortfall = {0, *figure.shortfall};
                     finish(exportFigure(figure, size, framing, path).value_or(QString()));
                 },
             .withheld = withAnswers ? Photographer::Withheld::Nothing : Photographer::Withheld::AllAnswers,
             .page =
                 size.scaled(pageSize, Qt::KeepAspectRatioByExpanding).boundedTo({pageSize.width(), 760})});
    }
    QApplication::exec();
    if (!problem.isEmpty()) throw Refusal{problem};
    if (whole) shortfall = whole->shortfall();
    if (shortfall)
        throw Refusal{incompleteExport(path, shortfall->first, shortfall->second),
                      shortfall->second.isBadInput() ? 2 : 3};
}

}  // namespace nimscope::ui
