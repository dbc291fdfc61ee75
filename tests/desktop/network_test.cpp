#include "desktop/harness/game_window.hpp"
#include "profile/history/replay_files.hpp"
#include "replay/match_replay.hpp"
#include "support/catch.hpp"
#include "support/relay.hpp"

#include <fmt/format.h>

using namespace testing;

TEST_CASE("two real programs play matches, directly and over a bad network, and agree") {
    const bool isBad = GENERATE(false, true);
    const std::array<Desktop, 2> desktops;
    std::array<ScratchFolder, 2> homes;
    homes[0].write("config.xml", "<ninewell><versus><rounds>1</rounds></versus></ninewell>");
    const std::uint16_t port = freePort();
    const Relay relay(port);
    GameWindow host(desktops[0], homes[0].path(),
                    {"--size", "480x360", "host", "--bind", "127.0.0.1", "--port",
                     std::to_string(port), "--name", "Ana"});

    GameWindow guest(desktops[1], homes[1].path(),
                     {"--size", "480x360", "join",
                      fmt::format("127.0.0.1:{}", isBad ? relay.port() : port), "--name", "Bo"});
    guest.await("members 2");
    host.await("members 2");
    const int matches = isBad ? 3 : 1;
    for (int match = 0; match < matches; ++match) {
        if (match > 0) {
            host.await("screen match-result");
            guest.await("screen match-result");
        }
        desktops[0].xdotool("key Return");
        desktops[1].xdotool("key Return");
        guest.await("screen match");
        desktops.at(match % 2).xdotool("key --delay 160 --repeat 30 space");
        host.await("winner ");
        guest.await("winner ");
        for (const ScratchFolder& home : homes) {
            REQUIRE(eventually(
                [&] { return std::ssize(profile::replaysIn(home / "replays")) == match + 1; }));
        }
        const auto stored = [&homes](int side) {
            return profile::readReplay(profile::replaysIn(homes.at(side) / "replays").front())
                ->match->match;
        };
        CHECK(stored(0).winner() == 1 - match % 2);
        CHECK(stored(1).winner() == 1 - match % 2);
        CHECK(stored(0).totals(1) == stored(1).totals(1));
    }
}
