#include "screens/harness/app_driver.hpp"
#include "support/catch.hpp"

using engine::Key;
using profile::Command;
using testing::AppDriver;

namespace {

struct InControls : AppDriver {
    InControls() {
        click("Options");
        click("Controls");
    }

    [[nodiscard]] profile::KeyList keysOf(Command command) const {
        return profile.settings().keys(profile::Device::Keyboard, command);
    }
};

} // namespace

TEST_CASE_METHOD(InControls, "a key is bound by pressing it, a modifier like any other") {
    click("Keyboard");
    tap({Key::Right, Key::Enter});
    CHECK(shows("Press a key for “Move left”."));
    tap({Key::LeftCtrl});
    app.close();
    CHECK_THAT(home.read("config.xml"), ContainsSubstring("<left>Left, LeftCtrl</left>"));
}

TEST_CASE_METHOD(InControls, "a key that is in use moves, and one step brings back the defaults") {
    click("Keyboard");
    tap({Key::Enter, Key::Space});
    CHECK(shows("Space was in use, and no longer does “Hard drop”."));
    CHECK(keysOf(Command::HardDrop).size() == 0);
    click("Reset to the defaults");
    CHECK(profile.settings() == profile::Settings());
}

TEST_CASE_METHOD(InControls, "waiting for a key ends with Esc, or by itself") {
    click("Keyboard");
    tap({Key::Enter});
    GENERATE(true, false) ? tap({Key::Escape}) : static_cast<void>(wait(5000));
    tap({Key::Q});
    CHECK(screen() == "keyboard");
    CHECK(keysOf(Command::Left) == profile::KeyList{Key::Left});
}

TEST_CASE_METHOD(InControls, "a gamepad is rebound with the gamepad, and has a dead zone") {
    tap({Key::PadDown, Key::PadDown, Key::PadDown, Key::PadA, Key::PadA, Key::PadLS});
    CHECK(profile.settings().commandOf(Key::PadLS) == Command::Left);
    tap({Key::PadUp, Key::PadUp, Key::PadRight});
    CHECK(window.deadZone == Approx(0.45));
}

TEST_CASE_METHOD(InControls, "the handling screen has plain words, small print and a live well") {
    click("Handling");
    click("Fast");
    CHECK(shows("Wait before sliding (DAS)"));
    CHECK(shows("7.0 frames"));
    click("Try it");
    send(engine::KeyDown{Key::Left});
    wait(116);
    CHECK(timesLogged("shifted") == 1);
    wait(1);
    CHECK(timesLogged("shifted") >= 3);
    tap({Key::Escape, Key::Escape});
    CHECK(screen() == "options");
}

TEST_CASE_METHOD(AppDriver, "menus keep their keys, whatever is bound to them") {
    profile.set(bindingOf(profile::Device::Keyboard, Command::Pause), profile::KeyList{});
    profile.set(bindingOf(profile::Device::Keyboard, Command::Restart),
                profile::KeyList{Key::Enter, Key::Up});
    tap({Key::Enter, Key::Enter, Key::Escape});
    REQUIRE(screen() == "pause");
    tap({Key::Up, Key::Enter});
    CHECK(screen() == "menu");
}

TEST_CASE_METHOD(AppDriver, "a gamepad alone plays from the menu to a named score") {
    tap({Key::PadRight, Key::PadA, Key::PadRight, Key::PadRight, Key::PadA});
    dropUntilGameOver(Key::PadUp);
    tap({Key::PadA});
    REQUIRE(shows("Erase"));
    tap({Key::PadRight, Key::PadA, Key::PadA, Key::PadX, Key::PadStickDown, Key::PadA,
         Key::PadStart});
    CHECK(storedScores().at(0).name == "BL");
    CHECK(storedScores().at(0).ranking.mode == rules::modes::ultra);
    tap({Key::PadB});
    CHECK(screen() == "menu");
}

TEST_CASE_METHOD(AppDriver, "a gamepad types into a setting, an address and the board's queue") {
    SECTION("a setting") {
        for (const char* const label : {"Options", "Game", "Your name"}) {
            click(label);
        }
        tap({Key::PadA, Key::PadA, Key::PadLB, Key::PadA, Key::PadB});
        CHECK(profile.settings().playerName() == "Aá");
        CHECK(screen() == "options");
    }
    SECTION("an address") {
        click("Versus");
        click("Over the network");
        tap({Key::PadDown, Key::PadA, Key::PadDown, Key::PadDown, Key::PadDown, Key::PadA,
             Key::PadA, Key::PadRight, Key::PadA, Key::PadB});
        CHECK(shows("001"));
    }
    SECTION("a queue") {
        for (const char* const label : {"Learn", "Analysis", "New board", "Edit the board"}) {
            click(label);
        }
        tap({Key::PadStart, Key::PadA, Key::PadA, Key::PadA, Key::PadStart});
        CHECK(shows("true bags")); // "A" is no piece, so the question stays.
        tap({Key::PadA, Key::PadX, Key::PadLeft, Key::PadA, Key::PadStart});
        CHECK_FALSE(shows("true bags"));
    }
}

TEST_CASE_METHOD(AppDriver, "unplugging a gamepad pauses the game") {
    tap({Key::PadA, Key::PadA});
    send(engine::PadPlugged{false});
    CHECK(screen() == "pause");
}

TEST_CASE_METHOD(InControls, "a number can be typed into a slider") {
    click("Handling");
    tap({Key::Down});
    for (const char* const digit : {"1", "0", "0"}) {
        send(engine::TextTyped{digit});
    }
    tap({Key::Enter});
    CHECK(profile.settings().value(profile::Setting::Das) == 100);
    CHECK(screen() == "handling");
}

TEST_CASE_METHOD(InControls, "a time can be typed in frames") {
    click("Handling");
    tap({Key::Down});
    send(engine::TextTyped{"6"});
    send(engine::TextTyped{"f"});
    CHECK(profile.settings().handling().das == 100);
}

TEST_CASE_METHOD(InControls,
                 "the Fast preset mends what an instant slide would miss, and Standard undoes it") {
    click("Handling");
    click("Fast");
    CHECK(profile.settings().handling() == rules::Handling{.das = 117,
                                                           .arr = 0,
                                                           .softDrop = 0,
                                                           .dcd = 17,
                                                           .priority = rules::Priority::Drop,
                                                           .retriesShift = true});
    click("Standard");
    CHECK(profile.settings() == profile::Settings());
}

TEST_CASE_METHOD(InControls,
                 "a slider reads a typed time as config.xml does, and drops no character") {
    const auto [typed, value] = GENERATE(table<std::string, int>({{"1.5f", 25},
                                                                  {"0,1 s", 100},
                                                                  {"16.7", 17},
                                                                  {"40", 40},
                                                                  {"-5", 33},
                                                                  {"1.5x", 33},
                                                                  {"2500", 33}}));
    CAPTURE(typed);
    click("Handling");
    click("Time for a column");
    for (const char character : typed) {
        send(engine::TextTyped{std::string(1, character)});
    }
    CHECK(shows(typed + "_"));
    tap({Key::Enter});
    CHECK(profile.settings().value(profile::Setting::Arr) == value);
    // What is no value stays to be mended, beside the range.
    CHECK(shows("0–250 ms") == (value == 33));
}
