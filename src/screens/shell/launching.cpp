#include "screens/shell/launching.hpp"

#include "engine/sys/text.hpp"
#include "net/enet_link.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

namespace screens {
namespace {

std::optional<Next> connect(Context& context, net::Peer::Role role) try {
    Context::Network& network = context.network;
    context.match.connect(role == net::Peer::Role::Host
                              ? net::listenOn(network.listening)
                              : net::connectTo(net::Address::in(network.typedAddress)),
                          role, network.name);
    network.trouble.clear();
    return Next::Lobby;
} catch (const std::exception& error) {
    context.network.trouble = engine::capitalised(error.what());
    context.log(context.network.trouble);
    return std::nullopt;
}

} // namespace

Next begin(Context& context, replay::Recorder game) {
    context.retry.reset();
    context.mode = game.header().spec.mode;
    context.log(fmt::format("seed {}", game.header().spec.start.seed));
    session::Countdowns countdowns = session::countdownsFor(context.profile.settings());
    countdowns.atStart = context.launch.countsDown ? countdowns.atStart : 0;
    context.current.start(std::move(game), context.now, countdowns);
    ++context.musicRotation;
    return Next::Play;
}

Next beginNewGame(Context& context) {
    if (context.mode->flags.contested) {
        return Next::Versus; // After practice from a match.
    }
    const profile::Settings& settings = context.profile.settings();
    return begin(
        context,
        session::newGame(session::specFor(context.mode, settings, context.launch.seed), settings));
}

Next beginSamePieces(Context& context, const rules::GameSpec& setup) {
    return begin(context, session::samePiecesAs(setup, context.profile.settings()));
}

Next beginRetry(Context& context, coach::Retry retry) {
    begin(context, session::takeOver(retry.start()));
    context.retry = std::move(retry);
    return Next::Play;
}

Next restart(Context& context) {
    if (context.retry) {
        return beginRetry(context, *context.retry);
    }
    const replay::Header& header = context.current.session().recorder().header();
    return header.kind == replay::Kind::Practice ? beginSamePieces(context, header.spec)
                                                 : beginNewGame(context);
}

Next resign(Context& context) {
    context.current.session().resign();
    return Next::GameOver;
}

std::optional<profile::SavedGame> savedGameOf(const Context& context) {
    for (const profile::SavedGame& saved : context.current.saved()) {
        if (saved.header.spec.mode == context.mode && saved.header.kind == replay::Kind::Game) {
            return saved;
        }
    }
    return std::nullopt;
}

Next carryOn(Context& context, const profile::SavedGame& saved) {
    context.retry.reset();
    if (!context.current.resume(saved, context.now,
                                session::countdownsFor(context.profile.settings()))) {
        return Next::Menu;
    }
    context.mode = saved.header.spec.mode;
    return context.current.session().game().isOver() ? Next::GameOver : Next::Pause;
}

Next beginMatch(Context& context, const std::optional<bot::Contender>& opponent) {
    context.match.start(opponent, context.now);
    ++context.musicRotation;
    return Next::Match;
}

std::optional<Next> host(Context& context) {
    return connect(context, net::Peer::Role::Host);
}

std::optional<Next> join(Context& context) {
    return connect(context, net::Peer::Role::Guest);
}

Next watch(Context& context, replay::SharedReplay replay, Next back) {
    context.watched = std::move(replay);
    context.afterWatching = back;
    return Next::Watch;
}

Next review(Context& context, replay::SharedReplay replay, Next back) {
    context.review.emplace(Context::Reviewing{coach::Review(std::move(replay)), back});
    return Next::Review;
}

Actions replayActions(Context& context, const replay::SharedReplay& replay, Next back) {
    Actions actions{{tr("Review"), [=, &context] { return review(context, replay, back); }, Key::V},
                    {tr("Watch"), [=, &context] { return watch(context, replay, back); }, Key::W},
                    {tr("Same pieces"),
                     [=, &context] { return beginSamePieces(context, replay->header.spec); },
                     Key::S}};
    if (replay->match) {
        actions.pop_back();
    }
    return actions;
}

} // namespace screens
