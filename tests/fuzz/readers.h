#pragma once

#include <string_view>

namespace nimscope::ui::testing {

/// Gives any bytes to the reader `name`: "notation", "import" or "deck". A refusal must come with a message
/// and a place, and what is accepted must be written and read back the same; else it throws std::logic_error.
void exerciseReader(std::string_view name, std::string_view bytes);

}  // namespace nimscope::ui::testing
