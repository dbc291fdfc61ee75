#include "net/discovery.hpp"
#include "net/sockets.hpp"
#include "session/rooms/hosting.hpp"
#include "session/rooms/room_client.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"

#include <deque>

using net::Goodbye;
using session::RoomClient;

namespace {

/// A room and its callers on real sockets, with a clock that runs.
struct Loopback {
    bool until(const std::function<bool()>& condition) {
        return testing::eventually([&] {
            host.update(engine::currentTime());
            for (RoomClient& guest : guests) {
                guest.update(engine::currentTime());
            }
            return condition();
        });
    }

    RoomClient& call(const net::Address& to, std::uint32_t protocol = net::protocolVersion) {
        RoomClient& guest = guests.emplace_back(
            RoomClient::Setup{.dial = [to, protocol] { return net::connectTo(to, protocol); },
                              .name = "Bo",
                              .makeSource = {}});
        REQUIRE(until([&] { return guest.stage() != RoomClient::Stage::Calling; }));
        return guest;
    }

    net::Address address{"127.0.0.1", testing::freePort()};
    session::Hosting host{{}, address};
    std::deque<RoomClient> guests;
};

} // namespace

TEST_CASE_METHOD(Loopback, "a busy port has its message") {
    CHECK_THROWS_WITH(net::listenOn(address, 1), ContainsSubstring("in use"));
}

TEST_CASE_METHOD(Loopback, "a caller with another version of the protocol is told so") {
    const RoomClient& guest = call(address, GENERATE(0U, 1U, net::protocolVersion + 1));
    CHECK(guest.parting() == Goodbye::OtherVersion);
    CHECK(call(address).stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "a name that cannot be a host's is reported as unknown") {
    // The resolver refuses an empty label by itself, so nothing leaves this machine.
    CHECK(call({"no..such host"}).parting() == Goodbye::UnknownHost);
}

TEST_CASE_METHOD(Loopback,
                 "malformed, oversized and flooding messages drop that caller and nothing else") {
    const auto [message, times, reason] = GENERATE(table<std::string, int, Goodbye>(
        {{"?", 1, Goodbye::Malformed},
         {"R\x01", 1, Goodbye::Malformed},
         {std::string(net::longestMessage + 1, 'M'), 1, Goodbye::Malformed},
         {room::bytesOf(room::Order{}), 20'000, Goodbye::Flood}}));
    const RoomClient& honest = call(address);
    const std::unique_ptr<net::Link> vandal = net::connectTo(address);
    REQUIRE(until([&] { return vandal->poll().has_value(); }));
    vandal->send(room::bytesOf(room::Join{"", "Eve", false, 77}));
    int sent = 0;
    std::optional<Goodbye> parting;
    REQUIRE(until([&, &message = message, times = times] {
        for (const int batchEnd = std::min(sent + 200, times); sent < batchEnd; ++sent) {
            vandal->send(message);
        }
        const std::optional<net::LinkEvent> event = vandal->poll();
        if (event && std::holds_alternative<Goodbye>(*event)) {
            parting = std::get<Goodbye>(*event);
        }
        return parting.has_value();
    }));
    CHECK(parting == reason);
    CHECK(honest.stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "five seconds of silence are ridden out, and a longer one is noticed",
                 "[slow]") {
    testing::Relay relay(address.port);
    RoomClient& guest = call({"127.0.0.1", relay.port()});
    relay.setLoss(100);
    guest.setReady(true);
    until([start = engine::currentTime()] {
        return engine::elapsed(start, engine::currentTime()) >= 5000;
    });
    relay.setLoss(10);
    const auto isCutOff = [&] { return guest.stage() != RoomClient::Stage::Present; };
    REQUIRE(until([&] { return guest.self()->isReady || isCutOff(); }));
    REQUIRE_FALSE(isCutOff());
    relay.setLoss(100);
    REQUIRE(until(isCutOff));
    CHECK(guest.stage() == RoomClient::Stage::Returning);
}

TEST_CASE("a link that loses half of everything is slow, but holds", "[slow]") {
    const net::Address address{"127.0.0.1", testing::freePort()};
    const std::unique_ptr<net::Listener> listener = net::listenOn(address, 1);
    testing::Relay relay(address.port);
    const std::unique_ptr<net::Link> guest = net::connectTo({"127.0.0.1", relay.port()});
    std::vector<net::Caller> callers;
    REQUIRE(testing::eventually([&] {
        guest->poll();
        callers = listener->receive();
        return !callers.empty();
    }));
    relay.setLoss(50);
    constexpr std::size_t count = 400;
    std::size_t sent = 0;
    std::size_t received = 0;
    bool isLost = false;
    testing::eventually([&, start = engine::currentTime()] {
        for (; sent < engine::elapsed(start, engine::currentTime()) / 20; ++sent) {
            callers.front().link->send("x");
        }
        listener->receive();
        while (const std::optional<net::LinkEvent> event = isLost ? std::nullopt : guest->poll()) {
            received += std::holds_alternative<std::string>(*event) ? 1 : 0;
            isLost = std::holds_alternative<Goodbye>(*event);
        }
        return received >= count || isLost;
    });
    CHECK(received >= count);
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
