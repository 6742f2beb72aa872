#pragma once

#include "core/import/text_file.h"
#include "core/import/value_table.h"
#include "core/notation/parser.h"
#include "core/script/script_rule.h"

namespace nimscope::testing {

/// `position` may name `s` for the given text, or a script that is shipped.
inline Position withSource(const std::string& position, const std::string& text = {}) {
    return parsePosition(position, [&](const std::string& name, AttachmentKind kind) {
        if (name != "s")
            return readAttachmentFile(SOURCE_DIR "/resources/scripts/" + name + ".lua", name, kind, Budget());
        return std::make_shared<const Attachment>(
            kind == AttachmentKind::Script ? readScript(name, text, Budget()) : readValueTable(name, text));
    });
}

/// The fault that `work` ends with.
template <class Work>
SourceFault faultOf(const Work& work) {
    try {
        work();
    } catch (const OutOfReach& reached) {
        if (reached.limit.source) return *reached.limit.source;
    }
    return {SourceFault::Kind::Unreadable, -1};
}

}  // namespace nimscope::testing
