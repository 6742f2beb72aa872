#include "ui/cache/frames.h"

#include <xxhash.h>

#include <utility>

namespace nimscope::ui {
namespace {

struct FrameHead {
    qint64 bytes = 0;
    std::uint64_t checksum = 0;
};

}  // namespace

bool FrameWriter::endFrame() {
    checksum_ = XXH3_64bits_withSeed(frame_.constData(), frame_.size(), checksum_);
    const FrameHead head{frame_.size(), checksum_};
    const bool isWritten = file_.write(reinterpret_cast<const char*>(&head), sizeof head) == sizeof head &&
                           file_.write(frame_.constData(), head.bytes) == head.bytes;
    frame_.resize(0);
    return isWritten;
}

std::optional<Frame> FrameReader::next(QByteArray& buffer) {
    std::unique_lock lock(mutex_);
    FrameHead head;
    const qint64 headBytes = file_.read(reinterpret_cast<char*>(&head), sizeof head);
    if (headBytes == 0) return Frame({});
    if (headBytes != sizeof head || head.bytes < 1 || head.bytes > 16 * FrameWriter::usualBytes)
        return std::nullopt;
    buffer.resize(head.bytes);
    if (file_.read(buffer.data(), head.bytes) != head.bytes) return std::nullopt;
    const std::uint64_t seed = std::exchange(checksum_, head.checksum);
    lock.unlock();
    if (XXH3_64bits_withSeed(buffer.constData(), buffer.size(), seed) != head.checksum) return std::nullopt;
    return Frame(buffer);
}

}  // namespace nimscope::ui
