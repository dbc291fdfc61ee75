#pragma once

#include "profile/history/replay_files.hpp"
#include "profile/scores/score.hpp"

#include <deque>

namespace profile {

struct PastGame {
    engine::Path file;
    replay::Header header;
    replay::Result result;
    /// The name is printable. It is empty if the game was never closed.
    std::string name;
    /// Whether the game can be continued.
    bool saved = false;

    /// The name of a match is that of the first opponent.
    [[nodiscard]] bool isMatch() const { return header.isMatch(); }
    /// Returns "won", "lost", "saved" or "abandoned".
    [[nodiscard]] std::string_view outcome() const;
    /// Whether the player played it to its end without help, here or elsewhere.
    [[nodiscard]] bool showsSkill() const {
        const bool isUnaided =
            result.kind == replay::Kind::Game || result.kind == replay::Kind::Imported;
        return isUnaided && result.state != rules::State::Playing && !header.isOfOthers();
    }
    [[nodiscard]] Score score() const { return scoreOf(header.spec, result); }
    /// Returns the time of a race that was won, the lines of one that was not, and otherwise the
    /// points.
    [[nodiscard]] std::string headline() const;
};

/// Reads as little of the file as it can. Throws FileError.
PastGame glanceAt(const engine::Path& file);

/// Returns "game", "practice", "bot" or "imported".
std::string_view nameOf(replay::Kind kind);

struct Totals {
    int games = 0;
    std::int64_t lines = 0;
    std::int64_t pieces = 0;
    std::int64_t milliseconds = 0;

    /// The games of a bot and of other people are left out.
    void add(const PastGame& game);
};

/// All stored games, newest first. They are read a slice at a time, and the files are the only
/// record: there is no index to go stale.
class History {
public:
    /// Only the files whose names hold `namePart` are read.
    explicit History(const Home& home, std::string_view namePart = "");

    /// Reads for a millisecond or two. Returns whether there is more to read. It may reorder
    /// `games`.
    bool readMore();
    /// Reads all that is left, for a caller that has no frames to keep up.
    void readAll();

    [[nodiscard]] const std::deque<PastGame>& games() const { return m_games; }
    /// There is a message for each file that is left out.
    [[nodiscard]] const std::vector<std::string>& problems() const { return m_problems; }

private:
    std::vector<engine::Path> m_files;
    engine::Path m_savedFolder;
    std::size_t m_filesRead = 0;
    std::deque<PastGame> m_games;
    std::vector<std::string> m_problems;
};

/// Writes a replay into the export folder, under a name that says what it is. Throws FileError or
/// replay::Error.
engine::Path exportGame(const Home& home, const std::string& bytes);
/// Throws FileError.
void deleteGame(const PastGame& game);

} // namespace profile
