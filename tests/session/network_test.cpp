#include "net/sockets.hpp"
#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"
#include "session/ladder.hpp"
#include "session/launcher.hpp"
#include "support/catch.hpp"
#include "support/planner.hpp"
#include "support/process.hpp"
#include "support/recordings.hpp"
#include "support/relay.hpp"
#include "support/scratch_folder.hpp"

using engine::Millis;
using net::Goodbye;
using net::Peer;
using rules::Action;

namespace {

/// Two ends of a connection on a virtual clock. A lost message is sent again, and holds up the
/// rest.
struct Wire {
    void put(int to, net::LinkEvent event) {
        Millis at = now + delay + random.below(jitter + 1);
        while (jitter > 0 && random.below(10) == 0) {
            at += 3 * delay;
        }
        queues.at(to).emplace_back(at, std::move(event));
    }

    Millis now = 0;
    Millis delay = 150;
    int jitter = 0;
    std::optional<Millis> cutAt;
    rules::Random random{1};
    std::array<std::deque<std::pair<Millis, net::LinkEvent>>, 2> queues{
        {{{0, net::Connected{}}}, {{0, net::Connected{}}}}};
};

class WireEnd final : public net::Link {
public:
    WireEnd(Wire& wire, int end) : m_wire(wire), m_end(end) {}

    std::optional<net::LinkEvent> poll() override {
        auto& queue = m_wire.queues.at(m_end);
        if (m_wire.cutAt) {
            return m_wire.now > *m_wire.cutAt + 6000
                       ? std::optional<net::LinkEvent>(Goodbye::Silence)
                       : std::nullopt;
        }
        if (queue.empty() || queue.front().first > m_wire.now) {
            return std::nullopt;
        }
        net::LinkEvent event = std::move(queue.front().second);
        queue.pop_front();
        return event;
    }
    void send(const std::string& message) override { m_wire.put(1 - m_end, message); }
    void drop(Goodbye reason) override { m_wire.put(1 - m_end, reason); }
    [[nodiscard]] int ping() const override { return 2 * static_cast<int>(m_wire.delay); }

private:
    Wire& m_wire;
    int m_end;
};

replay::Header headerOfVersion1() {
    replay::Header header = testing::matchOf(2);
    header.spec.version = 1;
    return header;
}

struct Machine {
    [[nodiscard]] session::Session& session() { return launcher.current().session(); }
    [[nodiscard]] const rules::Match& match() { return session().match(); }
    [[nodiscard]] bool isRunning() {
        return launcher.gamesBegun() > 0 && session().phase() == session::Phase::Running;
    }

    void tap(const testing::Taps& taps, Millis now) {
        for (const Action action : taps) {
            session().press(action, now);
            session().release(action, now);
        }
    }

    /// As the file in the history has it.
    [[nodiscard]] std::array<int, 3> storedResult() const {
        const rules::Match match =
            profile::readReplay(profile::replaysIn(profile.home().replayFolder()).at(0))
                ->match->match;
        return {match.winner().value(), match.forfeited() ? -1 : match.totals(0).wins,
                match.forfeited() ? -1 : match.totals(1).wins};
    }

    testing::ScratchFolder home;
    profile::Profile profile{{home.path(), home.path()}};
    session::Launcher launcher{profile, {.seed = 1}};
};

struct SimulatedMatch {
    explicit SimulatedMatch(int rounds = 1, const std::string& guest = "Bo") {
        sides[0].profile.set(profile::Setting::VersusRounds, rounds);
        sides[0].launcher.connect(std::make_unique<WireEnd>(wire, 0), Peer::Role::Host, "Ana");
        sides[1].launcher.connect(std::make_unique<WireEnd>(wire, 1), Peer::Role::Guest, guest);
        wait(200);
        sides[0].launcher.accept(wire.now);
        wait(1800);
    }

    void wait(Millis span) {
        for (const Millis end = wire.now + span; wire.now < end;) {
            wire.now += 25;
            sides[0].launcher.update(wire.now);
            sides[1].launcher.update(wire.now);
        }
    }

    void checkAgreement(int winner) {
        wait(8000);
        CHECK(sides[0].storedResult().front() == winner);
        CHECK(sides[1].storedResult().front() == winner);
    }

    Wire wire;
    std::array<Machine, 2> sides;
};

/// Real ENet on loopback, and a clock that runs.
struct Loopback {
    void update(engine::Millis now = engine::currentTime()) {
        for (net::Caller& caller : listener->receive()) {
            host = Peer(std::move(caller.link), Peer::Role::Host, "Ana");
        }
        host.update(now);
        listener->flush();
        for (Peer& guest : guests) {
            guest.update(engine::currentTime());
        }
    }

    bool until(const std::function<bool()>& condition) {
        return testing::eventually([&] {
            update();
            return condition();
        });
    }

    Peer& call(std::uint16_t port) {
        return guests.emplace_back(net::connectTo({"127.0.0.1", port}, net::protocolOfPairs),
                                   Peer::Role::Guest, "Bo");
    }

    net::Address address{"127.0.0.1", testing::freePort()};
    std::unique_ptr<net::Listener> listener = net::listenOn(address, 4);
    Peer host{nullptr, Peer::Role::Host, "Ana"};
    std::deque<Peer> guests;
};

} // namespace

TEST_CASE("100 matches over a bad link end the same on both sides") {
    int attacks = 0;
    for (int seed = 0; seed < 100; ++seed) {
        SimulatedMatch game(1 + seed % 2);
        game.wire.random = rules::Random(seed);
        game.wire.jitter = 60;
        rules::Random hands(seed, 1);
        for (int tick = 0; !game.sides[0].match().isClosed() || !game.sides[1].match().isClosed();
             ++tick, game.wait(100)) {
            REQUIRE(tick < 5000);
            for (const rules::Seat seat : rules::firstSeats(2)) {
                Machine& side = game.sides.at(seat);
                if (side.isRunning() && hands.below(3) > 0) {
                    const rules::Game& own = side.match().game(seat);
                    const bool isCareful =
                        own.piecesLocked() < (seed % 10 == 0 ? 60 : seed % 4) && !own.isOver();
                    side.tap(isCareful ? testing::planPiece(own, testing::Aim::FourRows)
                                       : testing::Taps{Action::HardDrop},
                             game.wire.now);
                }
            }
        }
        REQUIRE_FALSE(game.sides[0].match().forfeited());
        REQUIRE(game.sides[0].storedResult() == game.sides[1].storedResult());
        REQUIRE(game.sides[0].match().totals(1) == game.sides[1].match().totals(1));
        attacks += game.sides[0].match().totals(1).attack;
    }
    CHECK(attacks > 0);
}

TEST_CASE_METHOD(SimulatedMatch, "when both attack at once, each gets the other's garbage") {
    const auto attackOf = [this](rules::Seat seat) {
        return sides.at(seat).match().totals(seat).attack;
    };
    while (attackOf(0) == 0) {
        for (const rules::Seat seat : rules::firstSeats(2)) {
            sides.at(seat).tap(
                testing::planPiece(sides.at(seat).match().game(seat), testing::Aim::FourRows),
                wire.now);
        }
        wait(100);
    }
    wait(500);
    for (Machine& side : sides) {
        CHECK(side.match().game(0).garbageQueue().rows() == attackOf(1));
        CHECK(side.match().game(1).garbageQueue().rows() == attackOf(0));
    }
}

TEST_CASE_METHOD(SimulatedMatch, "topping out together is a draw on both sides") {
    for (const rules::Seat seat : rules::firstSeats(2)) {
        rules::Events events;
        auto player = sides.at(seat).session().recorder().player(seat);
        player.letPass(1000 - player.game().time(), events);
        player.make(rules::Resign{}, events);
    }
    wait(3000);
    for (Machine& side : sides) {
        CHECK(side.match().round() == 1);
        CHECK(side.match().totals(0).wins + side.match().totals(1).wins == 0);
    }
}

TEST_CASE("a peer that vanishes at the knockout leaves one result") {
    SimulatedMatch game(GENERATE(1, 2));
    while (!game.sides[1].match().game(1).isOver()) {
        game.wait(100);
        game.sides[1].tap({Action::HardDrop}, game.wire.now);
    }
    game.wait(GENERATE(0, 100, 200, 300, 500));
    game.wire.cutAt = game.wire.now;
    const bool hasHeard = game.sides[0].match().game(1).isOver();
    game.wait(8000);
    CHECK(game.sides[1].storedResult().front() == 0);
    CHECK(game.sides[0].match().winner() == (hasHeard ? std::optional(0) : std::nullopt));
}

TEST_CASE_METHOD(SimulatedMatch,
                 "leaving, or an impossible move, loses on both sides with a message") {
    SECTION("leaving") {
        sides[1].launcher.leave();
        checkAgreement(0);
        CHECK(sides[0].session().trouble() == "Bo left.");
    }
    SECTION("cheating") {
        sides[1].launcher.peer()->sendLog({{0, rules::Garbage{20}, GENERATE(0, 1)}});
        checkAgreement(0);
        CHECK_THAT(sides[0].session().trouble(), ContainsSubstring("impossible"));
    }
}

TEST_CASE("beating a guest who is named after a bot does not count on the ladder") {
    SimulatedMatch game(1, "Bot level 8");
    game.sides[1].launcher.leave();
    game.checkAgreement(0);
    profile::History history(game.sides[0].profile.home());
    while (history.readMore()) {
    }
    REQUIRE(history.games().at(0).name == "Bot level 8");
    CHECK(session::Ladder(history.games()).against(8).wins == 0);
}

TEST_CASE_METHOD(SimulatedMatch, "a network match plays on through a pause and a stall") {
    sides[0].session().pause(wire.now);
    const rules::Time before = sides[0].match().game(0).time();
    wire.now += 3000;
    wait(100);
    CHECK(sides[0].isRunning());
    CHECK(sides[0].match().game(0).time() == before + 3100);
}

TEST_CASE_METHOD(SimulatedMatch, "a rematch begins when both have asked") {
    while (!sides[0].match().winner()) {
        sides[1].tap({Action::HardDrop}, wire.now);
        wait(100);
    }
    sides[0].launcher.restart(wire.now);
    wait(1000);
    CHECK(sides[1].match().winner() == 0);
    sides[1].launcher.restart(wire.now);
    wait(2000);
    CHECK((sides[0].isRunning() && sides[1].isRunning()));
}

TEST_CASE_METHOD(Loopback, "a busy port has its message") {
    CHECK_THROWS_WITH(net::listenOn(address, 1), ContainsSubstring("in use"));
}

TEST_CASE(
    "a room takes one guest of protocol 1 while its host is alone, and refuses other versions") {
    Machine host;
    const net::Address address{"127.0.0.1", testing::freePort()};
    host.launcher.hostRoom(address, "Ana", engine::currentTime());
    std::deque<Peer> guests;
    const auto call = [&](std::uint32_t protocol) -> const Peer& {
        const Peer& guest =
            guests.emplace_back(net::connectTo(address, protocol), Peer::Role::Guest, "Bo");
        REQUIRE(testing::eventually([&] {
            host.launcher.update(engine::currentTime());
            std::ranges::for_each(guests, [](Peer& each) { each.update(engine::currentTime()); });
            return guest.stage() != Peer::Stage::Waiting;
        }));
        return guest;
    };
    CHECK_THAT(call(0).partingWords(), ContainsSubstring("version"));
    CHECK(call(net::protocolOfPairs).name() == "Ana");
    CHECK_THAT(call(net::protocolOfPairs).partingWords(), ContainsSubstring("full"));
}

TEST_CASE("a guest falls back to protocol 1 with a host that has no other") {
    Machine guest;
    const net::Address address{"127.0.0.1", testing::freePort()};
    const std::unique_ptr<net::Listener> listener = net::listenOn(address, 4);
    Peer host(nullptr, Peer::Role::Host, "Ana");
    guest.launcher.joinRoom(address, "Bo", /*watches=*/false);
    CHECK(testing::eventually([&] {
        for (net::Caller& caller : listener->receive()) {
            if (caller.protocol == net::protocolOfPairs) {
                host = Peer(std::move(caller.link), Peer::Role::Host, "Ana");
            } else {
                caller.link->drop(Goodbye::OtherVersion);
            }
        }
        host.update(engine::currentTime());
        guest.launcher.update(engine::currentTime());
        return host.name() == "Bo";
    }));
}

TEST_CASE_METHOD(SimulatedMatch, "a link that breaks with both alive gives neither a win") {
    for (Machine& side : sides) {
        side.tap({Action::HardDrop}, wire.now);
    }
    wire.cutAt = wire.now;
    wait(8000);
    for (Machine& side : sides) {
        CHECK_FALSE(side.match().winner());
    }
}

TEST_CASE("a room is found for as long as it answers, under a name that is safe to show") {
    const net::Address place{"127.0.0.1", testing::freePort()};
    net::Beacon beacon(place);
    net::RoomFinder finder({place});
    REQUIRE(testing::eventually([&] {
        beacon.answer(net::NearbyRoom{{"", 77}, "A\x1B", 3});
        finder.update(0);
        return !finder.rooms().empty();
    }));
    CHECK(finder.rooms().front() == net::NearbyRoom{{"127.0.0.1", 77}, "A\uFFFD", 3});
    finder.update(4000);
    CHECK(finder.rooms().empty());
}

TEST_CASE_METHOD(Loopback, "a name that cannot be a host's is reported as unknown") {
    // The resolver refuses an empty label by itself, so nothing leaves this machine.
    const Peer& guest = guests.emplace_back(net::connectTo({"no..such host"}, net::protocolOfPairs),
                                            Peer::Role::Guest, "Bo");
    REQUIRE(until([&] { return guest.parting().has_value(); }));
    CHECK_THAT(guest.partingWords(), ContainsSubstring("No host"));
}

TEST_CASE_METHOD(Loopback,
                 "malformed, oversized and flooding messages drop that peer and nothing else") {
    const auto [message, times, reason] =
        GENERATE(table<std::string, int, Goodbye>({{"?", 1, Goodbye::Malformed},
                                                   {"S\x01", 1, Goodbye::Malformed},
                                                   {std::string(65537, 'E'), 1, Goodbye::Malformed},
                                                   {"E", 20'000, Goodbye::Flood}}));
    const std::unique_ptr<net::Link> vandal = net::connectTo(address, net::protocolOfPairs);
    REQUIRE(until([&] { return vandal->poll().has_value(); }));
    vandal->send("HEve");
    for (int sent = 0; sent < times && !host.parting(); ++sent) {
        vandal->send(message);
        vandal->poll();
        update(0);
    }
    REQUIRE(testing::eventually([&] {
        vandal->poll();
        update(0);
        return host.parting().has_value();
    }));
    CHECK(host.parting()->reason == reason);
    call(address.port);
    CHECK(until([&] { return host.stage() == Peer::Stage::Greeted && host.name() == "Bo"; }));
}

TEST_CASE_METHOD(Loopback, "five seconds of silence are ridden out, and a longer one is reported") {
    testing::Relay relay(address.port);
    Peer& guest = call(relay.port());
    REQUIRE(until([&] {
        return host.stage() == Peer::Stage::Greeted && guest.stage() == Peer::Stage::Greeted;
    }));
    host.start(headerOfVersion1());
    REQUIRE(until([&] { return guest.takeStart().has_value(); }));
    relay.setLoss(100);
    host.sendEntries("late");
    until([start = engine::currentTime()] {
        return engine::elapsed(start, engine::currentTime()) >= 5000;
    });
    relay.setLoss(10);
    REQUIRE(until([&] { return guest.takeEntries() == "late" || guest.parting(); }));
    REQUIRE_FALSE(guest.parting());
    relay.setLoss(100);
    REQUIRE(until([&] { return guest.parting().has_value(); }));
    CHECK_THAT(guest.partingWords(), ContainsSubstring("Ana fell silent"));
}

TEST_CASE_METHOD(Loopback, "a link that loses half of everything is slow, but holds") {
    testing::Relay relay(address.port);
    Peer& guest = call(relay.port());
    REQUIRE(until([&] { return host.stage() == Peer::Stage::Greeted; }));
    host.start(headerOfVersion1());
    REQUIRE(until([&] { return guest.takeStart().has_value(); }));
    relay.setLoss(50);
    constexpr std::size_t count = 400;
    std::size_t sent = 0;
    std::size_t received = 0;
    until([&, start = engine::currentTime()] {
        for (; sent < engine::elapsed(start, engine::currentTime()) / 20; ++sent) {
            host.sendEntries("x");
        }
        received += guest.takeEntries().size();
        return received >= count || guest.parting() || host.parting();
    });
    CHECK(received >= count);
}

TEST_CASE("addresses are read as people type them") {
    CHECK(net::Address::in(" 10.0.0.2 : 77 ").text() == "10.0.0.2:77");
    CHECK(net::Address::in("den:77/ab12").text() == "den:77/AB12");
    CHECK_THROWS_WITH(net::Address::in("den/a b"), ContainsSubstring("code"));
    CHECK_FALSE(net::Address::in("100.64.0.1").isPublic());
    CHECK(net::Address::in("172.32.0.1").isPublic());
    CHECK(net::Address::in("den").port == net::defaultPort);
    CHECK_THROWS_WITH(net::Address::in("den:70000"), ContainsSubstring("port"));
    CHECK_THROWS_WITH(net::Address::in("::1"), ContainsSubstring("IPv4"));
}

TEST_CASE("a network match leaves out the handling and the rules that 1.0.0 does not have") {
    SimulatedMatch game;
    game.sides[0].profile.set(profile::Setting::VersusRules, 2);
    game.sides[1].profile.set(profile::Setting::Dcd, 100);
    game.sides[1].profile.set(profile::Setting::Das, 90);
    game.sides[0].session().resign();
    game.wait(3000);
    for (Machine& side : game.sides) {
        side.launcher.restart(game.wire.now);
    }
    game.wait(3000);
    for (Machine& side : game.sides) {
        REQUIRE(side.isRunning());
        CHECK(side.match().game(1).handling() == rules::Handling{.das = 90});
        CHECK(side.match().game(0).spec().version == 1);
        CHECK(side.match().game(0).spec().mode == rules::modes::versus);
    }
}
