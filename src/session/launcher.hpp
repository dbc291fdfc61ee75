#pragma once

#include "bot/contender.hpp"
#include "profile/profile.hpp"
#include "session/current_game.hpp"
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

/// Every way into a game or a match, for the window and the terminal alike. Each way first leaves
/// whatever was being played. The profile must outlive the launcher.
class Launcher {
public:
    Launcher(profile::Profile& profile, LaunchOptions options)
        : m_profile(profile), m_options(options), m_current(profile) {}
    Launcher(const Launcher&) = delete;
    Launcher& operator=(const Launcher&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the optionals are checked before they are used.
    ~Launcher() { leave(); }

    /// The mode must allow a position if there is one. A custom mode plays the custom game.
    void beginGame(const rules::Mode* mode, Millis now,
                   const std::optional<rules::Position>& position = std::nullopt);
    /// Begins a game that is the same for everyone. A restart keeps its seed.
    void beginSetGame(const rules::GameSpec& spec, Millis now);

    /// The custom game is the one chosen last or else the one saved last, or else plain modern
    /// rules.
    [[nodiscard]] const rules::GameSpec& customGame();
    /// The game must have no conflict.
    void chooseCustomGame(const rules::GameSpec& spec);
    /// Returns the game that beginGame would begin, or that a match of this mode would be played
    /// by.
    [[nodiscard]] rules::GameSpec nextGameOf(const rules::Mode* mode);
    /// These two begin practice, which has undo.
    void beginSamePieces(const rules::GameSpec& spec, Millis now);
    void takeOver(const replay::Rerun& rerun, Millis now);
    /// Opens a saved game, paused. If it cannot, it returns false and tells the profile why.
    bool resume(const profile::SavedGame& saved, Millis now);
    /// Begins the current game again. Practice keeps its pieces, and any game keeps the position
    /// that was set up. Over the network, a rematch begins only once both have asked for it.
    void restart(Millis now);

    /// Begins a match against a bot or, without one, against a second player at this machine.
    /// Throws
    /// std::invalid_argument, with a sentence for the player, if our bot cannot play by the chosen
    /// rules.
    void beginMatch(std::optional<bot::Contender> opponent, Millis now);
    /// These two throw std::runtime_error with a sentence. Without an address, the room is for
    /// bots.
    void hostRoom(const std::optional<net::Address>& listening, const std::string& name,
                  Millis now);
    void joinRoom(const net::Address& address, const std::string& name, bool watches);

    /// Returns the rules that the settings ask for.
    [[nodiscard]] room::Rules rulesForRoom();

    /// This is null unless the player is in a room.
    [[nodiscard]] RoomVisit* room() const { return m_room.get(); }

    /// Stores the current game, and closes any connection.
    void leave();
    /// This is for the end of the program. It leaves, and closes the profile.
    void close();
    /// Runs the current game and the connection. Returns the longest delay until the next call.
    Millis update(Millis now);

    [[nodiscard]] CurrentGame& current() { return m_current; }
    [[nodiscard]] const CurrentGame& current() const { return m_current; }

    /// The bot of the last match, if it had one.
    [[nodiscard]] const std::optional<bot::Contender>& opponent() const { return m_opponent; }
    /// This also goes up when the other end of a connection begins a match.
    [[nodiscard]] int gamesBegun() const { return m_gamesBegun; }

private:
    void renewFullReplay(Millis now);
    void beginSolo(replay::Recorder recorder, Millis now);
    /// `other` feeds the seat that is not the header's own.
    void beginDuel(replay::Header header, std::unique_ptr<InputSource> other, Millis now);

    void disconnect();

    Millis updateRoom(Millis now);

    profile::Profile& m_profile;
    LaunchOptions m_options;
    CurrentGame m_current;
    std::optional<rules::GameSpec> m_customGame;
    std::optional<bot::Contender> m_opponent;
    std::unique_ptr<RoomVisit> m_room;
    std::string m_nameInRoom;

    int m_gamesBegun = 0;

    /// This is what `m_gamesBegun` was once the last set game had begun.
    int m_setGame = -1;
};

} // namespace session
