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
    wait(30'000);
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

TEST_CASE_METHOD(Friends, "a program that was started again gets its seat back by its name") {
    const room::MemberId seat = client(2).self()->id;
    kill(guests[2]);
    wait(9000);
    CHECK(lobby().find(seat)->isAway);
    const Guest& again = join("Cy");
    wait(3000);
    CHECK(again.client->self()->id == seat);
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
