#pragma once

#include "screens/shell/short_names.hpp"
#include "session/rooms/room_visit.hpp"
#include "view/theme/art.hpp"

namespace screens {

/// The parts of a room's lobby that are only drawn. The visit's member must be present.

using RouterStatus = std::optional<net::PortMapping::Status>;

std::string nameOf(const room::Member& member);

/// Returns a line such as "Watching: Al, Bo", or nothing.
std::string watchersOf(const room::Lobby& lobby);

/// Returns the invitations to this room, each with the words of the button that copies it.
std::vector<std::pair<std::string, net::Address>> invitationsTo(session::RoomVisit& visit,
                                                                const RouterStatus& router);

std::string wordsOf(rules::Targeting targeting);

/// Returns a line such as "Wins so far: Al 3 · Bo 1".
std::string tallyOf(const room::Lobby& lobby);

/// Returns the names of the members that the test accepts, with commas between them.
std::string namesOf(const room::Lobby& lobby, const std::function<bool(const room::Member&)>& test);

void drawMember(Canvas& canvas, const view::Art& art, const Rect& row, const room::Member& member,
                session::RoomVisit& visit, bool focused);

/// Draws the address, the rules, the chat, and whom or what the room is waiting for.
void drawRoomWords(Canvas& canvas, const view::Art& art, Rect area, session::RoomVisit& visit,
                   const RouterStatus& router);

} // namespace screens
