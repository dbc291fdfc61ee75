#pragma once

#include "play/session.hpp"
#include "profile/profile.hpp"

#include <optional>
#include <string>

namespace play {

/// A new game of `mode` with the player's settings; without a seed, an unpredictable one.
rules::Setup setupFor(rules::Mode mode, const profile::Settings& settings,
                      std::optional<std::uint64_t> seed = std::nullopt);

Countdowns countdownsFor(const profile::Settings& settings);

/// The game in progress or just ended. However it is left, its score is stored exactly once.
class CurrentGame {
public:
    explicit CurrentGame(profile::Profile& profile);
    CurrentGame(const CurrentGame&) = delete;
    CurrentGame& operator=(const CurrentGame&) = delete;
    ~CurrentGame();

    /// Finishes the game before it, if there is one.
    void start(const rules::Setup& setup, Millis now, Countdowns countdowns);
    /// Adds the score if it earns a place, and returns that place. Later calls do nothing
    /// but return it again. The session can still be read, for an end screen.
    std::optional<int> finish();

    /// Only after `start`.
    [[nodiscard]] Session& session() { return m_session.value(); }
    [[nodiscard]] const Session& session() const { return m_session.value(); }
    /// As it stands, under the name so far.
    [[nodiscard]] profile::Score score() const;
    /// The place from 0 that the score would take if the game were finished now, or that it
    /// took. A game that is not ranked has none, nor has a race that was not finished.
    [[nodiscard]] std::optional<int> place() const;

    /// The name to store. It starts as the last one used; a blank one is stored as "Player".
    [[nodiscard]] const std::string& name() const { return m_name; }
    void setName(std::string name) { m_name = std::move(name); }

private:
    profile::Profile& m_profile;
    std::optional<Session> m_session;
    std::string m_name;
    bool m_finished = false;
    std::optional<int> m_placeTaken;
};

} // namespace play
