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
/// The game is one of Zen.
Route beginFromPosition(Services& services, const rules::Position& position);

Route beginSetGame(Services& services, const rules::GameSpec& spec);
Route beginSamePieces(Services& services, const rules::GameSpec& spec);
/// Goes on from where a replay stands, as practice.
Route takeOver(Services& services, const replay::Rerun& rerun);
Route beginSecondTry(Services& services, const std::shared_ptr<SecondTry>& secondTry);
/// Opens the editor on the saved game of the mode in memory, or on a new one.
Route beginEditing(Services& services);
/// A second try starts again from its turning point.
Route restart(Services& services, const std::shared_ptr<SecondTry>& secondTry);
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

/// Returns what there is to do with a game that has been played.
Actions replayActions(Services& services, const replay::SharedReplay& replay, const Route& back);

} // namespace screens
