#pragma once

#include <string>
#include <vector>

namespace engine {

/// The IPv4 addresses at which other machines may reach this one. Not on Windows.
std::vector<std::string> ownAddresses();

} // namespace engine
