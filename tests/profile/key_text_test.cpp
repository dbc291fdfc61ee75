#include "profile/settings/key_text.hpp"
#include "profile/settings/settings.hpp"
#include "support/catch.hpp"

using namespace profile;
using engine::Key;

TEST_CASE("keys may be typed in any usual way") {
    const auto [text, meant] = GENERATE(table<std::string, std::string>({
        {" up ,x ", "Up, X"},
        {"Up X", "Up, X"},
        {"left shift", "LeftShift"},
        {"SHIFT, c, c,", "LeftShift, RightShift, C"},
        {"page_up, /", "PageUp, Slash"},
        {"None", "none"},
    }));
    CHECK(textOf(typedKeys(text, Device::Keyboard, Command::Hold).value()) == meant);
}

TEST_CASE("unknown, reserved and too many keys are refused") {
    const std::string text = GENERATE("", "Spcae", "X, Hyper", "Esc", "F11", "A B C D E", "LB");
    CHECK_FALSE(typedKeys(text, Device::Keyboard, Command::Hold));
}

TEST_CASE("every key that may be bound is read back from its name") {
    for (int index = 0; index < engine::keyCount; ++index) {
        if (const auto key = static_cast<Key>(index); mayBeBound(key, Command::Pause)) {
            CHECK(typedKeys(textOf(KeyList{key}), deviceOf(key), Command::Pause) == KeyList{key});
        }
    }
}

TEST_CASE("a key that the player chose beats a default, and Esc always pauses") {
    Settings settings;
    settings.set(bindingOf(Device::Keyboard, Command::Redo), KeyList{Key::Space});
    settings.set(bindingOf(Device::Keyboard, Command::Pause), KeyList{});
    CHECK(settings.commandOf(Key::Space) == Command::Redo);
    CHECK(settings.commandOf(Key::Escape) == Command::Pause);
}
