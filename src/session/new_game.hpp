#pragma once

#include "profile/settings/settings.hpp"
#include "replay/recorder.hpp"
#include "session/countdown.hpp"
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
std::uint64_t orRandom(std::optional<std::uint64_t> seed);
rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed = std::nullopt);

replay::Recorder newGame(const rules::GameSpec& spec, const profile::Settings& settings);
/// This is practice, with undo.
replay::Recorder samePiecesAs(const rules::GameSpec& spec, const profile::Settings& settings);

/// These follow the choices of the setting for the rules of a match.
inline constexpr std::array versusModes{rules::modes::versus, rules::modes::classicVersus,
                                        rules::modes::leagueVersus, rules::modes::customVersus};

const rules::Mode* versusModeOf(const profile::Settings& settings);
/// A match of two, with `own` in the first seat. The settings give both their handicaps.
replay::Header matchFor(const rules::GameSpec& spec, replay::Participant own,
                        replay::Participant other, const profile::Settings& settings);

Countdowns countdownsFor(const profile::Settings& settings);
/// Whether one tap of a key may give this game up for a new one.
bool restartsAtOnce(const Session& session, const profile::Settings& settings);

} // namespace session
