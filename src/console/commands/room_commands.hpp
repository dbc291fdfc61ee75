#pragma once

#include "console/commands/commands.hpp"
#include "net/address.hpp"

namespace console {

/// Serves rooms until a stop signal comes. The codes are those of rooms to keep open.
void serveRooms(const net::Address& listening, const std::vector<std::string>& codes);

struct BotVisit {
    net::Address address{};
    int level = 0;

    /// The bot is ready once so many players are there.
    int players = 2;

    std::string name{};
};

/// Plays one match, stores it, and prints what `verify` would. Throws if it has no result.
void joinAsBot(const profile::Home& home, const BotVisit& visit, Format format);

} // namespace console
