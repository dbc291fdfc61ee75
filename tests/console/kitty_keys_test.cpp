#include "engine/terminal/kitty_keys.hpp"
#include "support/catch.hpp"

using engine::Key;
using Change = engine::Keystroke::Change;

TEST_CASE("the keyboard protocol's sequences give keys, their changes and their text") {
    const auto [sequence, key, change, text] = GENERATE(table<std::string, Key, Change, unsigned>(
        {{"D", Key::Left, Change::Press, 0},
         {"1;1:2D", Key::Left, Change::Repeat, 0},
         {"1;129:3B", Key::Down, Change::Release, 0},
         {"32;;32u", Key::Space, Change::Press, ' '},
         {"97:65;2;65u", Key::A, Change::Press, 'A'},
         {"1092::97;;1092u", Key::A, Change::Press, 1092},
         {"57441;2u", Key::LeftShift, Change::Press, 0},
         {"13;1:3u", Key::Enter, Change::Release, 0},
         {"6~", Key::PageDown, Change::Press, 0},
         {"O", Key::Unknown, Change::FocusLost, 0},
         {";;99999999999u", Key::Unknown, Change::Press, 0}}));
    const engine::Keystroke stroke = engine::kitty::reportIn(sequence).stroke;
    CAPTURE(sequence);
    CHECK(stroke.key == key);
    CHECK(stroke.change == change);
    CHECK(static_cast<unsigned>(stroke.character) == text);
}

TEST_CASE("the keyboard protocol tells its answer from a key, and Ctrl from other modifiers") {
    CHECK(engine::kitty::answerIn("?31u") == true);
    CHECK(engine::kitty::answerIn("?0u") == false);
    CHECK_FALSE(engine::kitty::answerIn("31u").has_value());
    CHECK(engine::kitty::reportIn("99;5u").hasCtrl);
    CHECK_FALSE(engine::kitty::reportIn("99;4u").hasCtrl);
}

TEST_CASE("the keypad without NumLock gives the keys that are printed on it") {
    CHECK(engine::kitty::reportIn("57417u").stroke.key == engine::Key::Left);
    CHECK(engine::kitty::reportIn("57420;1:3u").stroke.key == engine::Key::Down);
    CHECK(engine::kitty::reportIn("57426u").stroke.key == engine::Key::Delete);
}
