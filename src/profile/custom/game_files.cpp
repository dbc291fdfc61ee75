#include "profile/custom/game_files.hpp"

#include "engine/sys/text.hpp"
#include "profile/custom/game_document.hpp"
#include "profile/file_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace profile {

namespace {

engine::Path newFileFor(const Home& home, std::string_view title) {
    const std::string safe = forFileName(engine::lowerCased(title));
    const std::string stem = safe.empty() ? "game" : safe;
    engine::Path file = home.gameFolder() / engine::pathOf(stem + ".xml");
    std::error_code missing;
    for (int number = 2; std::filesystem::exists(file, missing); ++number) {
        file = home.gameFolder() / engine::pathOf(fmt::format("{}-{}.xml", stem, number));
    }
    return file;
}

} // namespace

rules::GameSpec readGame(const engine::Path& file) {
    return GameDocument(engine::readFile(file, maxGameMebibytes), file).read();
}

StoredGames storedGames(const Home& home) {
    StoredGames stored;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(home.gameFolder(), unreadable)) {
        if (engine::lowerCased(entry.path().extension().string()) != ".xml" ||
            !entry.is_regular_file(unreadable)) {
            continue;
        }
        try {
            stored.games.push_back({entry.path(), readGame(entry.path())});
        } catch (const engine::FileError& error) {
            stored.problems.emplace_back(error.what());
        }
    }
    std::ranges::sort(stored.games, std::greater(), [](const StoredGame& game) {
        std::error_code gone;
        return std::pair(std::filesystem::last_write_time(game.file, gone), game.file);
    });
    return stored;
}

engine::Path saveGame(const Home& home, const rules::GameSpec& spec) {
    engine::createFolders(home.gameFolder());
    const engine::FolderLock lock(home.gameFolder());
    const std::vector<StoredGame> games = storedGames(home).games;
    const auto namesake = std::ranges::find(games, spec.title,
                                            [](const StoredGame& game) { return game.spec.title; });
    const bool isNew = namesake == games.end();
    engine::Path file = isNew ? newFileFor(home, spec.title) : namesake->file;
    GameDocument document(isNew ? "" : engine::readFile(file, maxGameMebibytes), file);
    document.write(spec);
    engine::writeFileAtomically(file, document.text());
    return file;
}

} // namespace profile
