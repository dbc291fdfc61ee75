#include "replay/match_replay.hpp"
#include "session/simulation/simulated_room.hpp"
#include "support/catch.hpp"

#include <algorithm>

using net::Goodbye;
using room::Order;
using session::RoomClient;
using testing::SimulatedRoom;

namespace {

rules::Match storedBy(const SimulatedRoom::Guest& guest) {
    return replay::decode(guest.stored)->match->match;
}

/// Ana owns the room, and Bo and Cy follow.
struct Friends : SimulatedRoom {
    explicit Friends(int rounds = 1) : SimulatedRoom(1, {.roundsToWin = rounds}) {
        for (const char* const name : {"Ana", "Bo", "Cy"}) {
            join(name).line->lossPercent = 0;
            wait(1000);
        }
    }

    RoomClient& client(int index) { return *guests.at(index).client; }

    /// Makes a call, sends the messages, and returns the reason if the caller is dropped for them.
    std::optional<Goodbye> answerTo(const std::vector<std::string>& messages,
                                    const std::string& host = "192.0.2.9",
                                    engine::Millis patience = 300) {
        const std::unique_ptr<net::Link> link = call(host, std::make_shared<Line>(Line{10, 0}));
        for (const std::string& message : messages) {
            link->send(message);
        }
        for (const engine::Millis end = now + patience; now < end; wait(50)) {
            while (const std::optional<net::LinkEvent> event = link->poll()) {
                if (const auto* const reason = std::get_if<Goodbye>(&*event)) {
                    return *reason;
                }
            }
        }
        return std::nullopt;
    }

    static std::string joining(const std::string& code) {
        return room::bytesOf(room::Join{code, "Eve", false, 77});
    }
};

} // namespace

TEST_CASE("matches of eight with stalls, blackouts and kills end the same for all who stay",
          "[slow]") {
    const int seed = GENERATE(range(1, 7));
    CAPTURE(seed);
    CHECK(testing::agreesThroughTrouble(seed));
}

TEST_CASE("100 matches for two over a bad link end the same on both sides", "[slow]") {
    int attacks = 0;
    for (int seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        SimulatedRoom room(seed, {.roundsToWin = 1 + seed % 2});
        const SimulatedRoom::Guest& ana = room.join("Ana");
        const SimulatedRoom::Guest& bo = room.join("Bo");
        room.start();
        REQUIRE(room.playOut());
        const rules::Match match = storedBy(ana);
        REQUIRE_FALSE(match.forfeited());
        REQUIRE(match.winner().value() == storedBy(bo).winner());
        for (const rules::Seat seat : match.seats()) {
            REQUIRE(match.totals(seat) == storedBy(bo).totals(seat));
            attacks += match.totals(seat).attack;
        }
    }
    CHECK(attacks > 0);
}

TEST_CASE("whoever leaves forfeits, and a name does not make a person a bot") {
    SimulatedRoom room;
    const SimulatedRoom::Guest& ana = room.join("Ana");
    const SimulatedRoom::Guest& namesake = room.join("Bot level 8");
    room.start();
    room.wait(3000);
    namesake.client->leave();
    REQUIRE(room.playOut());
    const replay::Header header = replay::decode(ana.stored)->match->header;
    CHECK(storedBy(ana).winner() == header.own);
    CHECK(header.firstOpponent().kind == replay::Participant::Kind::Remote);
    CHECK(header.firstOpponent().level == 0);
    CHECK(storedBy(namesake).winner() == header.own);
}

TEST_CASE("a player who stalls or is cut off loses that round only") {
    Friends room(3);
    room.client(2).ask(Order{Order::Kind::Seated, 0, room.client(2).self()->id});
    room.start();
    room.wait(3000);
    const bool stalls = GENERATE(true, false);
    if (stalls) {
        room.guests[1].stalledUntil = room.now + 12'000;
    } else {
        room.blackOut(room.guests[1], 12'000);
    }
    REQUIRE(room.playOut());
    const auto stored = replay::decode(room.guests[1].stored)->match;
    CHECK(replay::verified(stored->rounds.front().sides.at(1)).game().ending() ==
          rules::Ending::Resigned);
    CHECK(replay::verified(stored->rounds.back().sides.at(1)).game().piecesLocked() > 10);
    CHECK(stored->match.winner() == storedBy(room.guests[0]).winner());
    CHECK(room.lobby().members.size() == 3);
}

TEST_CASE_METHOD(Friends, "five seconds of silence cost nothing, and the own piece never waits") {
    start();
    wait(2500);
    const rules::Game& own = client(1).match()->timelineOf(1).game();
    const int before = own.piecesLocked();
    blackOut(guests[1], 5000);
    wait(4000);
    CHECK(own.piecesLocked() >= before + 10);
    REQUIRE(playOut());
    CHECK(storedBy(guests[1]).game(1).ending() != rules::Ending::Resigned);
}

TEST_CASE_METHOD(Friends, "a room that is lost, or stands still, leaves no result") {
    start();
    wait(4000);
    if (GENERATE(true, false)) {
        server.reset();
    } else {
        now += 12'000;
    }
    wait(80'000);
    for (const Guest& guest : guests) {
        CHECK_FALSE(storedBy(guest).winner());
    }
}

TEST_CASE_METHOD(Friends,
                 "whoever comes late watches at once and plays next, and wins are counted") {
    start();
    wait(5000);
    const Guest& late = join("Di");
    const Guest& spectator = join("Ed", /*watches=*/true);
    wait(3000);
    REQUIRE(late.client->match() != nullptr);
    CHECK_FALSE(late.client->match()->seat());
    CHECK(late.client->match()->match().game(0).piecesLocked() > 10);
    REQUIRE(playOut());
    CHECK(late.stored.empty());
    CHECK(lobby().members.at(storedBy(guests[0]).winner().value()).wins == 1);
    start();
    wait(2000);
    CHECK(late.client->match()->seat() == 3);
    CHECK_FALSE(spectator.client->match()->seat());
}

TEST_CASE_METHOD(Friends, "a seat in a locked room is kept for its key, and not for its name") {
    const room::MemberId seat = client(2).self()->id;
    client(0).ask(Order{Order::Kind::Lock, 1});
    kill(guests[2]);
    wait(11'000);
    REQUIRE(lobby().find(seat)->isAway);
    const Guest& namesake = join("Cy");
    const Guest& again = join("Cyril", /*watches=*/false, guests[2].line->key);
    wait(3000);
    CHECK(namesake.client->parting() == Goodbye::Locked);
    CHECK(again.client->self()->id == seat);
}

TEST_CASE_METHOD(Friends, "equal names are told apart, also for two programs of one home") {
    join("Bo", /*watches=*/false, guests[1].line->key);
    wait(3000);
    client(2).ask(room::Rename{"Bo"});
    wait(1000);
    CHECK(client(1).self()->name == "Bo");
    CHECK(client(3).self()->name == "Bo 2");
    CHECK(client(2).self()->name == "Bo 3");
}

TEST_CASE_METHOD(Friends, "wins and removal go by the key") {
    start();
    REQUIRE(playOut());
    const int winner = storedBy(guests[0]).winner().value();
    const std::string key = guests.at(winner).line->key;
    client(winner).leave();
    wait(1000);
    const Guest& again = join("Disguised", /*watches=*/false, key);
    wait(3000);
    CHECK(again.client->self()->wins == 1);
    const Guest& twin = join("Twin", /*watches=*/false, key);
    wait(3000);

    client(winner == 0 ? 1 : 0).ask(Order{Order::Kind::Remove, 0, again.client->self()->id});
    wait(1000);
    const Guest& onceMore = join("Another", /*watches=*/false, key);
    wait(3000);
    CHECK(onceMore.client->parting() == Goodbye::Removed);
    CHECK(twin.client->parting() == Goodbye::Removed);
}

TEST_CASE_METHOD(
    Friends, "the owner hands the room over, and whoever has it gets it back after an absence") {
    client(2).ask(Order{Order::Kind::HandOver, 0, client(2).self()->id});
    client(0).ask(Order{Order::Kind::HandOver, 0, client(1).self()->id});
    wait(1000);
    CHECK(client(1).isOwner());
    blackOut(guests[1], 15'000);
    wait(14'000);
    CHECK(client(0).isOwner());
    wait(15'000);
    CHECK(client(1).isOwner());
    CHECK_FALSE(client(0).isOwner());
}

TEST_CASE_METHOD(Friends, "the owner starts without an idle player, who watches") {
    client(0).setReady(true);
    client(0).ask(Order{Order::Kind::Start});
    wait(1000);
    client(1).setReady(true);
    client(1).ask(Order{Order::Kind::Start});
    wait(1000);
    REQUIRE_FALSE(lobby().isPlaying);
    client(0).ask(Order{Order::Kind::Start});
    wait(1000);
    CHECK(client(2).match()->match().seats().size() == 2);
    CHECK_FALSE(client(2).match()->seat());
}

TEST_CASE("three players and two teams play first to two") {
    Friends room(2);
    room.client(0).ask(Order{Order::Kind::Teams, GENERATE(0, 1)});
    room.wait(1000);
    room.start();
    REQUIRE(room.playOut());
    const rules::Match match = storedBy(room.guests[1]);
    CHECK(match.round() >= 1);
    CHECK(match.totals(match.winner().value()).wins == 2);
}

TEST_CASE_METHOD(Friends, "if all are cut off together, the match has no result") {
    client(0).ask(Order{Order::Kind::AddBot, 1});
    wait(1000);
    start();
    wait(3000);
    for (Guest& guest : guests) {
        blackOut(guest, 14'000);
    }
    REQUIRE(playOut());
    for (const Guest& guest : guests) {
        CHECK_FALSE(storedBy(guest).winner());
        CHECK(guest.client->stage() == RoomClient::Stage::Present);
    }
}

TEST_CASE("a wait says whom it is for, and how long it has left") {
    Friends room(3);
    room.client(2).leave();
    room.start();
    room.wait(2000);
    room.guests[1].stalledUntil = room.now + 25'000;
    room.wait(4000);
    const auto laggard = room.client(0).match()->laggard(room.now);
    REQUIRE(laggard);
    CHECK(laggard->seat == 1);
    CHECK(laggard->timeLeft / 1000 == 6);
    room.wait(12'000);
    CHECK(room.client(0).lobby().members.at(1).isAway);
    CHECK(room.client(0).lobby().secondsToWait > 15);
}

TEST_CASE_METHOD(Friends, "chat stays text, has a limited rate, and can be muted") {
    client(2).setMuted(*client(1).self(), true);
    client(1).ask(room::Chat{"\x1B[2J<b>hi\n" + std::string(200, 'x')});
    for (int line = 0; line < 20; ++line) {
        client(1).ask(room::Chat{"spam"});
    }
    wait(1000);
    REQUIRE(client(0).chat().size() == 5);
    CHECK(client(0).chat().front().name == "Bo");
    CHECK(client(0).chat().front().text == "\uFFFD[2J<b>hi\uFFFD" + std::string(90, 'x'));
    CHECK(client(2).chat().empty());

    int said = 0;
    while (said < 20 && client(0).say("hello", now)) {
        ++said;
    }
    wait(1000);
    CHECK(said == 4);
    CHECK(client(2).takeUnreadChat().size() == 4);
    CHECK(client(2).takeUnreadChat().empty());
}

TEST_CASE("a hosted room admits a caller from outside the local network only with its secret") {
    const auto [host, code, isAdmitted] =
        GENERATE(table<std::string, std::string, bool>({{"127.0.0.1", "", true},
                                                        {"8.8.8.8", "", false},
                                                        {"8.8.8.8", "WRONG", false},
                                                        {"8.8.8.8", "secret", true}}));
    room::Server server({});
    const room::Room& room = server.keepRoom("SECRET");
    auto [own, other] = net::pipe();
    own->send(room::bytesOf(room::Join{code, "Al"}));
    server.admit({std::move(other), host}, 0);
    server.update(0);
    CHECK(room.lobby().members.empty() != isAdmitted);
}

TEST_CASE_METHOD(Friends, "only the owner adds bots, sets handicaps, removes and locks") {
    const int giver = GENERATE(0, 1);
    const room::MemberId cy = client(2).self()->id;
    for (const Order order : {Order{Order::Kind::AddBot, 2},
                              {Order::Kind::Handicap, 4, client(0).self()->id},
                              {Order::Kind::Remove, 0, cy},
                              {Order::Kind::Lock, 1}}) {
        client(giver).ask(order);
    }
    wait(1000);
    const bool isOwner = giver == 0;
    CHECK((lobby().members.back().botLevel == 2) == isOwner);
    CHECK((lobby().members.front().handicap == 4) == isOwner);
    CHECK((client(2).parting() == Goodbye::Removed) == isOwner);
    CHECK((answerTo({joining(code)}) == Goodbye::Locked) == isOwner);
}

TEST_CASE("a new bot does not start a match for an owner who was ready") {
    SimulatedRoom room(1, {});
    RoomClient& owner = *room.join("Ana").client;
    room.wait(2000);
    owner.setReady(true);
    owner.ask(Order{Order::Kind::AddBot, 1});
    room.wait(2000);
    CHECK(owner.lobby().players() == 2);
    CHECK_FALSE(owner.lobby().isPlaying);
}

TEST_CASE_METHOD(Friends, "two teams with a bot play to one result, which teammates share") {
    client(0).ask(Order{Order::Kind::AddBot, 1});
    client(0).ask(Order{Order::Kind::Teams, 1});
    wait(1000);
    start();
    REQUIRE(playOut());
    const rules::Match match = storedBy(guests[2]);
    CHECK(match.hasWon(0) == match.hasWon(2));
    CHECK(match.hasWon(1) == match.hasWon(3));
    CHECK(match.hasWon(0) != match.hasWon(1));
    CHECK(match.totals(3).pieces > 0);
}

TEST_CASE_METHOD(Friends,
                 "a room takes eight players and sixteen spectators, and passes to a new owner") {
    while (guests.size() < 25) {
        join("Guest");
        wait(100);
    }
    wait(4000);
    CHECK(lobby().seatsTaken() == 8);
    CHECK(lobby().spectators() == 16);
    CHECK(std::ranges::count_if(guests, [](const Guest& guest) {
              return guest.client->parting() == Goodbye::Full;
          }) == 1);
    client(0).leave();
    wait(1000);
    CHECK(client(1).isOwner());
}

TEST_CASE_METHOD(Friends, "a bad caller is dropped with the reason, and the match goes on") {
    start();
    CHECK(answerTo({"?"}) == Goodbye::Malformed);
    CHECK(answerTo({joining(code), std::string(room::longestRequest + 1, 'M')}) ==
          Goodbye::Malformed);
    std::vector<std::string> flood(5000, room::bytesOf(Order{}));
    flood.front() = joining(code);
    CHECK(answerTo(flood) == Goodbye::Flood);
    CHECK(answerTo({}, "192.0.2.9", 11'000) == Goodbye::Idle);
    REQUIRE(playOut());
    CHECK(storedBy(guests[0]).winner() == storedBy(guests[2]).winner().value());
}

TEST_CASE_METHOD(Friends, "an impossible move forfeits, and the others agree") {
    start();
    wait(3000);
    const auto cheat =
        GENERATE(replay::Entry{0, rules::Garbage{20}}, replay::Entry{14'000, rules::Resign{}},
                 replay::Entry{0, replay::LeftRound{}});
    client(1).ask(room::Moves{lobby().match, 0, {cheat}});
    REQUIRE(playOut());
    CHECK(client(1).parting() == Goodbye::BrokeRules);
    CHECK(storedBy(guests[0]).hasWithdrawn(1));
    CHECK(storedBy(guests[0]).winner() == storedBy(guests[2]).winner().value());
}

TEST_CASE_METHOD(Friends,
                 "wrong codes are rate-limited by address, and a new room gets a long code") {
    for (int guess = 0; guess < 6; ++guess) {
        CHECK(answerTo({joining("NOPE")}) == Goodbye::NoSuchRoom);
    }
    CHECK(answerTo({joining(code)}) == Goodbye::TooManyTries);
    CHECK_FALSE(answerTo({joining("den1")}, "192.0.2.10"));
    wait(15'000);
    CHECK_FALSE(answerTo({joining(code)}));

    RoomClient founder({.dial = [this] { return call("192.0.2.11"); },
                        .name = "\x1B[2Jfounder of the room",
                        .makeSource = {}});
    for (int step = 0; step < 40; ++step) {
        wait(100);
        founder.update(now);
    }
    CHECK_THAT(founder.lobby().code, Matches("[A-Z2-9]{8}"));
    CHECK(founder.self()->name == "\uFFFD[2Jfounder of t");
    CHECK(server->rooms() == 2);
    founder.leave();
    wait(2000);
    CHECK(server->rooms() == 1);
}

TEST_CASE_METHOD(Friends, "all addresses of one IPv6 network share their limits") {
    std::vector<std::unique_ptr<net::Link>> links;
    links.reserve(32);
    for (int number = 0; number < 32; ++number) {
        links.push_back(call("2001:db8::" + std::to_string(number)));
    }
    CHECK(answerTo({}, "2001:db8::ffff") == Goodbye::ServerFull);
    CHECK_FALSE(answerTo({}, "2001:db8:1::1"));
}

TEST_CASE_METHOD(Friends, "one address gets only so many connections") {
    std::vector<std::unique_ptr<net::Link>> links(32);
    std::ranges::generate(links, [this] { return call("192.0.2.9"); });
    CHECK(answerTo({}) == Goodbye::ServerFull);
    CHECK_FALSE(answerTo({}, "192.0.2.10"));
}

TEST_CASE("the delays are kept up to date in the lobby, and left alone during a match") {
    Friends room;
    const auto delayOfBo = [&room] { return room.client(0).lobby().members.at(1).ping; };
    room.guests[1].line->delay = 40;
    room.wait(3000);
    CHECK(delayOfBo() == 80);
    room.start();
    room.guests[1].line->delay = 60;
    room.wait(3000);
    REQUIRE(room.lobby().isPlaying);
    CHECK(delayOfBo() == 80);
}
