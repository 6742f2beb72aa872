#pragma once

#include "core/base/budget.h"
#include "core/model/attachment.h"

namespace nimscope {

/// `bytes` as UTF-8 with no byte-order mark and with plain line ends. They may be UTF-8, UTF-16 or GB18030.
/// None if they are no text.
std::optional<std::string> decodeText(std::string bytes);

/// The decoded text of a regular file or a pipe. Throws OutOfReach.
std::string readTextFile(const std::string& path, Index mostBytes);

/// The same for standard input.
std::string readStandardInput(Index mostBytes);

/// The script or table in the file `path`. Throws OutOfReach.
AttachmentPtr readAttachmentFile(const std::string& path, std::string name, AttachmentKind kind,
                                 const Budget& budget);

/// Takes each NAME as a file, as the command line does, and reads it once.
class AttachmentFiles {
public:
    AttachmentPtr operator()(const std::string& name, AttachmentKind kind) const {
        AttachmentPtr& found = read_[{name, kind}];
        if (!found) found = readAttachmentFile(name, name, kind, Budget());
        return found;
    }

private:
    mutable std::map<std::pair<std::string, AttachmentKind>, AttachmentPtr> read_;
};

}  // namespace nimscope
