#include "engine/sys/paths.hpp"

#include <cstdlib>

namespace engine {
namespace {

Path pathInVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

Path xdgFolder(const char* variable, const char* underHome) {
    // The XDG Base Directory specification says to ignore a relative path.
    if (Path folder = pathInVariable(variable); folder.is_absolute()) {
        return folder;
    }
    const Path home = pathInVariable("HOME");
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

Path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

} // namespace engine
