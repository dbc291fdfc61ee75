#pragma once

#include "profile/history/game_file.hpp"
#include "profile/profile.hpp"
#include "session/figures.hpp"
#include "session/rival.hpp"
#include "session/session.hpp"

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace session {

/// The solo game in progress or just ended. It is on disk up to its last lock, and however it
/// is left, it is either saved or ranked exactly once.
class CurrentGame {
public:
    explicit CurrentGame(profile::Profile& profile);
    CurrentGame(const CurrentGame&) = delete;
    CurrentGame& operator=(const CurrentGame&) = delete;
    ~CurrentGame();

    /// A saved game of the same mode and kind goes to the history as abandoned.
    void start(replay::Recorder recorder, Millis now, Countdowns countdowns);
    /// The saved games, last played first, without those that could not be opened.
    [[nodiscard]] std::vector<profile::SavedGame> saved() const;
    /// Opens a saved game, paused. If it cannot, it returns false and tells the profile why.
    bool resume(const profile::SavedGame& saved, Millis now, Countdowns countdowns);
    /// Saves a game that can go on. Anything else goes to the history, and a game that is over
    /// gets its score if that earns a place. The session can then still be read, for an end screen.
    void leave();
    /// This is for the end of the program. It leaves, and closes the profile.
    void close();
    /// Advances a game that has not been left.
    void update(Millis now);

    [[nodiscard]] int gamesBegun() const { return m_gamesBegun; }

    /// Whether there is a game that has not been left.
    [[nodiscard]] bool isOpen() const { return m_file != nullptr; }
    /// There is a session only after `start` or `resume`.
    [[nodiscard]] Session& session() { return m_session.value(); }
    [[nodiscard]] const Session& session() const { return m_session.value(); }

    /// The player's own best score in its ranking when the game was opened. Practice has none.
    [[nodiscard]] const std::optional<profile::Score>& best() const { return m_best; }
    /// How the game stands against that best one, once its replay has been verified.
    [[nodiscard]] std::optional<Figure> raceFigure() const {
        return m_rival ? m_rival->figure() : std::nullopt;
    }

    /// The same as a number: the points, or in a race the milliseconds, by which the game leads.
    [[nodiscard]] std::optional<std::int64_t> lead() const {
        return m_rival ? m_rival->lead() : std::nullopt;
    }
    /// The score as it stands, under the name so far.
    [[nodiscard]] profile::Score score() const;
    /// The place from 0 that the score of a game that is over will take, or took.
    [[nodiscard]] std::optional<int> place() const;
    /// Whether the game has earned a score, has not been left, and the player has no name yet.
    [[nodiscard]] bool wantsName() const {
        return m_file != nullptr && place() && m_profile.settings().playerName().empty();
    }
    /// The name to store is the player's, until another is typed. A blank one is stored as
    /// "Player".
    [[nodiscard]] std::string name() const { return m_typedName.value_or(m_profile.playerName()); }
    /// This becomes the player's name once the game is stored under it.
    void setName(std::string name) { m_typedName = std::move(name); }
    /// Leaves the game under the name so far or, if it has been left already, renames it.
    void confirmName();

private:
    void open(replay::Recorder recorder, profile::GameFile file, Millis now, Countdowns countdowns);
    void renewFullReplay(Millis now);
    void store(std::string_view bytes);
    void adoptTypedName();
    /// Sends the game to the history, whether it is over or not.
    void retire();

    profile::Profile& m_profile;
    std::optional<Session> m_session;
    int m_gamesBegun = 0;
    /// The file belongs to the profile's store. This is null once the game has been left.
    profile::GameFile* m_file = nullptr;
    std::optional<profile::Score> m_best;
    std::optional<Rival> m_rival;
    std::set<engine::Path> m_damaged;
    std::optional<std::string> m_typedName;
    std::optional<int> m_placeTaken;
    /// This names the replay of the game that was last sent to the history.
    engine::Path m_retiredReplay;
};

} // namespace session
