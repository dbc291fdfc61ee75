#include "session/rooms/room_visit.hpp"

#include "session/rooms/trust.hpp"

#include <algorithm>
#include <cmath>

namespace session {

RoomVisit::RoomVisit(profile::Profile& profile, const room::Room::Options& options,
                     const std::optional<net::Address>& listening, Millis now)
    : m_profile(profile), m_opponent(options.opponent),
      m_key(listening ? keyOf(profile.home()) : net::Key()), m_roomTime(now),
      m_hosting(std::make_unique<Hosting>(options, listening, m_key)) {
    if (!listening) {
        m_clock.emplace(now, PlayClock::OnStall::Pause);
    }
}

RoomVisit::RoomVisit(profile::Profile& profile, const room::Room::Options& options, Millis now)
    : RoomVisit(profile, options, std::nullopt, now) {
    m_hasLobby = false;
    if (m_opponent) {
        m_clients.emplace_back(setupFor(profile.playerName()));
    } else {
        RoomClient::Setup left = setupFor("Player 1");
        left.sharesKeyboard = true;
        m_clients.emplace_back(left);

        // Both have the same replay, so only the first stores it.
        RoomClient::Setup right{.dial = left.dial,
                                .name = "Player 2",
                                .makeSource =
                                    [&profile] {
                                        return std::make_unique<KeySource>(
                                            profile.settings().secondHandling());
                                    },
                                .sharesKeyboard = true,
                                .isOffline = true};
        m_clients.emplace_back(std::move(right));
    }
    update(now);
    for (RoomClient& client : m_clients) {
        client.setReady(true);
    }
    update(now);
}

RoomVisit::RoomVisit(profile::Profile& profile, const std::string& name,
                     const room::Room::Options& options,
                     const std::optional<net::Address>& listening, Millis now)
    : RoomVisit(profile, options, listening, now) {
    m_clients.emplace_back(setupFor(name));
    update(now);
}

RoomVisit::RoomVisit(profile::Profile& profile, const std::string& name, net::Address address,
                     bool watches, room::Rules rules)
    : m_profile(profile), m_address(withKnownKey(std::move(address), profile.home())),
      m_rulesForNewRoom(std::move(rules)), m_key(keyOf(profile.home())) {
    RoomClient::Setup setup = setupFor(name);
    setup.watches = watches;
    m_clients.emplace_back(std::move(setup));
}

/// The room runs once more, so that a host who leaves a match forfeits it as anyone else would.
// NOLINTNEXTLINE(bugprone-exception-escape): each optional is checked before its value is taken.
RoomVisit::~RoomVisit() {
    for (RoomClient& client : m_clients) {
        client.leave();
    }
    if (m_hosting) {
        m_hosting->update(m_roomTime);
    }
}

RoomClient::Setup RoomVisit::setupFor(const std::string& name) {
    return {.dial =
                [this] {
                    return m_hosting ? m_hosting->dial(m_roomTime)
                                     : net::connectTo(m_address, m_key);
                },
            .code = m_address.code,
            .name = name,
            .makeSource =
                [this] { return std::make_unique<KeySource>(m_profile.settings().handling()); },
            .keep = std::ref(m_keeper),
            .isOffline = isOffline()};
}

Millis RoomVisit::update(Millis now) {
    constexpr Millis betweenPollsInPlay = 4;
    constexpr Millis betweenPolls = 16;
    roomTimeAt(now);
    updateClients();
    bool isThinking = false;
    if (m_hosting) {
        isThinking = m_hosting->update(m_roomTime);
        updateClients(); // They hear the room's answer now, and not a frame later.
    }
    // A friend's address on the local network may be another's tomorrow, so only servers are kept.
    if (!m_hasArrived && client().lobby().isOnServer) {
        arriveAtServer();
    }

    const room::Lobby& lobby = client().lobby();
    const bool isAtRest = isOffline() && !lobby.isPlaying && lobby == m_hosting->room().lobby();
    if (isPaused() || isAtRest) {
        return engine::forever;
    }
    if (isThinking) {
        return 1;
    }
    return lobby.isPlaying && !isOffline() ? betweenPollsInPlay : betweenPolls;
}

Millis RoomVisit::roomTimeAt(Millis at) {
    if (!m_clock) {
        m_roomTime = at;
        return at;
    }
    const PlayClock::Progress progress = m_clock->advanceTo(at);
    if (progress.hasEndedCountdown) {
        for (Session* const session : sessions()) {
            session->resume(m_roomTime);
        }
    }
    m_roomTime += std::min(progress.passed, timeThatBotsAllow());
    if (progress.hasPausedItself) {
        halt();
    }
    if (isPaused() && (match() == nullptr || match()->isClosed())) {
        m_clock->run(at); // There is nothing to pause between matches.
    }
    return m_roomTime;
}

void RoomVisit::pause(Millis at) {
    roomTimeAt(at);
    if (m_clock) {
        m_clock->pause();
    }
    halt();
}

void RoomVisit::resume(Millis at) {
    if (isPaused()) {
        // A round that has not begun still has its own countdown to come.
        const bool isInRound = std::ranges::count(sessions(), Phase::Paused, &Session::phase) > 0;
        m_clock.value().countDown(isInRound ? room::countdownLength : 0, at);
    }
}

int RoomVisit::beat() const {
    float beats = m_clock ? m_clock->beatsLeft() : 0;
    for (const Session* const session : sessions()) {
        beats = std::max(beats, isPaused() ? 0 : session->clock().beatsLeft());
    }
    return static_cast<int>(std::ceil(beats));
}

Occasion RoomVisit::occasion() const {
    Occasion occasion{.stage = isPaused() ? Occasion::Stage::Paused : Occasion::Stage::Playing,
                      .actions = match()->seat() ? match()->header().spec.rules.actions
                                                 : rules::ActionSet(),
                      .isSolo = false,
                      .canPause = isOffline()};
    if (match()->isClosed()) {
        occasion.stage = Occasion::Stage::Over;
    }
    return occasion;
}

Session* RoomVisit::sessionOf(std::size_t person) const {
    return match(person) == nullptr ? nullptr : match(person)->session();
}

std::vector<Session*> RoomVisit::sessions() const {
    std::vector<Session*> found;
    for (std::size_t person = 0; person < people(); ++person) {
        if (Session* const session = sessionOf(person)) {
            found.push_back(session);
        }
    }
    return found;
}

void RoomVisit::arriveAtServer() {
    m_hasArrived = true;
    rememberServer(invitation(), m_profile.home(), m_profile.store());
    if (m_address.code.empty()) {
        client().ask(m_rulesForNewRoom);
    }
}

net::Address RoomVisit::invitation(const std::optional<net::Address>& place) const {
    net::Address address = m_address;
    if (place || m_hosting) {
        address = place ? *place : net::addressToGiveOut(m_hosting->listening().value());
    }
    address.code = m_clients.front().lobby().code;
    address.fingerprint = m_clients.front().hostKey();
    return address;
}

void RoomVisit::updateClients() {
    for (RoomClient& client : m_clients) {
        client.update(m_roomTime);
    }
}

void RoomVisit::halt() {
    for (Session* const session : sessions()) {
        session->advanceTo(m_roomTime);
        if (isOffline() && session->phase() == Phase::Running) {
            session->pause(m_roomTime);
        }
        session->letGoOfKeys();
    }
}

/// Nobody else is waiting, so a bot that thinks slowly holds the clock up and does not lose.
rules::Time RoomVisit::timeThatBotsAllow() const {
    constexpr rules::Time longestBotLag = 2000;
    const room::MatchRunner* const runner = m_hosting->room().runner();
    const rules::Time lag = runner == nullptr ? 0 : runner->lagOfBots(m_roomTime);
    return longestBotLag - std::min(lag, longestBotLag);
}

} // namespace session
