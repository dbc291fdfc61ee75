#pragma once

#include "engine/sys/files.hpp"

#include <optional>
#include <vector>

namespace engine {

/// The folder under which the user's programs keep their settings.
Path userConfigFolder();
/// The folder under which they keep everything else.
Path userDataFolder();
/// A folder of the user's own for files of passing use, if there is one. It is usually in memory,
/// and emptied when the user logs out.
std::optional<Path> userRuntimeFolder();
/// The folder into which browsers save files. It need not exist.
Path userDownloadFolder();

/// Reads a path on each line, as a file manager copies or drops them: plain, in quotes, or as file
/// URIs.
std::vector<Path> pathsIn(std::string_view lines);

/// The folder of the running program.
Path programFolder();

/// Where a package's own files are, wherever it is installed: share/NAME beside the program's
/// folder or, on Windows, in it.
Path dataFolderOf(std::string_view name);

} // namespace engine
