#pragma once

#include <QIODevice>
#include <cstring>
#include <mutex>
#include <optional>

namespace nimscope::ui {

/// A file is a row of frames. Each has its length and a checksum, which also depends on the frame before. So
/// several threads can check and unpack them.
class FrameWriter {
public:
    /// A frame of about this size stays in the processor's cache.
    static constexpr qsizetype usualBytes = 1 << 18;

    explicit FrameWriter(QIODevice& file) : file_(file) {}

    template <class Item>
    void put(const Item* items, std::size_t count = 1) {
        frame_.append(reinterpret_cast<const char*>(items),
                      static_cast<qsizetype>(count) * qsizetype{sizeof(Item)});
    }
    bool isFull() const { return frame_.size() >= usualBytes; }
    bool endFrame();

private:
    QIODevice& file_;
    QByteArray frame_;
    std::uint64_t checksum_ = 0;
};

/// What is left of a sound frame.
class Frame {
public:
    explicit Frame(QByteArrayView bytes) : bytes_(bytes) {}

    template <class Item>
    bool take(Item* items, std::size_t count = 1) {
        if (count > static_cast<std::size_t>(bytes_.size()) / sizeof(Item)) return false;
        if (count > 0) std::memcpy(items, bytes_.data(), count * sizeof(Item));
        bytes_ = bytes_.sliced(static_cast<qsizetype>(count) * qsizetype{sizeof(Item)});
        return true;
    }
    bool isEmpty() const { return bytes_.isEmpty(); }

private:
    QByteArrayView bytes_;
};

/// Any thread may use it.
class FrameReader {
public:
    explicit FrameReader(QIODevice& file) : file_(file) {}

    /// The next frame, which lies in `buffer`. It is empty at the end of the file, and none if it is damaged.
    std::optional<Frame> next(QByteArray& buffer);

private:
    QIODevice& file_;
    std::mutex mutex_;
    std::uint64_t checksum_ = 0;
};

}  // namespace nimscope::ui
