#include "rules/rule_set/presets.hpp"
#include "session/keymap.hpp"
#include "support/catch.hpp"

#include <random>
#include <set>

using engine::Key;
using profile::Command;

namespace {

using session::FrontEnd;
using session::Keymap;
using session::Occasion;

Occasion modernGameAt(Occasion::Stage stage) {
    return {stage, rules::modernRules.actions, /*hasUndo=*/true};
}

} // namespace

TEST_CASE("a bound key takes the place of a fixed one during play, and gives it back in a pause") {
    profile::Settings settings;
    settings.set(bindingOf(profile::Device::Keyboard, Command::Anticlockwise),
                 profile::KeyList{Key::Q});
    const Keymap keymap(settings, FrontEnd::Terminal, /*hasDebugKeys=*/false);
    const Occasion playing = modernGameAt(Occasion::Stage::Playing);
    CHECK(keymap.commandOf(Key::Q, playing) == Command::Anticlockwise);
    CHECK(std::ranges::count(keymap.hintsFor(playing), "Quit", &session::KeyHint::meaning) == 0);
    CHECK(keymap.commandOf(Key::Q, modernGameAt(Occasion::Stage::Paused)) == Command::Quit);
    // Classic has no such rotation, and a habit must not end the game there.
    CHECK_FALSE(keymap.commandOf(Key::Q, {Occasion::Stage::Playing, rules::classicRules.actions}));
}

TEST_CASE("the debug keys work only when they are asked for") {
    const profile::Settings settings;
    const Occasion playing = modernGameAt(Occasion::Stage::Playing);
    for (const Key key : {Key::S, Key::F, Key::N, Key::Period}) {
        CHECK_FALSE(Keymap(settings, FrontEnd::Terminal, false).commandOf(key, playing));
        CHECK(Keymap(settings, FrontEnd::Terminal, true).commandOf(key, playing));
        CHECK_FALSE(Keymap(settings, FrontEnd::Window, true).commandOf(key, playing));
    }
}

TEST_CASE("whatever the bindings, each key is hinted once at most, and does something") {
    constexpr std::array keys{Key::Q, Key::M, Key::L,     Key::E, Key::V,
                              Key::F, Key::S, Key::Enter, Key::R};
    std::mt19937 random(1);
    profile::Settings settings;
    for (int trial = 0; trial < 300; ++trial) {
        const auto command = static_cast<Command>(random() % profile::bindableCommands);
        settings.set(bindingOf(profile::Device::Keyboard, command),
                     profile::KeyList{keys.at(random() % keys.size())});
        const Keymap keymap(settings, static_cast<FrontEnd>(random() % 2), true);
        const Occasion occasion = modernGameAt(static_cast<Occasion::Stage>(random() % 5));
        std::set<Key> hinted;
        for (const session::KeyHint& hint : keymap.hintsFor(occasion)) {
            for (const Key key : hint.keys) {
                CAPTURE(trial, hint.meaning);
                CHECK(hinted.insert(key).second);
                CHECK(keymap.commandOf(key, occasion));
            }
        }
    }
}
