#pragma once

#include "engine/core/keys.hpp"

namespace engine::x11 {

Key keyOfCode(unsigned keycode);
/// 0 for Key::Unknown.
unsigned codeOfKey(Key key);

} // namespace engine::x11
