#include "session/simulation/simulated_room.hpp"

#include "bot/levels.hpp"
#include "replay/match_replay.hpp"
#include "session/input_source.hpp"

#include <algorithm>
#include <set>

namespace testing {
namespace {

using engine::Millis;

constexpr Millis timeout = net::longestSilence;
constexpr Millis tick = 25;

struct Connection {
    std::array<std::deque<std::pair<Millis, net::LinkEvent>>, 2> queues;
    std::array<Millis, 2> polledAt;
    bool isBroken = false;
};

/// Like the real link, it sends a lost message again, which holds up all after it.
class SimulatedLink final : public net::Link {
public:
    SimulatedLink(SimulatedRoom& world, std::shared_ptr<SimulatedRoom::Line> line,
                  std::shared_ptr<Connection> connection, int end)
        : m_world(world), m_line(std::move(line)), m_connection(std::move(connection)), m_end(end) {
        put(net::Connected{});
    }

    ~SimulatedLink() override {
        if (!m_connection->isBroken) {
            put(net::Goodbye::Left);
        }
    }

    std::optional<net::LinkEvent> poll() override {
        const Millis now = m_world.now;
        const bool isDark = now < m_line->darkUntil;
        m_connection->isBroken = m_connection->isBroken || silence() > timeout;
        m_connection->polledAt.at(m_end) = now;
        if (m_connection->isBroken) {
            return net::Goodbye::Silence;
        }
        auto& queue = m_connection->queues.at(m_end);
        if (isDark || queue.empty() || queue.front().first > now) {
            return std::nullopt;
        }
        net::LinkEvent event = std::move(queue.front().second);
        queue.pop_front();
        if (const auto* const message = std::get_if<std::string>(&event);
            message != nullptr && m_end == 0) {
            m_line->bytesReceived += message->size();
        }
        return event;
    }

    void send(const std::string& message) override { put(message); }
    void drop(net::Goodbye reason) override { put(reason); }
    [[nodiscard]] int ping() const override { return 2 * static_cast<int>(m_line->delay); }

    [[nodiscard]] std::string peerKey() const override {
        return m_end == 1 ? m_line->key : "server";
    }

    [[nodiscard]] Millis silence() const override {
        const Millis now = m_world.now;
        const Millis darkSince =
            now < m_line->darkUntil ? std::max(m_line->darkSince, m_madeAt) : now;
        return now - std::min(m_connection->polledAt.at(1 - m_end), darkSince);
    }

    [[nodiscard]] std::size_t backlog() const override {
        std::size_t bytes = 0;
        for (const auto& [time, event] : m_connection->queues.at(1 - m_end)) {
            const auto* const message = std::get_if<std::string>(&event);
            bytes += message == nullptr ? 0 : message->size();
        }
        return bytes;
    }

private:
    void put(net::LinkEvent event) {
        Millis at = m_world.now + m_line->delay;
        while (m_world.random.below(100) < m_line->lossPercent) {
            at += 3 * m_line->delay;
        }
        m_connection->queues.at(1 - m_end).emplace_back(at, std::move(event));
    }

    SimulatedRoom& m_world;
    std::shared_ptr<SimulatedRoom::Line> m_line;
    std::shared_ptr<Connection> m_connection;
    int m_end;
    Millis m_madeAt = m_world.now;
};

void makeTrouble(SimulatedRoom& world) {
    SimulatedRoom::Guest& guest = world.guests.at(world.random.below(rules::mostSeats));
    const Millis span = 1000 + world.random.below(17'000);
    if (!guest.client || guest.client->stage() != session::RoomClient::Stage::Present ||
        world.now < std::max(guest.stalledUntil, guest.line->darkUntil)) {
        return;
    }
    switch (world.random.below(5)) {
    case 0: world.kill(guest); break;
    case 1:
    case 2: guest.stalledUntil = world.now + span; break;
    default: world.blackOut(guest, span);
    }
}

} // namespace

SimulatedRoom::SimulatedRoom(std::uint64_t seed, const room::Rules& rules)
    : random(seed),
      server(std::in_place, room::Room::Options{.isOnServer = true, .rules = rules, .seed = seed}),
      m_room(&server->keepRoom(code)) {}

SimulatedRoom::Guest& SimulatedRoom::join(const std::string& name, bool watches,
                                          const std::string& key) {
    Guest& guest = guests.emplace_back();
    guest.line->key = key.empty() ? std::to_string(guests.size()) : key;
    const auto makeSource = [this] {
        constexpr bot::Level careless{250, {1, 1}, 25};
        return std::make_unique<session::BotSource>(bot::Pilot(careless, random.next()));
    };
    const auto keep = [&guest](session::RoomMatch& match) {
        if (match.isClosed()) {
            guest.stored = match.record().bytes();
        }
    };
    guest.client = std::make_unique<session::RoomClient>(
        session::RoomClient::Setup{[this, &guest] { return call("192.0.2.1", guest.line); }, code,
                                   name, watches, makeSource, keep});
    return guest;
}

std::unique_ptr<net::Link> SimulatedRoom::call(const std::string& host,
                                               std::shared_ptr<Line> line) {
    const auto connection = std::make_shared<Connection>(Connection{{}, {now, now}});
    if (server) {
        server->admit({std::make_unique<SimulatedLink>(*this, line, connection, 1), host}, now);
    }
    return std::make_unique<SimulatedLink>(*this, std::move(line), connection, 0);
}

void SimulatedRoom::blackOut(Guest& guest, Millis span) const {
    guest.line->darkSince = now;
    guest.line->darkUntil = now + span;
}

void SimulatedRoom::kill(Guest& guest) const {
    blackOut(guest, 3'600'000);
    guest.client.reset();
}

void SimulatedRoom::wait(Millis span) {
    for (const Millis end = now + span; now < end;) {
        now += tick;
        if (server) {
            server->update(now);
        }
        for (Guest& guest : guests) {
            if (guest.client && now >= guest.stalledUntil) {
                guest.client->update(now);
            }
        }
    }
}

void SimulatedRoom::start() {
    for (int tries = 0; tries < 100 && !lobby().isPlaying; ++tries) {
        wait(500);
        const bool isEveryoneHere = std::ranges::none_of(guests, [](const Guest& guest) {
            return guest.client && guest.client->stage() == session::RoomClient::Stage::Calling;
        });
        for (Guest& guest : guests) {
            if (guest.client && isEveryoneHere && !lobby().isPlaying) {
                guest.client->setReady(true);
            }
        }
    }
}

bool SimulatedRoom::playOut() {
    for (int seconds = 0; seconds < 600 && lobby().isPlaying; ++seconds) {
        wait(1000);
    }
    wait(30'000);
    return !lobby().isPlaying;
}

bool agreesThroughTrouble(std::uint64_t seed) {
    SimulatedRoom world(seed);
    for (int seat = 0; seat < rules::mostSeats; ++seat) {
        world.join("Guest " + std::to_string(seat));
    }
    world.wait(3000);
    for (SimulatedRoom::Guest& guest : world.guests) {
        guest.client->ask(room::Order{room::Order::Kind::Teams, seed % 3 == 0 ? 1 : 0});
        if (const room::Member* const self = guest.client->self()) {
            guest.client->ask(
                room::Order{room::Order::Kind::Targeting, 1 + world.random.below(3), self->id});
        }
    }
    world.wait(2000);
    world.start();
    for (int troubles = 0; troubles < 5 && world.lobby().isPlaying; ++troubles) {
        world.wait(2000 + world.random.below(3000));
        makeTrouble(world);
    }
    std::set<std::vector<int>> results;
    const bool hasEnded = world.playOut();
    for (const SimulatedRoom::Guest& guest : world.guests) {
        if (guest.client) {
            const rules::Match match = replay::decode(guest.stored)->match->match;
            std::vector<int> result{match.winner().value_or(-1)};
            for (const rules::Seat seat : match.seats()) {
                result.insert(result.end(), {match.totals(seat).wins, match.totals(seat).pieces,
                                             match.totals(seat).knockOuts, match.placeOf(seat)});
            }
            results.insert(result);
        }
    }
    return hasEnded && results.size() == 1 && results.begin()->front() >= 0;
}

} // namespace testing
