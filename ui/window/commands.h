#pragma once

#include "ui/window/command_palette.h"
#include "ui/window/main_window.h"

namespace nimscope::ui {

/// The property in which an action keeps names that are not strings of the program, as a QStringList.
inline constexpr const char* otherNames = "otherNames";

/// All that can be done in the window now: its menus, the buttons on show, the gallery and the manual's
/// pages.
std::vector<Command> commandsOf(MainWindow& window);

}  // namespace nimscope::ui
