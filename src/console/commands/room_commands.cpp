#include "bot/competence.hpp"
#include "bot/levels.hpp"
#include "console/commands/commands.hpp"
#include "console/commands/progress_bar.hpp"
#include "engine/sys/stop_signal.hpp"
#include "engine/sys/text.hpp"
#include "profile/history/replay_files.hpp"
#include "room/server.hpp"
#include "session/current_game.hpp"
#include "session/input_source.hpp"
#include "session/new_game.hpp"
#include "session/rooms/match_keeper.hpp"
#include "session/rooms/room_client.hpp"
#include "session/rooms/trust.hpp"

#include <fmt/format.h>

#include <thread>

namespace console {
namespace {

using namespace std::chrono_literals;
using session::RoomClient;

bool hasPlayed(const RoomClient& client) {
    const session::RoomMatch* const match = client.match();
    return match != nullptr && match->seat() && match->isClosed();
}

/// Asks again now and then, since a change of the rules takes everyone's readiness back.
void getReady(RoomClient& client, int players) {
    if (const std::string_view reason = bot::whyCannotPlay(client.lobby().rules.spec);
        !reason.empty()) {
        throw std::runtime_error(std::string(reason));
    }
    const room::Member* const self = client.self();
    if (self == nullptr || client.lobby().isPlaying) {
        return;
    }
    if (!self->isSeated) {
        client.ask(room::Order{room::Order::Kind::Seated, 1, self->id});
    } else if (const bool isDue = client.lobby().players() >= players; isDue != self->isReady) {
        client.setReady(isDue);
    }
}

void playOneMatch(RoomClient& client, profile::Profile& profile, const BotVisit& visit) {
    constexpr engine::Millis betweenOrders = 100;
    bool hasArrived = false;
    engine::Millis orderedAt = 0;
    while (!hasPlayed(client) && client.stage() != RoomClient::Stage::Gone &&
           !engine::isStopRequested()) {
        const session::Session* const own =
            client.match() == nullptr ? nullptr : client.match()->session();
        std::this_thread::sleep_for(own != nullptr && own->isThinking() ? 0ms : 5ms);
        const engine::Millis now = engine::currentTime();
        client.update(now);
        profile.update();
        if (!hasArrived && client.lobby().isOnServer) {
            hasArrived = true;
            const net::Address& place = visit.address;
            session::rememberServer({place.host, place.port, "", client.hostKey()}, profile.home(),
                                    profile.store());
            if (place.code.empty()) {
                complain("the room's code is " + client.lobby().code);
            }
        }
        if (engine::elapsed(orderedAt, now) >= betweenOrders && !hasPlayed(client)) {
            orderedAt = now;
            getReady(client, visit.players);
        }
    }
}

} // namespace

void serveRooms(const profile::Home& home, const net::Address& listening,
                const std::vector<std::string>& codes) {
    constexpr engine::Millis longestSleep = 20;
    engine::catchStopSignals();
    const net::Key key = session::keyOf(home);
    const std::unique_ptr<net::Listener> listener =
        net::listenOn(listening, key, room::mostConnections);
    room::Server server({.isOnServer = true, .log = complain});
    for (const std::string& code : codes) {
        server.keepRoom(engine::upperCased(code));
    }
    complain(fmt::format("serving rooms on TCP port {}; the key's fingerprint is {}",
                         listening.port, key.fingerprint));
    while (!engine::isStopRequested()) {
        const auto passStart = std::chrono::steady_clock::now();
        const engine::Millis now = engine::currentTime();
        for (net::Caller& caller : listener->receive()) {
            server.admit(std::move(caller), now);
        }
        const bool isThinking = server.update(now);
        listener->flush();
        if (!isThinking) {
            // A pass costs something for each connection, so packets are left to gather for a
            // moment.
            std::this_thread::sleep_until(passStart + 2ms);
            listener->wait(longestSleep);
        }
    }
}

void joinAsBot(const profile::Home& home, const BotVisit& visit, Format format) {
    engine::catchStopSignals();
    profile::Profile profile(home);
    session::MatchKeeper keeper(profile);
    const net::Key key = session::keyOf(home);
    const net::Address address = session::withKnownKey(visit.address, home);
    RoomClient client({.dial = [&] { return net::connectTo(address, key); },
                       .code = visit.address.code,
                       .name = profile::storedName(
                           visit.name.empty() ? bot::nameOfLevel(visit.level) : visit.name),
                       .makeSource =
                           [&] {
                               return std::make_unique<session::BotSource>(
                                   bot::Pilot(visit.level, session::randomSeed()));
                           },
                       .keep = std::ref(keeper)});
    playOneMatch(client, profile, visit);
    const bool wasDropped = client.stage() == RoomClient::Stage::Gone;
    client.leave();
    profile.close();
    std::ranges::for_each(profile.takeMessages(), complain);
    if (const std::optional<engine::Path> file = profile::findReplay(home, keeper.lastName())) {
        verifyFiles({file->string()}, format);
    }
    throwIfStopped();
    if (!hasPlayed(client) || client.match()->record().result().state == rules::State::Playing) {
        throw std::runtime_error(wasDropped ? session::wordsOfParting(client.parting())
                                            : "the match has no result");
    }
}

} // namespace console
