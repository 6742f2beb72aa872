#include "ui/text/text_file.h"

#include "core/import/value_table.h"

#include <QFile>
#include <QStringDecoder>

namespace nimscope {

namespace {

/// `afterReturn` is whether the piece before ended in a carriage return.
void appendPlain(QString piece, bool& afterReturn, std::string& text) {
    if (piece.isEmpty()) return;
    if (std::exchange(afterReturn, piece.endsWith(u'\r')) && piece.startsWith(u'\n')) piece.remove(0, 1);
    if (piece.contains(u'\r'))
        piece.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    const QByteArray bytes = piece.replace(u'\0', QChar::ReplacementCharacter).toUtf8();
    text.append(bytes.constData(), bytes.size());
}

}  // namespace

bool isEncoding(const std::string& name) { return QStringDecoder(name.c_str()).isValid(); }

DecodedText readText(QIODevice& source, const std::string& name, Index mostBytes,
                     const std::string& encoding) {
    const auto fail = [&](SourceFault::Kind kind) {
        failSource({kind, 0, std::to_string(mostBytes), {}, name});
    };
    if (!source.isOpen() && !source.open(QIODevice::ReadOnly)) fail(SourceFault::Kind::Unreadable);
    if (source.size() > mostBytes) fail(SourceFault::Kind::TooLarge);
    const auto marked = QStringConverter::encodingForData(source.peek(4));
    QStringDecoder decode = marked || encoding.empty()
                                ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                : QStringDecoder(encoding.c_str());
    DecodedText decoded;
    // Memory that is only reserved costs nothing, and growing would take twice the text.
    decoded.text.reserve(source.isSequential() ? mostBytes : source.size());
    QByteArray block(1 << 16, Qt::Uninitialized);
    bool afterReturn = false;
    for (Index total = 0, size = 0; (size = source.read(block.data(), block.size())) != 0;) {
        StopScope::check();
        if (size < 0) fail(SourceFault::Kind::Unreadable);
        if (total += size; total > mostBytes) fail(SourceFault::Kind::TooLarge);
        const QString piece = decode(QByteArrayView(block).first(size));
        decoded.isWhole = decoded.isWhole && !decode.hasError() && !piece.contains(u'\0');
        appendPlain(piece, afterReturn, decoded.text);
    }
    return decoded;
}

DecodedText readTextFile(const std::string& path, Index mostBytes, const std::string& encoding) {
    QFile file(QString::fromStdString(path));
    return readText(file, path, mostBytes, encoding);
}

std::string readStandardInput(Index mostBytes, const std::string& encoding) {
    QFile input;
    std::ignore = input.open(stdin, QIODevice::ReadOnly);  // readText() names a failure
    return readText(input, "-", mostBytes, encoding).text;
}

std::string plainText(const QString& text) {
    std::string plain;
    bool afterReturn = false;
    appendPlain(text, afterReturn, plain);
    return plain;
}

AttachmentPtr readAttachmentFile(const std::string& path, std::string name, AttachmentKind kind,
                                 const FileChoices& choices, const Budget& budget) {
    const bool isScript = kind == AttachmentKind::Script;
    std::string text =
        readTextFile(path, isScript ? limits::scriptTextBytes : limits::textBytes, choices.encoding).text;
    Attachment attachment = isScript
                                ? readScriptAsItIs(name, text, budget, choices.printer)
                                : readValueTable(std::move(name), std::move(text), choices.reading, budget);
    attachment.path = path;
    attachment.encoding = choices.encoding;
    return std::make_shared<const Attachment>(std::move(attachment));
}

AttachmentPtr AttachmentFiles::operator()(const std::string& name, AttachmentKind kind) const {
    AttachmentPtr& found = read_[{name, kind}];
    if (!found) found = readAttachmentFile(name, name, kind, choices, Budget());
    if (found->isFaulty() && !(found->table() && found->table()->examples)) failSource(*found->fault());
    return found;
}

}  // namespace nimscope
