#include "core/import/text_file.h"

#include "core/import/value_table.h"
#include "core/script/script_rule.h"

#include <iconv.h>
#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace nimscope {

namespace {

std::optional<std::string> toUtf8(std::string& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3 / 2 + 4, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

const char* wideEncodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0)) return "UTF-16BE";
    // With no mark, and Chinese first, the zero halves of the digits further on tell.
    const std::string_view start = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at) zeros[at % 2] += start[at] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= std::max(start.size() / 8, 4 * std::min(zeros[0], zeros[1])))
        return nullptr;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

std::string readStream(std::istream& file, const std::string& path, Index mostBytes) {
    std::string bytes;
    for (std::array<char, 1 << 16> block{}; file && std::ssize(bytes) <= mostBytes;) {
        StopScope::check();
        bytes.append(block.data(), file.read(block.data(), block.size()).gcount());
    }
    if (std::ssize(bytes) > mostBytes)
        failSource({SourceFault::Kind::TooLarge, 0, std::to_string(mostBytes), {}, path});
    if (!file.eof() || file.bad()) failSource({SourceFault::Kind::Unreadable, 0, {}, {}, path});
    auto text = decodeText(std::move(bytes));
    if (!text) failSource({SourceFault::Kind::NotText, 0, {}, {}, path});
    return std::move(*text);
}

}  // namespace

std::optional<std::string> decodeText(std::string bytes) {
    const char* const wide = wideEncodingOf(bytes);
    auto text = toUtf8(bytes, wide ? wide : "UTF-8");
    if (!text && !wide) text = toUtf8(bytes, "GB18030");
    if (!text && !wide) text = toUtf8(bytes, "CP1252");
    if (!text || text->find('\0') != std::string::npos) return std::nullopt;
    std::size_t kept = 0;
    for (std::size_t at = text->starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text->size(); ++at)
        if ((*text)[at] != '\r' || (*text)[at + 1] != '\n')
            (*text)[kept++] = (*text)[at] == '\r' ? '\n' : (*text)[at];
    text->resize(kept);
    return text;
}

std::string readTextFile(const std::string& path, Index mostBytes) {
    // As UTF-8, which a plain string is not on Windows.
    const std::filesystem::path native(std::u8string(path.begin(), path.end()));
    if (std::error_code unknown; std::filesystem::is_regular_file(native, unknown) &&
                                 std::cmp_greater(std::filesystem::file_size(native, unknown), mostBytes))
        failSource({SourceFault::Kind::TooLarge, 0, std::to_string(mostBytes), {}, path});
    std::ifstream file(native, std::ios::binary);
    return readStream(file, path, mostBytes);
}

std::string readStandardInput(Index mostBytes) { return readStream(std::cin, "-", mostBytes); }

AttachmentPtr readAttachmentFile(const std::string& path, std::string name, AttachmentKind kind,
                                 const Budget& budget) {
    Attachment attachment =
        kind == AttachmentKind::Script
            ? readScript(std::move(name), readTextFile(path, limits::scriptTextBytes), budget)
            : readValueTable(std::move(name), readTextFile(path, limits::textBytes));
    attachment.path = path;
    return std::make_shared<const Attachment>(std::move(attachment));
}

}  // namespace nimscope
