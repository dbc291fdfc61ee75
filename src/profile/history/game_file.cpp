#include "profile/history/game_file.hpp"

#include "engine/sys/calendar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace profile {

using engine::GrowingFile;

GameFile::GameFile(Home home, const replay::Header& header)
    : m_home(std::move(home)),
      m_name(fmt::format("{}-{}-{:08x}{}", engine::localTime(header.startedAt, "%Y%m%d-%H%M%S"),
                         header.spec.mode->name, std::random_device{}(), replay::extension)) {}

GameFile::GameFile(Home home, const engine::Path& name)
    : m_home(std::move(home)), m_name(name.filename()) {
    if (exists()) {
        m_file = std::make_unique<GrowingFile>(path(), GrowingFile::Opening::Existing);
    }
}

void GameFile::adopt(std::string contents, std::string_view stored) {
    const std::size_t shorter = std::min(contents.size(), stored.size());
    m_needsReplacing = !contents.starts_with(stored.substr(0, shorter));
    m_written = shorter;
    m_contents = std::move(contents);
}

void GameFile::extendTo(std::string_view contents) {
    m_contents += contents.substr(m_contents.size());
}

bool GameFile::isBehind() const {
    return !m_contents.empty() && (m_written < m_contents.size() || m_needsReplacing || !exists());
}

void GameFile::catchUp() {
    if (m_needsReplacing && exists()) {
        // Windows cannot replace a file that is open.
        m_file.reset();
        engine::writeFileAtomically(path(), m_contents);
        m_written = m_contents.size();
        m_file = std::make_unique<GrowingFile>(path(), GrowingFile::Opening::Existing);
    }
    m_needsReplacing = false;
    // A file that was removed would still take what is written to it, and lose it.
    if (!m_file || !exists()) {
        m_file.reset();
        m_written = 0;
        engine::createFolders(m_home.unfinishedFolder());
        m_file = std::make_unique<GrowingFile>(path(), exists() ? GrowingFile::Opening::Existing
                                                                : GrowingFile::Opening::New);
    }
    m_file->writeFrom(m_written, std::string_view(m_contents).substr(m_written));
    m_written = m_contents.size();
}

engine::Path GameFile::archive() {
    engine::Path target = m_home.replayFolder() / m_name;
    std::error_code error;
    std::filesystem::rename(path(), target, error);
    if (error) {
        throw engine::FileError(path(), fmt::format("cannot be moved ({})", error.message()));
    }
    return target;
}

void GameFile::removeIfEmpty() {
    if (m_file && m_written == 0) {
        std::error_code harmless;
        std::filesystem::remove(path(), harmless);
    }
}

bool GameFile::exists() const {
    std::error_code missing;
    return std::filesystem::exists(path(), missing);
}

} // namespace profile
