#pragma once

#include "engine/sys/files.hpp"

namespace engine {

/// The folder under which the user's programs keep their settings.
Path userConfigFolder();
/// The folder under which they keep everything else.
Path userDataFolder();
/// The folder of the running program.
Path programFolder();

} // namespace engine
