#pragma once

#include <string>
#include <vector>

namespace engine {

/// The IPv4 addresses at which other machines may reach this one.
std::vector<std::string> ownAddresses();

/// The addresses that reach every machine on each network that this one is on.
std::vector<std::string> broadcastAddresses();

} // namespace engine
