#pragma once

#include "learn/board/boards.hpp"
#include "learn/series/series.hpp"
#include "profile/history/history.hpp"
#include "replay/rerun.hpp"
#include "screens/shell/screen.hpp"

#include <memory>

namespace profile {
struct PastGame;
} // namespace profile

/// Each screen is private to its own file, which defines the route to it. A `back` argument is
/// where leaving the screen leads.
namespace screens::routes {

/// The menu closes the current game. For a player who is in a room, the lobby takes its place.
Route menu();
Route modes();
/// The setup screen is for the mode in memory.
Route setup();
Route custom();
Route help();
Route demo();

// These three close any game.
Route learning();
Route learnMenu(const learn::MenuMaker& menu, const Route& back);
Route exercise(const learn::SeriesMaker& series, const Route& back);
/// The board is made when the route is first followed, and is the same each time after that. A game
/// that is paused stays so.
Route analysis(const learn::BoardMaker& board, const Route& back);

Route options(const Route& back);
Route handling(const Route& back);
Route bindings(profile::Device device, const Route& back);

Route records(const Route& back);
/// This closes any game. `offer` is a drop or a paste to begin with.
Route importer(const Route& back, const std::optional<Event>& offer = std::nullopt);
/// `rerun` must be at the game's end.
Route pastGame(const profile::PastGame& game, replay::Rerun rerun, const Route& back);
/// Watching and reviewing close any game.
Route watch(const replay::SharedReplay& replay, const Route& back);
Route review(const replay::SharedReplay& replay, const Route& back);

// The routes of this group need a current game.
Route play();
/// This is the play screen with its pause menu up.
Route pause();
/// This leads to the results. The game is closed there, unless its score still needs a name.
Route gameOver();

/// The versus and network screens close the current game and any connection.
Route versus();
Route ladder();
Route network();

/// The player must be in a room. This closes any solo game.
Route roomLobby();

/// The player must be in a room that has a match.
Route match();
/// That match must have a winner. If the room has been left since, this leads to the Versus page.
Route matchResult();

} // namespace screens::routes
