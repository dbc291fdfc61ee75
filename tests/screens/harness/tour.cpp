#include "screens/harness/tour.hpp"

#include "engine/sys/text.hpp"
#include "screens/harness/past_games.hpp"
#include "support/foreign_games.hpp"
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

Way pasting(std::string text) {
    return [text = std::move(text)](AppDriver& game) { game.send(engine::TextPasted{text}); };
}

Way waiting(engine::Millis span) {
    return [span](AppDriver& game) { game.wait(span); };
}

Way addingBots(int count) {
    return [count](AppDriver& game) {
        for (int added = 0; added < count; ++added) {
            game.click(engine::tr("Add a bot"));
            game.wait(200);
        }
    };
}

/// With the left player's key too, and until the game or the match is over.
void lose(AppDriver& game) {
    const auto isOver = [&game] { return game.screen() != "play" && game.screen() != "match"; };
    game.repeatUntil("the end of the game", isOver, [&game] {
        game.tap({Key::Space, Key::W});
        game.wait(200);
    });
}

Way awaiting(std::string line) {
    return [line = std::move(line)](AppDriver& game) { game.waitForLog(line); };
}

/// The games of a tour all have the same seed, so their pieces are known.
Way playing(const rules::Mode* mode, int pieces, engine::Millis pace) {
    return [=](AppDriver& game) { game.playTidily({.mode = mode}, pieces, pace); };
}

void dropUntilDanger(AppDriver& game) {
    const auto isInDanger = [&game] { return game.shows(engine::tr("DANGER")); };
    game.repeatUntil("a high stack", isInDanger, [&game] {
        game.tap({Key::Space});
        game.wait(300);
    });
}

Way operator+(Way first, Way second) {
    return [first = std::move(first), second = std::move(second)](AppDriver& game) {
        first(game);
        second(game);
    };
}

} // namespace

std::vector<Stop> tourStops() {
    const Way veteran = addPastGames;
    const Way classic = tapping({Key::Enter, Key::Enter}) + waiting(1500);
    const Way zen = clicking({"Solo", "Zen", "Play"}) + waiting(1500);
    const Way ultra = clicking({"Solo", "Ultra"}) + waiting(1500);
    const Way sprint = clicking({"Solo", "Sprint", "Play"}) + waiting(1500);
    const Way marathon = clicking({"Solo", "Marathon", "Play"}) + waiting(1500);
    const Way master = clicking({"Solo", "Master", "Play"}) + waiting(4000);
    const Way lost = classic + playing(rules::modes::classic, 20, 200) + lose;
    const Way named = lost + tapping({Key::Enter});
    const Way ready = awaiting("results ready");
    const Way records = clicking({"Records"}) + awaiting("history ");
    const Way sprints = veteran + records + clicking({"Sprint"});
    const Way pastGame = sprints + tapping({Key::PageUp, Key::Enter});
    const Way asked = records + pasting(tetrioMatch(1, 2, 20)) + awaiting("import asks");
    const Way imported = asked + tapping({Key::Enter}) + awaiting("import done");
    const Way reviewed = named + tapping({Key::V}) + awaiting("review ");
    const Way match = clicking({"Versus", "Two players here"}) + waiting(2000);
    const Way ladder = clicking({"Versus", "The ladder"}) + waiting(100);
    const Way botMatch = ladder + tapping({Key::Enter}) + waiting(2000);
    const Way oneRound = [](AppDriver& game) {
        game.profile.set(profile::Setting::VersusRounds, 1);
    };
    const Way bots = clicking({"Versus", "Several bots"}) + waiting(200);
    const Way controls = clicking({"Options", "Controls"});
    const Way spinLesson =
        clicking({"Learn", "Lessons", "Spins", "Your first T-spin"}) + waiting(100);
    const Way firstGame = clicking({"Learn", "Lessons", "First steps", "Your first game"});
    const Way saved = zen + tapping({Key::Space, Key::Escape}) + clicking({"Save and quit"});
    std::vector<Stop> stops{
        {"home-new", "menu", waiting(1)},
        {"home", "menu", veteran + saved},
        {"solo", "modes", veteran + clicking({"Solo"})},
        {"setup-classic", "setup", veteran + clicking({"Classic"})},
        {"setup-marathon", "setup", clicking({"Solo", "Marathon"})},
        {"setup-sprint", "setup", clicking({"Solo", "Sprint"})},
        {"setup-zen", "setup", saved + clicking({"Solo", "Zen"})},
        {"play-classic", "play", veteran + classic + playing(rules::modes::classic, 30, 200)},
        {"play-marathon", "play", marathon + playing(rules::modes::marathon, 41, 300)},
        {"play-sprint", "play", veteran + sprint + playing(rules::modes::sprint, 30, 200)},
        {"play-league", "play",
         clicking({"Solo", "Sprint"}) + tapping({Key::Down, Key::Right, Key::Down, Key::Right}) +
             clicking({"Play"}) + waiting(1500)},
        {"setup-retro", "setup", clicking({"Solo", "Retro"})},
        {"play-retro", "play", clicking({"Solo", "Retro", "Play"}) + waiting(4000)},
        {"play-master", "play", master},
        {"play-survival", "play", clicking({"Solo", "Survival"}) + waiting(14'000)},
        {"play-combo", "play", clicking({"Solo", "Combo"}) + waiting(2000)},
        {"results-master", "game-over",
         master + tapping({Key::Escape}) + clicking({"End game"}) + ready},
        {"help-master", "help", clicking({"Help", "Master"})},
        {"help-retro", "help", clicking({"Help", "Retro"})},
        {"play-danger", "play", ultra + dropUntilDanger},
        {"played-on", "play", reviewed + tapping({Key::Enter, Key::Enter}) + waiting(4000)},
        {"pause", "pause", zen + tapping({Key::Escape})},
        {"pause-question", "confirm", ultra + waiting(61'000) + tapping({Key::Escape, Key::R})},
        {"results-name", "game-over", lost + ready},
        {"results-classic", "game-over", veteran + lost + ready},
        {"results-record", "game-over",
         veteran + sprint + playing(rules::modes::sprint, 200, 200) + waiting(4200) + ready},
        {"play-record", "play", sprint + playing(rules::modes::sprint, 200, 60) + waiting(2200)},
        {"results-practice", "game-over",
         named + tapping({Key::S}) + waiting(4000) + tapping({Key::Escape}) +
             clicking({"End game"})},
        {"screen-keyboard", "game-over", lost + tapping({Key::PadA})},
        {"records-new", "records", records},
        {"records", "records", sprints},
        {"records-finesse", "records", veteran + records + clicking({"Finesse"}) + waiting(3000)},
        {"records-accuracy", "records",
         named + tapping({Key::Escape}) + records + clicking({"Accuracy"}) +
             awaiting("reviews ready")},
        {"import", "import", records + clicking({"Import"})},
        {"import-question", "import", asked},
        {"imported-match", "past-game", imported},
        {"imported-watch", "watch", imported + tapping({Key::W}) + waiting(3000)},
        {"review-match", "review", imported + tapping({Key::V}) + awaiting("review ")},
        {"review-race", "review",
         pastGame + tapping({Key::V}) + awaiting("review ") + waiting(2000)},
        {"report", "learn",
         imported + tapping({Key::Escape, Key::Escape}) + clicking({"Learn", "Report"}) +
             awaiting("learn ready")},
        {"records-imported", "records", imported + tapping({Key::Escape}) + waiting(200)},
        {"past-game", "past-game", pastGame},
        {"past-game-question", "confirm", pastGame + clicking({"Delete"})},
        {"watch", "watch", named + tapping({Key::W}) + waiting(3000)},
        {"review", "review", reviewed},
        {"analysis", "analysis",
         reviewed + tapping({Key::B, Key::Space, Key::Space}) + awaiting("engine ready")},
        {"analysis-match", "analysis",
         imported + tapping({Key::B, Key::End, Key::PageUp}) + awaiting("engine ready")},
        {"analysis-edit", "analysis", zen + tapping({Key::B, Key::E, Key::Space, Key::G})},
        {"analysis-menu", "analysis", zen + tapping({Key::B, Key::H, Key::Tab})},
        {"analysis-pad-menu", "analysis", zen + tapping({Key::B, Key::PadStart})},
        {"analysis-queue", "analysis", zen + tapping({Key::B, Key::E, Key::Q})},
        {"learn-clears", "learn", clicking({"Learn", "Perfect clears"})},
        {"learn-studies", "learn",
         clicking({"Learn", "Analysis", "New board"}) + tapping({Key::Space, Key::Escape})},
        {"learn", "learn", clicking({"Learn"})},
        {"learn-lessons", "learn", clicking({"Learn", "Lessons"})},
        {"learn-course", "learn", clicking({"Learn", "Lessons", "Spins"})},
        {"learn-puzzles", "learn", clicking({"Learn", "Puzzles"})},
        {"learn-openers", "learn", clicking({"Learn", "Openers"})},
        {"learn-daily", "learn", clicking({"Learn", "Daily"})},
        {"lesson", "exercise", spinLesson},
        {"lesson-missed", "exercise", spinLesson + tapping({Key::Space})},

        {"lesson-first", "exercise",
         clicking({"Learn to play in five minutes"}) + tapping({Key::Left})},
        {"lesson-strayed", "exercise",
         clicking({"Learn", "Lessons", "First steps", "See what comes next"}) +
             tapping({Key::Space})},
        {"lesson-menu", "exercise", spinLesson + tapping({Key::PadStart})},
        {"first-game", "learn", firstGame},
        {"what-next", "game-over", firstGame + tapping({Key::Enter}) + lose},
        {"demo", "demo", tapping({Key::D})},
        {"versus", "versus", clicking({"Versus"})},
        {"ladder", "ladder", ladder},
        {"network", "network", clicking({"Versus", "Over the network", "Join"})},
        {"room", "room", clicking({"Versus", "Over the network", "Host a room"}) + addingBots(7)},
        {"room-chat", "room", clicking({"Versus", "Over the network", "Host a room", "Chat"})},
        {"room-bots", "room", bots + clicking({"Two teams"}) + waiting(200)},
        {"room-match", "match", bots + addingBots(4) + clicking({"Play"}) + waiting(4000)},
        {"room-result", "match-result",
         oneRound + bots + addingBots(4) + clicking({"Play"}) + waiting(100) + lose},
        {"match", "match", match},
        {"match-bot", "match", botMatch + playing(rules::modes::versus, 14, 500)},
        {"match-result", "match-result", botMatch + lose},
        {"match-watch", "watch", match + lose + tapping({Key::W})},
        {"handling", "handling", controls + clicking({"Handling"})},
        {"handling-held-keys", "handling", controls + clicking({"Handling", "Held keys"})},
        {"keyboard", "keyboard", controls + clicking({"Keyboard"})},
        {"gamepad", "gamepad", controls + clicking({"Gamepad"})},
        {"first-player", "first-player", controls + clicking({"Two players: the left one"})},
        {"second-player", "second-player", controls + clicking({"Two players: the right one"})},
        {"help-classic", "help", clicking({"Help"})},
        {"help-modern", "help", clicking({"Help", "Modern"})}};
    for (const char* const tab : {"Sound", "Look", "Display", "Access", "Game", "Controls"}) {
        stops.push_back(
            {"options-" + engine::lowerCased(tab), "options", clicking({"Options", tab})});
    }
    for (const char* const tab : {"Well", "Pieces", "Timing", "Attack", "Goal"}) {
        stops.push_back(
            {"custom-" + engine::lowerCased(tab), "custom", clicking({"Solo", "Custom", tab})});
    }
    return stops;
}

std::unique_ptr<AppDriver> driverForTour(int language) {
    auto game =
        std::make_unique<AppDriver>(screens::Launch{.host = net::Address{"127.0.0.1", freePort()}});
    game->profile.set(profile::Setting::Language, language);
    game->wait(1);
    game->tap({Key::Escape, Key::Escape, Key::Escape, Key::Escape});
    return game;
}

} // namespace testing
