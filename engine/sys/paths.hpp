#pragma once

#include "engine/sys/files.hpp"

namespace engine {

/// The folder under which the user's programs keep their settings.
Path userConfigFolder();
/// The folder under which they keep everything else.
Path userDataFolder();
/// The folder of the running program.
Path programFolder();

/// Where a package's own files are, wherever it is installed: share/NAME beside the program's
/// folder or, on Windows, in it.
Path dataFolderOf(std::string_view name);

} // namespace engine
