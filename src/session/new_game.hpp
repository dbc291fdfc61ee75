#pragma once

#include "profile/profile.hpp"
#include "replay/recorder.hpp"
#include "room/lobby.hpp"
#include "session/session.hpp"

#include <array>
#include <cstdint>
#include <optional>

/// Games as the player's settings ask for them. Without a seed, they get an unpredictable one.
namespace session {

/// Returns the choices to make before a game. A mode that has none needs no setup screen.
std::vector<profile::Setting> settingsBefore(const rules::Mode* mode);

/// The menus play this in place of a main mode. A mode that is named on the command line stays
/// itself.
const rules::Mode* chosenVariantOf(const rules::Mode* mode, const profile::Settings& settings);
std::uint64_t randomSeed();
rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed = std::nullopt);

replay::Recorder newGame(const rules::GameSpec& spec, const profile::Settings& settings);
/// This is practice, with undo.
replay::Recorder samePiecesAs(const rules::GameSpec& spec, const profile::Settings& settings);

/// These follow the choices of the setting for the rules of a match.
inline constexpr std::array versusModes{rules::modes::versus, rules::modes::classicVersus,
                                        rules::modes::leagueVersus, rules::modes::customVersus};

const rules::Mode* versusModeOf(const profile::Settings& settings);

Countdowns countdownsFor(const profile::Settings& settings);
/// Whether one tap of a key may give this game up for a new one.
bool restartsAtOnce(const Session& session, const profile::Settings& settings);

/// Decides what the next game is played by: the settings, the custom game that has been chosen, and
/// any seed from the command line. The profile must outlive it.
class GameChoice {
public:
    GameChoice(const profile::Profile& profile, std::optional<std::uint64_t> seed)
        : m_profile(profile), m_seed(seed) {}

    /// This is the game chosen last, or else the one saved last, or else plain modern rules.
    [[nodiscard]] const rules::GameSpec& customGame();
    /// The game must have no conflict.
    void chooseCustomGame(const rules::GameSpec& spec);

    /// A custom mode plays the custom game.
    [[nodiscard]] rules::GameSpec nextGameOf(const rules::Mode* mode);
    /// Without a mode, the rules are those of the settings.
    [[nodiscard]] room::Rules rulesForRoom(const rules::Mode* mode = nullptr);

private:
    const profile::Profile& m_profile;
    std::optional<std::uint64_t> m_seed;
    std::optional<rules::GameSpec> m_customGame;
};

} // namespace session
