#include "profile/custom/game_files.hpp"

#include "engine/sys/text.hpp"
#include "profile/custom/game_document.hpp"
#include "profile/file_names.hpp"
#include "rules/spec/custom_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace profile {

namespace {

rules::GameSpec gameInFile(const engine::Path& file) {
    return GameDocument(engine::readFile(file, maxGameMebibytes), file).read();
}

KeptFile gameFileAt(const engine::Path& file) {
    return {file, maxGameMebibytes,
            [file](const std::string& text) { std::ignore = GameDocument(text, file).read(); }};
}

std::string textWithGame(std::string_view text, const StoredGame& game) {
    GameDocument document(text, game.file);
    document.write(game.spec);
    return document.text();
}

} // namespace

rules::GameSpec readGame(const engine::Path& file) {
    rules::GameSpec spec = gameInFile(file);
    if (const std::string_view conflict = rules::conflictInCustom(spec); !conflict.empty()) {
        throw engine::FileError(file, fmt::format("this game would have {}", conflict));
    }
    return spec;
}

StoredGames storedGames(const Home& home) {
    StoredGames stored;
    for (const engine::Path& file : engine::filesIn(home.gameFolder(), ".xml")) {
        try {
            stored.games.push_back({file, gameInFile(file)});
        } catch (const engine::FileError& error) {
            stored.problems.emplace_back(error.what());
        }
    }

    return stored;
}

std::optional<engine::Path> addGame(Profile& profile, const rules::GameSpec& spec) {
    const std::string safe = forFileName(engine::lowerCased(spec.title));
    const auto fileOf = [folder = profile.home().gameFolder(),
                         stem = safe.empty() ? "game" : safe](int number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        return gameFileAt(folder / engine::pathOf(stem + suffix + ".xml"));
    };
    return profile.store().add(fileOf, [spec](int /*number*/) {
        return textWithGame("", {"", spec});
    });
}

std::optional<engine::Path> replaceGame(Profile& profile, const StoredGame& game) {
    Store& store = profile.store();
    store.change(gameFileAt(game.file), [game](std::optional<std::string>& text) {
        text = textWithGame(text.value_or(""), game);
    });
    store.flush();
    return store.isWaiting(game.file) ? std::nullopt : std::optional(game.file);
}

} // namespace profile
