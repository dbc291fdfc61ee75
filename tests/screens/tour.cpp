#include "screens/tour.hpp"

#include "support/relay.hpp"

namespace testing {
namespace {

using engine::Key;
using Way = std::function<void(AppDriver&)>;

Way clicking(std::vector<std::string> labels) {
    return [labels = std::move(labels)](AppDriver& game) {
        for (const std::string& label : labels) {
            game.click(engine::tr(label));
        }
    };
}

Way tapping(std::vector<Key> keys) {
    return [keys = std::move(keys)](AppDriver& game) {
        for (const Key key : keys) {
            game.tap({key});
        }
    };
}

Way waiting(engine::Millis span) {
    return [span](AppDriver& game) { game.wait(span); };
}

/// With the left player's key too, and until the game or the match is over.
void lose(AppDriver& game) {
    while (game.screen() == "play" || game.screen() == "match") {
        game.tap({Key::Space, Key::W});
        game.wait(200);
    }
}

void awaitReview(AppDriver& game) {
    while (game.timesLogged("review ") == 0) {
        game.wait(1);
    }
}

Way operator+(Way first, Way second) {
    return [first = std::move(first), second = std::move(second)](AppDriver& game) {
        first(game);
        second(game);
    };
}

} // namespace

std::vector<Stop> tourStops() {
    const Way classic = clicking({"Classic", "Play"}) + waiting(4000);
    const Way zen = clicking({"Modern", "Zen", "Play"}) + waiting(4000);
    const Way ultra = clicking({"Modern", "Ultra"}) + waiting(4000);
    const Way named = classic + lose + tapping({Key::Enter});
    const Way history = named + tapping({Key::Escape}) + clicking({"History"}) + waiting(200);
    const Way reviewed = named + tapping({Key::V}) + awaitReview;
    const Way match = clicking({"Versus", "Two players here"}) + waiting(2000);
    const Way controls = clicking({"Options", "Controls"});
    std::vector<Stop> stops{
        {"menu", zen + tapping({Key::Space, Key::Escape}) + clicking({"Save and quit"})},
        {"modes", clicking({"Modern"})},
        {"setup", clicking({"Classic"})},
        {"setup", clicking({"Modern", "Marathon"})},
        {"play", classic},
        {"play", ultra},
        {"play", reviewed + tapping({Key::Enter}) + waiting(4000)},
        {"pause", zen + tapping({Key::Escape})},
        {"confirm", ultra + waiting(61'000) + tapping({Key::Escape, Key::R})},
        {"game-over", classic + lose},
        {"game-over", ultra + lose},
        {"game-over", named + tapping({Key::S}) + waiting(4000) + tapping({Key::Escape}) +
                          clicking({"End game"})},
        {"spelling", classic + lose + tapping({Key::PadA})},
        {"scores", named},
        {"history", history},
        {"past-game", history + tapping({Key::Enter})},
        {"confirm", history + tapping({Key::Enter}) + clicking({"Delete"})},
        {"watch", named + tapping({Key::W})},
        {"review", reviewed},
        {"editor", zen + tapping({Key::Escape}) + clicking({"Edit the board"})},
        {"demo", tapping({Key::D})},
        {"versus", clicking({"Versus"})},
        {"ladder", clicking({"Versus", "Against the computer"}) + waiting(100)},
        {"network", clicking({"Versus", "Over the network", "Join that match"})},
        {"lobby", clicking({"Versus", "Over the network", "Host a match"})},
        {"match", match},
        {"match-result", match + lose},
        {"handling", controls + clicking({"Handling"})},
        {"keyboard", controls + clicking({"Keyboard"})},
        {"gamepad", controls + clicking({"Gamepad"})},
        {"first-player", controls + clicking({"Two players: the left one"})},
        {"second-player", controls + clicking({"Two players: the right one"})},
        {"help", clicking({"How to play"})},
        {"help", clicking({"How to play", "Modern"})}};
    for (const char* const tab : {"Sound", "Look", "Display", "Access", "Game", "Controls"}) {
        stops.push_back({"options", clicking({"Options", tab})});
    }
    return stops;
}

std::unique_ptr<AppDriver> driverForTour() {
    auto game =
        std::make_unique<AppDriver>(screens::Launch{.host = net::Address{"127.0.0.1", freePort()}});
    game->tap({Key::Escape, Key::Escape, Key::Escape});
    return game;
}

} // namespace testing
