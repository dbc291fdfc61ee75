#include "engine/sys/paths.hpp"

#include <windows.h>

#include <cstdlib>

namespace engine {

Path userConfigFolder() {
    const wchar_t* const folder = _wgetenv(L"APPDATA");
    if (folder == nullptr) {
        throw std::runtime_error("APPDATA is not set");
    }
    return folder;
}

Path userDataFolder() {
    return userConfigFolder();
}

std::optional<Path> userRuntimeFolder() {
    std::error_code missing;
    const Path folder = std::filesystem::temp_directory_path(missing);
    return missing ? std::nullopt : std::optional(folder);
}

Path userDownloadFolder() {
    const wchar_t* const profile = _wgetenv(L"USERPROFILE");
    return Path(profile == nullptr ? L"" : profile) / "Downloads";
}

Path programFolder() {
    constexpr DWORD longestPath = 32768;
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
    return Path(name).parent_path();
}

Path dataFolderOf(std::string_view name) {
    return programFolder() / "share" / name;
}

} // namespace engine
