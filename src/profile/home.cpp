#include "profile/home.hpp"

#include "engine/sys/paths.hpp"

#include <cstdlib>

namespace profile {

std::vector<engine::Path> Home::rescueFolders() const {
    std::vector<engine::Path> folders{configFolder / "rescued"};
    if (const std::optional<engine::Path> runtime = engine::userRuntimeFolder()) {
        // The data folder's own path keeps one home's games apart from another's.
        folders.push_back(*runtime / "ninewell-rescued" / dataFolder.relative_path());
    }
    return folders;
}

void Home::tidyUp() const {
    // The two main folders may be any that the player has chosen, with other programs' files.
    for (const engine::Path& file :
         {configFile(), waitingScoresFile(), scoreLedgerFile(), progressFile(), reviewCacheFile(),
          keyFile(), knownServersFile()}) {
        engine::removeDraftsOf(file);
    }
    for (const engine::Path& folder : {gameFolder(), lessonFolder(), openerFolder(), studyFolder(),
                                       replayFolder(), unfinishedFolder(), exportFolder()}) {
        engine::removeDraftsIn(folder);
    }
    for (const engine::Path& folder : rescueFolders()) {
        engine::removeDraftsIn(folder);
    }
}

std::string Home::withoutFolders(const std::string& message) const {
    for (const std::string& folder : {(configFolder / "").string(), (dataFolder / "").string()}) {
        if (message.starts_with(folder)) {
            return message.substr(folder.size());
        }
    }
    return message;
}

Home findHome(const std::optional<engine::Path>& chosen) {
    const char* const variable = std::getenv("NINEWELL_HOME");
    const engine::Path folder =
        chosen.value_or(engine::pathOf(variable == nullptr ? "" : variable));
    if (!folder.empty()) {
        return {std::filesystem::absolute(folder), std::filesystem::absolute(folder)};
    }
    return {engine::userConfigFolder() / "ninewell", engine::userDataFolder() / "ninewell"};
}

} // namespace profile
