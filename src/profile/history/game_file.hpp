#pragma once

#include "profile/history/replay_files.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace profile {

/// A replay on its way to the disk. It keeps all of its bytes, so that it can make up for a failed
/// write or a removed file. No other copy of the program can have the file meanwhile.
class GameFile {
public:
    /// This is for a new game. There is no file until there is something to write.
    GameFile(Home home, const replay::Header& header);
    /// This is for the file of this name in the folder of unfinished games, which need not exist.
    /// Throws FileError if it does and cannot be had.
    GameFile(Home home, const engine::Path& name);

    [[nodiscard]] const engine::Path& name() const { return m_name; }
    [[nodiscard]] engine::Path path() const { return m_home.unfinishedFolder() / m_name; }
    [[nodiscard]] const std::string& contents() const { return m_contents; }

    /// Says what the file should hold, and what it holds now. If the one does not continue the
    /// other, as when a game of an older format goes on, the file is replaced in one step at the
    /// next write.
    void adopt(std::string contents, std::string_view stored);
    /// `contents` must begin with the contents so far.
    void extendTo(std::string_view contents);

    /// Whether the file lacks some of the contents, or has gone.
    [[nodiscard]] bool isBehind() const;
    /// Writes what the file lacks. Throws FileError.
    void catchUp();
    /// Moves it to the history, and returns where it is then. Throws FileError.
    engine::Path archive();
    /// A file that nothing could be written to would only be reported as damaged.
    void removeIfEmpty();

private:
    [[nodiscard]] bool exists() const;

    Home m_home;
    engine::Path m_name;
    std::string m_contents;
    std::unique_ptr<engine::GrowingFile> m_file;
    std::size_t m_written = 0;
    bool m_needsReplacing = false;
};

} // namespace profile
