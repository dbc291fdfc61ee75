#include "engine/sys/os.hpp"
#include "engine/sys/paths.hpp"

#include <fstream>

namespace engine {
namespace {

Path xdgFolder(const char* variable, const char* underHome) {
    // The XDG Base Directory specification says to ignore a relative path.
    if (Path folder = os::variable(variable); folder.is_absolute()) {
        return folder;
    }
    const Path home = os::variable("HOME");
    if (home.empty()) {
        throw std::runtime_error(std::string("neither HOME nor ") + variable + " is set");
    }
    return home / underHome;
}

} // namespace

Path userConfigFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

Path userDataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::optional<Path> userRuntimeFolder() {
    const Path folder = os::variable("XDG_RUNTIME_DIR");
    return folder.is_absolute() ? std::optional(folder) : std::nullopt;
}

Path userDownloadFolder() {
    const std::string home = os::variable("HOME");
    // The desktop names the folder in the user's language, and notes that here.
    constexpr std::string_view key = "XDG_DOWNLOAD_DIR=\"";
    constexpr std::string_view homeMark = "$HOME";
    std::ifstream notes(userConfigFolder() / "user-dirs.dirs");
    for (std::string line; std::getline(notes, line);) {
        if (line.starts_with(key)) {
            const std::string folder = line.substr(key.size(), line.rfind('"') - key.size());
            return folder.starts_with(homeMark) ? home + folder.substr(homeMark.size()) : folder;
        }
    }
    return Path(home) / "Downloads";
}

Path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

Path dataFolderOf(std::string_view name) {
    return programFolder().parent_path() / "share" / name;
}

} // namespace engine
