#include "profile/history/replay_files.hpp"

#include "profile/scores/score.hpp"
#include "replay/format/layout.hpp"

#include <algorithm>

namespace profile {

namespace fs = std::filesystem;

replay::SharedReplay readReplay(const engine::Path& file) try {
    return replay::decode(engine::readFile(file, replay::maxMebibytes));
} catch (const replay::Error& error) {
    throw engine::FileError(file, error.what());
}

void renameInReplay(Store& store, const engine::Path& file, const std::string& name) {
    store.change({file, replay::maxMebibytes}, [file, name](std::optional<std::string>& bytes) {
        if (!bytes) {
            throw engine::FileError(file, "is not stored yet");
        }
        try {
            const replay::SharedReplay stored = replay::decode(*bytes);
            const std::optional<replay::Seal> seal = stored->seal;
            if (seal) {
                bytes = stored->bytes + replay::sealBlockOf({seal->result, name});
            }
        } catch (const replay::Error& error) {
            throw engine::FileError(file, error.what());
        }
    });
}

replay::Rerun verifyReplay(const engine::Path& file) try {
    return replay::verified(readReplay(file));
} catch (const replay::Error& error) {
    throw engine::FileError(file, error.what());
}

replay::Header readHeader(const engine::Path& file, std::string_view glance) try {
    return replay::headerAtStart(glance);
} catch (const replay::Error&) {
    // Many seats or a position can make a header longer than a glance.
    return replay::headerAtStart(engine::readFileEnds(file, replay::longestOpening).first);
}

std::optional<engine::Path> findReplay(const Home& home, const std::string& name) {
    const engine::Path file = engine::pathOf(name);
    if (name.empty() || file.filename() != file) {
        return std::nullopt;
    }
    // A score is stored before its replay is moved.
    for (const engine::Path& folder : {home.replayFolder(), home.unfinishedFolder()}) {
        if (std::error_code missing; fs::is_regular_file(folder / file, missing)) {
            return folder / file;
        }
        if (name.find("\uFFFD") != std::string::npos) {
            const std::vector<engine::Path> files = replaysIn(folder);
            const auto found = std::ranges::find(files, name, nameOfReplay);
            if (found != files.end()) {
                return *found;
            }
        }
    }
    return std::nullopt;
}

std::vector<engine::Path> replaysIn(const engine::Path& folder) {
    std::vector<engine::Path> files;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.path().extension() == replay::extension && entry.is_regular_file(unreadable)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, std::greater(), &engine::Path::native);
    return files;
}

std::vector<SavedGame> savedGames(const Home& home) {
    std::vector<SavedGame> games;
    for (const engine::Path& file : replaysIn(home.unfinishedFolder())) {
        try {
            if (!engine::GrowingFile::isInUse(file)) {
                games.push_back(
                    {file, readHeader(file, engine::readFileEnds(file, replay::glanceSize).first)});
            }
        } catch (const std::runtime_error&) {
            continue; // There is nothing to go on with; the history says what is wrong.
        }
    }
    std::erase_if(games, [](const SavedGame& game) { return game.header.isMatch(); });
    std::ranges::stable_sort(games, std::greater(), [](const SavedGame& game) {
        std::error_code gone;
        return fs::last_write_time(game.file, gone);
    });
    return games;
}

} // namespace profile
