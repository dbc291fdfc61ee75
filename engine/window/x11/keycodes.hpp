#pragma once

#include "engine/core/keys.hpp"

#include <xkbcommon/xkbcommon.h>

namespace engine::x11 {

Key keyOfCode(unsigned keycode);
/// Returns 0 for Key::Unknown.
unsigned codeOfKey(Key key);

/// The key that has this symbol on a US keyboard; Key::Unknown for "ф" or a digit of the keypad.
Key keyOfSymbol(xkb_keysym_t symbol);

/// Whether the symbol is for volume, brightness, play or the like.
bool isMediaSymbol(xkb_keysym_t symbol);

} // namespace engine::x11
