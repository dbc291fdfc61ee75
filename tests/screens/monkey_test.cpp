#include "screens/harness/tour.hpp"
#include "support/catch.hpp"

using engine::Key;
using testing::AppDriver;

namespace {

void sendAtRandom(AppDriver& game, rules::Random& random) {
    constexpr std::array usualKeys{Key::Up,    Key::Down,  Key::Left,
                                   Key::Right, Key::Enter, Key::Space};
    constexpr std::array texts{"a", "T", "é", "<", "\U0001F600", "v115@bhI8KeAgH", "\xFF"};
    const auto below = [&random](auto limit) {
        return random.below(static_cast<std::uint32_t>(limit));
    };
    const Key key = below(2) == 0 ? usualKeys.at(below(usualKeys.size()))
                                  : static_cast<Key>(below(engine::keyCount));
    const engine::Pointer at{below(game.size.x + 40) - 20, below(game.size.y + 40) - 20};
    const auto button = static_cast<engine::MouseButton>(below(3));
    // On the network screen, text would become the name of a host to look up.
    const std::string text = game.screen() == "network" ? "" : texts.at(below(texts.size()));

    const int kind = below(100);
    if (kind < 40) {
        game.send(engine::KeyDown{key, below(8) == 0, below(8) == 0, below(8) == 0, below(3)});
    } else if (kind < 65) {
        game.send(engine::KeyUp{key});
    } else if (kind < 73) {
        game.send(engine::MouseDown{at, button});
    } else if (kind < 81) {
        game.send(engine::MouseUp{at, button});
    } else if (kind < 88) {
        game.send(engine::MouseMoved{at});
    } else if (kind < 90) {
        game.send(engine::WheelTurned{at, below(5) - 2});
    } else if (kind < 94 && !text.empty()) {
        game.send(engine::TextTyped{text});
    } else if (kind < 95) {
        game.send(engine::TextPasted{text});
    } else if (kind < 98) {
        game.send(engine::Resized{1 + below(2000), 1 + below(1500)});
    } else if (kind < 99) {
        game.send(engine::FocusChanged{below(2) == 0});
    } else {
        game.send(engine::PadPlugged{below(2) == 0});
    }
}

/// The screens are shared out among three tests, which can then run side by side.
void checkRandomEvents(std::size_t third) {
    const std::vector<testing::Stop> stops = testing::tourStops();
    rules::Random random(Catch::rngSeed(), third);
    for (std::size_t index = third; index < stops.size(); index += 3) {
        const testing::Stop& stop = stops[index];
        CAPTURE(stop.name);
        const auto game = testing::driverForTour();
        stop.reach(*game);
        for (std::size_t count = 0; count * stops.size() < 100'000; ++count) {
            game->now += random.below(60);
            sendAtRandom(*game, random);
            if (count % 40 == 0) {
                REQUIRE(std::ranges::all_of(game->picture().quads(), [](const auto& quad) {
                    return std::isfinite(quad.corners[0].x + quad.corners[2].y);
                }));
            }
        }
        game->app.close();
        CHECK(profile::synchronise(game->profile.home()).contents.settings ==
              game->profile.settings());
        for (const char* const folder : {"replays", "replays/unfinished"}) {
            for (const engine::Path& file : profile::replaysIn(game->home / folder)) {
                CHECK_NOTHROW(profile::verifyReplay(file));
            }
        }
    }
}

} // namespace

TEST_CASE("100,000 random events, begun on every screen, break nothing and spoil no file: part 1",
          "[slow]") {
    checkRandomEvents(0);
}

TEST_CASE("100,000 random events, begun on every screen, break nothing and spoil no file: part 2",
          "[slow]") {
    checkRandomEvents(1);
}

TEST_CASE("100,000 random events, begun on every screen, break nothing and spoil no file: part 3",
          "[slow]") {
    checkRandomEvents(2);
}
