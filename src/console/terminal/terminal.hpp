#pragma once

#include "engine/terminal/terminal.hpp"
#include "rules/board/well.hpp"

/// How the game's text and blocks look in a terminal.
namespace console {

using engine::Keystroke;
using engine::Spot;
using engine::Terminal;
using Ink = engine::TerminalStyle;

namespace ink {

inline constexpr Ink plain;
inline constexpr Ink quiet{.weight = Ink::Weight::Dim};
inline constexpr Ink strong{.weight = Ink::Weight::Bold};
inline constexpr Ink accent{Ink::Hue::Yellow, Ink::Weight::Bold};
inline constexpr Ink alarm{Ink::Hue::Red, Ink::Weight::Bold};

} // namespace ink

/// The hues are in the order of Block.
constexpr Ink::Hue hueOf(rules::Block block) {
    return static_cast<Ink::Hue>(block);
}

/// Each is two characters wide.
inline void drawBlock(Terminal& terminal, Spot at, rules::Block block) {
    terminal.write(at, "[]", {hueOf(block), Ink::Weight::Reversed});
}

inline void drawGhost(Terminal& terminal, Spot at, rules::Block block) {
    terminal.write(at, "::", {hueOf(block)});
}

} // namespace console
