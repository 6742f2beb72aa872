#include "ui/slides/markdown_edit.h"

#include "ui/slides/embedded_image.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QImageReader>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

MarkdownEdit::MarkdownEdit(const QString& markdown, std::shared_ptr<QStringList> addresses)
    : addresses_(std::move(addresses)) {
    static const QRegularExpression address(uR"((?<=\]\()data:image/\w+;base64,[A-Za-z0-9+/=]*+(?=\)))"_s);
    QString shown = markdown;
    for (const QRegularExpressionMatch& match : address.globalMatch(markdown))
        shown.replace(u'(' + match.captured() + u')', u'(' + shortNameOf(match.captured()) + u')');
    setPlainText(shown);
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
}

QString MarkdownEdit::shortNameOf(const QString& address) {
    if (!addresses_->contains(address)) *addresses_ << address;
    return u"embedded:%1"_s.arg(addresses_->indexOf(address) + 1);
}

QString MarkdownEdit::markdown() const {
    QString text = toPlainText();
    for (qsizetype i = 0; i < addresses_->size(); ++i)
        text.replace(u"](embedded:%1)"_s.arg(i + 1), u"]("_s + addresses_->at(i) + u')');
    return text;
}

void MarkdownEdit::addInsertions(QMenu& menu, const QStringList& liveValues) {
    const auto add = [&](const QString& name, const QString& block) {
        menu.addAction(name, this, [this, block] { insertBlock(block); });
    };
    add(tr("&Theorem box"), tr("> **Theorem.** A position is P exactly when $s = 0$."));
    add(tr("&Formula"), uR"($$s = a_1 \oplus a_2 \oplus \dots \oplus a_n$$)"_s);
    add(tr("&Code"), u"```\ns ^= a[i];\n```"_s);
    add(tr("Ta&ble"), u"| $n$ | 0 | 1 | 2 |\n|---|---|---|---|\n| $G(n)$ | 0 | 1 | 0 |"_s);
    add(tr("&Pause until the next step"), u". . ."_s);
    menu.addAction(tr("&Image…"), this, [this] {
        askForFile(window(), tr("Insert an image"), tr("Images (*.png *.jpg *.jpeg)"),
                   [this](const QString& path) { insertImageFile(path); });
    });
    QMenu* values = menu.addMenu(tr("&Live value"));
    for (const QString& name : liveValues)
        values->addAction(u"{{%1}}"_s.arg(name), this, [this, name] {
            insertPlainText(u"{{%1}}"_s.arg(name));
            setFocus();
        });
}

void MarkdownEdit::insertBlock(const QString& block) {
    QTextCursor cursor = textCursor();
    cursor.movePosition(QTextCursor::EndOfBlock);
    const bool followsWords = !cursor.block().previous().text().isEmpty();
    const int breaks = cursor.block().text().isEmpty() ? static_cast<int>(followsWords) : 2;
    cursor.insertText(QString(breaks, u'\n') + block + u"\n\n"_s);
    setTextCursor(cursor);
    setFocus();
}

void MarkdownEdit::insertImage(const QImage& image) {
    insertBlock(u"![](%1)"_s.arg(shortNameOf(QString::fromLatin1(embedImage(image)))));
}

void MarkdownEdit::insertImageFile(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QImage image = reader.read(); !image.isNull()) return insertImage(image);
    emit refused(tr("%1 could not be read as an image.").arg(QFileInfo(path).fileName()));
}

bool MarkdownEdit::canInsertFromMimeData(const QMimeData* source) const {
    return source->hasImage() || source->hasUrls() || QPlainTextEdit::canInsertFromMimeData(source);
}

void MarkdownEdit::insertFromMimeData(const QMimeData* source) {
    if (source->hasUrls() && source->urls().value(0).isLocalFile())
        insertImageFile(source->urls()[0].toLocalFile());
    else if (source->hasImage() && !source->hasText())  // office programs add an image of the text they copy
        insertImage(qvariant_cast<QImage>(source->imageData()));
    else
        QPlainTextEdit::insertFromMimeData(source);
}

}  // namespace nimscope::ui
