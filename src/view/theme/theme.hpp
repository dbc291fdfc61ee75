#pragma once

#include "engine/gl/colour.hpp"

#include <array>

namespace view {

using engine::Colour;

/// Every colour on screen but those of the pieces. The defaults are the game's standard theme.
struct Theme {
    Colour text = Colour::hex(0xeef2ff);
    Colour quietText = Colour::hex(0x8f9bc0);
    /// This is for marks that must not draw the eye.
    Colour quiet = Colour::hex(0x8f9bc0);
    Colour accent = Colour::hex(0xffc857);
    /// This is for spins, combos and the like.
    Colour feat = Colour::hex(0xd2a8ff);
    Colour danger = Colour::hex(0xf5566a);

    /// The backdrop is this colour, with a glow from below.
    Colour night = Colour::hex(0x080b18);
    /// The levels take these glows in turn.
    std::array<Colour, 4> glows{Colour::hex(0x2b2a72), Colour::hex(0x10496b), Colour::hex(0x4f2070),
                                Colour::hex(0x6b1f3d)};

    Colour well = Colour::hex(0x070a16);
    Colour wellRim = Colour::hex(0x5563c9);
    Colour grid = Colour::hex(0x141a33);

    Colour card = Colour::hex(0x0b1024).faded(0.72F);
    Colour cardEdge = Colour::hex(0x262e55);
    /// This edges whatever has the focus, and fills the bars of charts.
    Colour rim = Colour::hex(0x5563c9);
    Colour focus = Colour::hex(0x28327a);
    Colour groove = Colour::hex(0x222a52);
    Colour keyCap = Colour::hex(0x1a2142);
    Colour keyEdge = Colour::hex(0x39426f);
};

/// The same theme for a player who has asked for high contrast.
constexpr Theme withHighContrast(Theme theme) {
    theme.quietText = theme.text;
    theme.wellRim = engine::white;
    theme.grid = theme.keyEdge;
    return theme;
}

} // namespace view
