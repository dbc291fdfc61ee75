#pragma once

#include "engine/core/keys.hpp"
#include "profile/settings/settings.hpp"
#include "session/keymap.hpp"

#include <optional>
#include <string>
#include <vector>

/// What can be done on the analysis board, and by which key, for the window and the terminal alike.
namespace learn {

// clang-format off
enum class BoardOrder : std::uint8_t {
    StepBack, StepOn, ToStart, ToEnd, NextBranch, FirstLine, SecondLine, ThirdLine, PerfectClears,
    ToggleEngine, DeleteBranch, Undo, Redo, Edit,
    // These are for editing.
    Paint, NextBrush, PutInPlay, NextHold, Chain, Combo, Waiting, Mirror, Clear, EndEditing,
    // These need the window or the terminal.
    TypeQueue, Comment, CopyFumen, PasteFumen, PlayOn, Practise, SaveOpener, SaveLesson, DeleteStudy,
    More, Back,
};
// clang-format on

/// Returns what a key does, unless it moves the piece or does nothing. `key` is its place, which
/// decides a binding, and `meaning` is what the layout makes of it.
std::optional<BoardOrder> orderOf(engine::Key key, engine::Key meaning, bool isEditing,
                                  const profile::Settings& settings);
/// Returns a key that gives the order, if the device has one.
std::optional<engine::Key> keyOf(BoardOrder order, profile::Device device, bool isEditing,
                                 const profile::Settings& settings);

/// The label is in the player's language.
std::string labelOf(BoardOrder order);

/// Neighbours with one label share a hint, and an order without a key has none.
std::vector<session::KeyHint> hintsFor(std::span<const BoardOrder> orders, profile::Device device,
                                       bool isEditing, const profile::Settings& settings);

/// Lists what the menu behind "More" offers. A gamepad has fewer buttons, and so a longer menu.
std::vector<BoardOrder> menuOrders(profile::Device device, bool isEditing);

} // namespace learn
