#pragma once

#include "profile/history/game_file.hpp"
#include "profile/profile.hpp"
#include "session/figures.hpp"
#include "session/rival.hpp"
#include "session/session.hpp"

#include <optional>
#include <set>
#include <string>

namespace session {

/// The game in progress or just ended. It is on disk up to its last lock, and however it is left,
/// it is either saved or ranked exactly once.
class CurrentGame {
public:
    explicit CurrentGame(profile::Profile& profile);
    CurrentGame(const CurrentGame&) = delete;
    CurrentGame& operator=(const CurrentGame&) = delete;
    ~CurrentGame();

    /// A saved game of the same mode and kind goes to the history as abandoned.
    void start(replay::Recorder recorder, Millis now, Countdowns countdowns);
    /// Last played first, without those that could not be opened.
    [[nodiscard]] std::vector<profile::SavedGame> saved() const;
    /// Opens a saved game, paused. False, with a message in the profile, if it cannot be.
    bool resume(const profile::SavedGame& saved, Millis now, Countdowns countdowns);
    /// Saves a game that can go on. One that is over gets its score, if that earns a place, and
    /// goes to the history. The session can then still be read, for an end screen.
    void leave();
    /// For the end of the program: leaves, and closes the profile.
    void close();
    /// To be called after the profile's update.
    void update();

    /// Only after `start` or `resume`.
    [[nodiscard]] Session& session() { return m_session.value(); }
    [[nodiscard]] const Session& session() const { return m_session.value(); }

    /// The best of its ranking when it was opened; practice has none.
    [[nodiscard]] const std::optional<profile::Score>& best() const { return m_best; }
    /// How it stands against that game, once its replay has been verified.
    [[nodiscard]] std::optional<Figure> raceFigure() const {
        return m_rival ? m_rival->figure() : std::nullopt;
    }

    /// As it stands, under the name so far.
    [[nodiscard]] profile::Score score() const;
    /// The place from 0 that the score of a game that is over will take, or took.
    [[nodiscard]] std::optional<int> place() const;
    /// It has a place, and has not been left.
    [[nodiscard]] bool wantsName() const { return m_file != nullptr && place(); }

    /// The name to store. It starts as the last one used; a blank one is stored as "Player".
    [[nodiscard]] const std::string& name() const { return m_name; }
    void setName(std::string name) { m_name = std::move(name); }

private:
    void open(replay::Recorder recorder, profile::GameFile file, Millis now, Countdowns countdowns);
    void store(std::string_view bytes);
    /// Whether it is over or not.
    void retire();

    profile::Profile& m_profile;
    std::optional<Session> m_session;
    /// In the profile's store. Null once the game has been left.
    profile::GameFile* m_file = nullptr;
    std::optional<profile::Score> m_best;
    std::optional<Rival> m_rival;
    std::set<engine::Path> m_damaged;
    std::string m_name;
    std::optional<int> m_placeTaken;
};

} // namespace session
