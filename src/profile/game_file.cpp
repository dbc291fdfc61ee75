#include "profile/game_file.hpp"

#include "engine/sys/calendar.hpp"

#include <fmt/format.h>

#include <random>

namespace profile {

using engine::GrowingFile;

GameFile::GameFile(Home home, const replay::Header& header)
    : m_home(std::move(home)),
      m_stem(fmt::format("{}-{}", engine::localTime(header.startedAt, "%Y%m%d-%H%M%S"),
                         infoOf(header.setup.mode).name)) {}

GameFile::GameFile(Home home, const SavedGame& saved)
    : m_home(std::move(home)),
      m_file(std::make_unique<GrowingFile>(saved.file, GrowingFile::Opening::Existing)) {}

void GameFile::catchUp(std::string_view bytes) {
    if (!m_file) {
        std::error_code showsBelow;
        std::filesystem::create_directories(m_home.unfinishedFolder(), showsBelow);
        const std::string name =
            fmt::format("{}-{:08x}{}", m_stem, std::random_device{}(), replay::extension);
        m_file = std::make_unique<GrowingFile>(m_home.unfinishedFolder() / name,
                                               GrowingFile::Opening::New);
    }
    m_file->writeFrom(m_written, bytes.substr(m_written));
    m_written = bytes.size();
}

void GameFile::archive() {
    if (!m_file) {
        return;
    }
    std::error_code error;
    if (m_written == 0) {
        std::filesystem::remove(m_file->path(), error); // The disk was full from the start.
    } else {
        std::filesystem::rename(m_file->path(), m_home.replayFolder() / m_file->path().filename(),
                                error);
    }
    if (error) {
        throw engine::FileError(m_file->path(),
                                fmt::format("cannot be moved ({})", error.message()));
    }
}

} // namespace profile
