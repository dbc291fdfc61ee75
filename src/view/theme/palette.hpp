#pragma once

#include "engine/gl/colour.hpp"

#include <array>

namespace view::palette {

using engine::Colour;

inline constexpr Colour text = Colour::hex(0xeef2ff);
inline constexpr Colour quiet = Colour::hex(0x8f9bc0);
inline constexpr Colour accent = Colour::hex(0xffc857);
/// For spins, combos and the like.
inline constexpr Colour feat = Colour::hex(0xd2a8ff);
inline constexpr Colour danger = Colour::hex(0xf5566a);

inline constexpr Colour night = Colour::hex(0x080b18);
inline constexpr Colour well = Colour::hex(0x070a16);
inline constexpr Colour grid = Colour::hex(0x141a33);
inline constexpr Colour rim = Colour::hex(0x5563c9);

inline constexpr Colour card = Colour::hex(0x0b1024).faded(0.72F);
inline constexpr Colour cardEdge = Colour::hex(0x262e55);
inline constexpr Colour focus = Colour::hex(0x28327a);
inline constexpr Colour groove = Colour::hex(0x222a52);
inline constexpr Colour keyCap = Colour::hex(0x1a2142);
inline constexpr Colour keyEdge = Colour::hex(0x39426f);

} // namespace view::palette
