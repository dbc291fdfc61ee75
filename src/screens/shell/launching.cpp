#include "screens/shell/launching.hpp"

#include "engine/sys/text.hpp"
#include "net/enet_link.hpp"
#include "screens/play/second_try.hpp"
#include "session/new_game.hpp"

#include <fmt/format.h>

#include <cassert>
#include <utility>

namespace screens {
namespace {

std::optional<Route> connect(Services& services, net::Peer::Role role) try {
    NetworkForm& network = services.memory.network;
    services.match.connect(role == net::Peer::Role::Host
                               ? net::listenOn(network.listening)
                               : net::connectTo(net::Address::in(network.typedAddress)),
                           role, network.name);
    network.trouble.clear();
    return routes::lobby();
} catch (const std::exception& error) {
    services.memory.network.trouble = engine::capitalised(error.what());
    services.log(services.memory.network.trouble);
    return std::nullopt;
}

} // namespace

Route launch(Services& services) {
    const Launch& wanted = services.launch;
    if (wanted.replay) {
        return routes::watch(wanted.replay, routes::menu());
    }
    if (wanted.opponent) {
        return beginMatch(services, wanted.opponent);
    }
    if (wanted.host) {
        return host(services).value_or(routes::network());
    }
    if (wanted.join) {
        return join(services).value_or(routes::network());
    }
    if (wanted.mode == nullptr) {
        return routes::menu();
    }
    Route next = beginNewGame(services);
    if (wanted.position) {
        services.current.session().setUp(*wanted.position);
    }
    return next;
}

Route begin(Services& services, replay::Recorder game) {
    services.memory.mode = game.header().spec.mode;
    services.log(fmt::format("seed {}", game.header().spec.start.seed));
    session::Countdowns countdowns = session::countdownsFor(services.profile.settings());
    if (!services.launch.countsDown) {
        countdowns.atStart = 0;
    }
    services.current.start(std::move(game), services.input.now, countdowns);
    ++services.memory.musicRotation;
    return routes::play();
}

Route beginNewGame(Services& services) {
    const rules::Mode* const mode = services.memory.mode;
    if (mode->flags.contested) {
        return routes::versus(); // The last game was practice that was taken over from a match.
    }
    const profile::Settings& settings = services.profile.settings();
    const rules::GameSpec spec = session::specFor(mode, settings, services.launch.seed);
    return begin(services, session::newGame(spec, settings));
}

Route beginSamePieces(Services& services, const rules::GameSpec& spec) {
    return begin(services, session::samePiecesAs(spec, services.profile.settings()));
}

Route beginSecondTry(Services& services, const std::shared_ptr<SecondTry>& secondTry) {
    assert(secondTry);
    begin(services, session::takeOver(secondTry->retry.start()));
    return routes::play(secondTry);
}

Route beginEditing(Services& services) {
    assert(services.memory.mode->flags.allowsPositions);
    if (const std::optional<profile::SavedGame> saved = savedGameOf(services)) {
        return carryOn(services, *saved, routes::editor());
    }
    beginNewGame(services);
    return routes::editor();
}

Route restart(Services& services, const std::shared_ptr<SecondTry>& secondTry) {
    if (secondTry) {
        return beginSecondTry(services, secondTry);
    }
    const replay::Header& header = services.current.session().recorder().header();
    if (header.kind == replay::Kind::Practice) {
        return beginSamePieces(services, header.spec);
    }
    return beginNewGame(services);
}

Route resign(Services& services) {
    services.current.session().resign();
    return routes::gameOver();
}

std::optional<profile::SavedGame> savedGameOf(const Services& services) {
    for (const profile::SavedGame& saved : services.current.saved()) {
        if (saved.header.spec.mode == services.memory.mode &&
            saved.header.kind == replay::Kind::Game) {
            return saved;
        }
    }
    return std::nullopt;
}

Route carryOn(Services& services, const profile::SavedGame& saved, const Route& next) {
    const session::Countdowns countdowns = session::countdownsFor(services.profile.settings());
    const bool opened = services.current.resume(saved, services.input.now, countdowns);
    if (!opened) {
        return routes::menu();
    }
    services.memory.mode = saved.header.spec.mode;
    return services.current.session().game().isOver() ? routes::gameOver() : next;
}

Route beginMatch(Services& services, const std::optional<bot::Contender>& opponent) {
    services.match.start(opponent, services.input.now);
    ++services.memory.musicRotation;
    return routes::match();
}

std::optional<Route> beginRematch(Services& services) {
    assert(services.match.session() != nullptr);
    services.match.askForRematch(services.input.now);
    if (services.match.session()->match().winner()) {
        return std::nullopt;
    }
    return routes::match();
}

std::optional<Route> host(Services& services) {
    return connect(services, net::Peer::Role::Host);
}

std::optional<Route> join(Services& services) {
    return connect(services, net::Peer::Role::Guest);
}

Route acceptGuest(Services& services) {
    assert(services.match.peer() != nullptr);
    services.match.accept(services.input.now);
    return routes::match();
}

Actions replayActions(Services& services, const replay::SharedReplay& replay, const Route& back) {
    Actions actions{{tr("Review"), [replay, back] { return routes::review(replay, back); }, Key::V},
                    {tr("Watch"), [replay, back] { return routes::watch(replay, back); }, Key::W}};
    if (!replay->match) {
        actions.push_back(
            {tr("Same pieces"),
             [replay, &services] { return beginSamePieces(services, replay->header.spec); },
             Key::S});
    }
    return actions;
}

} // namespace screens
