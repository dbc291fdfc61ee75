#include "screens/harness/app_driver.hpp"
#include "screens/harness/lettering.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

#include <utility>

using engine::Key;
using profile::Setting;
using testing::AppDriver;

TEST_CASE_METHOD(AppDriver, "a new player is playing after two presses of Enter") {
    CHECK(screen() == "menu");
    tap({Key::Enter, Key::Enter});
    CHECK(screen() == "play");
}

TEST_CASE_METHOD(AppDriver, "the starting level is chosen before a game") {
    tap({Key::Enter, Key::Down, Key::Right, Key::Right, Key::Up, Key::Enter});
    CHECK(shows("30,000 to level 4"));
}

TEST_CASE_METHOD(AppDriver, "the mouse reaches every screen in a window of any shape") {
    const engine::Resized shape = GENERATE(engine::Resized{640, 480}, engine::Resized{1080, 1920},
                                           engine::Resized{3440, 1440});
    send(shape);
    for (const auto& [label, name] : {std::pair{"Records", "records"},
                                      {"Options", "options"},
                                      {"Help", "help"},
                                      {"Solo", "modes"},
                                      {"Versus", "versus"},
                                      {"Classic", "setup"}}) {
        click(label);
        CHECK(screen() == name);
        CHECK(testing::overflowsOn(picture(), art.widgetTheme(), 0).empty());
        click("Back");
    }
    click("Quit");
    CHECK(window.closed);
}

TEST_CASE_METHOD(AppDriver, "every setting is on a screen") {
    std::set<Setting> seen;
    // Where several settings share a title, it stands only for the one in this section.
    const auto look = [&](std::string_view section) {
        for (const profile::SettingInfo& info : profile::settingTable()) {
            const bool sharesTitle = std::ranges::count(profile::settingTable(), info.title,
                                                        &profile::SettingInfo::title) > 1;
            if (shows(info.title) && (!sharesTitle || info.key.starts_with(section))) {
                seen.insert(info.setting);
            }
        }
    };
    const std::vector<std::pair<const char*, std::vector<const char*>>> paths{
        {"classic.", {"Classic"}},
        {"marathon.", {"Solo", "Marathon"}},
        {"sprint.", {"Solo", "Sprint"}},
        {"dig.", {"Solo", "Dig"}},
        {"retro.", {"Solo", "Retro"}},
        {"master.", {"Solo", "Master"}},
        {"zen.", {"Solo", "Zen"}},
        {"versus.", {"Versus"}},
        {"sound.", {"Options"}},
        {"video.", {"Options", "Look"}},
        {"video.", {"Options", "Display"}},
        {"access.", {"Options", "Access"}},
        {"game.", {"Options", "Game"}},
        {"player.", {"Options", "Game"}},
        {"handling.", {"Options", "Controls", "Handling"}},
        {"handling.", {"Options", "Controls", "Handling", "Held keys"}},
        {"pad.", {"Options", "Gamepad"}},
        {"keys.", {"Options", "Keyboard"}},
        {"player1.", {"Options", "Two players: the left one"}},
        {"player2.", {"Options", "Two players: the right one"}}};
    for (const auto& [section, path] : paths) {
        std::ranges::for_each(path, [this](const char* label) { click(label); });
        look(section);
        tap({Key::Escape, Key::Escape});
    }
    // These two are set by dragging the window's edge.
    seen.insert({Setting::WindowWidth, Setting::WindowHeight});
    CHECK(seen.size() == profile::settingTable().size());
}

TEST_CASE_METHOD(AppDriver, "options take effect at once and reach config.xml") {
    click("Options");
    tap({Key::Down, Key::Left});
    CHECK(shows("65%"));
    click("Display");
    click("Vsync");
    CHECK_FALSE(window.pacing.vsync);
    click("Controls");
    click("Handling");
    click("Fast");
    app.close();
    CHECK_THAT(home.read("config.xml"), ContainsSubstring("<music>65<") &&
                                            ContainsSubstring("<das>117<") &&
                                            ContainsSubstring("<arr>0<"));
}

TEST_CASE_METHOD(AppDriver, "a gamepad's shoulder buttons turn the tabs from any widget") {
    using Path = std::vector<std::string>;
    const auto [path, onFirstTab, onSecondTab] = GENERATE(
        table<Path, std::string, std::string>({{{"Options"}, "Music", "Landing ghost"},
                                               {{"Options", "Controls", "Handling"}, "DAS", "IRS"},
                                               {{"Solo", "Custom"}, "Width", "Randomiser"}}));
    std::ranges::for_each(path, [this](const std::string& label) { click(label); });
    tap({Key::PadDown, Key::PadRB});
    CHECK(shows(onSecondTab));
    CHECK_FALSE(shows(onFirstTab));
    tap({Key::PadDown, Key::PadLB});
    CHECK(shows(onFirstTab));
    CHECK_FALSE(shows(onSecondTab));
}

TEST_CASE_METHOD(AppDriver, "the shoulder buttons lead from the first tab to the last, and back") {
    click("Options");
    tap({Key::PadLB});
    CHECK(shows("Handling"));
    tap({Key::PadRB});
    CHECK(shows("Music"));
}

TEST_CASE_METHOD(AppDriver, "full screen follows both F11 and the desktop") {
    tap({Key::F11});
    CHECK(window.fullScreen);
    send(engine::FullScreenChanged{true});
    send(engine::FullScreenChanged{false});
    CHECK_FALSE(profile.settings().isOn(Setting::FullScreen));
}

TEST_CASE_METHOD(AppDriver, "an edit takes effect with the focus, and its warnings are shown") {
    home.write("config.xml", "<ninewell><sound><music>loud</music></sound><scores><score "
                             "name='Peça' points='9.330'/></scores></ninewell>");
    send(engine::FocusChanged{true});
    REQUIRE(testing::eventually([this] { return wait(0), shows("9,330"); }));
    tap({Key::Enter});
    CHECK(shows("Peça"));
    CHECK(shows("config.xml:1: sound.music is \"loud\""));
    wait(15'000);
    CHECK_FALSE(shows("loud"));
}

TEST_CASE_METHOD(AppDriver, "a still, silent screen asks never to be woken, at either quality") {
    window.software = GENERATE(true, false);
    profile.set(Setting::MusicVolume, 0);
    wait(6000);
    // The sound thread, which runs in real time, must first report that it has fallen silent.
    CHECK(testing::eventually([this] { return wait(100) == engine::forever; }));
}

TEST_CASE_METHOD(AppDriver, "menus have quiet music, a game has its own, and both need the focus") {
    const std::optional<view::Music::Wish>& playing = sounds.music().playing();
    wait(1);
    CHECK(playing.value().isQuiet);
    send(engine::FocusChanged{false});
    CHECK_FALSE(playing);
    send(engine::FocusChanged{true});
    tap({Key::Enter, Key::Enter});
    CHECK_FALSE(playing.value().isQuiet);
    tap({Key::Escape});
    CHECK_FALSE(playing);
    click("Options");
    CHECK(playing.value().isQuiet);
}

TEST_CASE_METHOD(AppDriver, "home offers what was played last, in the next launch too") {
    profile.set(Setting::PlayerName, "ACE");
    click("Solo");
    click("Ultra");
    dropUntilGameOver();
    settleProfile();
    screens::App next({window, audio, sounds, art, profile,
                       [this](std::string_view line) { log.emplace_back(line); }},
                      {.logs = true}, now);
    for (int round = 1; round < 5; ++round) {
        next.update(now + round);
    }
    next.handle({now + 5, engine::KeyDown{Key::Enter}});
    CHECK(screen() == "play");
    CHECK(next.screen().ambience().mood.scene == &view::sceneOf(*rules::modes::ultra));
}

TEST_CASE_METHOD(AppDriver, "F3 shows the frames, the display and the time from key to present") {
    window.display = {"Some card (driver 1.2)", 143.98, std::chrono::microseconds(6400)};
    tap({Key::F3});
    for (int frame = 0; frame < 10; ++frame) {
        window.frame = {window.frame.start + std::chrono::milliseconds(50),
                        std::chrono::milliseconds(4)};
        wait(50);
    }
    CHECK(shows("20 fps 4.0 ms"));
    CHECK(shows("Some card (driver 1.2)"));
    CHECK(shows("143.98 Hz"));
    CHECK(shows("Key to present: 6.4 ms"));
    tap({Key::F3});
    CHECK_FALSE(shows("fps"));
}

TEST_CASE("a key whose label the font lacks is shown by its name") {
    AppDriver game({.mode = rules::modes::zen, .countsDown = false});
    game.window.labels[Key::C] = "Ç";
    CHECK(game.shows("Ç Hold"));
    game.window.labels[Key::C] = GENERATE("Ψ", "ؤ", "ב", "แ");
    CHECK(game.shows("C Hold"));
}

TEST_CASE("Ctrl+V pastes from wherever the layout has V") {
    AppDriver game({.mode = rules::modes::zen, .countsDown = false});
    game.tap({Key::Escape});
    game.click("Analyse");
    game.send(engine::KeyDown{.key = Key::V, .shortcut = true, .inLayout = Key::K});
    CHECK_FALSE(game.window.wantsPaste);
    game.send(engine::KeyDown{.key = Key::Period, .shortcut = true, .inLayout = Key::V});
    CHECK(game.window.wantsPaste);
}

TEST_CASE_METHOD(AppDriver, "Ctrl+V pastes a fumen into Learn, and a friend's address into Join") {
    const engine::KeyDown ctrlV{.key = Key::V, .shortcut = true};
    click("Learn");
    send(ctrlV);
    CHECK(std::exchange(window.wantsPaste, false));

    tap({Key::Escape});
    click("Versus");
    click("Over the network");
    send(ctrlV);
    CHECK(window.wantsPaste);
    send(engine::TextPasted{" 127.0.0.1:4000/K7TQ2MXE\r\n"});
    CHECK(shows("127.0.0.1:4000/K7TQ2MXE"));
    CHECK(shows("Enter Join"));
}
