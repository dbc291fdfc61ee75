#include "engine/sys/paths.hpp"
#include "engine/window/run.hpp"
#include "stealth/game.hpp"

#include <algorithm>
#include <cstdio>

int main(int count, char** arguments) try {
    std::vector<engine::Path> files;
    std::transform(arguments + 1, arguments + count, std::back_inserter(files), engine::pathOf);
    if (std::ranges::count(files, "--help") > 0) {
        std::puts("Usage: example-stealth [MAP-FILE...]");
        return 0;
    }
    if (files.empty()) {
        for (const auto& entry :
             std::filesystem::directory_iterator(engine::dataFolderOf("example-stealth"))) {
            files.push_back(entry.path());
        }
        std::ranges::sort(files);
    }
    std::vector<stealth::Map> maps(files.size());
    std::ranges::transform(files, maps.begin(), stealth::loadMap);
    engine::runInWindow(
        {.title = "Stealth", .programName = "example-stealth", .followsDesktopScale = true},
        [&maps](engine::Window& window) { return stealth::makeGame(window, maps); });
} catch (const std::exception& error) {
    engine::showFailure("example-stealth", error.what());
    return 1;
}
