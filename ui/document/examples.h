#pragma once

#include "core/model/attachment.h"

namespace nimscope::ui {

/// The script or table of this name that comes with the program, or null.
AttachmentPtr exampleAttachment(const std::string& name, AttachmentKind kind);

}  // namespace nimscope::ui
