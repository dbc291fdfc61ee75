#include "profile/history/game_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

namespace profile {

using engine::FileError;
using engine::Path;

namespace {

/// A game that is continued is written in today's format, whatever format it was saved in.
bool goesOnFrom(std::string_view longer, std::string_view saved) try {
    if (longer.starts_with(saved)) {
        return true;
    }
    const replay::SharedReplay upgraded = replay::decode(saved);
    return !upgraded->seal && !upgraded->match && longer.starts_with(upgraded->bytes);
} catch (const replay::Error&) {
    return false;
}

} // namespace

GameFile& GameStore::open(GameFile file) {
    return m_entries.emplace_back(Entry{std::move(file)}).file;
}

void GameStore::record(GameFile& file, std::string_view contents) {
    if (contents.size() == file.contents().size()) {
        return;
    }
    file.extendTo(contents);
    write(entryOf(file));
}

void GameStore::save(GameFile& file) {
    Entry& entry = entryOf(file);
    entry.stage = Stage::Saved;
    // It is let go at once, so that the menu can offer it.
    if (settle(entry, {})) {
        m_entries.remove_if([&entry](const Entry& other) { return &other == &entry; });
    }
}

void GameStore::finish(GameFile& file) {
    entryOf(file).stage = Stage::Finished;
}

std::vector<Score> GameStore::recover() {
    for (const Path& folder : m_home.rescueFolders()) {
        for (const Path& copy : replaysIn(folder)) {
            takeOnRescued(copy);
        }
    }
    for (const Path& file : replaysIn(m_home.unfinishedFolder())) {
        takeOnIfSealed(file);
    }
    std::vector<Score> scores;
    for (Entry& entry : m_entries) {
        try {
            const replay::Rerun rerun = replay::verified(replay::decode(entry.file.contents()));
            if (replay::sealAtEnd(entry.file.contents())) {
                entry.stage = Stage::Finished;
            }
            if (const std::optional<Score> score = scoreProvedBy(rerun, entry.file.name())) {
                scores.push_back(*score);
            }
        } catch (const replay::Error&) {
            continue; // It stays where it is, and the history says what is wrong with it.
        }
    }
    return scores;
}

void GameStore::update(const AwaitedScores& awaited, bool retries) {
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        const bool isDue = retries || (entry->stage != Stage::Open && !entry->hasFailed);
        if (isDue && settle(*entry, awaited)) {
            entry = m_entries.erase(entry);
        } else {
            ++entry;
        }
    }
}

bool GameStore::hasFailures() const {
    return std::ranges::any_of(m_entries, &Entry::hasFailed);
}

void GameStore::rescue() {
    for (Entry& entry : m_entries) {
        if (entry.stage != Stage::Open && entry.file.isBehind()) {
            rescue(entry.file);
        }
    }
    m_entries.remove_if([](const Entry& entry) { return entry.stage != Stage::Open; });
}

std::vector<std::string> GameStore::takeMessages() {
    for (std::string& error : m_diskSync.takeErrors()) {
        m_messages.push_back(std::move(error));
    }
    return std::exchange(m_messages, {});
}

GameStore::Entry& GameStore::entryOf(const GameFile& file) {
    const auto found =
        std::ranges::find(m_entries, &file, [](const Entry& entry) { return &entry.file; });
    assert(found != m_entries.end());
    return *found;
}

void GameStore::write(Entry& entry) try {
    if (entry.file.isBehind()) {
        entry.file.catchUp();
        entry.hasFailed = false;
        m_diskSync.request(entry.file.path());
    }
    if (!entry.rescuedCopy.empty()) {
        engine::syncFile(entry.file.path());
        std::error_code harmless;
        std::filesystem::remove(std::exchange(entry.rescuedCopy, {}), harmless);
    }
} catch (const FileError& error) {
    noteFailure(entry, error);
}

bool GameStore::settle(Entry& entry, const AwaitedScores& awaited) try {
    write(entry);
    if (entry.stage == Stage::Open || entry.file.isBehind()) {
        return false;
    }
    if (entry.stage == Stage::Saved || entry.file.contents().empty()) {
        return true;
    }
    if (awaited.contains(nameOfReplay(entry.file.name()))) {
        return false;
    }
    m_diskSync.request(entry.file.archive());
    return true;
} catch (const FileError& error) {
    noteFailure(entry, error);
    return false;
}

void GameStore::noteFailure(Entry& entry, const FileError& error) {
    // One notice stands for all the games that the same trouble holds up.
    if (!hasFailures()) {
        m_messages.push_back(
            fmt::format("{}. Play goes on, and is saved when it can be.", error.what()));
    }
    entry.hasFailed = true;
}

void GameStore::takeOnRescued(const Path& copy) try {
    GameFile file(m_home, copy.filename());
    std::string contents = engine::readFile(copy, replay::maxMebibytes);
    std::string stored;
    if (std::error_code missing; std::filesystem::exists(file.path(), missing)) {
        stored = engine::readFile(file.path(), replay::maxMebibytes);
    }
    if (goesOnFrom(contents, stored)) {
        file.adopt(std::move(contents), stored);
    } else {
        // The shorter game has been continued since, and neither may replace the other.
        file = GameFile(m_home, replay::headerAtStart(contents));
        file.adopt(std::move(contents), "");
    }
    m_entries.push_back({.file = std::move(file), .stage = Stage::Saved, .rescuedCopy = copy});
} catch (const std::runtime_error& error) {
    m_messages.emplace_back(error.what());
}

void GameStore::takeOnIfSealed(const Path& file) try {
    if (!replay::sealAtEnd(engine::readFileEnds(file, replay::glanceSize).last)) {
        return;
    }
    GameFile held(m_home, file.filename());
    const std::string contents = engine::readFile(file, replay::maxMebibytes);
    held.adopt(contents, contents);
    m_entries.push_back({std::move(held), Stage::Saved});
} catch (const std::runtime_error&) {
    // Another copy of the program is seeing to it, or the history says what is wrong with it.
}

void GameStore::rescue(GameFile& file) {
    file.removeIfEmpty();
    for (const Path& folder : m_home.rescueFolders()) {
        try {
            const Path copy = folder / file.name();
            engine::createFolders(folder);
            engine::writeFileAtomically(copy, file.contents());
            m_messages.emplace_back(
                FileError(copy, "holds the game until the next launch can store it").what());
            return;
        } catch (const FileError&) {
            continue;
        }
    }
    m_messages.emplace_back(
        FileError(file.path(), "could not be written anywhere, so the game is lost from there on")
            .what());
}

} // namespace profile
