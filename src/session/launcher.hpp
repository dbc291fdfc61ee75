#pragma once

#include "session/current_game.hpp"
#include "session/new_game.hpp"
#include "session/rooms/room_visit.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace session {

/// What the command line asks of every game.
struct LaunchOptions {
    /// With a seed, every game and match has that one.
    std::optional<std::uint64_t> seed{};
    /// Whether a solo game begins with a countdown.
    bool countsDown = true;
};

/// Starts and leaves games and rooms, for the window and the terminal alike. Each way in first
/// leaves whatever was being played, except that a solo game leaves no lobby. The profile must
/// outlive the launcher.
class Launcher {
public:
    Launcher(profile::Profile& profile, LaunchOptions options)
        : m_profile(profile), m_options(options), m_choice(profile, options.seed),
          m_current(profile) {}

    /// The mode must allow a position if there is one.
    void beginGame(const rules::Mode* mode, Millis now,
                   const std::optional<rules::Position>& position = std::nullopt);
    /// Begins a game that is the same for everyone. A restart keeps its seed.
    void beginSetGame(const rules::GameSpec& spec, Millis now);
    /// This begins practice, which has undo.
    void beginSamePieces(const rules::GameSpec& spec, Millis now);
    /// Begins a game that resumes another. A contested one is a round against a bot, unless that
    /// would take the player out of a room. Any other is practice.
    void playOn(const rules::GameSpec& spec, int botLevel, Millis now);
    /// Opens a saved game, paused. If it cannot, it returns false and tells the profile why.
    bool resume(const profile::SavedGame& saved, Millis now);
    /// Begins the current solo game again. Practice keeps its pieces, and any game keeps the
    /// position that was set up.
    void restart(Millis now);

    /// Begins a match against a bot or, without one, against a second person at this machine.
    /// Throws std::invalid_argument with a sentence if our bot cannot play by the chosen rules.
    void beginMatch(std::optional<bot::Contender> opponent, Millis now);
    /// These two throw std::runtime_error with a sentence. Without an address, the room is for
    /// bots.
    void hostRoom(const std::optional<net::Address>& listening, const std::string& name,
                  Millis now);
    void joinRoom(const net::Address& address, const std::string& name, bool watches);

    /// Stores the current game, and leaves any room.
    void leave();
    /// This is for the end of the program. It leaves, and closes the profile.
    void close();
    /// Runs whatever has been started. Returns the longest delay until the next call.
    Millis update(Millis now);

    [[nodiscard]] GameChoice& choice() { return m_choice; }
    [[nodiscard]] CurrentGame& current() { return m_current; }
    /// This is null unless the player is in a room.
    [[nodiscard]] RoomVisit* room() const { return m_room.get(); }
    /// An update may raise this too, as when a room begins a match.
    [[nodiscard]] int gamesBegun() const;

private:
    void beginMatchIn(room::Room::Options options, std::optional<bot::Contender> opponent,
                      Millis now);
    void beginSolo(replay::Recorder recorder, Millis now);
    [[nodiscard]] room::Room::Options optionsFor(const room::Rules& rules) const;
    void leaveRoom();

    profile::Profile& m_profile;
    LaunchOptions m_options;
    GameChoice m_choice;
    CurrentGame m_current;
    std::unique_ptr<RoomVisit> m_room;
    bool m_isSetGame = false;
    int m_matchesOfPastRooms = 0;
};

} // namespace session
