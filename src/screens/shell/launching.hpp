#pragma once

#include "screens/shell/context.hpp"

/// The ways into and out of a game or a replay. Each returns the screen to go on to.
namespace screens {

Next begin(Context& context, replay::Recorder game);
/// In the context's mode.
Next beginNewGame(Context& context);
Next beginSamePieces(Context& context, const rules::GameSpec& setup);
Next beginRetry(Context& context, coach::Retry retry);
/// Practice starts again with the same pieces.
Next restart(Context& context);
Next resign(Context& context);
/// That of the context's mode, if it has one that is not practice.
std::optional<profile::SavedGame> savedGameOf(const Context& context);
Next carryOn(Context& context, const profile::SavedGame& saved);

/// Without a bot, for two players here.
Next beginMatch(Context& context, const std::optional<bot::Contender>& opponent);
/// Both by what `context.network` holds. If they fail, they say why there.
std::optional<Next> host(Context& context);
std::optional<Next> join(Context& context);

/// `back` is where leaving the replay leads.
Next watch(Context& context, replay::SharedReplay replay, Next back);
Next review(Context& context, replay::SharedReplay replay, Next back);

/// What there is to do with a game that has been played.
Actions replayActions(Context& context, const replay::SharedReplay& replay, Next back);

} // namespace screens
