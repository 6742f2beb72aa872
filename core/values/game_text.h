#pragma once

#include "core/values/game_store.h"

namespace nimscope {

/// A value as the literature writes it: 3/4, *2, 1/2+*, ↑*, ±1, or its options in braces. Braces are cut
/// short with … after `most` bytes; a number is always whole.
std::string printGame(GameStore& store, GameId game, std::size_t most = limits::gameText);

}  // namespace nimscope
