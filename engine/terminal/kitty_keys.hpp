#pragma once

#include "engine/terminal/terminal.hpp"

#include <optional>
#include <string_view>

/// The kitty keyboard protocol, by which a terminal reports releases and lone modifier keys.
namespace engine::kitty {

/// Only a terminal that speaks the protocol answers this, with the flags that are in force.
inline constexpr std::string_view query = "\x1B[?u";

/// This asks for every key with its changes, its place and its text, and for changes of the focus.
inline constexpr std::string_view begin = "\x1B[>31u\x1B[?1004h";

inline constexpr std::string_view end = "\x1B[?1004l\x1B[<u";

// Both take what follows "ESC [" in a control sequence, up to and including its last letter.

/// If the sequence answers the query, this says whether releases are being reported.
std::optional<bool> answerIn(std::string_view sequence);

struct Report {
    Keystroke stroke;
    bool hasCtrl = false;
};

/// The key is Key::Unknown for a sequence that means none.
Report reportIn(std::string_view sequence);

} // namespace engine::kitty
