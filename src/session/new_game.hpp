#pragma once

#include "profile/settings/settings.hpp"
#include "session/session.hpp"

/// Games as the player's settings ask for them.
namespace session {

/// Without a seed, an unpredictable one.
rules::GameSpec specFor(const rules::Mode* mode, const profile::Settings& settings,
                        std::optional<std::uint64_t> seed = std::nullopt);
replay::Recorder newGame(const rules::GameSpec& setup, const profile::Settings& settings);

// Both are practice, with undo.
replay::Recorder samePiecesAs(const rules::GameSpec& setup, const profile::Settings& settings);
replay::Recorder takeOver(const replay::Rerun& rerun);

Countdowns countdownsFor(const profile::Settings& settings);

} // namespace session
