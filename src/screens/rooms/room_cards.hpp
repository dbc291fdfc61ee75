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

/// Returns what a friend types to come here.
net::Address addressToShare(session::RoomVisit& visit, const RouterStatus& router);

void drawMember(Canvas& canvas, const view::Art& art, const Rect& row, const room::Member& member,
                session::RoomVisit& visit, bool focused);

/// Draws the address, the rules, and what the room is waiting for.
void drawRoomWords(Canvas& canvas, const view::Art& art, Rect area, session::RoomVisit& visit,
                   const RouterStatus& router);

} // namespace screens
