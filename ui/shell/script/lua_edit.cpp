#include "ui/shell/script/lua_edit.h"

#include "core/script/lua_tokens.h"

#include <QPainter>
#include <QTextBlock>

namespace nimscope::ui {

using namespace Qt::StringLiterals;

namespace {

class LuaColors final : public QSyntaxHighlighter {
public:
    LuaColors(QTextDocument* document, const Theme& theme) : QSyntaxHighlighter(document), theme_(theme) {}

protected:
    void highlightBlock(const QString& line) override {
        // One byte a character keeps the places the same; what is not Latin-1 is never a token anyway.
        const std::string opening = previousBlockState() == inComment ? "--[[" : "";
        const std::string text = opening + line.toLatin1().toStdString();
        const auto paint = [&](std::string_view piece, const QColor& color) {
            const auto end = static_cast<int>(piece.data() + piece.size() - text.data() - opening.size());
            const int start = std::max(0, end - static_cast<int>(piece.size()));
            setFormat(start, end - start, color);
        };
        const auto [tokens, comments] = splitLua(text);
        for (const LuaToken& token : tokens) {
            if (token.kind == LuaToken::Kind::Keyword)
                paint(token.text, theme_.rival);
            else if (token.kind == LuaToken::Kind::Literal)
                paint(token.text, theme_.proved);
            else if (token.isOneOf({"moves", "move", "param", "xor", "popcount", "lowbit", "ilog2", "isqrt",
                                    "ipow", "gcd", "isprime", "min", "max", "abs"}))
                paint(token.text, theme_.coldText);
        }
        for (const std::string_view comment : comments) paint(comment, theme_.muted);
        setCurrentBlockState(!comments.empty() && comments.back().starts_with("--[[") &&
                                     !comments.back().ends_with("]]")
                                 ? inComment
                                 : 0);
    }

private:
    static constexpr int inComment = 1;
    const Theme& theme_;
};

}  // namespace

LuaEdit::LuaEdit(const Theme& theme)
    : theme_(theme), colors_(new LuaColors(document(), theme)), gutter_(new QWidget(this)) {
    setFont(Theme().mono(13));
    setLineWrapMode(NoWrap);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

void LuaEdit::markLine(int line) {
    marked_ = line;
    QTextEdit::ExtraSelection mark{
        QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)), {}};
    mark.format.setBackground(withAlpha(theme_.problem, 0.14));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line > 0 ? QList{mark} : QList<QTextEdit::ExtraSelection>());
}

void LuaEdit::recolor() {
    const QSignalBlocker quiet(this);
    colors_->rehighlight();
    markLine(marked_);
}

void LuaEdit::keyPressEvent(QKeyEvent* event) {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) return insertPlainText(u"  "_s);
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QPlainTextEdit::keyPressEvent(event);
    const QString code = before.trimmed();
    const bool opens = code.endsWith(u" do") || code.endsWith(u" then") || code == u"else" ||
                       (code.contains(u"function") && code.endsWith(u')'));
    insertPlainText(u'\n' + before.left(code.isEmpty() ? before.size() : before.indexOf(code)) +
                    (opens ? u"  "_s : QString()));
    ensureCursorVisible();
}

void LuaEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
}

void LuaEdit::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange) fitGutter();
}

void LuaEdit::fitGutter() {
    const int digit = fontMetrics().horizontalAdvance(u'0');
    const int width = 3 * digit + 10;
    if (viewportMargins().left() != width) {
        setViewportMargins(width, 0, 0, 0);
        setTabStopDistance(2 * digit);
    }
    gutter_->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

bool LuaEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(gutter_);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) break;
        painter.setPen(block.blockNumber() + 1 == marked_ ? theme_.problem : theme_.faint);
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 6, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
    return true;
}

}  // namespace nimscope::ui
