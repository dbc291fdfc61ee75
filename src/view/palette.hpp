#pragma once

#include "engine/gl/colour.hpp"
#include "rules/well.hpp"

#include <array>

namespace view::palette {

using engine::Colour;

inline constexpr Colour text = Colour::hex(0xeef2ff);
inline constexpr Colour quiet = Colour::hex(0x8f9bc0);
inline constexpr Colour accent = Colour::hex(0xffc857);
/// For spins, combos and the like.
inline constexpr Colour feat = Colour::hex(0xd2a8ff);
inline constexpr Colour danger = Colour::hex(0xf5566a);

inline constexpr Colour well = Colour::hex(0x070a16);
inline constexpr Colour grid = Colour::hex(0x141a33);
inline constexpr Colour rim = Colour::hex(0x5563c9);

inline constexpr Colour card = Colour::hex(0x0b1024).faded(0.72F);
inline constexpr Colour cardEdge = Colour::hex(0x262e55);
inline constexpr Colour focus = Colour::hex(0x28327a);
inline constexpr Colour groove = Colour::hex(0x222a52);
inline constexpr Colour keyCap = Colour::hex(0x1a2142);
inline constexpr Colour keyEdge = Colour::hex(0x39426f);

/// The colours of assets/pictures/blocks.png.
constexpr Colour of(rules::Block block) {
    constexpr std::array colours{0x35d0e8, 0xf7cf3d, 0xb06cf5, 0x4d7ef7,
                                 0xf7953b, 0x54d86c, 0xf5566a, 0x667089};
    return Colour::hex(colours.at(static_cast<int>(block)));
}

} // namespace view::palette
