#include "ui/manual/page_view.h"

#include <md4c-html.h>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "ui/manual/pages.h"

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr int widestLine = 860;

/// With each heading named as GitHub names it, so that one link serves both.
QString htmlOf(const QUrl& page) {
    const QByteArray source = textOfPage(PageView::pathOf(page)).toUtf8();
    QByteArray bytes;
    md_html(
        source.constData(), static_cast<MD_SIZE>(source.size()),
        [](const MD_CHAR* text, MD_SIZE size, void* into) {
            static_cast<QByteArray*>(into)->append(text, size);
        },
        &bytes, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    // MD4C leaves the backslash of a bar in code within a table, and GitHub does not.
    QString html = QString::fromUtf8(bytes).replace(uR"(\|)"_s, u"|"_s);
    static const QRegularExpression heading(u"<h\\d>(.*)</h\\d>"_s);
    static const QRegularExpression unnamed(uR"(<.*?>|&\w+;|[^\w\- ])"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : heading.globalMatch(QString(html)))
        html.replace(
            match.captured(),
            match.captured().insert(4, u"<a name='%1'></a>"_s.arg(
                                           match.captured(1).remove(unnamed).toLower().replace(u' ', u'-'))));
    // In Qt's subset of HTML, only a table can pad its text.
    return html
        .replace(u"<img src=\""_s,
                 u"<img src=\""_s + page.adjusted(QUrl::RemoveFilename | QUrl::RemoveFragment).toString())
        .replace(u"<table>"_s, u"<table cellpadding='6'>"_s)
        .replace(u"<pre>"_s, u"<table width='100%' cellpadding='10'><tr><td class='code'><pre>"_s)
        .replace(u"\n</code></pre>"_s, u"</code></pre></td></tr></table>"_s);
}

QString styleOf(const Theme& theme) {
    return uR"(
        p, li { line-height: 125%; }
        p { margin-top: 10px; margin-bottom: 10px; }
        h2, h3 { margin-top: 24px; margin-bottom: 6px; }
        a { color: %1; text-decoration: none; }
        code, pre { font-family: '%4'; font-size: 13px; }
        pre { white-space: pre-wrap; margin: 0; }
        table { margin-top: 10px; margin-bottom: 10px; border-collapse: collapse; }
        th { text-align: left; }
        td, th { border-bottom: 1px solid %2; }
        td.code { background-color: %3; border: 1px solid %2; }
    )"_s.arg(theme.coldText.name(), theme.line.name(), theme.panel.name(),
             theme.mono(13).families().join(u"', '"_s));
}

}  // namespace

PageView::PageView(const Theme& theme) : theme_(theme) {
    setObjectName(u"page"_s);
    setOpenExternalLinks(true);
    setFont(theme_.font(15));
    document()->setDefaultStyleSheet(styleOf(theme_));
    document()->setDocumentMargin(28);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        setExtraSelections({});
        fitImages();
        if (page.hasFragment()) scrollToAnchor(page.fragment());
    });
}

void PageView::setTheme(const Theme& theme) {
    theme_ = theme;
    document()->setDefaultStyleSheet(styleOf(theme_));
    const int place = verticalScrollBar()->value();
    reload();
    verticalScrollBar()->setValue(place);
}

QVariant PageView::loadResource(int type, const QUrl& name) {
    if (name.scheme() != u"qrc") return {};
    if (type == QTextDocument::ImageResource) return QPixmap(u':' + name.path());  // Qt keeps it decoded
    return name.path().endsWith(u".md") ? htmlOf(name) : Qt::convertFromPlainText(textOfPage(pathOf(name)));
}

void PageView::doSetSource(const QUrl& name, QTextDocument::ResourceType) {
    QTextBrowser::doSetSource(source().resolved(name), QTextDocument::HtmlResource);
}

void PageView::resizeEvent(QResizeEvent* event) {
    const QTextCursor first = cursorForPosition({0, 0});
    setViewportMargins(0, 0, std::max(0, width() - widestLine), 0);
    QTextBrowser::resizeEvent(event);
    fitImages();
    if (!first.atStart() && event->size().width() != event->oldSize().width()) scrollTo(first, 0);
}

void PageView::fitImages() {
    for (QTextCursor image;
         !(image = document()->find(QString(QChar::ObjectReplacementCharacter), image)).isNull();) {
        QTextImageFormat format = image.charFormat().toImageFormat();
        const QTextTable* table = image.currentTable();
        const double room = viewport()->width() - 2 * document()->documentMargin() - 4;
        format.setWidth(table ? room / table->columns() - 16 : room);
        image.setCharFormat(format);
        // The document's own scaling drops pixels, and with them the small type of a screenshot.
        const auto whole = loadResource(QTextDocument::ImageResource, QUrl(format.name())).value<QPixmap>();
        document()->addResource(
            QTextDocument::ImageResource, QUrl(format.name()),
            whole.scaledToWidth(qRound(format.width() * devicePixelRatio()), Qt::SmoothTransformation));
        QTextBlockFormat line;
        line.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
        image.mergeBlockFormat(line);
    }
}

void PageView::mark(const QList<QRegularExpression>& words) {
    QTextCharFormat highlight;
    highlight.setBackground(theme_.optionFill);
    QList<ExtraSelection> found;
    for (const QRegularExpression& word : words)
        for (QTextCursor place; !(place = document()->find(word, place)).isNull();)
            found << ExtraSelection{place, highlight};
    setExtraSelections(found);
    if (!found.isEmpty()) scrollTo(found[0].cursor, height() / 4);
}

void PageView::scrollTo(const QTextCursor& place, int top) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(place).top() - top);
}

}  // namespace nimscope::ui
