#pragma once

#include "screens/shell/routes.hpp"

#include <memory>
#include <optional>

/// Every way into a game or a match. Each function returns the route to go on by.
namespace screens {

/// Starts whatever the command line asked for.
Route launch(Services& services);

/// The game is of the mode in memory.
Route beginNewGame(Services& services);

Route beginSetGame(Services& services, const rules::GameSpec& spec);
Route beginSamePieces(Services& services, const rules::GameSpec& spec);
/// Goes on from the position on the board. `here` leads back to that.
Route playOn(Services& services, const learn::Board& board, const Route& here);
/// There is such an action for a game that was played on from the board.
std::optional<Action> backToAnalysis(const Services& services, const rules::GameSpec& game);
Route analyseCurrentGame(Services& services, const Route& back);
Route restart(Services& services);
Route resign(Services& services);
/// Returns the saved game of the mode in memory, if it has one that is not practice.
std::optional<profile::SavedGame> savedGameOf(const Services& services);
/// Opens a saved game, and goes on by `next` if that game can still be played.
Route carryOn(Services& services, const profile::SavedGame& saved,
              const Route& next = routes::pause());

/// Without an opponent, the match is for two players at this machine.
Route beginMatch(Services& services, const std::optional<bot::Contender>& opponent);
/// In a room with a lobby, the player waits there until everyone is ready.
Route beginRematch(Services& services);
/// Hosting and joining go by the network form in memory, and say there why they failed.
std::optional<Route> host(Services& services);
std::optional<Route> join(Services& services, bool watches = false);

/// Opens a room without a socket, with three bots of about this level in it.
Route meetBots(Services& services, int level);

/// This is for a room that the player is no longer in. The network form says why.
Route leaveRoom(Services& services);

} // namespace screens
