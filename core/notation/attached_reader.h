#pragma once

#include "core/model/attachment.h"
#include "core/notation/number_reader.h"
#include "core/notation/scanner.h"

namespace nimscope {

/// Reads `NAME, k=3`, up to the closing bracket.
Attached readAttached(Scanner& in, NumberReader& numbers, AttachmentKind kind, AttachmentFinder find);

/// The text that readAttached() reads back.
std::string printAttached(const Attached& attached);

}  // namespace nimscope
