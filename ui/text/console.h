#pragma once

namespace nimscope {

/// Makes the standard streams carry plain bytes, and the terminal show them as UTF-8, until the program ends.
/// Only Windows needs it.
void prepareConsole();

}  // namespace nimscope
