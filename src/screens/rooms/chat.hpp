#pragma once

#include "screens/shell/overlay.hpp"
#include "session/rooms/room_client.hpp"

/// The chat of a room, as the lobby and the match screen both show it.
namespace screens {

std::string lineOf(const room::ChatNews& chat);

/// Draws as many of the last lines as fit, the newest at the bottom.
void drawChat(Canvas& canvas, const view::Art& art, Rect area,
              const std::deque<room::ChatNews>& chat);

/// Asks for a line and sends it. What has been typed stays in memory if the overlay is closed.
Overlay::Contents askForChat(Services& services, session::RoomClient& client,
                             const std::function<void()>& close);

/// Draws the last few lines at the top of `area`, where the wells of a match are empty.
void drawChatOver(Canvas& canvas, const view::Art& art, Rect area,
                  const std::deque<room::ChatNews>& chat);

} // namespace screens
