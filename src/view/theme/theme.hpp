#pragma once

#include "engine/gl/colour.hpp"

namespace view {

using engine::Colour;

/// Every colour on screen but those of the pieces and the scenes.
struct Theme {
    Colour text = Colour::hex(0xf6f7ff);
    Colour quietText = Colour::hex(0xb6bedb);
    /// This is for text on the accent.
    Colour darkText = Colour::hex(0x14101c);
    /// The scene decides this. It marks the focus, and edges the well.
    Colour accent = Colour::hex(0xffc857);
    /// This is for records and streaks, in any scene.
    Colour gold = Colour::hex(0xffcf5c);
    /// This is for spins.
    Colour feat = Colour::hex(0xd2a8ff);
    Colour good = Colour::hex(0x66e6a4);
    Colour danger = Colour::hex(0xff6b7e);

    Colour well = Colour::hex(0x070a16);
    Colour wellRim = accent;
    Colour grid = Colour::hex(0x141a2e);

    /// This is the ground of the hold and the queue.
    Colour wing = Colour::hex(0x0e1126);
    Colour card = Colour::hex(0x0e0e21);
    Colour cardEdge = engine::white.faded(0.16F);
    /// This lies under text that stands on the scene.
    Colour shadow = Colour::hex(0x05050f).faded(0.8F);
    /// This fills a row that has the focus.
    Colour focus = Colour::hex(0x2c2e4c);
    /// This fills buttons, key caps, and the empty part of a meter.
    Colour groove = Colour::hex(0x272942);
};

constexpr Theme themeWithAccent(Colour accent) {
    Theme theme{.accent = accent};
    theme.focus = mix(Colour::hex(0x1e2048), accent, 0.07F);
    return theme;
}

/// The theme for a player who has asked for high contrast is the same in every scene.
constexpr Theme highContrastTheme() {
    Theme theme;
    theme.quietText = theme.text;
    theme.wellRim = engine::white;
    theme.grid = Colour::hex(0x39426f);
    theme.wing = engine::black;
    theme.card = engine::black;
    theme.cardEdge = engine::white.faded(0.7F);
    return theme;
}

} // namespace view
