#include "screens/harness/app_driver.hpp"
#include "screens/harness/tour.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/relay.hpp"

using engine::Key;
using testing::AppDriver;

namespace {

void dropUntilResult(AppDriver& game, engine::KeyDown key) {
    game.repeatUntil(
        "the result", [&] { return game.screen() != "match"; },
        [&] {
            game.send(key);
            game.send(engine::KeyUp{key.key, key.pad});
            game.wait(100);
        });
}

} // namespace

TEST_CASE("a lost match can be watched, reviewed and played again, and the ladder remembers it") {
    AppDriver game;
    game.click("Versus");
    game.click("The ladder");
    game.tap({Key::Enter});
    dropUntilResult(game, {Key::Space});
    CHECK(game.shows("You lose"));
    CHECK(game.shows("ATTACK A MINUTE"));

    game.tap({Key::W});
    CHECK(game.shows("Moss, level 1"));
    game.tap({Key::End, Key::Tab, Key::Left, Key::Escape, Key::V});
    CHECK(game.screen() == "review");
    game.tap({Key::Escape, Key::R});
    CHECK(game.screen() == "match");
    game.tap({Key::Escape});
    game.click("Leave the match");
    game.click("The ladder");
    game.wait(100);
    CHECK(game.shows("0 won, 1 lost"));
    game.tap({Key::Escape, Key::Escape});
    CHECK_FALSE(game.shows("CONTINUE"));
}

TEST_CASE("each of two players has their own keys, and their own gamepad") {
    const auto [key, winner] = GENERATE(
        table<engine::KeyDown, std::string>({{{Key::W}, "Player 2 wins"},
                                             {{Key::Up}, "Player 1 wins"},
                                             {{.key = Key::PadUp, .pad = 0}, "Player 1 wins"},
                                             {{.key = Key::PadUp, .pad = 1}, "Player 2 wins"}}));
    AppDriver game;
    game.click("Versus");
    game.click("Two players here");
    dropUntilResult(game, key);
    CHECK(game.shows(winner));
}

TEST_CASE("a pause or a lost focus stops a match against the computer") {
    AppDriver game({.opponent = bot::Contender{1}});
    game.wait(2000);
    GENERATE(true, false) ? game.tap({Key::Escape}) : game.send(engine::FocusChanged{false});
    game.wait(60'000);
    CHECK(game.shows("Paused"));
    game.tap({Key::Enter});
    game.wait(2000);
    CHECK(game.shows("0:01"));
}

TEST_CASE("an outside bot that crashes forfeits, with a message") {
    AppDriver game({.opponent = bot::Contender::in("tbp:false")});
    REQUIRE(testing::eventually([&game] {
        game.wait(500);
        return game.screen() == "match-result";
    }));
    CHECK(game.shows("You win!"));
    CHECK(game.shows("The bot false has"));
}

TEST_CASE("a match shows each side's attack a minute and pieces a second") {
    AppDriver game({.opponent = bot::Contender{1}});
    game.wait(1500 + 2000);
    game.tap({Key::Space});
    CHECK(game.shows("PIECES/S 0.50 ATTACK/MIN 0.0"));
    CHECK(game.shows("PIECES/S 0.00 ATTACK/MIN 0.0"));
}

TEST_CASE("a match in a lobby has the same results, and reviewing it keeps the room") {
    AppDriver game;
    game.profile.set(profile::Setting::VersusRounds, 1);
    game.click("Versus");
    game.click("Several bots");
    game.wait(200);
    game.click("Play");
    game.wait(100);
    dropUntilResult(game, {Key::Space});
    CHECK(game.shows("You lose"));
    CHECK(game.shows("4. Player"));
    game.tap({Key::V, Key::Escape, Key::Escape});
    CHECK(game.screen() == "room");
    game.click("Last match");
    game.tap({Key::R});
    game.wait(100);
    CHECK(game.screen() == "match");
}

TEST_CASE("the arrows reach the search for rooms") {
    const std::unique_ptr<AppDriver> game = testing::driverForTour();
    game->click("Versus");
    game->click("Over the network");
    CHECK_FALSE(game->shows("Looking for rooms…"));
    game->tap({Key::Right, Key::Enter});
    CHECK(game->shows("Looking for rooms…"));
}

TEST_CASE("each bot that is added to a room is another one") {
    AppDriver game;
    game.click("Versus");
    game.click("Several bots");
    for (int added = 0; added < 4; ++added) {
        game.wait(200);
        game.click("Add a bot");
    }
    game.wait(200);
    for (int level = 1; level <= 7; ++level) {
        CHECK(game.shows(", level " + std::to_string(level)));
    }
    game.click("Add a bot");
    game.wait(200);
    CHECK(game.shows("That room is full."));
}

TEST_CASE("the owner of a room on a server sees and changes the room's rules, not their own") {
    const net::Address address{"127.0.0.1", testing::freePort()};
    const std::string program = PROGRAM_FOLDER "/ninewell-console";
    const testing::ScratchFolder serversHome;
    const testing::Process server({{program, "--home", serversHome.path(), "serve", "--bind",
                                    address.host, "--port", std::to_string(address.port)}});
    REQUIRE(testing::eventually([&] { return !server.errors().empty(); }));
    AppDriver game({.join = address, .name = "Ana"});
    game.profile.set(profile::Setting::VersusRules, 2);
    game.profile.set(profile::Setting::VersusRounds, 2);
    const auto comesToShow = [&game](std::string_view text) {
        return testing::eventually([&] {
            game.wait(5);
            return game.shows(text);
        });
    };
    REQUIRE(comesToShow("Versus · Free for all"));
    CHECK(game.shows("Modern"));
    CHECK_FALSE(game.shows("League"));

    game.tap({Key::Up, Key::Right});
    CHECK(comesToShow("Versus · Free for all · First to 2"));
    game.tap({Key::Up, Key::Right});
    CHECK(comesToShow("Classic versus · Free for all · First to 2"));
    CHECK(game.profile.settings().value(profile::Setting::VersusRules) == 1);
}

namespace {

/// A host and a guest on loopback, whose clocks run together.
struct Evening {
    bool until(const std::function<bool()>& condition) {
        return testing::eventually([&] {
            host.wait(20);
            guest.wait(20);
            return condition();
        });
    }

    Evening() {
        host.profile.set(profile::Setting::VersusRounds, 1);
        REQUIRE(until([this] { return guest.shows("Your name"); }));
        guest.send(engine::TextTyped{"Ana"});
        guest.tap({Key::Enter});
        REQUIRE(until([this] { return host.shows("Ana 2"); }));
    }

    net::Address address{"127.0.0.1", testing::freePort()};
    AppDriver host{{.host = address, .name = "Ana"}};
    AppDriver guest{{.join = address}};
};

} // namespace

TEST_CASE_METHOD(Evening, "a lobby asks for a name, chats, and gives out an invitation") {
    CHECK(guest.profile.playerName() == "Ana");
    guest.click("Chat");
    guest.send(engine::TextTyped{"{} <b>"});
    guest.tap({Key::Enter});
    CHECK(until([this] { return host.shows("Ana 2: {} <b>"); }));

    host.click("Invite");
    guest.click("Invite");
    CHECK(net::Address::in(host.window.clipboard).code.size() == 16);
    CHECK(guest.window.clipboard == host.window.clipboard);
    host.click("Lock");
    CHECK(until([this] { return guest.shows("· Locked"); }));
}

TEST_CASE_METHOD(Evening, "the owner edits the rules in the lobby, and the guest reads them") {
    host.click("Edit the rules");
    CHECK(host.shows("Attack"));
    for (const char* const ofSolo : {"Goal", "Scores", "ranked"}) {
        CHECK_FALSE(host.shows(ofSolo));
    }
    host.click("Use in the room");
    CHECK(until([this] { return guest.shows("House rules"); }));
    CHECK(host.screen() == "room");
}

TEST_CASE_METHOD(Evening, "a host with guests is asked before the room closes", "[slow]") {
    host.tap({Key::Escape, Key::Enter});
    CHECK(host.screen() == "room");
    host.tap({Key::Escape});
    host.click("Leave");
    CHECK(until([this] { return guest.shows("The room has closed."); }));
}

TEST_CASE_METHOD(Evening, "to play on from the analysis of a match leaves the room open",
                 "[slow]") {
    host.tap({Key::Enter});
    guest.tap({Key::Enter});
    REQUIRE(until([this] {
        if (host.screen() == "match") {
            host.tap({Key::Space});
        }
        return host.screen() == "match-result";
    }));
    CHECK(host.shows("Wins so far: Ana 2"));
    host.tap({Key::V});
    REQUIRE(until([this] {
        host.tap({Key::Enter});
        return host.screen() == "play";
    }));
    host.tap({Key::Escape});
    host.click("Save and quit");
    CHECK(until([this] { return host.shows("Ana 2") && host.shows("Invite"); }));
}

TEST_CASE("a player who is knocked out follows another, and can choose whom") {
    AppDriver game;
    game.click("Versus");
    game.click("Several bots");
    game.wait(200);
    game.click("Play");
    game.repeatUntil(
        "the knock-out", [&] { return game.shows("Follow"); },
        [&] {
            game.tap({Key::Space});
            game.wait(100);
        });
    game.wait(2000);
    CHECK(game.shows("Moss, level 1"));
    CHECK(game.shows("HOLD"));
    game.tap({Key::Right});
    CHECK(game.shows("Pebble, level 2"));
}
