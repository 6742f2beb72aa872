#include "ui/cache/table_file.h"

#include <QCryptographicHash>
#include <QDataStream>

#include "core/base/parallel.h"
#include "core/notation/printer.h"
#include "core/tables/seen_lines.h"
#include "core/tables/sequence_snapshot.h"
#include "ui/cache/frames.h"

namespace nimscope::ui {
namespace {

constexpr std::array<char, 16> tableMagic{"Nimscope table\n"};
constexpr qsizetype digestBytes = 32;

/// As it lies in the first frame, before the number of lines in each family.
struct TableHeader {
    std::array<char, 16> magic = tableMagic;
    Index engineVersion = TableArchive::engineVersion;
    std::array<char, digestBytes> digest{};
    Index size = 0;
    Index chunks = 0;
    Index hasLines = 0;
    /// Of a proved period; the length is 0 if there is none.
    Index preperiod = 0;
    Index length = 0;
    Index saltus = 0;
    Index evidence = 0;
    Index reach = 0;
};

/// Each later frame has a stretch of one list: the chunks, or a family of lines.
struct Stretch {
    static constexpr std::size_t ofChunks = ~std::size_t{0};
    std::size_t family = ofChunks;
    std::size_t first = 0;
};

struct ChunkHead {
    /// The bytes of a value; 0 for a gap.
    std::uint32_t width = 0;
    std::uint32_t size = 0;
};

/// Only the words that are neither full at the start nor empty at the end follow it.
struct LineHead {
    std::uint32_t size = 0;
    std::uint32_t full = 0;
    std::uint32_t used = 0;
};

void putItem(FrameWriter& out, const ChunkPtr& chunk) {
    if (const ChunkHead gap; !chunk) return out.put(&gap);
    chunk->visit([&](const auto& values) {
        const ChunkHead head{sizeof values[0], static_cast<std::uint32_t>(values.size())};
        out.put(&head);
        out.put(values.data(), values.size());
    });
}

void putItem(FrameWriter& out, const ValueBits& line) {
    const auto words = line.words();
    LineHead head{static_cast<std::uint32_t>(words.size()), static_cast<std::uint32_t>(line.fullWords()),
                  static_cast<std::uint32_t>(words.size())};
    while (head.used > 0 && words[head.used - 1] == 0) --head.used;
    out.put(&head);
    out.put(words.data() + head.full, head.used - head.full);
}

template <class Item>
bool putList(FrameWriter& out, std::size_t family, const std::vector<Item>& items) {
    for (Stretch stretch{family}; stretch.first < items.size();) {
        StopScope::check();
        out.put(&stretch);
        while (stretch.first < items.size() && !out.isFull()) putItem(out, items[stretch.first++]);
        if (!out.endFrame()) return false;
    }
    return true;
}

template <class Value>
ChunkPtr takeChunk(Frame& in, std::size_t count) {
    std::vector<Value> values(count);
    return in.take(values.data(), count) ? std::make_shared<const Chunk>(Chunk::of(std::move(values)))
                                         : nullptr;
}

bool takeItem(Frame& in, ChunkPtr& chunk) {
    ChunkHead head;
    if (!in.take(&head) || head.width > 4 || head.size > SequenceSnapshot::chunkSize) return false;
    if (head.width == 0 || head.size == 0) return true;
    chunk = std::array{takeChunk<std::uint8_t>, takeChunk<std::uint16_t>,
                       takeChunk<std::uint32_t>}[head.width / 2](in, head.size);
    return chunk != nullptr;
}

bool takeItem(Frame& in, ValueBits& line) {
    LineHead head;
    if (!in.take(&head) || head.full > head.used || head.used > head.size ||
        head.size % ValueBits::block != 0)
        return false;
    ValueBits::Words words(head.size);
    std::fill_n(words.begin(), head.full, ~std::uint64_t{0});
    if (!in.take(words.data() + head.full, head.used - head.full) || (head.size > 0 && ~words.back() == 0))
        return false;
    line = ValueBits(std::move(words));
    return true;
}

/// Returns how many items it has put into `table`.
std::optional<Index> takeStretch(Frame& in, StoredTable& table) {
    Stretch stretch;
    const auto takeList = [&](auto& items) -> std::optional<Index> {
        Index count = 0;
        for (std::size_t i = stretch.first; !in.isEmpty(); ++i, ++count)
            if (i >= items.size() || !takeItem(in, items[i])) return std::nullopt;
        return count;
    };
    if (!in.take(&stretch)) return std::nullopt;
    if (stretch.family == Stretch::ofChunks) return takeList(table.chunks);
    if (!table.lines || stretch.family >= table.lines->families.size()) return std::nullopt;
    return takeList(table.lines->families[stretch.family]);
}

std::optional<TableHeader> takeHeader(std::optional<Frame>& in, const QByteArray& digest) {
    TableHeader header;
    if (!in || !in->take(&header) || header.magic != tableMagic ||
        header.engineVersion != TableArchive::engineVersion || !std::ranges::equal(header.digest, digest))
        return std::nullopt;
    return header;
}

}  // namespace

QByteArray digestOf(const TableKey& key) {
    QByteArray whole;
    QDataStream out(&whole, QIODevice::WriteOnly);
    const auto addText = [&](const std::string& text) { out << QByteArray::fromStdString(text); };
    addText(NIMSCOPE_VERSION);
    addText(printRule(key.spec));
    out << TableArchive::engineVersion << key.convention << key.measure << key.use << qint64{key.variant};
    for (const Argument& argument : key.spec.arguments) {
        if (const auto* attached = std::get_if<Attached>(&argument)) addText(attached->attachment->text);
        const auto* slice = std::get_if<Slice>(&argument);
        if (!slice) continue;
        addText(slice->held.code);
        out << slice->held.shape->isInput << slice->convention << slice->mover << slice->isDiagonal;
        for (const quint64 axis : slice->axes) out << axis;
    }
    return QCryptographicHash::hash(whole, QCryptographicHash::Sha256);
}

Index sizeOfTableFile(QIODevice& file, const QByteArray& digest) {
    QByteArray buffer;
    auto first = FrameReader(file).next(buffer);
    const auto header = takeHeader(first, digest);
    return header && file.seek(0) ? header->size : 0;
}

std::optional<StoredTable> readTableFile(QIODevice& file, const QByteArray& digest, const Budget& budget) {
    FrameReader in(file);
    QByteArray firstBuffer;
    auto first = in.next(firstBuffer);
    const auto header = takeHeader(first, digest);
    if (!first || !header) return std::nullopt;
    StoredTable table{std::vector<ChunkPtr>(header->chunks)};
    std::atomic<Index> missing = header->chunks;
    if (header->hasLines != 0) {
        table.lines = std::make_shared<SeenLines>();
        for (Index count = 0; first->take(&count); missing += count)
            table.lines->families.emplace_back(count);
    }
    // Most of the time goes on getting memory from the system, which threads can do side by side.
    std::atomic<bool> isDamaged = false;
    forEachInParallel(std::min(threadCount(), 4), [&](Index) {
        for (QByteArray buffer; !isDamaged;) {
            budget.check();
            auto frame = in.next(buffer);
            if (frame && frame->isEmpty()) return;
            if (const auto count = frame ? takeStretch(*frame, table) : std::nullopt)
                missing -= *count;
            else
                isDamaged = true;
        }
    });
    if (isDamaged || missing != 0) return std::nullopt;
    if (header->length > 0)
        table.period = {header->preperiod, header->length, header->saltus,
                        static_cast<Period::Evidence>(header->evidence), header->reach};
    return table;
}

bool writeTableFile(QIODevice& file, const QByteArray& digest, const StoredTable& table) {
    TableHeader header{
        .size = table.size(), .chunks = std::ssize(table.chunks), .hasLines = table.lines ? 1 : 0};
    std::ranges::copy(digest, header.digest.begin());
    if (const auto& period = table.period) {
        header.preperiod = *period->preperiod.toIndex();
        header.length = *period->length.toIndex();
        header.saltus = *period->saltus.toIndex();
        header.evidence = static_cast<Index>(period->evidence);
        header.reach = period->reach;
    }
    FrameWriter out(file);
    out.put(&header);
    std::span<const std::vector<ValueBits>> families;
    if (table.lines) families = table.lines->families;
    for (const auto& family : families) {
        const Index count = std::ssize(family);
        out.put(&count);
    }
    if (!out.endFrame() || !putList(out, Stretch::ofChunks, table.chunks)) return false;
    for (std::size_t i = 0; i < families.size(); ++i)
        if (!putList(out, i, families[i])) return false;
    return true;
}

}  // namespace nimscope::ui
