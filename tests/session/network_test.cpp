#include "engine/sys/text.hpp"
#include "net/discovery.hpp"
#include "session/launcher.hpp"
#include "session/rooms/trust.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"
#include "support/scratch_folder.hpp"

#include <sys/socket.h>

#include <deque>

using net::Goodbye;
using session::RoomClient;

namespace {

/// A room and its callers on real sockets, with a clock that runs.
struct Loopback {
    bool until(const std::function<bool()>& condition) {
        return testing::eventually([&] {
            if (host) {
                host->update(engine::currentTime());
            }
            for (RoomClient& guest : guests) {
                guest.update(engine::currentTime());
            }
            return condition();
        });
    }

    RoomClient& call(const net::Address& to, const net::Key& key = net::newKey(),
                     const std::string& name = "Bo") {
        RoomClient& guest = guests.emplace_back(
            RoomClient::Setup{.dial = [to, key] { return net::connectTo(to, key); },
                              .code = to.code,
                              .name = name,
                              .makeSource = {}});
        REQUIRE(until([&] { return guest.stage() != RoomClient::Stage::Calling; }));
        return guest;
    }

    /// Sends the message so many times, after any others, and returns the reason for being dropped.
    Goodbye answerTo(const std::string& first, const std::string& message = "", int times = 0) {
        const std::unique_ptr<net::Link> link = net::connectTo(address, net::newKey());
        REQUIRE(until([&] { return link->poll().has_value(); }));
        link->send(first);
        std::optional<net::LinkEvent> event;
        const auto isDropped = [&] {
            const int batch = std::min(times, 200);
            times -= batch;
            for (int sent = 0; sent < batch; ++sent) {
                link->send(message);
            }
            event = link->poll();
            return event && std::holds_alternative<Goodbye>(*event);
        };
        REQUIRE(until(isDropped));
        return std::get<Goodbye>(event.value());
    }

    [[nodiscard]] const room::Lobby& lobby() const { return host.value().room().lobby(); }

    net::Address address{"127.0.0.1", testing::freePort()};
    net::Key hostKey = net::newKey();
    std::optional<session::Hosting> host{std::in_place, room::Room::Options(), address, hostKey};
    std::deque<RoomClient> guests;
};

struct Home {
    testing::ScratchFolder folder;
    profile::Home home{folder.path(), folder.path()};
};

} // namespace

TEST_CASE_METHOD(Loopback, "a busy port has its message") {
    CHECK_THROWS_WITH(net::listenOn(address, hostKey, 1), ContainsSubstring("in use"));
}

TEST_CASE_METHOD(Loopback, "a caller with another version of the protocol is told so") {
    CHECK(answerTo(room::bytesOf(room::Join{.version = room::protocolVersion + 1})) ==
          Goodbye::OtherVersion);
    CHECK(call(address).stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "a name that cannot be a host's is reported as unknown") {
    // The resolver refuses an empty label by itself, so nothing leaves this machine.
    CHECK(call({"no..such host"}).parting() == Goodbye::UnknownHost);
}

TEST_CASE_METHOD(Loopback, "an invitation lets its holder in, but only to the host that it names") {
    net::Address invitation{address.host, address.port, lobby().code, hostKey.fingerprint};
    CHECK(lobby().code.size() == 16);
    CHECK(call(net::Address::in(invitation.text())).hostKey() == hostKey.fingerprint);
    invitation.fingerprint = net::newKey().fingerprint;
    CHECK(call(invitation).parting() == Goodbye::WrongKey);
    CHECK(call({address.host, address.port, "GUESSED"}).parting() == Goodbye::NoSuchRoom);
    CHECK(lobby().members.size() == 1);
}

TEST_CASE_METHOD(Loopback, "a caller who comes a moment before the room still gets in") {
    host.reset();
    int calls = 0;
    const auto dial = [&] {
        ++calls;
        if (calls == 2) {
            host.emplace(room::Room::Options(), address, hostKey);
        }
        return net::connectTo(address, net::newKey());
    };
    const RoomClient& guest =
        guests.emplace_back(RoomClient::Setup{.dial = dial, .makeSource = {}});
    REQUIRE(until([&] { return guest.stage() != RoomClient::Stage::Calling; }));
    CHECK(guest.stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "a room is reached over IPv6") {
    address.host = "::1";
    try {
        host.emplace(room::Room::Options(), address, hostKey);
    } catch (const std::runtime_error& error) {
        WARN("skipped: " << error.what());
        return;
    }
    CHECK(call(net::Address::in(address.text())).stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "an eavesdropper sees no name, code or chat", "[slow]") {
    const testing::Relay relay(address.port);
    RoomClient& guest =
        call({address.host, relay.port(), lobby().code}, net::newKey(), "Wilhelmina");
    guest.say("the cake is in the oven", engine::currentTime());
    REQUIRE(until([&] { return !guest.chat().empty(); }));
    REQUIRE(relay.capture().size() > 1000);
    for (const std::string& secret :
         {std::string("Wilhelmina"), lobby().code, std::string("cake")}) {
        CHECK_THAT(relay.capture(), !ContainsSubstring(secret));
    }
}

TEST_CASE_METHOD(Loopback, "leaving and closing are known at once", "[slow]") {
    const RoomClient& stays = call(address);
    call(address).leave();
    REQUIRE(until([&] { return lobby().members.size() == 1 || lobby().members.back().isAway; }));
    CHECK(lobby().members.size() == 1);
    host.reset();
    REQUIRE(until([&] { return stays.stage() != RoomClient::Stage::Present; }));
    CHECK(stays.parting() == Goodbye::RoomClosed);
}

TEST_CASE_METHOD(Loopback,
                 "malformed, oversized and flooding messages drop that caller and nothing else",
                 "[slow]") {
    const auto [message, times, reason] = GENERATE(table<std::string, int, Goodbye>(
        {{"?", 1, Goodbye::Malformed},
         {"R\x01", 1, Goodbye::Malformed},
         {std::string(net::longestMessage + 1, 'M'), 1, Goodbye::Malformed},
         {room::bytesOf(room::Order{}), 20'000, Goodbye::Flood}}));
    const RoomClient& honest = call(address);
    CHECK(answerTo(room::bytesOf(room::Join{"", "Eve", false, 77}), message, times) == reason);
    CHECK(honest.stage() == RoomClient::Stage::Present);
}

TEST_CASE_METHOD(Loopback, "callers who never finish the handshake keep nobody out, and are let go",
                 "[slow]") {
    std::deque<engine::Descriptor> idlers;
    for (int count = 0; count < 300; ++count) {
        idlers.emplace_back(testing::connectedSocket(address.port));
        ::send(idlers.back().number(), "\x16\x03\x01", 3, MSG_NOSIGNAL);
        host.value().update(engine::currentTime());
    }
    CHECK(call(address).stage() == RoomClient::Stage::Present);
    const auto isLetGo = [](const engine::Descriptor& idler) {
        char byte = 0;
        return ::recv(idler.number(), &byte, 1, MSG_DONTWAIT) >= 0 || errno != EAGAIN;
    };
    CHECK(until([&] { return std::ranges::all_of(idlers, isLetGo); }));
}

TEST_CASE_METHOD(Loopback,
                 "five seconds of silence are ridden out, and a longer one is called through",
                 "[slow]") {
    testing::Relay relay(address.port);
    RoomClient& guest = call({"127.0.0.1", relay.port()});
    relay.setDark(true);
    guest.setReady(true);
    until([start = engine::currentTime()] {
        return engine::elapsed(start, engine::currentTime()) >= 5000;
    });
    relay.setDark(false);
    const auto isCutOff = [&] { return guest.stage() != RoomClient::Stage::Present; };
    REQUIRE(until([&] { return guest.self()->isReady || isCutOff(); }));
    REQUIRE_FALSE(isCutOff());
    relay.setDark(true);
    REQUIRE(until(isCutOff));
    relay.setDark(false);
    REQUIRE(until([&] { return guest.stage() != RoomClient::Stage::Returning; }));
    CHECK(guest.stage() == RoomClient::Stage::Present);
    CHECK(lobby().members.size() == 1);
}

TEST_CASE_METHOD(Home, "a home has one key, which only its owner can read") {
    namespace fs = std::filesystem;
    const net::Key key = session::keyOf(home);
    CHECK(key.fingerprint.size() == net::fingerprintLength);
    CHECK(session::keyOf(home).fingerprint == key.fingerprint);
    CHECK(fs::status(home.keyFile()).permissions() ==
          (fs::perms::owner_read | fs::perms::owner_write));
    folder.write("key.pem", key.pem.substr(0, 40));
    CHECK_THROWS_WITH(session::keyOf(home), ContainsSubstring("key.pem: holds no key"));
}

TEST_CASE_METHOD(Home, "the samples of a key and of the servers that know it open whole") {
    // The key was made for this test, and guards nothing.
    std::filesystem::copy(SOURCE_FOLDER "/tests/session/samples/key-1.pem", home.keyFile());
    std::filesystem::copy(SOURCE_FOLDER "/tests/session/samples/known-servers-1.txt",
                          home.knownServersFile());
    const std::string fingerprint = session::keyOf(home).fingerprint;
    CHECK(session::withKnownKey({"den"}, home).fingerprint == fingerprint);
    CHECK(session::withKnownKey({"::1", 7}, home).fingerprint == fingerprint);
}

TEST_CASE_METHOD(Home,
                 "a known server is asked for its old key, unless an invitation names a new one") {
    const std::string first(net::fingerprintLength, 'a');
    const std::string second(net::fingerprintLength, 'b');
    folder.write("known-servers.txt", "\uFEFFden#" + first + "\r\n\r\n[::1]:7#" + first + "\r\n");
    CHECK(session::withKnownKey({"DEN"}, home).fingerprint == first);
    CHECK(session::withKnownKey({"den", 7}, home).fingerprint.empty());
    const net::Address invitation{"den", net::defaultPort, "CODE", second};
    CHECK(session::withKnownKey(invitation, home).fingerprint == second);

    profile::Store store(home);
    session::rememberServer(invitation, home, store);
    store.flush();
    CHECK(engine::readFile(home.knownServersFile(), 1) ==
          "[::1]:7#" + first + "\nden#" + second + "\n");
    folder.write("known-servers.txt", "\nden#12");
    CHECK_THROWS_WITH(session::withKnownKey({"den"}, home),
                      ContainsSubstring("known-servers.txt:2"));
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

TEST_CASE("addresses and invitations are read as people type and paste them") {
    const std::string key(net::fingerprintLength, 'c');
    CHECK(net::Address::in(" 10.0.0.2 : 77 ").text() == "10.0.0.2:77");
    CHECK(net::Address::in("den:77/ab12").text() == "den:77/AB12");
    CHECK(net::Address::in("den").port == net::defaultPort);
    CHECK(net::Address::in("[::1]:77/CODE") == net::Address{"::1", 77, "CODE"});
    CHECK(net::Address::in("::1").text() == "[::1]");
    CHECK(net::Address::in("<den/ab12#" + engine::upperCased(key) + ">.\r\n").text() ==
          "den/AB12#" + key);
    CHECK_THROWS_WITH(net::Address::in("den/a b"), ContainsSubstring("code"));
    CHECK_THROWS_WITH(net::Address::in("den:70000"), ContainsSubstring("port"));
    CHECK_THROWS_WITH(net::Address::in("den:1:2"), ContainsSubstring("[IPV6]:PORT"));
    CHECK_THROWS_WITH(net::Address::in("den/ab12#" + key.substr(1)),
                      ContainsSubstring("not whole"));
    CHECK_THROWS_WITH(net::Address::in("den/ab12#"), ContainsSubstring("not whole"));
}

TEST_CASE("an address is public, local or neither") {
    const std::vector<engine::Network> own{
        {"192.168.1.20", 24}, {"8.8.8.8", 24}, {"2001:db8:1:2::5", 64}};
    const auto [host, isPublic, isLocal] =
        GENERATE(table<std::string, bool, bool>({{"192.168.1.7", false, true},
                                                 {"192.168.2.7", false, false},
                                                 {"127.0.0.1", false, true},
                                                 {"127.evil.example", false, false},
                                                 {"8.8.8.9", true, false},
                                                 {"172.32.0.1", true, false},
                                                 {"100.64.0.1", false, false},
                                                 {"192.0.0.2", false, false},
                                                 {"198.19.0.1", false, false},
                                                 {"2001:db8:1:2::9", true, true},
                                                 {"2001:db8:1:3::9", true, false},
                                                 {"fd00::1", false, false}}));
    CAPTURE(host);
    CHECK(net::Address{host}.isPublic() == isPublic);
    CHECK(net::Address{host}.isLocalTo(own) == isLocal);
}
