#pragma once

#include "profile/replay_files.hpp"

#include <memory>

namespace profile {

/// The replay of a game in progress, on disk. No other copy of the program can have it meanwhile.
class GameFile {
public:
    /// For a new game. There is no file until something is written.
    GameFile(Home home, const replay::Header& header);
    /// For a saved one. Throws FileError.
    GameFile(Home home, const SavedGame& saved);

    /// Empty while nothing has been written.
    [[nodiscard]] std::string name() const {
        return m_file ? m_file->path().filename().string() : "";
    }

    /// Says that the file begins with this much of what `catchUp` will be given.
    void keep(std::size_t size) { m_written = size; }
    /// Adds what the file lacks of `bytes`. If that throws FileError, a later call makes up for it.
    void catchUp(std::string_view bytes);
    /// Moves it to the history. Throws FileError.
    void archive();

private:
    Home m_home;
    std::string m_stem;
    std::unique_ptr<engine::GrowingFile> m_file;
    std::size_t m_written = 0;
};

} // namespace profile
